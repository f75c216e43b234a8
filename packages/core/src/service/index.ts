// All that a protocol may know. No stored message or record is named here, so none can leak. Not a stable API.
export type { InputMessage } from "../decide/request.ts";
export { B4Error } from "../errors.ts";
export { MAX_ID_LENGTH, MAX_NESTING, nestsDeeperThan } from "../limits.ts";
export type { Ending, Run, RunEvent } from "../public/events.ts";
export { callsBehindApprovals, withoutCalls } from "../public/held-back.ts";
export type { PublicMessage } from "../public/messages.ts";
export type { Pending, PublicWait } from "../public/pending.ts";
export { standingRun } from "../public/standing.ts";
export type { PastState, ThreadSummary, ThreadView } from "../public/thread-view.ts";
export { replyIdOf } from "../thread/messages.ts";
export type { Logger } from "../telemetry.ts";
export type { Caller, RouteInfo, RunService } from "./run-service.ts";
export type { ThreadSearch } from "./search-threads.ts";
export type { WatchedThread } from "./thread-changes.ts";
export type { QueueOptions } from "./queue/accept-run.ts";
export type { QueuedRun } from "./queue/caller-runs.ts";
export type { RunView } from "./queue/run-view.ts";
export { isInnerId } from "../waits/inner.ts";
