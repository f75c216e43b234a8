// What a request's list of messages adds to the thread, and where.
import { parseArguments } from "@b4run/toolloop/internal";
import {
  resultBytes,
  type StoredCall,
  type StoredMessage,
  type StoredUserMessage,
  toToolMessage,
} from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { modelNameOf } from "../tools/client-tool.ts";
import { toResult } from "./match-answers.ts";
import type { InputMessage, RoutedRequest, ToolInput } from "./request.ts";

interface Fork {
  /** How many stored messages stay. */
  keep: number;
  messages: StoredUserMessage[];
}

/** The user messages at the end of the list. Anything earlier is history, and the server has its own. */
export function pickNewMessages(thread: Thread, { messages }: RoutedRequest): StoredUserMessage[] {
  const historyEnd = messages.findLastIndex(
    ({ role, id }) => role === "assistant" || (role === "user" && thread.userMessage(id) !== undefined),
  );

  const picked = new Map<string, StoredUserMessage>();
  for (const message of messages.slice(historyEnd + 1)) {
    if (message.role === "user" && !picked.has(message.id)) {
      picked.set(message.id, { role: "user", id: message.id, content: message.content });
    }
  }
  return [...picked.values()];
}

/** Where an edit or a regeneration leaves the stored branch. A list that is merely shorter does not. */
export function findFork(
  thread: Thread,
  request: RoutedRequest,
  questions: StoredUserMessage[],
): Fork | undefined {
  const { messages, runId, resume } = request;

  if (questions.length > 0) {
    // A list that answers an open call is on the stored branch, however little else it holds.
    const open = new Set(thread.openCalls.map(({ id }) => id));
    if (!request.editsFork || messages.some((it) => it.role === "tool" && open.has(it.toolCallId)))
      return undefined;
    const sent = new Set(messages.map(({ id }) => id));
    const keep = thread.messages.findIndex((it) => thread.userMessage(it.id) === it && !sent.has(it.id));
    return keep === -1 ? undefined : { keep, messages: questions };
  }

  const last = messages.at(-1);
  const stored = last?.role === "user" && thread.userMessage(last.id);
  if (!stored) return undefined;
  const keep = thread.messages.indexOf(stored);
  const isRepeat = thread.runIds.has(runId) || resume.length > 0;
  const regenerates = !isRepeat && wasAnswered(thread.messages.slice(keep + 1));
  if (isUnchanged(stored, last) && !regenerates) return undefined;
  return { keep, messages: [{ role: "user", id: last.id, content: last.content }] };
}

/** Whether the turn that these messages continue ended with a whole reply. */
function wasAnswered(following: readonly StoredMessage[]): boolean {
  const turnEnd = following.findIndex((it) => it.role === "user" && it.carries === undefined);
  const last = (turnEnd === -1 ? following : following.slice(0, turnEnd)).at(-1);
  return last?.role === "assistant" && !last.interrupted && last.toolCalls === undefined;
}

/** Clients move between a string and one text part, and add their own fields to parts. */
export function isUnchanged(stored: Pick<StoredMessage, "content">, sent: InputMessage): boolean {
  const essence = (content: InputMessage["content"]): string =>
    JSON.stringify(
      typeof content === "string"
        ? [content]
        : content.map((part) => (part.type === "text" ? part.text : [part.source.value])),
    );
  return essence(stored.content) === essence(sent.content);
}

/**
 * The client's account of the conversation so far, for a new thread. Only a call with its result is
 * kept, so nothing is left to execute, and it counts as a client call whatever it is named.
 */
export function importHistory({ messages, routeId, maxResultBytes }: RoutedRequest): StoredMessage[] {
  const history = messages.slice(0, messages.findLastIndex(({ role }) => role === "assistant") + 1);
  const unpaired = new Map<string, ToolInput>();
  for (const message of messages.toReversed()) {
    if (message.role === "tool" && resultBytes(message) <= maxResultBytes)
      unpaired.set(message.toolCallId, message);
  }

  const seen = new Set<string>();
  return history.flatMap((message: InputMessage): StoredMessage[] => {
    if (message.role === "tool" || seen.has(message.id)) return [];
    seen.add(message.id);
    if (message.role === "user") return [{ role: "user", id: message.id, content: message.content }];

    const toolCalls: StoredCall[] = [];
    const results: StoredMessage[] = [];
    for (const { id, name, arguments: text } of message.toolCalls ?? []) {
      const result = unpaired.get(id);
      if (!result) continue;
      unpaired.delete(id);
      toolCalls.push({
        kind: "client",
        id,
        name: modelNameOf(name),
        publicName: name,
        arguments: parseArguments(text) ? text : "{}",
      });
      results.push(toToolMessage(id, toResult(result)));
    }
    const { id, content } = message;
    return [
      { role: "assistant", id, routeId, content, ...(toolCalls.length > 0 && { toolCalls }) },
      ...results,
    ];
  });
}
