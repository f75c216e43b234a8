import { randomBytes } from "node:crypto";
import type { CommitOutcome } from "@b4run/sdk/storage";
import type { Database, ExecuteOptions, GuardLock, SqlValue, Write } from "./database.ts";
import { createSqlLeaseStore } from "./lease-store.ts";

/** More than fits in the gaps of the pages that a database already has. */
const BALLAST_BYTES = 128 * 1024;

/** A database that notes when a write fails, so that it can tell whether the next one would. */
export class WatchedDatabase implements Database {
  readonly now: string;
  readonly lockQuery: string;
  readonly #driver: Database;
  #hasFailed = false;
  #pinging: Promise<void> | undefined;

  constructor(driver: Database) {
    this.now = driver.now;
    this.lockQuery = driver.lockQuery;
    this.#driver = driver;
  }

  /** Anyone may ask, so those who ask together share one answer. */
  ping(): Promise<void> {
    return (this.#pinging ??= this.#tryWriting().finally(() => (this.#pinging = undefined)));
  }

  unlockedOf(source: string): string {
    return this.#driver.unlockedOf(source);
  }

  elementsOf(parameter: string): string {
    return this.#driver.elementsOf(parameter);
  }

  query<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]> {
    return this.#driver.query(sql, parameters);
  }

  queryColumns(queries: readonly string[], parameters: readonly SqlValue[]): Promise<string[][]> {
    return this.#driver.queryColumns(queries, parameters);
  }

  execute(sql: string, parameters: readonly SqlValue[], options?: ExecuteOptions): Promise<number> {
    return this.#driver.execute(sql, parameters, options).catch(this.#noteFailure);
  }

  take<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]> {
    return this.#driver.take<Row>(sql, parameters).catch(this.#noteFailure);
  }

  transact(
    guard: string,
    parameters: readonly SqlValue[],
    writes: readonly Write[],
    lock?: GuardLock,
  ): Promise<CommitOutcome> {
    return this.#driver.transact(guard, parameters, writes, lock).catch(this.#noteFailure);
  }

  async purge(): Promise<void> {
    await this.#driver.purge?.();
  }

  async scrub(): Promise<void> {
    await this.#driver.scrub?.();
  }

  close(): Promise<void> {
    return this.#driver.close();
  }

  readonly #noteFailure = (error: unknown): never => {
    this.#hasFailed = true;
    throw error;
  };

  /** Takes and frees a lease on no thread. A full disk still takes a small row, so after a failure it is large. */
  async #tryWriting(): Promise<void> {
    const ballast = this.#hasFailed ? randomBytes(BALLAST_BYTES).toString("base64") : "";
    this.#hasFailed = false;
    const leases = createSqlLeaseStore(this);
    const lease = { threadId: crypto.randomUUID(), token: "ping", runId: ballast };
    await leases.acquire(lease, 0);
    await leases.release(lease);
  }
}
