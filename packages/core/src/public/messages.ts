// Every message that a client sees, in an event or a snapshot, is made here.
import {
  type AdmittedCall,
  type Content,
  reasoningMessageId,
  type StoredAssistantMessage,
  type StoredMessage,
  type StoredToolMessage,
} from "../thread/messages.ts";
import type { Subagent, SubagentPart } from "../thread/subagents.ts";
import type { Thread } from "../thread/thread.ts";
import { abandonedResult, recordedResults, type Records } from "../waits/records.ts";
import { hasExpired } from "../waits/wait.ts";
import { withEndsInPlace } from "./detached-results.ts";
import {
  type InnerCall,
  innerReplyId,
  liveInnerCalls,
  placeInnerCalls,
  storedInnerCalls,
} from "./inner-calls.ts";
import { withoutPagesPart, withSubagents } from "./subagents.ts";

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
export type PublicMessage = (
  | { id: string; role: "user"; content: Content }
  | PublicReasoning
  | PublicReply
  | PublicResult
) & {
  /** It is this subagent's, and no part of the conversation itself. */
  subagent?: Subagent;
};

/**
 * The transcript as a client should have it, with the answers that are still in their records. An expired call
 * has the result that the thread's next run will give it, or a page would run it, or ask for an answer in vain.
 */
export function publicTranscript(
  thread: Thread,
  records: Records,
  now: number = Date.now(),
): PublicMessage[] {
  const results = thread.liveCalls.flatMap((call) => {
    const record = records.get(call.id);
    const isLapsed = call.kind === "client" && record?.status === "outstanding" && hasExpired(record, now);
    return isLapsed ? [abandonedResult(call)] : recordedResults([call], records);
  });
  // Until the transcript has a tool's result, its calls to the page are taken from their own records.
  const bare = results.map((it) => ({ ...it, clientCalls: undefined }));
  return toPublicMessages(thread, [...thread.messages, ...bare], liveInnerCalls(thread, records, now));
}

/** Copies field by field, so that nothing added to the stored form can leak by default. */
export function toPublicMessages(
  thread: Thread,
  given: readonly StoredMessage[],
  liveCalls: readonly InnerCall[] = [],
  parts: readonly SubagentPart[] = thread.subagents.parts,
): PublicMessage[] {
  const own = withEndsInPlace(thread, given);
  const { messages, speakers } = withSubagents(thread, own, parts);
  const inner = placeInnerCalls(messages, [...own.flatMap(storedInnerCalls), ...liveCalls]);
  function show(message: StoredMessage): PublicMessage[] {
    const subagent = speakers.get(message);
    return subagent ? toSubagentMessages(thread, subagent, message) : toPublic(thread, message);
  }
  const innerAt = (position: number): PublicMessage[] => inner.get(position)?.flatMap(publicInnerCall) ?? [];
  if (inner.size === 0) return messages.flatMap(show);
  return [
    ...messages.flatMap((it, position) => [...innerAt(position), ...show(it)]),
    ...innerAt(messages.length),
  ];
}

export function toSubagentMessages(
  thread: Thread,
  subagent: Subagent,
  message: StoredMessage,
): PublicMessage[] {
  const transcript = thread.subagents.transcriptOf(subagent);
  return withoutPagesPart(transcript, message)
    .flatMap((it) => toPublic(transcript, it))
    .map((it) => ({ ...it, subagent }));
}

export function publicInnerCall({ id, name, arguments: text, result }: InnerCall): PublicMessage[] {
  const toolCalls = [{ id, type: "function" as const, function: { name, arguments: text } }];
  return [{ id: innerReplyId(id), role: "assistant", toolCalls }, ...(result ? [publicResult(result)] : [])];
}

function toPublic(thread: Thread, message: StoredMessage): PublicMessage[] {
  if (message.role === "assistant") return withReasoning(message, publicReply(message));
  if (message.role === "user")
    return message.carries === undefined ? [{ id: message.id, role: "user", content: message.content }] : [];
  const call = thread.call(message.toolCallId);
  if (!call || call.kind === "rejected" || message.inProgress) return [];
  // Clients tell by its call's result whether a subagent finished.
  const wasStopped = message.abandoned && thread.subagents.begunBy(call.id);
  return [publicResult(wasStopped ? { ...message, isError: true } : message)];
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
  const toolCalls = calls.filter((call) => call.kind !== "rejected").map(toPublicCall);

  if (content === "" && toolCalls.length === 0) return [];
  return [
    { id, role: "assistant", ...(content !== "" && { content }), ...(toolCalls.length > 0 && { toolCalls }) },
  ];
}

export function toPublicCall({ id, publicName: name, arguments: text }: AdmittedCall): PublicCall {
  return { id, type: "function", function: { name, arguments: text } };
}

function publicResult(result: StoredToolMessage): PublicResult {
  const { id, toolCallId, isError, error } = result;
  const content = result.clientView ?? result.content;
  const reason = error ?? (isError && typeof content === "string" ? content : undefined);
  return { id, role: "tool", toolCallId, content, ...(reason !== undefined && { error: reason }) };
}
