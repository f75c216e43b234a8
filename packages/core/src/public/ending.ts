import { B4Error } from "../errors.ts";
import type { Thread } from "../thread/thread.ts";
import type { Outcome } from "../turn/turn.ts";
import type { Records } from "../waits/records.ts";
import type { Ending } from "./events.ts";
import { toPending } from "./pending.ts";

function toFailure({ code, message }: B4Error): Ending {
  return { kind: "failed", code, message };
}

/** How a run ended, as its client is told. */
export function toEnding(outcome: Outcome, thread: Thread, records: Records, now: number): Ending {
  if (outcome.kind === "failed") return toFailure(outcome.error);
  if (outcome.kind === "cancelled") return outcome;
  // A request that is sent twice takes no step, and must not pass for a success that lacks its value.
  if (thread.lastReply?.stoppedBy === "invalid_output" && outcome.waits.length === 0)
    return toFailure(new B4Error("invalid_output"));
  return {
    kind: "done",
    ...toPending(thread, records, now, outcome.waits),
    ...(thread.lastReply?.reachedLimit && { finishReason: "length" }),
    ...(thread.lastReply?.output !== undefined && { output: thread.lastReply.output }),
  };
}
