// What an engine, and the code that wires one up, builds on. Not a stable API.
export { configSchema } from "./config.ts";
export { currentWindow, narrowWindow, WHOLE_HISTORY } from "./history/history-window.ts";
export { modelHistory } from "./history/model-history.ts";
export { RefusedInputError } from "./history/refused-input.ts";
export { prune } from "./prune/prune.ts";
export type { LiveReply } from "./public/live-reply.ts";
export { pendingCallIds, recordedResults } from "./records/record-state.ts";
export type { Route } from "./routes.ts";
export { admitCalls } from "./run/admit-calls.ts";
export type { Engine, RunScope } from "./run/run-scope.ts";
export { createRunService } from "./service/run-service.ts";
export { runServerCalls } from "./server-tools/run-server-call.ts";
export { createServerTool, type ServerTool } from "./server-tools/server-tool.ts";
export type {
  HistoryWindow,
  StoredAssistantMessage,
  StoredMessage,
  StoredToolMessage,
} from "./thread/stored-message.ts";
export { type OpenCall, Thread } from "./thread/thread.ts";
export { APP_DATA_LEFT_OUT, describeAppData, withAppData } from "./history/app-data.ts";
export { pendingApprovals, readyServerCalls } from "./records/approvals.ts";
export { type GraphRows, graphRowsOf } from "./thread/graph-rows.ts";
export { withConfiguredCallStore } from "./runtime.ts";
export {
  type CallReport,
  inspectThread,
  type StepReport,
  type ThreadReport,
} from "./threads/inspect-thread.ts";
export { deleteThread } from "./threads/manage-threads.ts";
export { withSpans } from "./with-spans.ts";
