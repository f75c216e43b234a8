import type { Stores, UsageRow } from "@b4run/sdk/storage";
import type { Logger } from "../telemetry.ts";
import type { Backlog } from "../backlog.ts";

export interface RunStorage {
  stores: Stores;
  backlog: Backlog;
  logger: Logger;
}

/** A row for each of a run's model calls. It rides in the run's next commit, and is stored alone if none takes it. */
export class Ledger {
  readonly #storage: RunStorage;
  /** If its principal or tenant is erased after this, storage leaves that id off. */
  readonly #startedAt: number;
  readonly #rows: UsageRow[] = [];
  #committed = 0;
  #isClosed = false;

  constructor(storage: RunStorage, startedAt: number) {
    this.#storage = storage;
    this.#startedAt = startedAt;
  }

  get rows(): readonly UsageRow[] {
    return this.#rows;
  }

  get uncommitted(): readonly UsageRow[] {
    return this.#rows.slice(this.#committed);
  }

  add(row: UsageRow): void {
    this.#rows.push(row);
    // A graph's tool that has timed out can call a model after its run has ended.
    if (this.#isClosed) void this.#storeAlone(row);
  }

  noteCommitted({ length }: readonly UsageRow[]): void {
    this.#committed += length;
  }

  /** No commit will follow. Never rejects. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.uncommitted.map((row) => this.#storeAlone(row)));
  }

  /** One by one, because a commit that failed may have landed with some of them. */
  async #storeAlone(row: UsageRow): Promise<void> {
    const { stores, backlog, logger } = this.#storage;
    const write = (): Promise<void> => stores.usage.record([row], this.#startedAt);
    try {
      await write();
    } catch (err) {
      const { counters: _counters, ...call } = row;
      logger.warn({ call, err }, "Could not store a model call's usage, which is tried again");
      backlog.add(write);
    }
  }
}
