import type { OpenCall, Thread } from "../thread/thread.ts";
import { isLongLived } from "../waits/detached.ts";
import type { Records } from "../waits/records.ts";
import { deadlineOf, isReady, waitsOfCall } from "../waits/wait.ts";
import { nextStep } from "./next-step.ts";

/** A call that may have to go on when no request is at hand. */
export interface SuspendedCall extends OpenCall {
  /** When it goes on unless an answer comes first. `now` if it can at once, and so while it runs. */
  dueAt: number | undefined;
}

export function suspendedCalls(thread: Thread, records: Records, now: number): SuspendedCall[] {
  function dueAtOf(call: OpenCall): number | undefined {
    if (isReady(call, records)) return now;
    if (!records.get(call.id)?.result) {
      const deadlines = waitsOfCall(call, records).flatMap((wait) => deadlineOf(wait) ?? []);
      return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
    }
    // The end of a detached call waits for a turn that is under way.
    const alone = { isBystander: true, owns: ({ id }: OpenCall) => id === call.id };
    return !call.isDetached || nextStep(thread, records, now, alone).kind === "append" ? now : undefined;
  }

  return thread.liveCalls
    .filter((call) => isLongLived(call, records) || endsUnasked(call, records))
    .map((call) => ({ ...call, dueAt: dueAtOf(call) }));
}

/** An approval can time out, or be decided from an inbox. */
function endsUnasked({ approvalId = "" }: OpenCall, records: Records): boolean {
  const { expiresAt, lookup } = records.get(approvalId) ?? {};
  return expiresAt !== undefined || lookup !== undefined;
}
