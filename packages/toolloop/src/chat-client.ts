import type { AssistantMessage, Message } from "./messages.ts";

export interface ToolDefinition {
  name: string;
  description?: string;
  /** A JSON Schema for the arguments. */
  parameters?: Record<string, unknown>;
}

export type ToolChoice = { type: "auto" | "none" | "required" } | { type: "tool"; name: string };

export interface ChatRequest {
  system?: string;
  messages: readonly Message[];
  tools?: readonly ToolDefinition[];
  toolChoice?: ToolChoice;
  settings?: ModelSettings;
}

export interface ModelSettings {
  temperature?: number;
  topP?: number;
  maxOutputTokens?: number;
  reasoningEffort?: "none" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
}

/** The last three are parts of the first two, and are there only if the provider reports them. */
export interface Usage {
  inputTokens: number;
  outputTokens: number;
  cachedInputTokens?: number;
  cacheWriteInputTokens?: number;
  reasoningTokens?: number;
}

export interface ChatResponse {
  message: AssistantMessage;
  usage?: Usage;
  /** `"length"` means the reply hit a token limit. Other values are the provider's own. */
  finishReason?: string;
  /** For the operator's log. */
  warnings?: string[];
}

/** A piece of a reply that is still being written. */
export interface ChatDelta {
  type: "text" | "reasoning" | "arguments";
  text: string;
  /** Whose arguments these are: its place among the reply's `toolCalls`, and its tool. `streamArguments` needs it. */
  call?: { position: number; name: string };
}

export interface ReplyLimits {
  /** The text, reasoning, calls and provider's data of one reply, in UTF-8. Default 8 MiB. */
  replyBytes: number;
  /** Tool calls in one reply. Default 512. */
  callsPerStep: number;
}

export interface ChatOptions {
  /** Also fires when what has gone to `onDelta` is past the limits. */
  signal: AbortSignal;
  /** For a client that buffers what it does not pass to `onDelta`. */
  limits?: ReplyLimits;
  onDelta?: (delta: ChatDelta) => void;
  /** The provider has shown that it is still there, with no token to pass on. */
  onAlive?: () => void;
}

/** A model. `complete` rejects when the provider fails or the reply is cut off. */
export interface ChatClient {
  complete(request: ChatRequest, options: ChatOptions): Promise<ChatResponse>;
}

const COUNTS = [
  "inputTokens",
  "outputTokens",
  "cachedInputTokens",
  "cacheWriteInputTokens",
  "reasoningTokens",
] as const;

export function addUsage<Total extends Usage>(total: Total, usage: Usage | undefined): Total {
  const sums: Partial<Usage> = {};
  for (const count of COUNTS)
    if (usage?.[count] !== undefined) sums[count] = (total[count] ?? 0) + usage[count];
  return { ...total, ...sums };
}
