// What a request's list of messages adds to the thread.
import { hash } from "node:crypto";
import { parseArguments } from "@b4run/toolloop/internal";
import {
  type Content,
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

/** The user messages at the end of the list. Anything earlier is history, and the server has its own. */
export function pickNewMessages(
  thread: Thread,
  { messages, principalId }: RoutedRequest,
): StoredUserMessage[] {
  const historyEnd = messages.findLastIndex(
    ({ role, id }) => role === "assistant" || (role === "user" && thread.userMessage(id) !== undefined),
  );

  const picked = new Map<string, StoredUserMessage>();
  for (const message of messages.slice(historyEnd + 1)) {
    if (message.role === "user" && !picked.has(message.id))
      picked.set(message.id, toQuestion(message, principalId));
  }
  return [...picked.values()];
}

export function toQuestion(
  { id, content, original }: Pick<StoredUserMessage, "id" | "content" | "original">,
  principalId: string | undefined,
): StoredUserMessage {
  return {
    role: "user",
    id,
    content,
    ...(original && { original }),
    ...(principalId !== undefined && { principalId }),
  };
}

/** A client may send a rewritten message as it typed it, or as it reloaded it. */
export function isUnchanged(
  { content, original }: Pick<StoredUserMessage, "content" | "original">,
  sent: InputMessage,
): boolean {
  if (essenceOf(content) === essenceOf(sent.content)) return true;
  return original !== undefined && original.fingerprint === fingerprintOf(sent.content);
}

export function rewrite(message: StoredUserMessage, content: Content): StoredUserMessage {
  const bytes = Buffer.byteLength(JSON.stringify(message.content));
  return { ...message, content, original: { fingerprint: fingerprintOf(message.content), bytes } };
}

/** Clients move between a string and one text part, and add their own fields to parts. */
function essenceOf(content: Content): string {
  return JSON.stringify(
    typeof content === "string"
      ? [content]
      : content.map((part) => (part.type === "text" ? part.text : [part.source.value])),
  );
}

/** Short on purpose: with a whole hash beside the rewritten text, a redacted number could be found by trying each. */
export function fingerprintOf(content: Content): string {
  const essence = essenceOf(content);
  return `${essence.length}-${hash("sha256", essence).slice(0, 4)}`;
}

/**
 * The client's account of the conversation so far, for a new thread. Only a call with its result is
 * kept, so nothing is left to execute, and it counts as a client call whatever it is named.
 */
export function importHistory(request: RoutedRequest): StoredMessage[] {
  const { messages, routeId, maxResultBytes } = request;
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
    if (message.role === "user") return [toQuestion(message, undefined)];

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
      results.push(toToolMessage(id, toResult(result, request)));
    }
    const { id, content } = message;
    return [
      { role: "assistant", id, routeId, content, ...(toolCalls.length > 0 && { toolCalls }) },
      ...results,
    ];
  });
}
