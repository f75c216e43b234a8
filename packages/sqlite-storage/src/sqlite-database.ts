import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Database, migrate, type Schema, type SqlValue } from "@b4run/sql-storage";
import Sqlite from "better-sqlite3";

/** `"normal"` survives a killed process. `"full"` survives a power cut too, at one fsync per write. */
export type Synchronous = "normal" | "full";

interface Prepared {
  statement: Sqlite.Statement<(SqlValue | undefined)[]>;
  /** For each of its placeholders, the index of the parameter that fills it. */
  order: number[];
}

const PARAMETER = /\$(\d+)/g;
const BUSY_TIMEOUT_MS = 5000;
/** At the default of 1,000 pages, each log would outweigh a long conversation. */
const LOG_PAGES = 256;

/** One SQLite file, with each statement prepared once. */
export class SqliteDatabase implements Database {
  readonly now = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";
  readonly lockRow = "";
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Prepared>();

  private constructor(connection: Sqlite.Database) {
    this.#connection = connection;
  }

  static async open(
    path: string,
    schema: Schema,
    synchronous: Synchronous = "normal",
  ): Promise<SqliteDatabase> {
    let connection: Sqlite.Database | undefined;
    try {
      // Transcripts hold private tool output, so other users of the machine stay out.
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      connection = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
      await useWriteAheadLog(connection);
      connection.pragma(synchronous === "full" ? "synchronous = FULL" : "synchronous = NORMAL");
      connection.pragma(`wal_autocheckpoint = ${LOG_PAGES}`);
      const database = new SqliteDatabase(connection);
      await migrate(database, schema);
      return database;
    } catch (cause) {
      connection?.close();
      throw new Error(`Cannot open ${path}: ${cause instanceof Error ? cause.message : String(cause)}`, {
        cause,
      });
    }
  }

  async query<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]> {
    const { statement, order } = this.#prepare(sql);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the statement decides the row's shape
    return statement.all(...order.map((index) => parameters[index])) as Row[];
  }

  async execute(sql: string, parameters: readonly SqlValue[]): Promise<number> {
    const { statement, order } = this.#prepare(sql);
    return statement.run(...order.map((index) => parameters[index])).changes;
  }

  async executeScript(sql: string): Promise<void> {
    this.#connection.transaction(() => this.#connection.exec(sql)).immediate();
  }

  close(): void {
    this.#connection.close();
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#statements.get(sql);
    if (!prepared) {
      const order = Array.from(sql.matchAll(PARAMETER), ([, number]) => Number(number) - 1);
      // The plus hides the value from the planner, which would otherwise compile the statement anew for each.
      prepared = { statement: this.#connection.prepare(sql.replaceAll(PARAMETER, "+?")), order };
      this.#statements.set(sql, prepared);
    }
    return prepared;
  }
}

/** SQLite skips its busy timeout for this switch, so processes that boot together must retry. */
async function useWriteAheadLog(connection: Sqlite.Database): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      connection.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      const isBusy = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
      if (!isBusy || Date.now() > deadline) throw error;
      await sleep(10);
    }
  }
}
