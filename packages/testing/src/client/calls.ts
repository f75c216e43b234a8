import type { Message, ToolMessage } from "@ag-ui/client";

export interface TestCall {
  id: string;
  name: string;
  args: Record<string, unknown>;
  /** What the browser has as the call's result, if it has one. */
  result?: ToolMessage["content"];
  /** What the user is asked, while the call waits for approval. */
  message?: string;
}

/** The tool calls in a page's messages, each with its result. */
export function callsIn(messages: readonly Message[]): TestCall[] {
  const results = new Map(
    messages.flatMap((it) => (it.role === "tool" ? [[it.toolCallId, it.content]] : [])),
  );
  return messages
    .flatMap((message) => (message.role === "assistant" && message.toolCalls) || [])
    .map(({ id, function: { name, arguments: text } }) => ({
      id,
      name,
      args: parseArguments(text),
      ...(results.has(id) && { result: results.get(id) }),
    }));
}

function parseArguments(text: string): Record<string, unknown> {
  const value: unknown = JSON.parse(text || "{}");
  return typeof value === "object" ? { ...value } : {};
}

/** An `Error` is sent as the tool's failure, a string as it is, and anything else as JSON. */
export function toResultMessage(toolCallId: string, value: unknown): ToolMessage {
  const message = { id: crypto.randomUUID(), role: "tool", toolCallId } as const;
  if (value instanceof Error) return { ...message, content: "", error: value.message || value.name };
  return { ...message, content: typeof value === "string" ? value : (JSON.stringify(value) ?? "") };
}
