import type { Thread } from "../thread/thread.ts";
import type { InputMessage, RoutedRequest } from "./request.ts";

/** Some clients send back what subagents said, and some do not. It says nothing, but for the page's own results. */
export function withoutSubagentMessages({ subagents }: Thread, request: RoutedRequest): RoutedRequest {
  if (subagents.parts.length === 0) return request;
  function isSubagents(message: InputMessage): boolean {
    if (message.role !== "tool") return message.role === "assistant" && subagents.hasMessage(message.id);
    const maker = subagents.makerOf(message.toolCallId);
    return maker !== undefined && subagents.transcriptOf(maker).call(message.toolCallId)?.kind !== "client";
  }
  return { ...request, messages: request.messages.filter((it) => !isSubagents(it)) };
}
