// The wake-ups that a run leaves in its commits, so that what it has begun goes on without it.
import type { StoredWakeUp, WakeUp } from "@b4run/sdk/storage";
import { waitedCallsIn } from "../../public/detached-results.ts";
import type { Extras, Keeper, Write } from "../../turn/change.ts";
import { nextStep, waitsOf } from "../../turn/next-step.ts";
import { type SuspendedCall, suspendedCalls } from "../../turn/suspended-calls.ts";
import type { Outcome, Turn } from "../../turn/turn.ts";
import { isForUser } from "../../waits/wait.ts";
import type { RunOrder } from "../run/open-turn.ts";
import { wasCutOff } from "./cut-off.ts";
import {
  isOfCurrentTurn,
  keyOfCall,
  type TurnOrigin,
  originOf,
  PARKED_TURN,
  readOrigin,
  TURN,
  turnIdOf,
} from "./origin.ts";
import { bareWakeUp, othersMayAnswer } from "./stored-work.ts";

type Row = WakeUp & { attempts: number };
type Whose = Pick<Row, "body" | "principalId" | "tenantId">;

/** What a run finds of work that is under way. */
export interface Underway {
  wakeUps: readonly StoredWakeUp[];
  /** Set if no request started the run. `takeUps` counts this one, and those before it that committed nothing. */
  woken?: { key: string; origin: TurnOrigin; takeUps: number };
}

/** Works out at each commit which wake-ups the thread should have, and writes what differs. */
export class TurnWakeUps implements Keeper {
  /** Set before the release. `tookSteps` is false for an empty run. */
  end: { outcome: Outcome; tookSteps: boolean } | undefined;
  readonly #order: RunOrder;
  readonly #turn: Turn;
  readonly #woken: Underway["woken"];
  readonly #lastMessageId: string | undefined;
  readonly #lengthAtStart: number;
  #stored: readonly Row[];
  #written: readonly Row[] = [];
  #hasProgressed = false;
  /** Written out once for each turn, since it can be large. */
  #ofTurn: { turnId: string | undefined; whose: Whose } | undefined;

  constructor(order: RunOrder, turn: Turn, { wakeUps, woken }: Underway) {
    this.#order = order;
    this.#turn = turn;
    this.#woken = woken;
    this.#stored = wakeUps;
    this.#lastMessageId = turn.held.thread.messages.at(-1)?.id;
    this.#lengthAtStart = turn.held.thread.messages.length;
  }

