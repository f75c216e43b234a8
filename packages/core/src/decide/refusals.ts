import type { Thread } from "../thread/thread.ts";
import { waitsOf } from "../turn/next-step.ts";
import type { Records } from "../waits/records.ts";
import { hasExpired, isInterrupt } from "../waits/wait.ts";
import type { RoutedRequest } from "./request.ts";

export type RefusalCode =
  | "client_tool_pending"
  | "client_tool_result_too_large"
  | "forbidden"
  | "resume_required"
  | "resume_route_mismatch"
  | "stale_interrupt";

/** Why the thread's open calls stand in the way of this request, if they do. `records` has its answers in. */
export function findRefusal(
  thread: Thread,
  records: Records,
  request: RoutedRequest,
  now: number,
  { hasQuestion, hasOversizedAnswer }: { hasQuestion: boolean; hasOversizedAnswer: boolean },
): RefusalCode | undefined {
  const interrupt = waitsOf(thread, records).find((it) => isInterrupt(it) && !hasExpired(it.record, now));
  const parkingRoute =
    (interrupt?.call ?? interrupt?.record)?.routeId ?? thread.lastReply?.routeId ?? request.routeId;
  const isElsewhere = parkingRoute !== request.routeId;
  const needsPerson = interrupt !== undefined;

  if (hasQuestion) {
    // A new message is the way out of any park, unless a person can still be asked to decide.
    if (!needsPerson || !request.routeExists(parkingRoute)) return undefined;
    return isElsewhere ? "client_tool_pending" : "resume_required";
  }
  if (isElsewhere && (needsPerson || thread.openCalls.some(({ kind }) => kind === "client")))
    return "client_tool_pending";
  return hasOversizedAnswer ? "client_tool_result_too_large" : undefined;
}
