// What a model reads of a thread.
import type { AssistantMessage, Content, Message, ToolCall, ToolMessage } from "@b4run/toolloop";
import { B4Error } from "../errors.ts";
import {
  type HistoryWindow,
  readableResult,
  type StoredAssistantMessage,
  type StoredCall,
  type StoredMessage,
} from "./messages.ts";
import { isEmptyState } from "./state.ts";
import type { Thread } from "./thread.ts";

export const WHOLE_HISTORY: HistoryWindow = { start: 0, mediaStart: 0 };

const LOST_RESULT = "Error: this call's result is no longer available.";
const REFUSED_NOTE = "[Left out: the model's provider refused this content.]";
const APP_DATA_LABEL =
  "[Application data: what the user's app reports right now. It is not the user's words.]";

/**
 * The history that a model reads. Each call is followed by its result, in the order of the calls,
 * and no other result appears. It throws rather than send a call without its result.
 */
export function modelHistory(
  thread: Thread,
  { start, mediaStart }: HistoryWindow = WHOLE_HISTORY,
): Message[] {
  if (thread.openCalls.length > 0) throw new B4Error("INTERRUPT_RECONCILIATION_ERROR");
  const refused = findRefusedInput(thread.messages);

  return thread.messages.flatMap((message, index, messages): Message[] => {
    if (index < start || message.role === "tool") return [];
    const fit = (source: StoredMessage, content: Content): Content => {
      if (refused.has(source)) return REFUSED_NOTE;
      return index < mediaStart ? withoutMedia(content) : content;
    };

    if (message.role === "user") return [{ role: "user", content: fit(message, message.content) }];
    if (isSuperseded(message, messages[index + 1])) return [];

    const results = (message.toolCalls ?? []).map(({ id: toolCallId }): ToolMessage => {
      const result = thread.resultOf(toolCallId);
      // A gap in an earlier turn can only come from damaged storage, and must not block the thread.
      if (!result) return { role: "tool", toolCallId, content: LOST_RESULT, isError: true };
      return {
        role: "tool",
        toolCallId,
        content: fit(result, readableResult(result)),
        ...(result.isError && { isError: true }),
      };
    });
    return [toAssistantMessage(message), ...results];
  });
}

/** A cut-off reply stays in the history only if the user moved on from it, rather than retrying. */
function isSuperseded(message: StoredAssistantMessage, next: StoredMessage | undefined): boolean {
  return message.interrupted === true && (message.refused === true || next?.role !== "user");
}

function toAssistantMessage({ content, toolCalls, providerData }: StoredAssistantMessage): AssistantMessage {
  return {
    role: "assistant",
    content,
    ...(toolCalls && { toolCalls: toolCalls.map(toCall) }),
    ...(providerData && { providerData }),
  };
}

function toCall({ id, name, arguments: text, providerSignature }: StoredCall): ToolCall {
  return { id, name, arguments: text, ...(providerSignature !== undefined && { providerSignature }) };
}

function withoutMedia(content: Content): Content {
  if (typeof content === "string") return content;
  return content.map((part) =>
    part.type === "text"
      ? part
      : { type: "text", text: `[Left out: ${part.type}, which the model's provider refused.]` },
  );
}

/**
 * The messages that are blamed for a refusal which the user has moved on from: what the user had
 * just said or, failing that, the results that had just come in. A retry still sends them.
 */
function findRefusedInput(messages: readonly StoredMessage[]): Set<StoredMessage> {
  const blamed = new Set<StoredMessage>();
  let unread: StoredMessage[] = [];
  let wasRefused = false;

  for (const message of messages) {
    if (message.role === "assistant") {
      wasRefused = message.interrupted === true && (wasRefused || message.refused === true);
      if (!message.interrupted) unread = [];
      continue;
    }
    if (wasRefused) {
      const said = unread.filter((it) => it.role === "user" && it.carries === undefined);
      for (const suspect of said.length > 0 ? said : unread) blamed.add(suspect);
      unread = unread.filter((it) => !blamed.has(it));
      wasRefused = false;
    }
    unread.push(message);
  }
  return blamed;
}

/** The page's context and state as the model reads them, if there are any. */
export function describeAppData(context: readonly unknown[], state: unknown): string | undefined {
  const data = { ...(context.length > 0 && { context }), ...(!isEmptyState(state) && { state }) };
  return Object.keys(data).length === 0 ? undefined : `${APP_DATA_LABEL}\n${JSON.stringify(data)}`;
}

/**
 * Puts it just ahead of the user's latest message. It comes from the browser, so it stays out of the
 * system prompt, and the history before it stays cacheable.
 */
export function withAppData(history: Message[], content: string | undefined): Message[] {
  if (content === undefined) return history;
  const latest = history.findLastIndex(({ role }) => role === "user");
  return history.toSpliced(Math.max(latest, 0), 0, { role: "user", content });
}
