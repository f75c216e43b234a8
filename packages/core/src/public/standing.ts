import type { Ending, Run } from "./events.ts";
import type { ThreadView } from "./thread-view.ts";

/** A thread that has no run, as one that has just left it so. */
export function standingRun(view: ThreadView): Run {
  const { id: threadId, lastCommit, updatedAt, messages, state } = view;
  const at = Math.max(updatedAt, lastCommit?.at ?? 0);
  return {
    threadId,
    runId: lastCommit?.runId ?? "",
    before: () => ({ messages, state }),
    async *events() {
      yield [
        { type: "started", at },
        { type: "ended", ending: endingOf(view), usage: [] },
      ];
    },
  };
}

/** How the last run must have ended, to leave the thread as it is. */
export function endingOf({
  status,
  interrupts,
  pendingCalls,
  waits,
  goesOn: isWaiting,
  isUnfinished,
  output,
}: ThreadView): Ending {
  const isParked = isWaiting || interrupts.length + pendingCalls.length > 0;
  if (!isParked && status === "error")
    return { kind: "failed", code: "internal_error", message: "The turn failed while it went on by itself." };
  if (!isParked && isUnfinished) return { kind: "cancelled" };
  return { kind: "done", interrupts, pendingCalls, waits, goesOn: isWaiting, output };
}
