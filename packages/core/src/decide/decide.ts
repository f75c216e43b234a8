import type { B4Error } from "../errors.ts";
import type { CatchUp } from "../public/run-output.ts";
import { isQuestion, type StoredMessage, type StoredUserMessage } from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { type Agenda, hasStoppedShort, nextStep, waitsOf, waitsOfTurn } from "../turn/next-step.ts";
import { suspendedCalls } from "../turn/suspended-calls.ts";
import { answered, type Records } from "../waits/records.ts";
import { hasExpired, isForUser, type Wait, waitsOfCall } from "../waits/wait.ts";
import { abandonDetached, carryResults, closeCalls, type Closing } from "./close-calls.ts";
import { withLiveCalls } from "./forked-waits.ts";
import { findFork, type Fork } from "./forks.ts";
import { missesHandOff, withSealedEditAsNew } from "./hand-off.ts";
import { type Answer, matchDecisions, matchResults } from "./match-answers.ts";
import { importHistory, pickNewMessages } from "./new-messages.ts";
import { findRefusal, type RefusalCode } from "./refusals.ts";
import type { RoutedRequest } from "./request.ts";
import { attribute, holdsOthersAnswer, isFromRequester, isOnTurnsRoute, ownsCall } from "./requester.ts";
import { chooseCatchUp, isRetry, mayLackState } from "./retries.ts";
import { listStrays, type Stray } from "./strays.ts";
import { withoutSubagentMessages } from "./subagent-messages.ts";

export type { Stray };

interface Brought {
  answers: Answer[];
  strays: Stray[];
  catchUp: CatchUp;
  /** The request's state may be older than the stored one. */
  mayLackState: boolean;
  /** The request begins no turn, and may not take this one on: it is another's, or the thread is paused. */
  isBystander: boolean;
}

/** Which detached calls the run may go on with. */
type Owner = Pick<Agenda, "owns">;

/** The turn does not go on. With a `failure`, that is how the run ends. */
type EmptyRun = { kind: "empty"; failure?: B4Error } & Brought & Owner;

/** What a request brings to its thread. */
export type Decision =
  | { kind: "refuse"; code: RefusalCode }
  | EmptyRun
  /** With neither closes nor messages, the turn goes on from where it stopped. */
  | ({ kind: "run"; resumesGraph?: boolean } & Pick<Fork, "messages" | "said"> & Closing & Brought & Owner)
  /** A fork or an import: the turn runs on the first `keep` stored messages and `messages`. */
  | ({ kind: "branch" } & Fork & Owner);

export type Accepted = Exclude<Decision, { kind: "refuse" }>;

const GOES_ON = { kind: "run" as const, approved: [], closes: [], messages: [], said: [] };

/** Pure: the same thread, records, request and time always give the same decision. */
export function decide(thread: Thread, records: Records, sent: RoutedRequest, now: number): Decision {
  if (sent.caller === "waker") return wake(thread, records, sent, now);
  const request = withSealedEditAsNew(thread, withoutSubagentMessages(thread, sent));
  const owns = (call: OpenCall): boolean => ownsCall(call, request);
  const awaitsClient = waitsOf(thread, records).some(
    (it) => it.kind === "client" && !hasExpired(it.record, now),
  );
  if (request.caller === "backend" && awaitsClient) return { kind: "refuse", code: "client_tool_pending" };
  const decisions = matchDecisions(thread, records, request, now);
  if (!Array.isArray(decisions)) return { kind: "refuse", code: decisions };

  const questions = pickNewMessages(thread, request);
  const fork = findFork(thread, request, questions);
  if (fork) {
    // An edit supersedes its own route's approvals, but not another's.
    const code = findRefusal(thread, records, request, now, { hasQuestion: true, hasOversizedAnswer: false });
    if (code === "client_tool_pending") return { kind: "refuse", code };
    return { kind: "branch", ...withLiveCalls(thread, records, fork), owns };
  }

  const imports = request.importHistory && thread.messages.length === 0 && questions.length > 0;
  const imported = imports ? importHistory(request) : [];
  if (imported.length === 0) return advance(thread, records, request, now, { decisions, questions });
  const messages: StoredMessage[] = [...imported, ...questions];
  return { kind: "branch", keep: 0, messages, said: messages.filter(isQuestion) };
}

/** The request's messages are turned down. Its answers are stored all the same, and the run takes no step. */
export function answersOnly(decision: Accepted, failure?: B4Error): EmptyRun {
  const { answers = [], mayLackState: lacksState = false } = decision.kind === "branch" ? {} : decision;
  return {
    kind: "empty",
    answers,
    strays: [],
    catchUp: "none",
    mayLackState: lacksState,
    isBystander: true,
    owns: () => false,
    failure,
  };
}

