import type { B4Error } from "../errors.ts";
import { isQuestion, type StoredAssistantMessage, type StoredMessage } from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { isLongLived, recordedEnds, resultSoFar } from "../waits/detached.ts";
import { hasAnswersForGraph, waitsOfGraph } from "../waits/graph-interrupts.ts";
import { lateResults, recordedResults, type Records } from "../waits/records.ts";
import { isForUser, isOverdue, isReady, type Wait, waitsOfCall } from "../waits/wait.ts";

/** What a turn does next. */
export type Step =
  | { kind: "call-model" }
  | { kind: "run-tools"; calls: OpenCall[] }
  | { kind: "expire"; waits: Wait[] }
  /** With `takesTurn`, the messages carry a detached call's end, and this run replies to it. */
  | { kind: "append"; messages: readonly StoredMessage[]; keep?: number; takesTurn?: true }
  | { kind: "wait"; on: Wait[] }
  | { kind: "fail"; error: B4Error }
  | { kind: "finish"; stoppedBy: StoredAssistantMessage["stoppedBy"] };

/** What a request adds to its thread. Its messages give a result to every open call but those in `approved`. */
export interface Input {
  /** These run first: the user said yes to them, or answered them, before moving on. */
  approved: readonly OpenCall[];
  /** A fork: only this many of the thread's messages stay. */
  keep?: number;
  messages: readonly StoredMessage[];
  /** The request is the turn's own to go on with, and brings a message too. */
  resumesGraph?: boolean;
}

/** All that a run knows beyond what is stored. */
export interface Agenda {
  /** Until it is in the transcript. */
  input?: Input;
  /** False once the run has reached a limit, or its graph has ended. */
  mayCallModel?: boolean;
  /** The turn is not this run's, so it takes none of its steps, even if an answer comes in meanwhile. */
  isBystander?: boolean;
  /** Whether a detached call is this run's to go on with: it was made on its route, for its principal. */
  owns?: (call: OpenCall) => boolean;
  /** The engine's `defersEnds`. */
  defersEnds?: boolean;
  /** The app's code has failed or refused. The run ends with this once the results that are due are in. */
  failure?: B4Error;
}

/**
 * The only code that knows what comes next. It is pure, and reads how far the turn has come from the
 * transcript and the records alone. So a run that follows a crash takes the step that the dead one was due.
 *
 * Without an agenda, it tells how a stored thread stands.
 */
export function nextStep(thread: Thread, records: Records, now: number, agenda: Agenda = {}): Step {
  const { openCalls, detachedCalls, lastReply } = thread;
  const { input, isBystander, failure, owns = () => true } = agenda;
  const { mayCallModel = lastReply?.stoppedBy === undefined } = agenda;

  // Server tools do not wait for their siblings. A run that has failed leaves what can wait to the next.
  const approved = input?.approved.filter(({ id }) => !thread.resultOf(id));
  const own = approved ?? [...detachedCalls.filter(owns), ...(isBystander ? [] : openCalls)];
  const active = failure ? own.filter((call) => !isLongLived(call, records)) : own;
  const overdue = waitsOf({ liveCalls: active }, records).filter((wait) => isOverdue(wait, now));
  if (overdue.length > 0) return { kind: "expire", waits: overdue };
  const calls = active.filter((call) => isReady(call, records));
  if (calls.length > 0) return { kind: "run-tools", calls };
  // A graph, too, acts on what the user answered before moving on.
  if (input && input.resumesGraph && hasAnswersForGraph(thread, records) && mayCallModel)
    return { kind: "call-model" };
  if (input) return appendInput(thread, records, { ...input, approved: own }, agenda);

  // A client's answers stay in their records until nothing is left to wait for.
  const waits = waitsOfTurn(thread, records);
  const due = openCalls.filter(({ kind }) => kind === "server" || waits.length === 0);
  const results = isBystander ? [] : recordedResults(due, records);
  if (results.length > 0) return { kind: "append", messages: results };
  if (failure) return { kind: "fail", error: failure };

  const mayTakeTurn = (call: OpenCall): boolean =>
    isAtRest(thread, records, waits) || (isBystander === true && mayTakeStoppedTurn(thread, call));
  const [end] = recordedEnds(detachedCalls.filter(owns).filter(mayTakeTurn), records);
  if (end) {
    const closes = openCalls.map((call) => resultSoFar(call, records));
    return { kind: "append", messages: [...closes, { ...end, takesTurn: true }], takesTurn: true };
  }
  if (isBystander || waits.length > 0) return { kind: "wait", on: waitsOf(thread, records) };

  if (!mayCallModel || !owesReply(thread)) return { kind: "finish", stoppedBy: lastReply?.stoppedBy };
  const news = newsFor(thread, records, agenda.defersEnds);
  return news.length > 0 ? { kind: "append", messages: news } : { kind: "call-model" };
}

