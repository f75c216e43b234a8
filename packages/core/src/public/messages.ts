// Every message that a client sees, in an event or a snapshot, is made here.
import {
  type Content,
  reasoningMessageId,
  type StoredAssistantMessage,
  type StoredMessage,
  type StoredToolMessage,
} from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { abandonedResult, recordedResults, type Records } from "../waits/records.ts";
import { hasExpired, waitOf } from "../waits/wait.ts";

export interface PublicCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

export type PublicResult = { id: string; role: "tool"; toolCallId: string; content: Content; error?: string };
/** It has a `name` if a person wrote it. */
type PublicReply = {
  id: string;
  role: "assistant";
  name?: string;
  content?: string;
  toolCalls?: PublicCall[];
};
type PublicReasoning = { id: string; role: "reasoning"; content: string };
export type PublicMessage =
  | { id: string; role: "user"; content: Content }
  | PublicReasoning
  | PublicReply
  | PublicResult;

/**
 * The transcript as a client should have it, with the answers that are still in their records. An expired call
 * has the result that the thread's next run will give it, or a page would run it, or ask for an answer in vain.
 */
export function publicTranscript(
  thread: Thread,
  records: Records,
  now: number = Date.now(),
): PublicMessage[] {
  const results = thread.openCalls.flatMap((call) => {
    const wait = waitOf(call, records);
    return wait && hasExpired(wait.record, now) ? [abandonedResult(call)] : recordedResults([call], records);
  });
  return toPublicMessages(thread, [...thread.messages, ...results]);
}

/** Copies field by field, so that nothing added to the stored form can leak by default. */
export function toPublicMessages(thread: Thread, messages: readonly StoredMessage[]): PublicMessage[] {
  return messages.flatMap((message): PublicMessage[] => {
    if (message.role === "assistant") return withReasoning(message, publicReply(message));
    if (message.role === "tool") return publicResult(thread, message);
    return message.carries === undefined ? [{ id: message.id, role: "user", content: message.content }] : [];
  });
}

/** In the order in which they began to stream. */
function withReasoning({ id, reasoning }: StoredAssistantMessage, reply: PublicReply[]): PublicMessage[] {
  if (!reasoning) return reply;
  const thoughts = reasoning.map(({ text }, index): PublicMessage => ({
    id: reasoningMessageId(id, index),
    role: "reasoning",
    content: text,
  }));
  return thoughts.toSpliced(reasoning.filter((it) => !it.followsText).length, 0, ...reply);
}

function publicReply({ id, author, content, toolCalls: calls = [] }: StoredAssistantMessage): PublicReply[] {
  if (author !== undefined) return [{ id, role: "assistant", name: author, content }];
  const toolCalls = calls
    .filter((call) => call.kind !== "rejected")
    .map((call) => ({
      id: call.id,
      type: "function" as const,
      function: { name: call.publicName, arguments: call.arguments },
    }));

  if (content === "" && toolCalls.length === 0) return [];
  return [
    { id, role: "assistant", ...(content !== "" && { content }), ...(toolCalls.length > 0 && { toolCalls }) },
  ];
}

function publicResult(thread: Thread, result: StoredToolMessage): PublicResult[] {
  const { id, toolCallId, isError, error } = result;
  const content = result.clientView ?? result.content;
  const call = thread.call(toolCallId);
  if (!call || call.kind === "rejected") return [];
  const reason = error ?? (isError && typeof content === "string" ? content : undefined);
  return [{ id, role: "tool", toolCallId, content, ...(reason !== undefined && { error: reason }) }];
}
