export type {
  ChatClient,
  ChatDelta,
  ChatOptions,
  ChatRequest,
  ChatResponse,
  ModelSettings,
  ReplyLimits,
  ToolChoice,
  ToolDefinition,
  Usage,
} from "./chat-client.ts";
export { ConfigError } from "./check-options.ts";
export type { ParsedToolCall } from "./execute-call.ts";
export type {
  AssistantMessage,
  Content,
  ContentPart,
  MediaPart,
  MediaSource,
  Message,
  ToolCall,
  ToolMessage,
  ToolResult,
  UserMessage,
} from "./messages.ts";
export type { IterationEvent, LoopTool, ToolCallEvent, ToolLoopOptions, ToolLoopOutcome } from "./options.ts";
export { runToolLoop } from "./run-tool-loop.ts";
