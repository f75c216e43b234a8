/** Inline base64 data, a URL, or the id of a file that a provider holds. */
export type MediaSource =
  | { type: "data"; value: string; mimeType: string }
  | { type: "url" | "file"; value: string; mimeType?: string };

export interface MediaPart {
  type: "image" | "audio" | "video" | "document";
  source: MediaSource;
  metadata?: { filename?: string };
}

export type ContentPart = { type: "text"; text: string } | MediaPart;

export type Content = string | ContentPart[];

export interface ToolCall {
  id: string;
  name: string;
  /** JSON text, exactly as the model wrote it. */
  arguments: string;
  providerSignature?: string;
}

export interface UserMessage {
  role: "user";
  content: Content;
}

export interface AssistantMessage {
  role: "assistant";
  content: string;
  toolCalls?: ToolCall[];
  /**
   * JSON that a provider needs back unchanged, such as signed thinking, under the provider's name.
   * It never holds a copy of a call's arguments.
   */
  providerData?: Record<string, unknown>;
}

export interface ToolResult {
  content: Content;
  isError?: boolean;
}

export interface ToolMessage extends ToolResult {
  role: "tool";
  toolCallId: string;
}

export type Message = UserMessage | AssistantMessage | ToolMessage;
