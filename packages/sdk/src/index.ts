export type { Authenticate, Principal, ThreadAccess, ThreadAccessRequest } from "./access.ts";
export { type Agent, agent, type AgentOptions } from "./agent.ts";
export { type Config, defineConfig, type Limits, type PermissionsConfig } from "./config.ts";
export { type Graph, graph, type GraphOptions } from "./graph.ts";
export type {
  AnswerOutcome,
  ClientToolCallStore,
  ClientToolRecorder,
  IssuedToolCall,
  PruneSelector,
  ToolCallRecord,
  ToolCallResult,
} from "./storage/call-store.ts";
export { createMemoryClientToolCallStore } from "./storage/memory-call-store.ts";
export { memoryStorage } from "./storage/memory-storage.ts";
export type { Storage } from "./storage/storage.ts";
export { type Tool, tool, type ToolContext, type ToolOptions } from "./tool.ts";
export { ToolError } from "./tool-error.ts";
