export type { Authenticate, Restore, TenantOf, ThreadAccess, ThreadAccessRequest } from "./access.ts";
export {
  type Agent,
  agent,
  type AgentOptions,
  type Graph,
  graph,
  type GraphOptions,
  openai,
  type OpenAiOptions,
} from "./agent.ts";
export { type ClientTool, clientTool, type ClientToolOptions } from "./client-tool.ts";
export { type Config, defineConfig, type Limits, type PermissionsConfig } from "./config.ts";
export type { DurableContext } from "./durable.ts";
export type { HookCall, HookEvents, Hooks, MessageContent, ModelMessage } from "./hooks.ts";
export type { InputSchema } from "./input-schema.ts";
export type { McpOutput, McpServer } from "./mcp.ts";
export type { Quota } from "./quota.ts";
export { type Principal, type Register, type RunContext, RunRefused } from "./run.ts";
export {
  type AnswerOutcome,
  type ClientToolCallStore,
  type ClientToolRecorder,
  createMemoryClientToolCallStore,
  type IssuedToolCall,
  type PruneSelector,
  type ToolCallRecord,
  type ToolCallResult,
} from "./storage/call-store.ts";
export { memoryStorage } from "./storage/memory-storage.ts";
export type { Storage } from "./storage/stores.ts";
export { type Tool, tool, type ToolContext, ToolError, type ToolOptions } from "./tool.ts";
