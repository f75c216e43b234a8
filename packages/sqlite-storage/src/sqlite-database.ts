import type { CommitOutcome } from "@b4run/sdk/storage";
import type { Database, ExecuteOptions, SqlValue, Write } from "@b4run/sql-storage";
import type Sqlite from "better-sqlite3";
import { GroupCommit, type Synchronous } from "./group-commit.ts";
import { whenUnlocked } from "./locks.ts";
import { emptyLog, emptyLogLater } from "./log.ts";

type Statement = Sqlite.Statement<(SqlValue | undefined)[]>;

/** `order` has, for each placeholder, the index of the parameter that fills it. */
type Prepared = Map<string, { statement: Statement; order: number[] }>;
type Shape = "rows" | "column";

const PARAMETER = /\$(\d+)/g;

/** Thrown to undo a transaction's writes. */
class Refusal extends Error {
  readonly outcome: CommitOutcome;

  constructor(outcome: CommitOutcome) {
    super(outcome);
    this.outcome = outcome;
  }
}

/** One SQLite file, with each statement prepared once. */
export class SqliteDatabase implements Database {
  readonly now = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";
  /** All writes take turns. */
  readonly lockQuery = "SELECT 1";
  readonly #connection: Sqlite.Database;
  readonly #writes: GroupCommit;
  readonly #onOneSnapshot: (read: () => string[][]) => string[][];
  readonly #statements: Record<Shape, Prepared> = { rows: new Map(), column: new Map() };
  readonly #rowStatements = new Map<string, Statement>();
  #purging: Promise<void> | undefined;

  constructor(connection: Sqlite.Database, synchronous: Synchronous) {
    this.#connection = connection;
    this.#writes = new GroupCommit(connection, synchronous);
    this.#onOneSnapshot = connection.transaction((read: () => string[][]) => read());
  }

  unlockedOf(source: string): string {
    return `rowid IN (SELECT rowid FROM ${source})`;
  }

  elementsOf(parameter: string): string {
    return `SELECT value FROM json_each(${parameter})`;
  }

  /** A read meets a lock only while another process recovers the log. */
  query<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]> {
    return whenUnlocked(() => this.#select(sql, parameters, "rows"));
  }

  queryColumns(queries: readonly string[], parameters: readonly SqlValue[]): Promise<string[][]> {
    return whenUnlocked(() =>
      this.#onOneSnapshot(() => queries.map((sql) => this.#select(sql, parameters, "column"))),
    );
  }

  async execute(
    sql: string,
    parameters: readonly SqlValue[],
    { isTransient, isLeading }: ExecuteOptions = {},
  ): Promise<number> {
    const work = (): number => {
      const [statement, values] = this.#bind(sql, parameters, "rows");
      return statement.run(...values).changes;
    };
    const changes = await this.#writes.add(work, !isTransient, isLeading);
    // A caller that was refused writes no more, and must not go on under the lock.
    if (isLeading && changes === 0) await this.#writes.drain();
    return changes;
  }

  take<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]> {
    return this.#writes.add(() => this.#select<Row>(sql, parameters, "rows"), false);
  }

  async transact(
    guard: string,
    parameters: readonly SqlValue[],
    writes: readonly Write[],
  ): Promise<CommitOutcome> {
    const work = (): CommitOutcome => {
      if (this.#select(guard, parameters, "column").length === 0) return "lease_lost";
      for (const { sql, rows, refusal } of writes) {
        for (const row of rows) {
          if (this.#writeRow(sql, row) === 0 && refusal) throw new Refusal(refusal);
        }
      }
      return "committed";
    };
    try {
      return await this.#writes.add(work, !writes.every(({ isTransient }) => isTransient));
    } catch (error) {
      if (error instanceof Refusal) return error.outcome;
      throw error;
    }
  }

  /** A delete zeroes its rows in the database, but the log still has the pages as they were. */
  async purge(): Promise<void> {
    if (this.#purging || (await emptyLog(this.#connection))) return;
    this.#purging ??= emptyLogLater(this.#connection).finally(() => (this.#purging = undefined));
  }

  async scrub(): Promise<void> {
    await (await import("./scrub.ts")).scrub(this.#connection);
  }

  async close(): Promise<void> {
    await this.#writes.drain();
    this.#connection.close();
  }

  #select<Value>(sql: string, parameters: readonly SqlValue[], shape: Shape): Value[] {
    const [statement, values] = this.#bind(sql, parameters, shape);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the statement decides the row's shape
    return statement.all(...values) as Value[];
  }

  #bind(sql: string, parameters: readonly SqlValue[], shape: Shape): [Statement, (SqlValue | undefined)[]] {
    let prepared = this.#statements[shape].get(sql);
    if (!prepared) {
      const order = Array.from(sql.matchAll(PARAMETER), ([, number]) => Number(number) - 1);
      // The plus hides the value from the planner, which would otherwise compile the statement anew for each.
      prepared = { statement: this.#connection.prepare(sql.replaceAll(PARAMETER, "+?")), order };
      if (shape === "column") prepared.statement.pluck();
      this.#statements[shape].set(sql, prepared);
    }
    return [prepared.statement, prepared.order.map((index) => parameters[index])];
  }

  /** `given` is one row at a time, so one statement serves any number of them. */
  #writeRow(sql: string, row: Record<string, SqlValue>): number {
    let statement = this.#rowStatements.get(sql);
    if (!statement) {
      const columns = Object.keys(row).map((column) => `+? AS ${column}`);
      statement = this.#connection.prepare(`WITH given AS (SELECT ${columns.join()}) ${sql}`);
      this.#rowStatements.set(sql, statement);
    }
    return statement.run(...Object.values(row)).changes;
  }
}
