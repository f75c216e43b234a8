// Every message that a client sees, in an event or a snapshot, is made here.
import type {
  Content,
  StoredAssistantMessage,
  StoredMessage,
  StoredToolMessage,
} from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { APPROVAL_SCHEMA } from "../waits/approvals.ts";
import { recordedResults, type Records } from "../waits/records.ts";
import type { Wait } from "../waits/wait.ts";

export interface PublicCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

export type PublicResult = { id: string; role: "tool"; toolCallId: string; content: Content; error?: string };
type PublicReply = { id: string; role: "assistant"; content?: string; toolCalls?: PublicCall[] };
export type PublicMessage = { id: string; role: "user"; content: Content } | PublicReply | PublicResult;

/** What a thread waits for, as clients are told. A parked client call is never an interrupt. */
export interface Pending {
  interrupts: {
    id: string;
    reason: "approval";
    toolCallId: string;
    message: string;
    responseSchema: Record<string, unknown>;
  }[];
  /** Each with the time when it stops taking an answer. */
  pendingCalls: { toolCallId: string; expiresAt: number }[];
}

export function toPending(waits: readonly Wait[]): Pending {
  const pending: Pending = { interrupts: [], pendingCalls: [] };
  for (const { kind, call, record } of waits) {
    if (kind === "client") {
      pending.pendingCalls.push({ toolCallId: call.id, expiresAt: record.expiresAt || 0 });
    } else {
      pending.interrupts.push({
        id: record.toolCallId,
        reason: kind,
        toolCallId: call.id,
        message: `Allow the tool "${call.publicName}" to run?`,
        responseSchema: APPROVAL_SCHEMA,
      });
    }
  }
  return pending;
}

/** The transcript as a client should have it, with the answers that are still in their records. */
export function publicTranscript(thread: Thread, records: Records): PublicMessage[] {
  return toPublicMessages(thread, [...thread.messages, ...recordedResults(thread.openCalls, records)]);
}

/** Copies field by field, so that nothing added to the stored form can leak by default. */
export function toPublicMessages(thread: Thread, messages: readonly StoredMessage[]): PublicMessage[] {
  return messages.flatMap((message): PublicMessage[] => {
    if (message.role === "assistant") return publicReply(message);
    if (message.role === "tool") return publicResult(thread, message);
    return message.carries === undefined ? [{ id: message.id, role: "user", content: message.content }] : [];
  });
}

function publicReply({ id, content, toolCalls: calls = [] }: StoredAssistantMessage): PublicReply[] {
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
