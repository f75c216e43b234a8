// A person has taken over. Clients go on resending the history that they have, and must undo none of it.
import { hash } from "node:crypto";
import { isFromPerson, isQuestion } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { fingerprintOf, isUnchanged } from "./new-messages.ts";
import type { RoutedRequest } from "./request.ts";

const EDIT_PREFIX = "b4-edit-";

/** How many messages no fork may leave behind: no model could write a person's again, nor any while paused. */
export function sealedLength({ messages }: Thread, { isPaused }: RoutedRequest): number {
  return isPaused ? messages.length : messages.findLastIndex(isFromPerson) + 1;
}

/** An edit of a sealed message is a new message. Its id is derived, so that a request sent twice adds it once. */
export function withSealedEditAsNew(thread: Thread, request: RoutedRequest): RoutedRequest {
  const last = request.messages.at(-1);
  const stored = last?.role === "user" && thread.userMessage(last.id);
  if (!stored || isUnchanged(stored, last)) return request;
  if (thread.messages.indexOf(stored) >= sealedLength(thread, request)) return request;
  const id =
    EDIT_PREFIX + hash("sha256", JSON.stringify([last.id, fingerprintOf(last.content)]), "base64url");
  return { ...request, messages: [...request.messages, { ...last, id }] };
}

/** Whether a client that keeps a transcript lacks a sealed message, or shows an edit in the place of one. */
export function missesHandOff(thread: Thread, request: RoutedRequest): boolean {
  const sealed = thread.messages.slice(0, sealedLength(thread, request));
  if (sealed.length === 0) return false;
  const { messages, editsFork } = request;
  if (messages.at(-1)?.id.startsWith(EDIT_PREFIX)) return true;
  const keepsTranscript =
    editsFork || thread.userMessageCount === 0 || messages.some(({ id }) => thread.userMessage(id));
  const sent = new Set(messages.map(({ id }) => id));
  return keepsTranscript && sealed.some((it) => (isFromPerson(it) || isQuestion(it)) && !sent.has(it.id));
}