/** The waker gives nothing up. Its run goes on with whatever is due, and is its own to do. */
function wake(thread: Thread, records: Records, request: RoutedRequest, now: number): Decision {
  const isBystander =
    request.isPaused === true ||
    !isOnTurnsRoute(thread, request) ||
    !isFromRequester(thread, request) ||
    // An earlier call's timer must not restart a turn that has failed, or that its user has stopped.
    (request.isForCall === true && hasStoppedShort(thread));
  const owns = (call: OpenCall): boolean => ownsCall(call, request);
  const brought = {
    answers: [],
    strays: [],
    catchUp: "none" as const,
    mayLackState: false,
    isBystander,
    owns,
  };
  const { kind } = nextStep(thread, records, now, brought);
  return kind === "wait" || kind === "finish" ? { kind: "empty", ...brought } : { ...GOES_ON, ...brought };
}

/** Takes the request's answers, then leaves the thread parked, resumes it, or closes its calls and moves on. */
function advance(
  thread: Thread,
  stored: Records,
  request: RoutedRequest,
  now: number,
  { decisions, questions }: { decisions: Answer[]; questions: StoredUserMessage[] },
): Decision {
  const matched = matchResults(thread, stored, request, now);
  const isRequester = isFromRequester(thread, request);
  const answers = attribute([...decisions, ...matched.answers], thread, stored, request);
  const records = withAnswers(stored, answers);
  const hasQuestion = questions.length > 0;

  const code = findRefusal(thread, records, request, now, {
    hasQuestion,
    hasOversizedAnswer: matched.tooLarge.length > 0,
  });
  if (code) return { kind: "refuse", code };

  const mayAct = isRequester && !request.isPaused;
  const owns = (call: OpenCall): boolean => ownsCall(call, request);
  const isParked = waitsOfTurn(thread, records).some((it) => !hasExpired(it.record, now));
  const staysParked = !hasQuestion && (!mayAct || isParked);
  const carried = staysParked ? [] : carryResults(thread, records, matched.late, request);
  const hasLapsed = (wait: Wait): boolean => wait.kind === "client" && hasExpired(wait.record, now);
  const hasLapsedCall = thread.openCalls.some((call) =>
    call.kind === "client"
      ? records.get(call.id)?.status !== "answered"
      : waitsOfCall(call, records).some(hasLapsed),
  );
  const givesUp = (wait: Wait): boolean =>
    hasQuestion ? isForUser(wait) : mayAct && thread.openCalls.length === 0 && hasLapsed(wait);
  const messages = [...abandonDetached(thread, records, givesUp), ...carried, ...questions];
  const movesOn = !staysParked && (messages.length > 0 || hasLapsedCall);

  const isBystander = !hasQuestion && (!mayAct || (!movesOn && !isOnTurnsRoute(thread, request)));
  const next = nextStep(thread, records, now, { owns }).kind;
  const isUnfinished = next !== "finish";
  const isOwnRoute = (thread.graph ?? thread.lastReply)?.routeId === request.routeId;
  const hasAnswers = answers.length > 0 || (isOwnRoute && holdsOthersAnswer(thread, records));
  const asksToResume = (hasAnswers && isUnfinished) || isRetry(thread, request, isUnfinished);
  const hasCallDue = suspendedCalls(thread, records, now).some(
    (it) => owns(it) && (it.dueAt ?? Infinity) <= now,
  );
  const runs = movesOn || hasCallDue || (asksToResume && next !== "wait" && !isBystander);

  const isNews = answers.length > 0 || hasQuestion;
  const catchUp = chooseCatchUp(thread, records, request.messages, { isNews, runs, now });
  const accepted = {
    answers,
    strays: listStrays(matched, carried),
    catchUp: missesHandOff(thread, request) ? "resync" : catchUp,
    mayLackState: mayLackState(thread, request, catchUp),
    isBystander,
    owns,
  };
  if (!runs) return { kind: "empty", ...accepted };
  if (!movesOn) return { ...GOES_ON, ...accepted };

  // Another route may not have the tool, or may have a different one under its name.
  const runsApproved = isOwnRoute && mayAct;
  const unused = [...matched.late, ...matched.tooLarge];
  const closing = closeCalls(thread, records, { runsApproved, unused, now });
  const graph = runsApproved && hasQuestion && thread.graph && { resumesGraph: true };
  return { kind: "run", ...closing, ...graph, messages, said: questions, ...accepted };
}

/** The records as they will be once the answers are written. */
export function withAnswers(records: Records, answers: readonly Answer[]): Records {
  const updated = new Map(records);
  for (const { toolCallId, result } of answers) {
    const record = records.get(toolCallId);
    if (record) updated.set(toolCallId, answered(record, result));
  }
  return updated;
}
