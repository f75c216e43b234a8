import type { ToolCallResult } from "@b4run/sdk";
import type { StoredRecord, StoredThread, ThreadInfo, Transaction } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { GraphRows, mergeRowChanges } from "../thread/graph-rows.ts";
import type { HeldLease } from "../thread/lease.ts";
import { type Entry, parseEntries, replay } from "../thread/log.ts";
import type { Summary } from "../thread/messages.ts";
import { diff } from "../thread/state.ts";
import type { Thread } from "../thread/thread.ts";
import { noticesOf } from "../waits/notices.ts";
import { answered, loadRecords, type Records } from "../waits/records.ts";
import { isInterrupt } from "../waits/wait.ts";
import {
  type Change,
  type Commit,
  commitOf,
  idsIn,
  type Keeper,
  mayChangeInterrupts,
  type StagedChange,
} from "./change.ts";
import { HeldRecords } from "./held-records.ts";
import { recordLateResult } from "./late-result.ts";
import { Ledger, type RunStorage } from "./ledger.ts";
import { waitsOf } from "./next-step.ts";

/** What a turn has of its thread. */
export interface TurnThread extends Pick<
  HeldThread,
  | "thread"
  | "records"
  | "info"
  | "lease"
  | "ledger"
  | "stage"
  | "commit"
  | "usedCallIds"
  | "loadGraphRows"
  | "recordToolResult"
  | "recordLateResult"
> {
  /** Without it, a call keeps the id that its model gave it. */
  callIdFor?(): string;
}

/**
 * A thread under its lease. A change is staged, and shows in `thread` and `records` at once. A commit then
 * writes all that is staged in one transaction, and settles in it the records that the transcript has taken over.
 */
export class HeldThread {
  readonly thread: Thread;
  readonly lease: HeldLease;
  readonly ledger: Ledger;
  /** As it was loaded. */
  readonly source: StoredThread;
  /** With what is staged. Undefined for a thread that is yet to be made. */
  info: ThreadInfo | undefined;
  onCommit: (commit: Commit) => void = () => {};
  keeper: Keeper | undefined;
  readonly #storage: RunStorage;
  readonly #records: HeldRecords;
  /** As storage has them. */
  readonly #stored: { entries: number } & Pick<Thread, "state" | "graph">;
  #staged: StagedChange[] = [];
  /** Writes take turns. A failed one may have landed all the same, so it fails every later one too. */
  #writes: Promise<unknown> = Promise.resolve();

  constructor(lease: HeldLease, source: StoredThread, storage: RunStorage) {
    this.lease = lease;
    this.ledger = new Ledger(storage, lease.takenAt);
    this.thread = replay(parseEntries(source.entries));
    this.source = source;
    this.info = source.info;
    this.#storage = storage;
    this.#stored = { entries: source.entries.length, state: this.thread.state, graph: this.thread.graph };
    this.#records = new HeldRecords(this.thread);
  }

  get records(): Records {
    return this.#records.current;
  }

  async loadRecords(): Promise<void> {
    this.#records.load(await loadRecords(this.source, this.thread));
  }

  /** A record can outlive its call's place in the transcript, and a new call must meet neither. */
  async usedCallIds(ids: readonly string[]): Promise<Set<string>> {
    const used = new Set<string>();
    for (const id of ids)
      if (id && (this.thread.hasCalled(id) || (await fromStorage(this.source.findRecord(id))))) used.add(id);
    return used;
  }

  loadGraphRows(routeId: string): Promise<GraphRows> {
    return GraphRows.load(this.#storage.stores.graphs, this.lease.key.threadId, routeId);
  }

  stage(change: Change): void {
    const { keep, messages = [], state, records = [], bySubagent } = change;
    this.info = change.info ?? this.info;
    if (keep !== undefined) this.thread.rewind(keep);
    if (state !== undefined) this.thread.state = state;
    this.thread.append(messages);
    if (change.graph !== undefined) this.thread.graph = change.graph ?? undefined;
    if (change.summary) this.thread.summaries.push(change.summary);
    for (const record of records) this.#records.current.set(record.toolCallId, record);
    const part = bySubagent && { ...bySubagent, after: this.thread.messages.at(-1)?.id ?? "" };
    if (part) this.thread.subagents.add(part);
    this.#staged.push(part ? { ...change, part } : change);
  }

  /** Resolves once the change, and all that was staged before it, is on disk. */
  commit(change?: Change): Promise<void> {
    return this.#inTurn(async () => {
      if (change) this.stage(change);
      let commit: Commit | undefined;
      // A write that meets a new answer takes it in, and is made again.
      while (!commit && this.#staged.length + this.ledger.uncommitted.length > 0)
        commit = await this.#write();
      if (commit) this.onCommit(commit);
    });
  }

