import type Sqlite from "better-sqlite3";
import { isBusy, LOCK_TIMEOUT_MS, pauseAfter } from "./locks.ts";

/** `"full"`, the default, survives a power cut. `"normal"` waits for no disk, and survives a killed process. */
export type Synchronous = "normal" | "full";

/** Tells a job's caller how it went. */
type Reply = () => void;

interface Job {
  write(): Reply;
  reject(error: unknown): void;
  needsSync: boolean;
  isLeading: boolean;
  /** When it first met another process's lock. */
  blockedAt?: number;
}

/**
 * Commits the writes of one turn of the event loop together, so that they share a sync. A batch runs from
 * its first write to COMMIT without yielding, so no read sees a write that is still on its way to the disk.
 * The one exception is a job that is added as leading: see `add`.
 */
export class GroupCommit {
  readonly #connection: Sqlite.Database;
  readonly #synchronous: Synchronous;
  /** A transaction, or a savepoint inside one. An error undoes it. */
  readonly #atomically: Sqlite.Transaction<(write: () => Reply[]) => Reply[]>;
  readonly #begin: Sqlite.Statement;
  readonly #end: Sqlite.Statement;
  readonly #queue: Job[] = [];
  #mode: Synchronous | undefined;

  constructor(connection: Sqlite.Database, synchronous: Synchronous) {
    this.#connection = connection;
    this.#synchronous = synchronous;
    this.#atomically = connection.transaction((write) => write());
    this.#begin = connection.prepare("BEGIN IMMEDIATE");
    this.#end = connection.prepare("COMMIT");
  }

  /**
   * Resolves once committed. If `work` throws, only its own writes are undone. It may be run again.
   * A leading job that has no company resolves earlier, and is committed with what its caller adds next.
   */
  add<Result>(work: () => Result, needsSync: boolean, isLeading = false): Promise<Result> {
    return new Promise((resolve, reject) => {
      const write = (): Reply => {
        const result = work();
        return () => resolve(result);
      };
      if (this.#queue.push({ write, reject, needsSync, isLeading }) === 1) setImmediate(() => this.#flush());
    });
  }

  /** Resolves once each write that was added before has been committed, or has failed. */
  async drain(): Promise<void> {
    if (this.#queue.length > 0 || this.#connection.inTransaction)
      await this.add(() => {}, false).catch(() => {});
  }

  #flush(): void {
    const batch = this.#queue.splice(0);
    if (batch.length === 1 && batch[0]?.isLeading) this.#lead(batch[0]);
    else if (batch.length > 0) this.#commit(batch);
  }

  /** The write lock is kept only while the promises that the reply sets off run. No timer or I/O comes between. */
  #lead(job: Job): void {
    try {
      // It cannot be changed inside a transaction.
      this.#setMode(this.#synchronous);
      this.#begin.run();
      const reply = job.write();
      reply();
      queueMicrotask(() => process.nextTick(() => this.#commitFollowers()));
    } catch {
      // The ordinary way waits for a lock, and reports a failure.
      this.#rollBack();
      this.#commit([job]);
    }
  }

  /** None is tried again: they counted on the leading write, and on the lock never having been let go. */
  #commitFollowers(): void {
    const followers = this.#queue.splice(0);
    try {
      // An I/O error in a read can do that.
      if (!this.#connection.inTransaction) throw new Error("SQLite undid the transaction before its commit.");
      const replies = followers.flatMap((job) => this.#writeApart(job));
      this.#end.run();
      for (const reply of replies) reply();
    } catch (error) {
      this.#rollBack();
      for (const job of followers) job.reject(error);
    }
  }

  #rollBack(): void {
    if (this.#connection.inTransaction) this.#connection.exec("ROLLBACK");
  }

  /** A savepoint copies each page that it changes, so jobs get one each only once one of them has thrown. */
  #commit(batch: readonly Job[], hasSavepoints = false): void {
    const lone = batch.length === 1 ? batch[0] : undefined;
    const write = (): Reply[] =>
      hasSavepoints ? batch.flatMap((job) => this.#writeApart(job)) : batch.map((job) => job.write());
    try {
      this.#setMode(batch.some(({ needsSync }) => needsSync) ? this.#synchronous : "normal");
      for (const reply of this.#atomically.immediate(write)) reply();
    } catch (error) {
      if (isBusy(error)) this.#postpone(batch, error);
      else if (lone) lone.reject(error);
      else if (!hasSavepoints) this.#commit(batch, true);
      // A full disk undoes the whole batch, though one job may be to blame.
      else for (const job of batch) this.#commit([job]);
    }
  }

  /** Puts the jobs back in the queue, where later ones join them, but for those that have waited too long. */
  #postpone(batch: readonly Job[], error: unknown): void {
    const now = performance.now();
    for (const job of batch) {
      const waitedMs = now - (job.blockedAt ??= now);
      if (waitedMs >= LOCK_TIMEOUT_MS) job.reject(error);
      else if (this.#queue.push(job) === 1) setTimeout(() => this.#flush(), pauseAfter(waitedMs));
    }
  }

  #writeApart(job: Job): Reply[] {
    try {
      return this.#atomically(() => [job.write()]);
    } catch (error) {
      if (!this.#connection.inTransaction) throw error;
      return [() => job.reject(error)];
    }
  }

  #setMode(mode: Synchronous): void {
    if (mode !== this.#mode) this.#connection.exec(`PRAGMA synchronous = ${mode}`);
    this.#mode = mode;
  }
}
