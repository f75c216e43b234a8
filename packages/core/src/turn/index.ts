// What an engine outside core builds on. Not a stable API.
export { B4Error } from "../errors.ts";
export { describeAppData } from "../thread/app-data.ts";
export type { GraphRows } from "../thread/graph-rows.ts";
export { errorResult } from "../thread/messages.ts";
export { modelHistory } from "../thread/model-history.ts";
export type { OpenCall, Thread } from "../thread/thread.ts";
export type { ServerTool } from "../tools/server-tool.ts";
export { accountFor, callModel } from "./call-model.ts";
export { Draft } from "./draft.ts";
export type { HeldThread } from "./held-thread.ts";
export type { Engine, Turn } from "./turn.ts";
