// A request that brings nothing new: does it retry a turn, and what has its client missed?
import { type PublicMessage, publicTranscript } from "../public/messages.ts";
import type { CatchUp } from "../public/run-output.ts";
import { isStreamedId, type StoredMessage, type StoredToolMessage } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { isInnerId } from "../waits/inner.ts";
import type { Records } from "../waits/records.ts";
import { isUnchanged } from "./new-messages.ts";
import { hasServerCalls } from "./ran-before.ts";
import type { InputMessage, RoutedRequest } from "./request.ts";

/** Whether a request with nothing new asks for an unfinished turn to go on: it ends inside that turn. */
export function isRetry(
  thread: Thread,
  { routeId, runId, messages, resume }: RoutedRequest,
  isUnfinished: boolean,
): boolean {
  const { lastReply, turn } = thread;
  const last = messages.findLast((message) => !isLostDraft(thread, message));
  if (lastReply && lastReply.routeId !== routeId) return false;

  if (last && repeatsQuestion(thread, last)) {
    // Asking again grants a turn that hit a limit a fresh allowance. The same request twice does not.
    const asksAgain = last === messages.at(-1) && !thread.runIds.has(runId);
    return isUnfinished || (lastReply?.stoppedBy !== undefined && asksAgain);
  }
  const named = new Set(resume.map(({ interruptId }) => interruptId));
  if (last) named.add(last.role === "tool" ? last.toolCallId : last.id);
  const inner = [...named].filter((id) => isInnerId(id));
  const isNamed = (id: string | undefined): boolean =>
    id !== undefined && (named.has(id) || inner.some((it) => isInnerId(it, id)));
  const ids = [...turn.flatMap(idsIn), ...thread.raisedByGraph];
  return isUnfinished && ids.some(isNamed);
}

/** What streamed and was never committed, because its run died or its model broke off. */
function isLostDraft(thread: Thread, message: InputMessage): boolean {
  const { role, id } = message;
  if (role === "tool") return isStreamedId(message.toolCallId) && !thread.hasCalled(message.toolCallId);
  return role === "assistant" && !thread.hasMessage(id) && !isInnerId(id);
}

function idsIn(message: StoredMessage): (string | undefined)[] {
  if (message.role !== "assistant") return message.role === "user" ? [message.carries] : [];
  const calls = message.toolCalls?.filter((call) => call.kind !== "rejected") ?? [];
  return [message.id, ...calls.flatMap(({ id, approvalId }) => [id, approvalId])];
}

/** Whether this is the thread's latest user message, unchanged. */
function repeatsQuestion({ turn: [question] }: Thread, message: InputMessage): boolean {
  if (message.role !== "user" || question?.role !== "user") return false;
  return question.id === message.id && isUnchanged(question, message);
}

export function chooseCatchUp(
  thread: Thread,
  records: Records,
  messages: readonly InputMessage[],
  { isNews, runs, now }: { isNews: boolean; runs: boolean; now: number },
): CatchUp {
  const known = new Set(
    messages.flatMap(({ role, id }) => (role === "user" && thread.userMessage(id) ? [id] : [])),
  );
  const last = messages.at(-1);
  if (!isNews && last && repeatsQuestion(thread, last)) return "replay_turn";
  // A list with no stored user message is from a client that sends only what is new.
  if (known.size > 0 && known.size < thread.userMessageCount) return "resync";
  if (known.size > 0 && messages.some(({ role, id }) => role !== "tool" && thread.wasForkedAway(id)))
    return "resync";
  if (known.size > 0 && isNews && missesWaitedResult(thread, messages)) return "resync";
  if (!isNews && runs && last && isLostDraft(thread, last)) return "snapshot";
  if (isNews || (runs && known.size === 0)) return "none";
  return hasLostReply(publicTranscript(thread, records, now), messages) ? "snapshot" : "none";
}

/** A call that waited for the world may have ended, and the model replied, with no client there. */
function missesWaitedResult({ turn }: Thread, messages: readonly InputMessage[]): boolean {
  // assistant-ui makes up a failure for a call that is open when the user types on.
  const isCopyOf = ({ id, toolCallId }: StoredToolMessage, sent: InputMessage): boolean =>
    sent.role === "tool" && sent.toolCallId === toolCallId && (sent.id === id || !sent.error);
  return turn
    .map((it) => (it.role === "user" ? it.ends : it))
    .some((it) => it?.role === "tool" && it.hasWaited && !messages.some((sent) => isCopyOf(it, sent)));
}

/** Whether the client's state may be older than the stored one: it has missed a turn, or a server tool's work. */
export function mayLackState(thread: Thread, { messages, caller }: RoutedRequest, catchUp: CatchUp): boolean {
  // A back end sends only what it means to change.
  if (catchUp === "resync") return caller === "browser";
  const { turn } = thread;
  if (catchUp !== "none") return hasServerCalls(turn);
  if (caller === "backend" || !hasServerCalls(turn)) return false;

  const sent = new Set(messages.map(identity));
  const isMissed = (it: StoredMessage): boolean =>
    it.role === "tool" && thread.call(it.toolCallId)?.kind === "server" && !sent.has(identity(it));
  return turn.slice(0, 1).every((question) => sent.has(identity(question))) && turn.some(isMissed);
}

function hasLostReply(transcript: readonly PublicMessage[], messages: readonly InputMessage[]): boolean {
  // Requests hold no reasoning, and nothing of subagents.
  const shown = transcript.filter(({ role, subagent }) => role !== "reasoning" && !subagent);
  const sent = new Map(messages.map((message) => [identity(message), message]));
  const has = (message: PublicMessage): boolean => {
    const copy = sent.get(identity(message));
    // A stream that broke off leaves the client with the id and only part of the text.
    const isPartial =
      message.role === "assistant" && (copy?.content.length ?? 0) < (message.content?.length ?? 0);
    return copy !== undefined && !isPartial;
  };
  return shown.some((message) => sent.has(identity(message))) && !shown.every(has);
}

function identity(message: PublicMessage | InputMessage | StoredMessage): string {
  return message.role === "tool" ? `result ${message.toolCallId}` : `message ${message.id}`;
}
