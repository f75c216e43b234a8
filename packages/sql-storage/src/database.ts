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

/** What a driver provides. Statements number their parameters `$1`, `$2`, and so on. */
export interface Database {
  /** An expression for the database's own clock, in milliseconds since the epoch. */
  readonly now: string;
  query<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]>;
  /** Runs queries of one text column each, all on one snapshot and with the same parameters. */
  queryColumns(queries: readonly string[], parameters: readonly SqlValue[]): Promise<string[][]>;
  /** Resolves to the number of rows changed. */
  execute(
    sql: string,
    parameters: readonly SqlValue[],
    options?: Pick<Write, "isTransient">,
  ): Promise<number>;
  /**
   * Makes all the writes or none, while the row that `leaseQuery` selects cannot change. The outcome is
   * "lease_lost" if there is no such row, and otherwise that of the first refusal.
   */
  transact(
    leaseQuery: string,
    parameters: readonly SqlValue[],
    writes: readonly Write[],
  ): Promise<CommitOutcome>;
  /** Clears the rows that have been deleted out of the database's files, if the driver can reach those. */
  purge?(): Promise<void>;
  close(): Promise<void>;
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
