import type { RecordWrite, StoredRecord, Stores } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../errors.ts";
import type { Thread } from "../thread/thread.ts";
import { isSpent, type Records, settled } from "../waits/records.ts";

/** A held thread's records, as the run has them and as storage does. */
export class HeldRecords {
  readonly current: Map<string, StoredRecord> = new Map();
  readonly stored: Map<string, StoredRecord> = new Map();
  readonly #thread: Thread;

  constructor(thread: Thread) {
    this.#thread = thread;
  }

  load(records: Records): void {
    const now = Date.now();
    for (const [id, record] of records) {
      this.stored.set(id, record);
      if (!isSpent(record, this.#thread, now)) this.current.set(id, record);
    }
  }

  /** Of these records, or of all. The release also writes the open waits as they are, which fails if one has been answered. */
  writes(only: Iterable<string> | undefined, isRelease: boolean): RecordWrite[] {
    const now = Date.now();
    const ids = new Set(only ?? [...this.stored.keys(), ...this.current.keys()]);
    return [...ids].flatMap((id): RecordWrite[] => {
      const stored = this.stored.get(id);
      const current = this.current.get(id) ?? stored;
      if (!current || current.settledAt !== undefined) return [];
      const record = isSpent(current, this.#thread, now) ? settled(current, now) : current;
      const isWatched = isRelease && record.status === "outstanding";
      return record !== stored || isWatched ? [{ record, was: stored?.status ?? "absent" }] : [];
    });
  }

  noteCommitted(writes: readonly RecordWrite[]): void {
    for (const { record } of writes) {
      if (record.settledAt === undefined) this.stored.set(record.toolCallId, record);
      else for (const map of [this.stored, this.current]) map.delete(record.toolCallId);
    }
  }

  /** Answers need no lease. The first one counts, so this run fails if it has answered or closed the call too. */
  async takeInAnswers(calls: Stores["calls"]): Promise<undefined> {
    const open = [...this.stored.values()].filter(({ status }) => status === "outstanding");
    const found = await fromStorage(Promise.all(open.map((it) => calls.get(it.threadId, it.toolCallId))));
    const arrived = found.filter((record) => record !== undefined).filter(({ result }) => result);

    if (arrived.length === 0 || arrived.some((it) => this.#isContested(it)))
      throw new B4Error("run_in_flight");
    for (const record of arrived)
      for (const map of [this.stored, this.current]) map.set(record.toolCallId, record);
    return undefined;
  }

  /** A timeout and a failed `start` give way to an answer: nothing has been done about them yet. */
  #isContested({ kind, toolCallId: id, parentId = "" }: StoredRecord): boolean {
    if (kind === "server" || kind === "signal") return false;
    const own = this.current.get(id)?.result ?? this.#thread.resultOf(id);
    const parents = this.#thread.endOf(parentId)?.ends ?? this.#thread.resultOf(parentId);
    return own ? !own.timedOut : parents?.abandoned === true;
  }
}
