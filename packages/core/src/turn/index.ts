// What an engine outside core builds on. Not a stable API.
export { B4Error } from "../errors.ts";
export { describeAppData } from "../thread/app-data.ts";
export { oversizedResult, timedOutResult } from "../thread/fixed-results.ts";
export type { GraphRows } from "../thread/graph-rows.ts";
export { errorResult } from "../thread/messages.ts";
export { modelHistory } from "../thread/model-history.ts";
export type { OpenCall, Thread } from "../thread/thread.ts";
export { type ServerTool, toText } from "../tools/server-tool.ts";
export { withinTime } from "../tools/within-time.ts";
export { type AgentSettings, type Answered } from "./ask-model.ts";
export { askUnseen, callModel, endInFailure, stageReply } from "./call-model.ts";
export { Draft } from "./draft.ts";
export type { Prompt } from "./estimate-usage.ts";
export type { TurnThread } from "./held-thread.ts";
export { MeteredCall } from "./metered-call.ts";
export { logWarnings, logWhatWasSaid } from "./report-model-call.ts";
export { clearCall, screenResult } from "./tool-hooks.ts";
export type { Engine, Turn } from "./turn.ts";