/** What a thread's calls wait for, also those that it has moved on from. Tools may be running beside these. */
export function waitsOf(
  thread: Pick<Thread, "liveCalls"> & Partial<Pick<Thread, "graph">>,
  records: Records,
): Wait[] {
  const waits: Wait[] = [];
  for (const call of thread.liveCalls) waits.push(...waitsOfCall(call, records));
  return thread.graph ? [...waits, ...waitsOfGraph(thread, records)] : waits;
}

/** Only what holds up the latest turn. */
export function waitsOfTurn({ openCalls, graph }: Thread, records: Records): Wait[] {
  return waitsOf({ liveCalls: openCalls, graph }, records);
}

function appendInput(
  thread: Thread,
  records: Records,
  { approved, messages: added, keep }: Input,
  agenda: Agenda,
): Step {
  // A graph may have given a call its result since the request was decided on.
  const hasEnded = (it: StoredMessage): boolean =>
    keep === undefined && it.role === "tool" && thread.resultOf(it.toolCallId) !== undefined;
  const messages = [
    ...approved.map((call) => resultSoFar(call, records)),
    ...added.filter((it) => !hasEnded(it)),
  ];
  // The user's words stay last, which is where a graph looks for them.
  const firstWords = messages.findIndex(({ role }) => role === "user");
  if (firstWords !== -1)
    messages.splice(
      firstWords,
      0,
      ...newsFor(thread, records, agenda.defersEnds && !messages.some(isQuestion)),
    );
  return { kind: "append", messages, keep };
}

/** The results of earlier calls that the model has yet to read. */
function newsFor(thread: Thread, records: Records, defersEnds = false): StoredMessage[] {
  return [...lateResults(thread, records), ...recordedEnds(defersEnds ? [] : thread.detachedCalls, records)];
}

/** Whether the model may speak unasked: the turn is over, or waits for nothing but the world. */
function isAtRest(thread: Thread, records: Records, waits: readonly Wait[]): boolean {
  if (waits.length === 0) return !owesReply(thread) || thread.lastReply?.stoppedBy !== undefined;
  const isBusy = (call: OpenCall): boolean => isReady(call, records) && !isLongLived(call, records);
  return !waits.some(isForUser) && !thread.openCalls.some(isBusy);
}

/** Whether only the model is left to go on with the turn: its call failed or was stopped, or a limit was reached. */
export function hasStoppedShort(thread: Thread): boolean {
  return thread.openCalls.length === 0 && !thread.graph && owesReply(thread);
}

/** The reply will answer that turn's message too, so it must have the same rights and tools. */
function mayTakeStoppedTurn(thread: Thread, call: OpenCall): boolean {
  const { requesterId, routeId = call.routeId } = thread.origin;
  return hasStoppedShort(thread) && requesterId === call.requesterId && routeId === call.routeId;
}

/** Only a whole reply without calls ends a turn, and only if it gave the output that was asked of it. */
function owesReply({ lastReply, messages, graph }: Thread): boolean {
  // A graph may go on after such a reply.
  if (graph) return true;
  if (!lastReply) return messages.length > 0;
  return (
    lastReply.interrupted === true || lastReply.toolCalls !== undefined || lastReply.outputError !== undefined
  );
}
