export { type Client, createClient } from "./client.ts";
export type { ApprovalRequest, Grant, ThreadPage, ThreadQuery, ThreadSummary } from "./client.ts";
export { ClientError } from "./error.ts";
export type { ClientOptions } from "./http.ts";
export type { RunSettings, Shapes, Thread, ThreadActions, ThreadOptions } from "./thread-api.ts";
export type { Tool, ToolContext, Tools } from "./tools.ts";
export type {
  Call,
  CallStatus,
  Content,
  ContentPart,
  Failure,
  Interrupt,
  Message,
  Snapshot,
  Status,
  Subagent,
  Usage,
  Wait,
} from "./types.ts";
