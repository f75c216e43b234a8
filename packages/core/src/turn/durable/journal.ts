import type { StoredRecord } from "@b4run/sdk/storage";
import { innerDataOf, innerRecordsOf } from "../../waits/inner.ts";
import type { TurnThread } from "../held-thread.ts";
import { WatchedPromise } from "./watched-promise.ts";

/**
 * A tool that has just begun a wait, and awaits one, is blocked. One that awaited an older wait may instead have
 * won a race against it, and gets this long to show that it is going on.
 */
const DOUBT_MS = 500;

/** Why a run of a tool stops short of its end. */
export type Halt =
  | { kind: "suspended"; blockedOn: string[] }
  /** Its run has been cancelled, or its time is up. */
  | { kind: "aborted" }
  /** A commit has failed. */
  | { kind: "failed"; error: unknown };

interface Ended {
  record: StoredRecord;
  /** Lower goes first: by the order of earlier runs, then answers, then expiries by their time. */
  rank: number;
  give: (record: StoredRecord) => void;
}

/**
 * One run of a durable tool. It gives the tool the outcomes of its steps and waits, one at a time and always in
 * the same order, and halts it when only open waits are left. No promise that it has handed out settles after
 * that, so the tool's `catch` and `finally` see nothing.
 */
export class Journal {
  readonly halted: Promise<Halt>;
  /** What earlier runs recorded. */
  readonly past: readonly StoredRecord[];
  /** The tool is going over what it has done before. */
  isReplaying: boolean;
  /** Undefined while the tool runs. */
  ending: Halt | { kind: "closed" } | undefined;
  readonly #held: TurnThread;
  readonly #onHalt: (halt: Halt) => void;
  readonly #open: string[] = [];
  #ended: Ended[] = [];
  /** Where a run that a crash cut short stops being a replay. */
  readonly #lastReplayed: number | undefined;
  #given: number;
  #busy = 0;
  /** How many of the promises that the tool has awaited are yet to settle. */
  #awaited = 0;
  #hasJustBegunWait = false;
  #isScheduled = false;
  #doubt: NodeJS.Timeout | undefined;

  constructor(held: TurnThread, callId: string, wasSuspended: boolean) {
    const { promise, resolve } = Promise.withResolvers<Halt>();
    this.halted = promise;
    this.#onHalt = resolve;
    this.#held = held;
    this.past = innerRecordsOf(callId, held.records);
    this.#given = Math.max(0, ...this.past.map((record) => innerDataOf(record).order ?? 0));
    this.#lastReplayed = wasSuspended ? undefined : this.#given;
    this.isReplaying = wasSuspended || this.#given > 0;
  }

  /** It is stored with the next commit. */
  stage(record: StoredRecord): void {
    this.isReplaying = false;
    if (!this.ending) this.#held.stage({ records: [record] });
  }

  /** Resolves once the record, and all that was staged before, is on disk. */
  async commit(record?: StoredRecord): Promise<void> {
    this.isReplaying = false;
    if (this.ending) await never();
    if (record) this.stage(record);
    await this.#held.commit().catch((error: unknown) => this.halt({ kind: "failed", error }));
    if (this.ending) await never();
  }

  /** The tool is not suspended while `work` is under way. */
  async during<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.ending) return never();
    this.#busy += 1;
    try {
      return await work();
    } finally {
      this.#busy -= 1;
      this.#schedule();
      if (this.ending) await never();
    }
  }

  /** Resolves to the record when it is its turn. For a wait that is still open, that is in a later run. */
  outcomeOf(id: string): Promise<StoredRecord> {
    const record = this.#held.records.get(id);
    const { promise, resolve: give } = Promise.withResolvers<StoredRecord>();
    if (record && record.status !== "outstanding") this.#ended.push({ record, rank: rankOf(record), give });
    else this.#open.push(id);
    this.#hasJustBegunWait ||= !this.past.some(({ toolCallId }) => toolCallId === id);
    this.#schedule();
    return promise;
  }

  /** Gives the tool a step's or a wait's promise. A wait that it does not await yet holds nothing up. */
  handOut<Value>(promise: Promise<Value>): Promise<Value> {
    const onSettled = (): void => void (this.#awaited -= 1);
    return WatchedPromise.of(promise, () => {
      this.#awaited += 1;
      promise.then(onSettled, onSettled);
      this.#schedule();
    });
  }

  /** Never settles, so that its caller stops where it is. */
  halt(halt: Halt): Promise<never> {
    if (!this.ending) this.#onHalt(halt);
    this.ending ??= halt;
    return never();
  }

  /** The tool has ended, or has been given up. */
  close(): void {
    this.ending ??= { kind: "closed" };
    clearTimeout(this.#doubt);
  }

  /** Not at once: the tool first does all that it can with what it has. */
  #schedule(): void {
    clearTimeout(this.#doubt);
    if (!this.#isScheduled) setImmediate(() => this.#advance());
    this.#isScheduled = true;
  }

  #advance(): void {
    this.#isScheduled = false;
    if (this.ending) return;
    const [next, ...later] = this.#ended.toSorted((one, other) => one.rank - other.rank);
    this.#ended = later;
    if (next) this.#give(next);
    if (next || this.#busy > 0 || this.#awaited === 0 || this.#open.length === 0) return;

    const suspend = (): void => {
      if (this.#busy === 0) void this.halt({ kind: "suspended", blockedOn: this.#open });
    };
    if (this.#hasJustBegunWait) suspend();
    else this.#doubt = setTimeout(suspend, DOUBT_MS);
  }

  #give({ record, give }: Ended): void {
    const data = innerDataOf(record);
    if (data.order === undefined) this.stage({ ...record, data: { ...data, order: ++this.#given } });
    else if (data.order === this.#lastReplayed) this.isReplaying = false;
    this.#hasJustBegunWait = false;
    give(record);
    this.#schedule();
  }
}

/** More than any call has outcomes, and less than any time. */
const NEW_ANSWER_RANK = 1e9;

function rankOf(record: StoredRecord): number {
  const expiry = record.status === "voided" ? record.expiresAt : undefined;
  return innerDataOf(record).order ?? expiry ?? NEW_ANSWER_RANK;
}

/** A new one each time, so that whatever awaits it can be collected. */
export function never(): Promise<never> {
  return new Promise(() => {});
}
