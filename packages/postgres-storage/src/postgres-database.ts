import type { CommitOutcome } from "@b4run/sdk/storage";
import {
  type Database,
  dueMigrations,
  MIGRATIONS_TABLE,
  type Schema,
  type SqlValue,
  type Write,
} from "@b4run/sql-storage";
import { PostgresError, type Row as AnyRow, type RowList, type Sql } from "postgres";
import { connect, type PostgresOptions } from "./connect.ts";

const OID = { bigint: 20, text: 25 };
/** "b4b4" in ASCII. Even `CREATE TABLE IF NOT EXISTS` fails when two sessions race. */
const MIGRATION_LOCK = 0x62_34_62_34;
const CLOSE_SECONDS = 1;

/** Every statement is a transaction of its own, sent in one round trip. */
export class PostgresDatabase implements Database {
  readonly now = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint";
  readonly #sql: Sql;

  private constructor(sql: Sql) {
    this.#sql = sql;
  }

  static async open(options: PostgresOptions, schemas: readonly Schema[]): Promise<PostgresDatabase> {
    let database: PostgresDatabase | undefined;
    try {
      database = new PostgresDatabase(connect(options));
      await requireUnicode(database);
      await database.#migrate(schemas);
      return database;
    } catch (cause) {
      await database?.close();
      throw new Error(`Cannot open the Postgres database: ${describe(cause)}`, { cause });
    }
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

  async transact(
    leaseQuery: string,
    parameters: readonly SqlValue[],
    writes: readonly Write[],
  ): Promise<CommitOutcome> {
    try {
      const [row] = await this.query<{ outcome: CommitOutcome }>(
        ...asOneStatement(leaseQuery, parameters, writes),
      );
      return row?.outcome ?? "lease_lost";
    } catch (error) {
      if (!(error instanceof PostgresError) || error.code !== REFUSED) throw error;
      return error.message === "record_changed" ? "record_changed" : "lease_lost";
    }
  }

  close(): Promise<void> {
    return this.#sql.end({ timeout: CLOSE_SECONDS });
  }

  /** Safe when replicas boot together. */
  async #migrate(schemas: readonly Schema[]): Promise<void> {
    // Statements that are sent together run in one transaction, and the lock ends with it.
    const runLocked = (script: string): Promise<unknown> =>
      this.#sql.unsafe(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${script}`);
    const findDue = async (): Promise<string> =>
      dueMigrations(schemas, await this.query("SELECT name, version FROM b4_migrations", []));

    await runLocked(MIGRATIONS_TABLE);
    for (let script = await findDue(); script; script = await findDue()) {
      try {
        await runLocked(script);
      } catch (error) {
        // If less is due now, another replica came first.
        if ((await findDue()) === script) throw error;
      }
    }
  }

  /** Without their types, the driver would first ask the server to describe the parameters. */
  #run(sql: string, parameters: readonly SqlValue[]): Promise<RowList<AnyRow[]>> {
    return this.#sql.unsafe<AnyRow[]>(
      sql,
      parameters.map((value) => this.#sql.typed(value, typeof value === "number" ? OID.bigint : OID.text)),
    );
  }
}

/** Any other encoding would work until the first message that it cannot spell. */
async function requireUnicode(database: Database): Promise<void> {
  const [row] = await database.query<{ server_encoding: string }>("SHOW server_encoding", []);
  const encoding = row?.server_encoding;
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new Error(`its encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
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
 * Joins a transaction into one statement, which selects its `outcome`. Every write waits for the lease's
 * lock and is given no rows without it, so a stale holder locks nothing that its successor needs.
 */
function asOneStatement(
  leaseQuery: string,
  leaseParameters: readonly SqlValue[],
  writes: readonly Write[],
): [sql: string, parameters: SqlValue[]] {
  const parameters = [...leaseParameters];

  // A column is one array, so any number of rows takes the same few parameters.
  const bindColumn = (values: SqlValue[]): string => {
    const type = typeof values[0] === "number" ? "bigint" : "text";
    return `$${parameters.push(arrayLiteral(values))}::${type}[]`;
  };
  const steps = writes.map(({ sql, rows }, index) => {
    const columns = Object.keys(rows[0] ?? {});
    const arrays = columns.map((column) => bindColumn(rows.map((row) => row[column] ?? null)));
    return `write_${index} AS (
      WITH given (${columns.join()}) AS (SELECT * FROM unnest(${arrays.join()}) WHERE EXISTS (TABLE lease))
      ${sql} RETURNING 1)`;
  });
  const guards = writes.map(({ rows, refusal }, index) =>
    refusal ? `WHEN (SELECT count(*) FROM write_${index}) < ${rows.length} THEN b4_refuse('${refusal}')` : "",
  );

  return [
    `WITH ${[`lease AS (${leaseQuery} FOR UPDATE)`, ...steps].join()}
     SELECT CASE WHEN NOT EXISTS (TABLE lease) THEN 'lease_lost' ${guards.join(" ")} ELSE 'committed' END AS outcome`,
    parameters,
  ];
}

function arrayLiteral(values: readonly SqlValue[]): string {
  const elements = values.map((value) =>
    typeof value === "string" ? `"${value.replaceAll(/["\\]/g, "\\$&")}"` : String(value),
  );
  return `{${elements.join()}}`;
}