  /**
   * The last commit, which also stores the run's last events and frees the thread. Resolves to false, and
   * writes nothing, if an answer has come in since the load: `records` then has it, and the turn goes on.
   */
  release(lastEvents: (commit: Commit) => Transaction["events"]): Promise<boolean> {
    return this.#inTurn(async () => (await this.#write(lastEvents)) !== undefined);
  }

  /** Stores a server tool's result at once, against a crash before the next commit. Never rejects. */
  async recordToolResult(toolCallId: string, result: ToolCallResult): Promise<void> {
    const { threadId } = this.lease.key;
    const { stores, logger } = this.#storage;
    const running = this.records.get(toolCallId);
    if (!running) return;
    const record = answered(running, result);
    try {
      if ((await stores.calls.answer(threadId, toolCallId, result, running.runId)) === "answered")
        this.#records.stored.set(toolCallId, record);
    } catch (err) {
      logger.warn({ threadId, toolCallId, err }, "Could not record a tool's result");
    }
    this.#records.current.set(toolCallId, record);
  }

  recordLateResult(call: StoredRecord, result: ToolCallResult): Promise<void> {
    return recordLateResult(this.#storage, call, result);
  }

  #inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    const written = this.#writes.then(write);
    this.#writes = written;
    return written;
  }

  /** Resolves to nothing if it found answers instead, and leaves the changes staged. */
  async #write(lastEvents?: (commit: Commit) => Transaction["events"]): Promise<Commit | undefined> {
    // A run's last commit looks too, for an approval that a fork has left behind.
    if (lastEvents || this.#staged.some(mayChangeInterrupts)) this.#noteInterrupts();
    const changes = this.#staged.slice();
    const { state, graph } = this.thread;
    const release = lastEvents !== undefined;
    const commit = commitOf(changes);
    const transaction = {
      info: changes.findLast(({ info }) => info)?.info,
      grants: changes.flatMap(({ grants = [] }) => grants),
      entry: this.#entryFor(commit, changes.findLast(({ summary }) => summary)?.summary),
      records: this.#records.writes(
        release || commit.messages.length > 0 || graph !== this.#stored.graph ? undefined : idsIn(changes),
        release,
      ),
      graphRows: mergeRowChanges(changes.flatMap(({ graphRows }) => graphRows ?? [])),
      usage: this.ledger.uncommitted,
      events: lastEvents?.(commit),
      release,
    };
    const { records = [], wakeUps } = this.keeper?.extrasFor(transaction) ?? {};
    const notices = noticesOf(transaction.records);
    const whole = {
      ...transaction,
      records: [...transaction.records, ...records],
      wakeUps: notices.length > 0 ? { ...wakeUps, put: [...(wakeUps?.put ?? []), ...notices] } : wakeUps,
    };
    if (!(await this.lease.commit(whole))) return this.#records.takeInAnswers(this.#storage.stores.calls);

    this.#staged.splice(0, changes.length);
    this.ledger.noteCommitted(transaction.usage);
    Object.assign(this.#stored, { state, graph });
    if (transaction.entry) this.#stored.entries += 1;
    this.#records.noteCommitted(transaction.records);
    this.keeper?.noteCommitted?.();
    return commit;
  }

  /** A list shows a thread's status without reading its records, so the two are committed together. */
  #noteInterrupts(): void {
    const waits = waitsOf(this.thread, this.records);
    const isInterrupted = waits.some(isInterrupt) || undefined;
    if (this.info && isInterrupted !== this.info.isInterrupted)
      this.stage({ info: { ...this.info, isInterrupted } });
  }

  #entryFor(commit: Commit, summary: Summary | undefined): Transaction["entry"] {
    const { state, graph } = this.thread;
    const stateDelta = state === this.#stored.state ? undefined : diff(this.#stored.state, state);
    const hasNews = commit.subagents ?? stateDelta ?? summary ?? graph !== this.#stored.graph;
    if (commit.messages.length === 0 && !hasNews) return undefined;
    const entry: Entry = {
      runId: this.lease.key.runId ?? "",
      at: Date.now(),
      ...commit,
      stateDelta,
      summary,
      graph,
    };
    return { sequence: this.#stored.entries, body: JSON.stringify(entry) };
  }
}
