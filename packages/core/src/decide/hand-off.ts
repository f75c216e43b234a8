// A person has taken over. Clients go on resending the history that they have, and must undo none of it.
import { hash } from "node:crypto";
import { isFromPerson } from "../thread/messages.ts";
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
  const id = EDIT_PREFIX + hash("sha256", JSON.stringify([last.id, fingerprintOf(last.content)]), "base64url");
  return { ...request, messages: [...request.messages, { ...last, id }] };
}

/** Whether a client that keeps a transcript lacks what a person wrote, or shows an edit in a sealed message's place. */
export function missesHandOff(thread: Thread, request: RoutedRequest): boolean {
  if (sealedLength(thread, request) === 0) return false;
  const { messages } = request;
  const keepsTranscript = thread.userMessageCount === 0 || messages.some(({ id }) => thread.userMessage(id));
  const sent = new Set(messages.map(({ id }) => id));
  const lacksMessage = thread.messages.some((it) => isFromPerson(it) && !sent.has(it.id));
  return (keepsTranscript && lacksMessage) || messages.at(-1)?.id.startsWith(EDIT_PREFIX) === true;
}
