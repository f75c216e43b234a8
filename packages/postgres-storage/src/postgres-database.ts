import type { CommitOutcome } from "@b4run/sdk/storage";
import type { Database, GuardLock, Schema, SqlValue, Write } from "@b4run/sql-storage";
import { PostgresError, type Row as AnyRow, type RowList, type Sql } from "postgres";
import { boot } from "./boot.ts";
import { codeOf, connect, disconnect, type PostgresOptions, retireConnections } from "./connect.ts";
import { parseUrl } from "./url.ts";

const OID = { bigint: 20, text: 25 };
/** "b4ut" in ASCII. */
const TOTALS_LOCK = 0x62_34_75_74;
const READ_ONLY = "25006";
const LOCKS = { "no-change": "FOR UPDATE", "no-delete": "FOR KEY SHARE" };
const OWN_NAME = /\bb4_/g;

/** Every statement is a transaction of its own, sent in one round trip. */
export class PostgresDatabase implements Database {
  readonly now = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint";
  readonly lockQuery: string = `SELECT pg_advisory_xact_lock(${TOTALS_LOCK})`;
  readonly #sql: Sql;
  /** Statements name the schema, because behind a pooler the search path is whatever the last client left. */
  readonly #qualify: (name: string) => string;
  #retiring: Promise<void> | undefined;

  private constructor(sql: Sql, schema: string) {
    this.#sql = sql;
    this.#qualify = (name) => `${schema}.${name}`;
  }

  static async open({ url }: PostgresOptions, schemas: readonly Schema[]): Promise<PostgresDatabase> {
    let sql: Sql | undefined;
    try {
      const target = parseUrl(url);
      sql = connect(target);
      return new PostgresDatabase(sql, await boot(sql, target, schemas));
    } catch (cause) {
      if (sql) await disconnect(sql);
      throw new Error(`Cannot open the Postgres database: ${describe(cause)}`, { cause });
    }
  }

  /** By their addresses. To join them by key, the planner may read the whole table. */
  unlockedOf(source: string): string {
    return `ctid = ANY (ARRAY(SELECT ctid FROM ${source} FOR UPDATE SKIP LOCKED))`;
  }

  /** As an array, which the planner takes for a few values. It would expect a hundred from the function. */
  elementsOf(parameter: string): string {
    return `SELECT unnest(ARRAY(SELECT json_array_elements_text(${parameter}::json)))`;
  }

  async query<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]> {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the statement decides the row's shape
    return [...(await this.#run(sql, parameters))] as Row[];
  }

  async queryColumns(queries: readonly string[], parameters: readonly SqlValue[]): Promise<string[][]> {
    const arrays = queries.map((query) => `ARRAY(${query})`);
    const [row] = await this.query<{ columns: string[][] }>(
      `SELECT json_build_array(${arrays.join()}) AS columns`,
      parameters,
    );
    return row?.columns ?? [];
  }

  async execute(sql: string, parameters: readonly SqlValue[]): Promise<number> {
    return (await this.#run(sql, parameters)).count;
  }

  take<Row>(sql: string, parameters: readonly SqlValue[]): Promise<Row[]> {
    return this.query(sql, parameters);
  }

  async transact(
    guard: string,
    parameters: readonly SqlValue[],
    writes: readonly Write[],
    lock: GuardLock = "no-change",
  ): Promise<CommitOutcome> {
    try {
      const [row] = await this.query<{ outcome: CommitOutcome }>(
        ...asOneStatement(`${guard} ${LOCKS[lock]}`, parameters, writes),
      );
      return row?.outcome ?? "lease_lost";
    } catch (error) {
      if (!(error instanceof PostgresError) || error.code !== REFUSED) throw error;
      return error.message === "record_changed" ? "record_changed" : "lease_lost";
    }
  }

  close(): Promise<void> {
    return disconnect(this.#sql);
  }

  /** A read-only session refuses a write before any of it is done, so a new session may be given it. */
  async #run(sql: string, parameters: readonly SqlValue[]): Promise<RowList<AnyRow[]>> {
    try {
      return await this.#send(sql, parameters);
    } catch (error) {
      if (codeOf(error) !== READ_ONLY) throw error;
      await (this.#retiring ??= retireConnections(this.#sql).finally(() => (this.#retiring = undefined)));
      return this.#send(sql, parameters);
    }
  }

  /** Without their types, the driver would first ask the server to describe the parameters. */
  #send(sql: string, parameters: readonly SqlValue[]): Promise<RowList<AnyRow[]>> {
    return this.#sql.unsafe<AnyRow[]>(
      sql.replaceAll(OWN_NAME, this.#qualify),
      parameters.map((value) => this.#sql.typed(value, typeof value === "number" ? OID.bigint : OID.text)),
    );
  }
}

/** A host with several addresses fails with an `AggregateError`, which has no message of its own. */
function describe(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(describe).join("; ");
  return error instanceof Error ? error.message : String(error);
}

/** The SQLSTATE with which `b4_refuse` undoes its statement. */
const REFUSED = "B4000";

/**
 * Joins a transaction into one statement, which selects its `outcome`. Every write waits for the guard's
 * lock and is given no rows without it, so a stale holder locks nothing that its successor needs.
 */
function asOneStatement(
  guard: string,
  guardParameters: readonly SqlValue[],
  writes: readonly Write[],
): [sql: string, parameters: SqlValue[]] {
  const parameters = [...guardParameters];

  // A column is one array, so any number of rows takes the same few parameters.
  const bindColumn = (values: SqlValue[]): string => {
    const type = typeof values[0] === "number" ? "bigint" : "text";
    return `$${parameters.push(arrayLiteral(values))}::${type}[]`;
  };
  const steps = writes.map(({ sql, rows }, index) => {
    const columns = Object.keys(rows[0] ?? {});
    const arrays = columns.map((column) => bindColumn(rows.map((row) => row[column] ?? null)));
    return `write_${index} AS (
      WITH given (${columns.join()}) AS (SELECT * FROM unnest(${arrays.join()}) WHERE EXISTS (TABLE guard))
      ${sql} RETURNING 1)`;
  });
  const checks = writes.map(({ rows, refusal }, index) =>
    refusal ? `WHEN (SELECT count(*) FROM write_${index}) < ${rows.length} THEN b4_refuse('${refusal}')` : "",
  );

  return [
    `WITH ${[`guard AS (${guard})`, ...steps].join()}
     SELECT CASE WHEN NOT EXISTS (TABLE guard) THEN 'lease_lost' ${checks.join(" ")} ELSE 'committed' END AS outcome`,
    parameters,
  ];
}

function arrayLiteral(values: readonly SqlValue[]): string {
  const elements = values.map((value) =>
    typeof value === "string" ? `"${value.replaceAll(/["\\]/g, "\\$&")}"` : String(value),
  );
  return `{${elements.join()}}`;
}
