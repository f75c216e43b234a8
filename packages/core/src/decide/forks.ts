// Where an edit, a regeneration or a return to an older branch leaves the stored one.
import { isDeepStrictEqual } from "node:util";
import { isQuestion, type StoredMessage, type StoredUserMessage } from "../thread/messages.ts";
import { Thread } from "../thread/thread.ts";
import { inProgressResult } from "../waits/detached.ts";
import { isInnerId } from "../waits/inner.ts";
import { closeCall } from "./close-calls.ts";
import { sealedLength } from "./hand-off.ts";
import { isUnchanged, toQuestion } from "./new-messages.ts";
import { hasServerCalls, isNote, tellOfCalls } from "./ran-before.ts";
import type { RoutedRequest } from "./request.ts";
import { isFromRequester } from "./requester.ts";

export interface Fork {
  /** How many stored messages stay. */
  keep: number;
  messages: StoredMessage[];
  /** The user messages among them that the thread has never held. */
  said: StoredUserMessage[];
  /** The state goes back to what it was once this message was first stored. */
  stateAfter?: string;
  /** The request's state may be older than what a tool stored. */
  mayLackState?: boolean;
}

/** A list that is merely shorter forks nothing, and nor does one from a tab that has not seen what it would drop. */
export function findFork(
  thread: Thread,
  request: RoutedRequest,
  questions: StoredUserMessage[],
): Fork | undefined {
  const isNew = questions.length > 0;
  const fork = isNew
    ? forkForNewId(thread, request, questions)
    : (forkForSameId(thread, request) ?? forkAfterResults(thread, request));
  if (!fork || fork.keep < sealedLength(thread, request)) return undefined;

  const { messages, knownMessageIds, principalId, ownerId } = request;
  const known = new Set([...messages.map(({ id }) => id), ...(knownMessageIds ?? [])]);
  const unshown = thread.messages
    .slice(fork.keep)
    .filter(isQuestion)
    .filter(({ id }) => !known.has(id));
  if (knownMessageIds) return unshown.length === 0 ? fork : undefined;
  // An edit under a new id looks just like a stale tab, so it is believed only of the sender's own turns.
  const isOthers = (it: StoredUserMessage): boolean =>
    (it.principalId ?? ownerId ?? principalId) !== principalId;
  return isNew && principalId !== undefined && unshown.some(isOthers) ? undefined : fork;
}

function forkForNewId(
  thread: Thread,
  { messages, editsFork }: RoutedRequest,
  questions: StoredUserMessage[],
): Fork | undefined {
  // A list that answers an open call is on the stored branch, however little else it holds.
  const open = new Set(thread.openCalls.map(({ id }) => id));
  const isOpen = (id: string): boolean =>
    isInnerId(id) ? thread.openCalls.some((call) => isInnerId(id, call.id)) : open.has(id);
  if (!editsFork || messages.some((it) => it.role === "tool" && isOpen(it.toolCallId))) return undefined;

  const asked = new Set(questions.map(({ id }) => id));
  const lastShown = messages.findLast(
    ({ id, role }) =>
      role !== "tool" && !asked.has(id) && (thread.hasMessage(id) || thread.wasForkedAway(id)),
  );
  const left = lastShown && thread.leftBranchOf(lastShown.id);
  if (left) return returnTo(throughTurnOf(lastShown.id, left), thread, questions);

  const sent = new Set(messages.map(({ id }) => id));
  const replaced = thread.messages.find((it) => thread.userMessage(it.id) === it && !sent.has(it.id));
  return replaced && edit(thread, replaced, questions);
}

function forkForSameId(thread: Thread, request: RoutedRequest): Fork | undefined {
  const last = request.messages.at(-1);
  const stored = last?.role === "user" && thread.userMessage(last.id);
  if (!stored) return undefined;
  if (!isUnchanged(stored, last)) return edit(thread, stored, [toQuestion(last, request.principalId)]);
  const question = { ...toQuestion(stored, request.principalId), original: stored.original };
  return regenerate(thread, request, stored, (notes) => [...notes, question]);
}

/** A list that ends at a result retries, unless its client has the reply to that result and has left it out. */
function forkAfterResults(thread: Thread, request: RoutedRequest): Fork | undefined {
  const last = request.messages.at(-1);
  const step = request.knownMessageIds && last?.role === "tool" && thread.replyOf(last.toolCallId);
  if (!step) return undefined;
  const { messages } = thread;
  const start = messages.indexOf(step);
  const end = messages.findIndex((it, index) => index > start && it.role !== "tool");
  const [result, reply] = [messages[end - 1], messages[end]];
  if (!result || reply?.role !== "assistant" || !request.knownMessageIds?.includes(reply.id))
    return undefined;
  if (!isFromRequester(new Thread(messages.slice(0, end)), request)) return undefined;
  return regenerate(thread, request, result, (notes) => [result, ...notes]);
}

/** Replaces `from` and the rest of its turn, if that ended with a whole reply. What its tools did stands. */
function regenerate(
  thread: Thread,
  { runId, resume }: RoutedRequest,
  from: StoredMessage,
  withNotes: (notes: StoredUserMessage[]) => StoredMessage[],
): Fork | undefined {
  const keep = thread.messages.indexOf(from);
  const dropped = throughTurnOf(from.id, thread.messages).slice(keep);
  const reply = dropped.at(-1);
  const wasAnswered =
    reply?.role === "assistant" && !reply.interrupted && !reply.outputError && reply.toolCalls === undefined;
  const isUnderway = thread.graph !== undefined && reply === thread.messages.at(-1);
  if (!wasAnswered || isUnderway || thread.runIds.has(runId) || resume.length > 0) return undefined;
  return {
    keep,
    messages: withNotes(tellOfCalls(thread, dropped)),
    said: [],
    stateAfter: reply === thread.messages.at(-1) ? undefined : reply.id,
    mayLackState: hasServerCalls(dropped) || [thread.messages[keep - 1], ...dropped].some(isNote),
  };
}

/** The notes of earlier regenerations go with the question that they were about. */
function edit({ messages }: Thread, replaced: StoredMessage, questions: StoredUserMessage[]): Fork {
  const before = messages.slice(0, messages.indexOf(replaced));
  const keep = before.findLastIndex((it) => !isNote(it)) + 1;
  return { keep, messages: questions, said: questions, stateAfter: replaced.id };
}

/** The branch is the server's own copy: the request only says which. */
function returnTo(branch: readonly StoredMessage[], thread: Thread, questions: StoredUserMessage[]): Fork {
  const differs = branch.findIndex((message, index) => !isDeepStrictEqual(message, thread.messages[index]));
  const keep = differs === -1 ? branch.length : differs;
  const closes = new Thread(branch).openCalls.map((call) =>
    thread.isLive(call.id) || thread.endOf(call.id) ? inProgressResult(call) : closeCall(call, new Map()),
  );
  const messages = [...branch.slice(keep), ...closes, ...questions];
  return { keep, messages, said: questions, stateAfter: branch.at(-1)?.id };
}

/** The messages up to the end of the turn that has this one, without what was carried ahead of the next. */
function throughTurnOf(messageId: string, messages: readonly StoredMessage[]): readonly StoredMessage[] {
  const start = messages.findLastIndex(({ id }) => id === messageId);
  const next = messages.findIndex((it, index) => index > start && isQuestion(it));
  const through = next === -1 ? messages : messages.slice(0, next);
  return through.slice(0, through.findLastIndex((it) => it.role !== "user" || it.carries === undefined) + 1);
}
