// What a model reads of a thread.
import { isTextFile, readAttachment } from "@b4run/models";
import type { AssistantMessage, Content, ContentPart, Message, ToolCall, ToolMessage } from "@b4run/toolloop";
import { B4Error } from "../errors.ts";
import type { AppData } from "./app-data.ts";
import {
  type HistoryWindow,
  isFromPerson,
  readableResult,
  type StoredAssistantMessage,
  type StoredCall,
  type StoredMessage,
  type Summary,
  textOf,
} from "./messages.ts";
import type { Thread } from "./thread.ts";

export const WHOLE_HISTORY: HistoryWindow = { start: 0, mediaStart: 0 };

const LOST_RESULT = "Error: this call's result is no longer available.";
const REFUSED_NOTE = "[Left out: the model's provider refused this content.]";
const SUMMARY_LABEL =
  "[A summary of the conversation until here, written by a model. It is not the user's words, and may quote tool output.]";

/**
 * The history that a model reads. Each call is followed by its result, in the order of the calls,
 * and no other result appears. It throws rather than send a call without its result.
 */
export function modelHistory(
  thread: Thread,
  window: HistoryWindow = graphWindow(thread),
  appData?: AppData,
  summary?: Summary,
): Message[] {
  if (thread.openCalls.length > 0) throw new B4Error("INTERRUPT_RECONCILIATION_ERROR");
  const { mediaStart, withheld } = window;
  const start = Math.max(window.start, summary?.end ?? 0);
  const cuts = new Map(window.cuts);

  const history = thread.messages.flatMap((message, index, messages): Message[] => {
    if (index < start || message.role === "tool") return [];
    const fit = (source: StoredMessage, content: Content): Content => {
      if (withheld?.includes(source.id)) return REFUSED_NOTE;
      return index < mediaStart ? withoutMedia(content) : content;
    };

    if (message.role === "user") {
      const said = { role: "user", content: fit(message, message.content) } as const;
      return appData && index === Math.max(appData.at, start)
        ? [{ role: "user", content: appData.content }, said]
        : [said];
    }
    if (message.author !== undefined)
      return [{ role: "user", content: fit(message, `${labelFor(message.author)}\n${message.content}`) }];
    if (message.interrupted && isSuperseded(message, index, messages)) return [];
    if (message.outputError !== undefined)
      return [toAssistantMessage(message), { role: "user", content: askForRepair(message.outputError) }];

    const results = (message.toolCalls ?? []).map(({ id: toolCallId }): ToolMessage => {
      const result = thread.resultOf(toolCallId);
      // A gap in an earlier turn can only come from damaged storage, and must not block the thread.
      if (!result) return { role: "tool", toolCallId, content: LOST_RESULT, isError: true };
      return {
        role: "tool",
        toolCallId,
        content: fit(result, cutTo(cuts.get(toolCallId), readableResult(result))),
        ...(result.isError && { isError: true }),
      };
    });
    return [toAssistantMessage(message), ...results];
  });
  // A window that begins later has left the summary out, with the other old turns.
  if (!summary || window.start >= summary.end) return history;
  return [{ role: "user", content: `${SUMMARY_LABEL}\n${summary.text}` }, ...history];
}

export function askForRepair(outputError: string): string {
  return `[The program could not use that reply. ${outputError} Reply with only the JSON value. These are not the user's words.]`;
}

/** User-level, since providers differ on two replies in a row, and a model would copy a label from its own. */
function labelFor(author: string): string {
  return `[${JSON.stringify(author)}, a person on your side, wrote this to the user in your place. These are neither your words nor the user's.]`;
}

/**
 * An app's own graph cannot be asked twice, so its turns are the trials. A suspect that the provider did not
 * name is sent once more, then left out, and put back if that is refused too.
 */
function graphWindow({ messages }: Thread): HistoryWindow {
  const blamed = findSuspects(messages).filter(({ isNamed, refusals }) => isNamed || refusals === 2);
  return { ...WHOLE_HISTORY, withheld: blamed.flatMap(({ ids }) => ids) };
}

/** A cut-off reply stays in the history only if the user moved on from it, rather than retrying. */
function isSuperseded(
  { content, refused }: StoredAssistantMessage,
  index: number,
  messages: readonly StoredMessage[],
): boolean {
  let next = messages[index + 1];
  for (let at = index + 2; next?.role === "user" && next.carries !== undefined; at++) next = messages[at];
  return refused === true || content === "" || !next || (next.role !== "user" && !isFromPerson(next));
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

/** An attached text file is not: the model gets it as text. */
export function isMedia(part: ContentPart): boolean {
  return part.type !== "text" && !isTextFile(part);
}

function withoutMedia(content: Content): Content {
  if (typeof content === "string") return content;
  return content.map((part) => {
    if (part.type === "text" || isTextFile(part)) return part;
    const { name } = readAttachment(part);
    const what = name ? `${part.type} "${name}"` : part.type;
    return { type: "text", text: `[Left out: ${what}, which the model's provider refused.]` };
  });
}

/** Keeps the start of the text, and all media. */
function cutTo(length: number | undefined, content: Content): Content {
  if (length === undefined) return content;
  const whole = textOf(content);
  const text = `${whole.slice(0, length)}\n[Cut: ${whole.length - length} more characters did not fit in the model's context.]`;
  return typeof content === "string"
    ? text
    : [{ type: "text", text }, ...content.filter(({ type }) => type !== "text")];
}

interface Suspect {
  ids: string[];
  /** The model has not replied since. */
  isFresh: boolean;
  /** The provider said that the content was at fault. */
  isNamed: boolean;
  /** How many turns in a row were refused, from its own on. */
  refusals: number;
}

/**
 * The likely cause of each refusal that the user has moved on from: what the user had just said or, failing
 * that, the results that had just come in.
 */
export function findSuspects(messages: readonly StoredMessage[]): Suspect[] {
  const suspects: Suspect[] = [];
  let unread: StoredMessage[] = [];
  let refusal: StoredAssistantMessage | undefined;

  for (const message of messages) {
    // A person's reply shows nothing of what the provider takes.
    if (isFromPerson(message)) continue;
    if (message.role === "assistant") {
      if (message.refused) refusal = message;
      if (message.interrupted) continue;
      refusal = undefined;
      unread = [];
      for (const suspect of suspects) suspect.isFresh = false;
      continue;
    }
    if (refusal) {
      const said = unread.filter((it) => it.role === "user" && it.carries === undefined);
      const blamed = said.length > 0 ? said : unread;
      for (const suspect of suspects) if (suspect.isFresh) suspect.refusals += 1;
      suspects.push({
        ids: blamed.map(({ id }) => id),
        isFresh: true,
        isNamed: !refusal.unexplained,
        refusals: 1,
      });
      unread = unread.filter((it) => !blamed.includes(it));
      refusal = undefined;
    }
    unread.push(message);
  }
  return suspects;
}
