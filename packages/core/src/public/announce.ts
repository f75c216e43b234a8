// Whole messages as the events that would have streamed them.
import { isInnerId } from "../waits/inner.ts";
import type { RunEvent } from "./events.ts";
import { withoutCalls } from "./held-back.ts";
import type { PublicMessage } from "./messages.ts";

export function announce(
  messages: readonly PublicMessage[],
  hasStreamed: (id: string) => boolean,
): RunEvent[] {
  return messages.flatMap((message): RunEvent[] => {
    if (message.role !== "assistant") return message.role === "tool" ? [{ type: "result", message }] : [];
    const { id: messageId, content: text, toolCalls = [] } = message;
    const calls = toolCalls.map((call): RunEvent => ({ type: "call", messageId, call }));
    if (text === undefined || hasStreamed(messageId)) return calls;
    const at = { stream: "text", messageId } as const;
    return [{ type: "opened", ...at }, { type: "delta", ...at, text }, { type: "closed", ...at }, ...calls];
  });
}

/** For a client that runs only the calls of a message that is new to it. */
export function announceAnew(messages: PublicMessage[], toolCallIds: readonly string[]): RunEvent[] {
  const due = new Set(toolCallIds);
  const calls = messages.flatMap((it) =>
    ((it.role === "assistant" && it.toolCalls) || [])
      .filter(({ id }) => due.has(id))
      .map((call): RunEvent => ({
        type: "call",
        messageId: isInnerId(call.id) ? it.id : `${it.id}-calls`,
        call,
      })),
  );
  return [{ type: "transcript", messages: withoutCalls(messages, due), reorders: false }, ...calls];
}
