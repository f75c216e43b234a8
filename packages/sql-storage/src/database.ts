import { hash } from "node:crypto";
import type { CommitOutcome } from "@b4run/sdk/storage";

export type SqlValue = string | number | null;

/** One statement of a transaction. It cannot count on seeing what the others write. */
export interface Write {
  /** Has no parameters: it reads `rows` as a table named `given`. */
  sql: string;
  /** All have the same keys, in the same order. */
  rows: readonly Record<string, SqlValue>[];
  /** Undoes the transaction, with this outcome, unless each given row changes a stored one. */
  refusal?: Exclude<CommitOutcome, "committed">;
  /** It matters only to running processes, which a power cut ends too, so it need not wait for the disk. */
  isTransient?: boolean;
}

export interface ExecuteOptions extends Pick<Write, "isTransient"> {
  /** If it changes a row, its caller writes again at once. So a driver may answer before the commit and make the two one transaction. */
  isLeading?: boolean;
}

/** What may not happen to a guard's row during its transaction. */
export type GuardLock = "no-change" | "no-delete";

/** What a driver provides. Statements number their parameters `$1`, `$2`, and so on. */
export interface Database {
  /** An expression for the database's own clock, in milliseconds since the epoch. */
  readonly now: string;
  /** A guard for `transact`. The transactions that have it take turns. */
  readonly lockQuery: string;
  /** A condition for the rows that `SELECT … FROM source` finds, less those that another write has locked. */
  unlockedOf(source: string): string;
  /** A query of the strings in the JSON array that this parameter holds. */
  elementsOf(parameter: string): string;
  query<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]>;
  /** Runs queries of one text column each, all on one snapshot and with the same parameters. */
  queryColumns(queries: readonly string[], parameters: readonly SqlValue[]): Promise<string[][]>;
  /** Resolves to the number of rows changed. */
  execute(sql: string, parameters: readonly SqlValue[], options?: ExecuteOptions): Promise<number>;
  /** A transient write that returns rows. */
  take<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]>;
  /**
   * Makes all the writes or none, while the row that `guard` selects is locked. The outcome is
   * "lease_lost" if there is no such row, and otherwise that of the first refusal.
   */
  transact(
    guard: string,
    parameters: readonly SqlValue[],
    writes: readonly Write[],
    lock?: GuardLock,
  ): Promise<CommitOutcome>;
  /** Clears the rows that have been deleted out of the database's files, if the driver can reach those. */
  purge?(): Promise<void>;
  /** As `purge`, but for certain and at any cost. Rejects if it could not be done. */
  scrub?(): Promise<void>;
  close(): Promise<void>;
}

/** For a transaction that needs no lease. */
export const NO_GUARD = "SELECT 1";

/** Numbers the parameters of a statement while its text is put together. */
export class Parameters {
  readonly values: SqlValue[] = [];

  add(value: SqlValue): string {
    return `$${this.values.push(value)}`;
  }
}

/**
 * Escapes an id as JSON does. Databases refuse NUL or turn every lone surrogate into the same
 * character, which would give two ids one row.
 */
export function toKey(id: string): string {
  return JSON.stringify(id).slice(1, -1);
}

export function fromKey(key: string): string {
  return String(JSON.parse(`"${key}"`));
}

export function toNullableKey(id: string | undefined): string | null {
  return id === undefined ? null : toKey(id);
}

/** Stands for a text of any length in a key. */
export function digestOf(text: string): string {
  return hash("sha256", text).slice(0, 32);
}

export interface Schema {
  name: "threads" | "calls";
  /** Version n is reached by the first n scripts. A released script never changes. */
  migrations: readonly string[];
}

export const MIGRATIONS_TABLE = `CREATE TABLE IF NOT EXISTS b4_migrations (
  name TEXT NOT NULL, version INTEGER NOT NULL, PRIMARY KEY (name, version))`;

export interface AppliedMigration {
  name: string;
  version: number;
}

/**
 * The script that brings the schemas up to date, given the rows of `b4_migrations`. Empty if they are.
 * Each version's row goes in first, so of processes that run it together, all but one fail at once.
 */
export function dueMigrations(schemas: readonly Schema[], applied: readonly AppliedMigration[]): string {
  const scripts = schemas.flatMap(({ name, migrations }) => {
    const version = Math.max(0, ...applied.filter((row) => row.name === name).map((row) => row.version));
    if (version > migrations.length) {
      throw new Error(
        `A newer b4 wrote this database (${name} format ${version}; this b4 reads up to ${migrations.length}). Upgrade b4. The data was left untouched.`,
      );
    }
    return migrations
      .map((script, index) => `INSERT INTO b4_migrations VALUES ('${name}', ${index + 1}); ${script}`)
      .slice(version);
  });
  return scripts.join("\n");
}
