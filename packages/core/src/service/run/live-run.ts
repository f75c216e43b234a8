import { setMaxListeners } from "node:events";
import { cancelCalls } from "../../decide/close-calls.ts";
import { B4Error } from "../../errors.ts";
import type { Run, RunEvent } from "../../public/events.ts";
import { toPublicMessages } from "../../public/messages.ts";
import { RunOutput } from "../../public/run-output.ts";
import { isQuestion } from "../../thread/messages.ts";
import type { Commit } from "../../turn/change.ts";
import type { HeldThread } from "../../turn/held-thread.ts";
import { waitsOf } from "../../turn/next-step.ts";
import { observeRun } from "../../turn/observe-run.ts";
import { runTurn } from "../../turn/run-turn.ts";
import { type Outcome, SHUTTING_DOWN } from "../../turn/turn.ts";
import { outlastsItsRun } from "../../waits/detached.ts";
import { isReady } from "../../waits/wait.ts";
import { RunKeeper } from "../queue/run-keeper.ts";
import { forgetTakeUps } from "../wake/stored-work.ts";
import { TurnWakeUps, type Underway } from "../wake/turn-wake-ups.ts";
import { keepAlongside } from "./alongside.ts";
import {
  type Accepted,
  createTurn,
  type OwnTurn,
  type RunOrder,
  stageOutcome,
  stageThreadInfo,
} from "./open-turn.ts";
import { stageRequest } from "./stage-request.ts";
import { EventWriter, type RunBase } from "./stored-events.ts";

/** A run in this process. It belongs to the run service, and responses only read its events. */
export class LiveRun implements Run {
  readonly threadId: string;
  readonly runId: string;
  /** Its lease's, which names it better than its id: clients may reuse those. */
  readonly token: string;
  /** Resolves with the run's first commit, and rejects if it fails before that. */
  readonly accepted: Promise<void>;
  /** Resolves once the thread is free. Never rejects. */
  readonly ended: Promise<void>;
  /** Resolves once the app's `afterRun` hooks have ended too. Never rejects. */
  readonly reported: Promise<void>;
  /** Its client was told that it failed, yet its last commit may have landed. */
  isInDoubt = false;
  /** Someone has cancelled it. Hanging up, or a shutdown, leaves the turn's waits alone. */
  #isCalledOff = false;
  readonly #cancel = new AbortController();
  readonly #order: RunOrder;
  readonly #turn: OwnTurn;
  readonly #output: RunOutput;
  readonly #base: RunBase;
  /** How much its thread's subagents had said before it. */
  readonly #earlierParts: number;
  readonly #writer: EventWriter;
  readonly #wakeUps: TurnWakeUps;
  readonly #queued: RunKeeper;
  readonly #acceptance = Promise.withResolvers<void>();

