import { setTimeout as sleep } from "node:timers/promises";
import { type AppliedMigration, dueMigrations, MIGRATIONS_TABLE, type Schema } from "@b4run/sql-storage";
import type { Sql } from "postgres";
import { codeOf, connect, disconnect } from "./connect.ts";
import type { Target } from "./url.ts";

/** "b4b4" in ASCII. Even `CREATE TABLE IF NOT EXISTS` fails when two sessions race. */
const MIGRATION_LOCK = 0x62_34_62_34;
const SILENCE = ["CONNECT_TIMEOUT", "QUERY_TIMEOUT"];
/** A proxy that hangs up before it has read all that was sent resets the connection. */
const HANG_UP = ["CONNECTION_CLOSED", "ECONNRESET", "EPIPE"];
/** With "starting up" and "too many connections". A refusal is mostly a wrong address. */
const NOT_YET = new Set<unknown>([...SILENCE, ...HANG_UP, "57P03", "53300"]);
const RETRY_MS = 250;
const NOT_ALLOWED = "42501";

/** Where b4's tables are, or are to be. */
interface Site {
  encoding: string;
  /** Quoted. Null if the URL names none, and none on the role's search path exists. */
  schema: string | null;
  hasSchema: boolean;
  hasTables: boolean;
}

const FIND_SITE = `
  SELECT current_setting('server_encoding') AS encoding, quote_ident(name) AS schema,
         EXISTS (SELECT FROM pg_namespace WHERE nspname = name) AS "hasSchema",
         EXISTS (SELECT FROM pg_tables WHERE schemaname = name AND tablename = 'b4_migrations') AS "hasTables"
  FROM coalesce(
    nullif($1, ''),
    (SELECT nspname::text FROM pg_namespace
     WHERE oid = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass('b4_migrations'))),
    current_schema()::text) AS name`;

/**
 * Waits for the database and brings its tables up to date. If they are, it only reads, so a role with row
 * rights is enough. Resolves to the quoted name of their schema.
 */
export async function boot(sql: Sql, target: Target, schemas: readonly Schema[]): Promise<string> {
  const { encoding, schema, hasSchema, hasTables } = await findSite(sql, target);
  // Any other encoding would work until the first message that it cannot spell.
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new Error(`its encoding is ${encoding}. Create it with ENCODING 'UTF8'.`);
  }
  if (schema === null) throw new Error("the role's search_path has no schema. Name one with ?schema=.");

  const findDue = async (): Promise<string> =>
    dueMigrations(
      schemas,
      await sql.unsafe<AppliedMigration[]>(`SELECT name, version FROM ${schema}.b4_migrations`),
    );
  const run = (script: string): Promise<void> => migrate(target, schema, script);

  if (!hasSchema) await run(`CREATE SCHEMA IF NOT EXISTS ${schema}`);
  if (!hasTables) await run(MIGRATIONS_TABLE);
  for (let script = await findDue(); script; script = await findDue()) {
    try {
      await run(script);
    } catch (error) {
      // If less is due now, another replica came first.
      if ((await findDue()) === script) throw error;
    }
  }
  return schema;
}

/** The first statement, which a database that has been scaled to zero answers only once it is awake. */
async function findSite(sql: Sql, { schema = "", bootTimeoutMs }: Target): Promise<Site> {
  const deadline = performance.now() + bootTimeoutMs;
  for (;;) {
    try {
      const [site] = await sql.unsafe<[Site]>(FIND_SITE, [sql.typed(schema, 25)]);
      return site;
    } catch (error) {
      if (!NOT_YET.has(codeOf(error)) || performance.now() >= deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** On a connection of its own, free of the time limits that b4 or the host sets for a statement. */
async function migrate(target: Target, schema: string, script: string): Promise<void> {
  const sql = connect(target, { max: 1, query_timeout: 0 });
  try {
    // Statements that are sent together run in one transaction, and the settings and the lock end with it.
    await sql.unsafe(`SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0; SET LOCAL search_path = ${schema};
      SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${script}`);
  } catch (cause) {
    if (codeOf(cause) !== NOT_ALLOWED || !(cause instanceof Error)) throw cause;
    throw new Error(
      `its tables must be created or upgraded (${cause.message}). Run \`b4 prune\` once as a role that may.`,
      { cause },
    );
  } finally {
    await disconnect(sql);
  }
}