  extrasFor({ records, release }: Write): Extras | undefined {
    const { thread, records: current } = this.#turn.held;
    this.#hasProgressed ||=
      thread.messages.at(-1)?.id !== this.#lastMessageId ||
      records.some(({ record, was }) => record.status !== was);

    const now = Date.now();
    const stored = new Map(this.#stored.map((row) => [row.key, row]));
    const calls = suspendedCalls(thread, current, now);
    this.#written = [
      ...(release ? this.#turnAtRelease(now) : this.#turnMeanwhile()),
      ...calls.map((call) => {
        const row = stored.get(keyOfCall(call.id));
        return release ? this.#callAtRelease(call, row, now) : this.#callMeanwhile(call, row);
      }),
    ];

    // The release writes them all, since an answer may have re-armed one, and so that the scheduler looks.
    const put = this.#written.filter((row) => release || !isSame(row, stored.get(row.key)));
    for (const { key } of this.#written) stored.delete(key);
    return put.length + stored.size > 0 ? { wakeUps: { put, remove: [...stored.keys()] } } : undefined;
  }

  /** Whether the run has ended short of its turn's end, and another will take the turn up. */
  get handsTurnOn(): boolean {
    return this.#isStopped && this.#outlivesClient;
  }

  noteCommitted(): void {
    this.#stored = this.#written;
  }

  /** While the run lives, its lease keeps this from being claimed. */
  #turnMeanwhile(): Row[] {
    if (!this.#outlivesClient || this.#turn.agenda.isBystander) return this.#ofCurrentTurn();
    return [this.#row(TURN, this.#ownTurn(), this.#turn.held.lease.takenAt)];
  }

  #turnAtRelease(now: number): Row[] {
    const { runtime } = this.#order;
    const { held, agenda } = this.#turn;
    const { thread, records } = held;
    if (agenda.isBystander || !(this.end?.tookSteps || this.#woken)) return this.#turnLeftToRequester(now);
    if (this.#isStopped)
      return this.#outlivesClient ? [this.#row(TURN, this.#ownTurn(), now + this.#pauseMs)] : [];

    const waitsForUser = (): boolean =>
      waitsOf(thread, records).some((wait) => isForUser(wait) && !wait.call?.isDetached);
    return othersMayAnswer(runtime) && waitsForUser() ? [this.#row(PARKED_TURN, this.#own(), undefined)] : [];
  }

  /** Someone else's answer lets the turn go on, and never with their rights. */
  #turnLeftToRequester(now: number): Row[] {
    const { runtime, asker } = this.#order;
    const { thread, records, info } = this.#turn.held;
    const kept = this.#ofCurrentTurn().filter(({ key }) => key !== this.#woken?.key);
    const principalId = thread.origin.requesterId ?? info?.ownerId;
    const handsOn =
      this.#hasProgressed &&
      principalId !== asker.principal?.id &&
      (runtime.restore !== undefined || this.#woken !== undefined) &&
      !info?.isPaused &&
      !["wait", "finish"].includes(nextStep(thread, records, now).kind);
    if (!handsOn) return kept;

    const whose = kept.find((row) => row.principalId === principalId);
    return [this.#row(TURN, whose ?? bareWakeUp(TURN, thread.origin, info, turnIdOf(thread)), now)];
  }

  /** A write could undo an answer's re-arming, which only the release would notice. So what is written is due. */
  #callMeanwhile(call: SuspendedCall, stored: Row | undefined): Row {
    const row = this.#row(keyOfCall(call.id), this.#whoseCall(call, stored), this.#turn.held.lease.takenAt);
    const isDueInTime = call.dueAt === undefined || (stored?.dueAt ?? Infinity) <= call.dueAt;
    return isDueInTime && stored?.body === row.body && stored.attempts <= row.attempts ? stored : row;
  }

  #callAtRelease(call: SuspendedCall, stored: Row | undefined, now: number): Row {
    const key = keyOfCall(call.id);
    if (stored && readOrigin(stored)?.isCancelled) return this.#row(key, stored, now);
    // The requester's latest request says which client tools their page has now.
    const isRenewed = !this.#woken && this.end?.tookSteps && !call.isDetached && this.#isOwn(call);
    const whose = isRenewed ? this.#own() : this.#whoseCall(call, stored);
    if (call.dueAt === undefined || call.dueAt > now)
      return { ...this.#row(key, whose, call.dueAt), attempts: 0 };

    return this.#row(key, whose, call.dueAt + this.#pauseMs);
  }

  #whoseCall(call: SuspendedCall, stored: Row | undefined): Whose {
    if (stored && stored.body !== "null") return stored;
    return this.#isOwn(call) ? this.#own() : bareWakeUp(keyOfCall(call.id), call, this.#turn.held.info);
  }

  #isOwn(call: SuspendedCall): boolean {
    return this.#turn.agenda.owns?.(call) ?? true;
  }

  #ofCurrentTurn(): Row[] {
    return this.#stored.filter((row) => isOfCurrentTurn(row, this.#turn.held.thread));
  }

  #ownTurn(): Whose {
    const turnId = turnIdOf(this.#turn.held.thread);
    if (!this.#ofTurn || this.#ofTurn.turnId !== turnId) this.#ofTurn = { turnId, whose: this.#own() };
    return this.#ofTurn.whose;
  }

  #own(): Whose {
    const { principal, tenantId } = this.#order.asker;
    const { held, spent } = this.#turn;
    const origin = this.#woken?.origin ?? originOf(this.#order);
    const body = JSON.stringify({ ...origin, turnId: turnIdOf(held.thread), progress: spent.progress });
    return { body, principalId: principal?.id, tenantId };
  }

  #row(key: string, { body, principalId, tenantId }: Whose, dueAt: number | undefined): Row {
    const takeUps = this.#hasProgressed ? 0 : (this.#woken?.takeUps ?? 0);
    const attempts = this.#isStopped ? Math.max(takeUps - 1, 0) : takeUps;
    return { key, dueAt, needsThread: true, body, principalId, tenantId, attempts };
  }

  /**
   * A run that was doing the world's work when its client hung up has outlived that client too. One that has taken
   * in the result of such work owes the reply that a woken run would have given.
   */
  get #outlivesClient(): boolean {
    const { hangUp } = this.#order.request;
    if (!hangUp || (hangUp.aborted && (!this.#turn.signal.aborted || this.#isStopped))) return true;
    return waitedCallsIn(this.#turn.held.thread.messages.slice(this.#lengthAtStart)).length > 0;
  }

  get #isStopped(): boolean {
    return this.end !== undefined && wasCutOff(this.#turn, this.end.outcome);
  }

  /** What has just failed would fail again at once. */
  get #pauseMs(): number {
    return this.end?.outcome.kind === "failed" ? this.#order.runtime.config.server.leaseMs : 0;
  }
}

function isSame(row: Row, stored: Row | undefined): boolean {
  return row.body === stored?.body && row.dueAt === stored.dueAt && row.attempts === stored.attempts;
}
