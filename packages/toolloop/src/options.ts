import type {
  ChatClient,
  ChatRequest,
  ChatResponse,
  ReplyLimits,
  ToolChoice,
  ToolDefinition,
  Usage,
} from "./chat-client.ts";
import type { Executor, ParsedToolCall } from "./execute-call.ts";
import type { Message, ToolResult } from "./messages.ts";

export interface LoopTool {
  definition: ToolDefinition;
  execute: Executor<ToolResult>;
}

export interface IterationEvent {
  /** Counts model calls from 1. */
  iteration: number;
  /** As the model gave it, before any call is parsed. */
  response: ChatResponse;
}

export interface ToolCallEvent {
  iteration: number;
  /** A malformed call has `{}` as its input. */
  call: ParsedToolCall;
  result: ToolResult;
  /** False for a malformed call, or one to an unknown tool. */
  executed: boolean;
  /** What the model wrote for a malformed call. */
  rawArguments?: string;
}

export interface ToolLoopOptions {
  client: ChatClient;
  request: Omit<ChatRequest, "tools">;
  tools?: readonly LoopTool[];
  /** A choice that forces a call applies to the first model call only. */
  toolChoice?: ToolChoice;
  /** Model calls. Default 25. */
  maxIterations?: number;
  /** A reply that goes past one is stopped and dropped, and the loop ends with `llm_error`. */
  limits?: Partial<ReplyLimits>;
  signal?: AbortSignal;
  /** Observers get copies and are not awaited. What they throw is ignored. */
  onIteration?: (event: IterationEvent) => unknown;
  onToolCall?: (event: ToolCallEvent) => unknown;
}

export interface ToolLoopOutcome {
  kind: "final_answer" | "max_iterations" | "llm_error" | "tool_error" | "canceled";
  /** The request's messages and all that the loop added. */
  messages: Message[];
  totalUsage: Usage;
  /** The last reply, for `final_answer` and `max_iterations`. */
  response?: ChatResponse;
  /** What was thrown, for `llm_error` and `tool_error`. */
  error?: unknown;
}