  constructor(order: RunOrder, held: HeldThread, decision: Accepted, underway: Underway) {
    const { runtime, request } = order;
    const { threadId, runId, hangUp } = request;
    const { signal } = this.#cancel;
    held.lease.abortWhenLost(this.#cancel);
    // Each of a step's tools listens to the signal, and a step can have many.
    setMaxListeners(0, signal);
    if (hangUp?.aborted) this.#cancel.abort();
    hangUp?.addEventListener("abort", () => {
      if (!isDoingWorldsWork(held)) this.#cancel.abort();
    });

    this.threadId = threadId;
    this.runId = runId;
    this.token = held.lease.key.token;
    this.#order = order;
    this.#output = new RunOutput(held);
    this.#turn = createTurn(order, held, decision, { signal, emit: this.#output.take });
    this.#turn.spent.progress = underway.woken?.origin.progress ?? this.#turn.spent.progress;
    this.#wakeUps = new TurnWakeUps(order, this.#turn, underway);
    const part = startsTurn(decision) ? "starts-turn" : decision.kind === "empty" ? "none" : "goes-on";
    this.#queued = new RunKeeper(held.source, request, part, this.#turn.agenda);
    keepAlongside(runtime, held, [this.#wakeUps, this.#queued]);
    if (decision.kind !== "empty") stageThreadInfo(this.#turn);
    stageRequest(order, this.#turn, decision, this.#output);
    this.#earlierParts = held.thread.subagents.parts.length;
    this.#base = {
      entries: held.source.entries.length,
      length: this.#turn.agenda.input?.keep ?? held.thread.messages.length,
      state: held.thread.state,
    };
    const key = { ...held.lease.key, runId };
    this.#writer = new EventWriter(
      (batch) => runtime.stores.events.append(key, batch),
      this.#output.log,
      this.#base,
    );

    const { promise: accepted, resolve: accept, reject: refuse } = this.#acceptance;
    // Not a function literal: V8 puts one that is assigned to a property in the old heap, and so the whole run.
    held.onCommit = this.#announce.bind(this);
    this.accepted = accepted;
    const summary = observeRun(order.match.route.id, this.#turn, () =>
      this.#carryOut(decision).then(
        (outcome) => (accept(), outcome),
        (error: unknown) => this.#giveUp(B4Error.from(error)).finally(() => refuse(error)),
      ),
    );
    this.ended = summary.then(() => {});
    this.reported = summary.then(this.#turn.hooks?.afterRun).then(() => {});
  }

  before(): ReturnType<Run["before"]> {
    const { thread } = this.#turn.held;
    const parts = thread.subagents.parts.slice(0, this.#earlierParts);
    return {
      messages: toPublicMessages(thread, thread.messages.slice(0, this.#base.length), [], parts),
      state: this.#base.state,
    };
  }

  events(): AsyncIterable<RunEvent[]> {
    return this.#output.log.read();
  }

  cancel(reason?: Error): void {
    if (reason === SHUTTING_DOWN) this.#turn.held.lease.ridesOutOutages = false;
    else this.#isCalledOff = true;
    this.#cancel.abort(reason);
  }

  #announce(commit: Commit): void {
    const { held, signal } = this.#turn;
    this.#output.take({ type: "committed", commit });
    // Until now, a refusal cost nothing. An app's own call store cannot be written twice.
    held.lease.ridesOutOutages = !signal.aborted && !this.#order.runtime.config.server.agui.clientToolStore;
    this.#acceptance.resolve();
  }

  async #carryOut(decision: Accepted): Promise<Outcome> {
    const { held, agenda, quotas } = this.#turn;
    if (quotas && startsTurn(decision) && this.#order.request.queuedAs === undefined)
      await quotas.admitTurn().catch((refusal: unknown) => this.#turnDown(decision, refusal));
    if (decision.kind === "empty") {
      const outcome: Outcome = agenda.failure
        ? { kind: "failed", error: agenda.failure }
        : { kind: "done", waits: waitsOf(held.thread, held.records) };
      this.#wakeUps.end = { outcome, tookSteps: false };
      if (await this.#release(outcome)) return outcome;
    }
    for (;;) {
      const outcome = await this.#takeSteps();
      if (this.#isCalledOff) held.stage(cancelCalls(held.thread, held.records, (it) => !it.isDetached));
      this.#wakeUps.end = { outcome, tookSteps: true };
      if (!this.#wakeUps.handsTurnOn) stageOutcome(held, outcome);
      if (await this.#release(outcome)) return outcome;
    }
  }

  /** Stores the request's answers, if it has any, and none of its messages. */
  async #turnDown(decision: Accepted, refusal: unknown): Promise<never> {
    const { held } = this.#turn;
    // The request is refused all the same, so this commit begins no response.
    held.onCommit = () => {};
    held.keeper = undefined;
    if (decision.kind === "run" && decision.answers.length > 0) await held.commit();
    throw refusal;
  }

  async #takeSteps(): Promise<Outcome> {
    const { engine } = this.#order.match.route;
    const steps = (): Promise<Outcome> => runTurn(this.#turn, engine);
    this.#writer.resume();
    try {
      return await (engine.around?.(this.#turn.run, steps) ?? steps());
    } finally {
      await this.#writer.pause();
    }
  }

  /** The thread is free before the last event is sent, so an instant follow-up is never refused. */
  async #release(outcome: Outcome): Promise<boolean> {
    const { held, spent } = this.#turn;
    // Events belong to a thread, and an empty run creates none.
    const hasThread = held.thread.messages.length > 0 || held.source.info !== undefined;
    const keepsEvents = hasThread && (this.#writer.hasWritten || this.#order.request.isRejoinable);
    let last: RunEvent[] = [];
    const isFree = await held.release((commit) => {
      last = this.#output.lastEvents(commit, outcome, spent.usage);
      this.#queued.ending = this.#leavesTurn(outcome)
        ? undefined
        : last.find((it) => it.type === "ended")?.ending;
      return keepsEvents ? this.#writer.rest(last) : [];
    });
    if (!isFree) return false;
    this.#output.send(last);
    await held.ledger.close();
    return true;
  }

  /** Whether the turn is left as it stands: to the next process, or to its requester. */
  #leavesTurn({ kind }: Outcome): boolean {
    if (this.#wakeUps.handsTurnOn) return true;
    if (kind === "cancelled") return this.#turn.signal.reason === SHUTTING_DOWN;
    return this.#turn.agenda.isBystander === true && this.#order.request.queuedAs === undefined;
  }

  /** A commit has failed, so nothing that is staged is announced. */
  async #giveUp(error: B4Error): Promise<Outcome> {
    const { held, spent } = this.#turn;
    const outcome = { kind: "failed", error } as const;
    this.isInDoubt = error.code === "storage_unavailable";
    // A full disk can take claims and refuse commits. This comes while the lease still keeps the next claim away.
    if (this.isInDoubt && this.#order.request.caller === "waker")
      await forgetTakeUps(this.#order.runtime, this.threadId).catch(() => {});
    await Promise.all([held.lease.release(), held.ledger.close()]);
    this.#output.send(this.#output.lastEvents({ messages: [] }, outcome, spent.usage));
    return outcome;
  }
}

/** A retry, an answer and a late result that is carried all belong to a turn that has been counted. */
function startsTurn(decision: Accepted): boolean {
  return decision.kind === "branch" || (decision.kind === "run" && decision.messages.some(isQuestion));
}

/** A page's run may pick up a call whose webhook has just come. Its hanging up must not cut that off. */
function isDoingWorldsWork({ thread, records }: HeldThread): boolean {
  return thread.liveCalls.some((call) => outlastsItsRun(call, records) && isReady(call, records));
}
