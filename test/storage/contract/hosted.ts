import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createPostgresClientToolCallStore } from "@b4run/postgres-storage";
import connect from "postgres";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { runSql } from "../../../scripts/postgres/server.ts";
import { emptyDatabase, postgres } from "../../support/postgres.ts";
import { serve } from "../echo-server.ts";
import { documentedSteps } from "../manual.ts";
import { call, open, postgresRecipe } from "../targets.ts";
import { startRun } from "./fixtures.ts";

export const ROLES = { api: "b4_test_api", rows: "b4_app" };

/** As Supabase sets a project up. */
export const DEFAULT_GRANTS = `GRANT USAGE ON SCHEMA public TO ${ROLES.api};
  ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON TABLES TO ${ROLES.api}, PUBLIC;
  ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON SEQUENCES TO ${ROLES.api};`;

export async function createRoles() {
  const password = decodeURIComponent(new URL(postgres.url).password);
  for (const role of Object.values(ROLES)) {
    const [exists] = await runSql(postgres.url, `SELECT FROM pg_roles WHERE rolname = '${role}'`);
    if (!exists) await runSql(postgres.url, `CREATE ROLE ${role} LOGIN PASSWORD '${password}'`);
  }
}

/** The tables and sequences that the API's role can read or change. */
export async function openToApi(url: string) {
  const rows = await runSql(
    url,
    `SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'S')
     AND has_table_privilege('${ROLES.api}', oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')`,
  );
  return rows.map(({ relname }) => relname);
}

const OLD_DATA = readFileSync(join(import.meta.dirname, "../../fixtures/0.1.0/postgres.sql"), "utf8");

/** What a hosted Postgres does to its clients. `through` gives the URL by which b4 reaches a database. */
export function hostedContract(through: (url: string) => string) {
  const recipe = (url: string, query = "") => postgresRecipe(through(url) + query);
  beforeAll(createRoles);

  test.each([
    [
      "Prisma",
      "schema=public&pgbouncer=true&connection_limit=1&pool_timeout=20&socket_timeout=9&statement_cache_size=0",
    ],
    ["Supabase on Vercel", "supa=base-pooler.x&workaround=supabase-pooler.vercel"],
    [
      "libpq",
      "keepalives=1&keepalives_idle=30&gssencmode=disable&target_session_attrs=any&channel_binding=prefer",
    ],
  ])("the URL from %s connects", async (_, query) => {
    const { say } = await serve(recipe(await emptyDatabase(), `?${query}`));
    expect(await say("Hi")).toBe("Hi");
  });

  test("the tables go in the schema that the URL names, which is made if it is missing", async () => {
    const url = await emptyDatabase();
    onTestFinished(() => runSql(url, 'DROP SCHEMA "My $& app" CASCADE'));
    await startRun(await open(recipe(url)), "elsewhere");
    const { say } = await serve(recipe(url, "?schema=My%20%24%26%20app"));
    expect(await say("Hi", "t")).toBe("Hi");
    expect(await runSql(url, 'SELECT thread_id FROM "My $& app".b4_threads')).toEqual([{ thread_id: "t" }]);
    expect(await runSql(url, "SELECT thread_id FROM public.b4_threads")).toEqual([
      { thread_id: "elsewhere" },
    ]);
  });

  test("while a failover leaves it read-only b4 is not ready, and afterwards no turn fails", async () => {
    const { say, readiness } = await serve(recipe(await emptyDatabase()));
    const manyTurns = () => Promise.all(Array.from({ length: 8 }, () => say("Hi")));
    await manyTurns();

    const recover = await postgres.failOver();
    onTestFinished(recover);
    expect(new Set(await manyTurns())).toEqual(new Set(["storage_unavailable"]));
    expect([await readiness(), await readiness()]).toEqual([503, 503]);

    await recover();
    await expect.poll(readiness).toBe(200);
    expect(new Set(await manyTurns())).toEqual(new Set(["Hi"]));
  });

  test.each([
    ["a new database", ""],
    ["one that 0.1.0 wrote", OLD_DATA],
  ])("default grants reach nothing of b4's in %s, and a later grant stays", async (_, existing) => {
    const url = await emptyDatabase();
    await runSql(url, `${DEFAULT_GRANTS} CREATE TABLE b4_mine (); ${existing}`);
    await open(recipe(url));
    expect(await openToApi(url)).toEqual(["b4_mine"]);

    await runSql(url, `DROP TABLE b4_mine; GRANT SELECT ON b4_threads TO ${ROLES.api}`);
    await open(recipe(url));
    expect(await openToApi(url)).toEqual(["b4_threads"]);
  });

  test("default grants do not reach a call store of its own", async () => {
    const url = await emptyDatabase();
    await runSql(url, DEFAULT_GRANTS);
    const store = createPostgresClientToolCallStore({ url: through(url) });
    await store.issue(call("a")).finally(() => store.close());
    expect(await openToApi(url)).toEqual([]);
  });

  test("a role with the row rights that the manual gives serves, and is told when it would have to migrate", async () => {
    const url = await emptyDatabase();
    const limited = recipe(Object.assign(new URL(url), { username: ROLES.rows }).href);
    await runSql(url, `GRANT USAGE ON SCHEMA public TO ${ROLES.rows}`);
    await expect(open(limited)).rejects.toThrow(/must be created or upgraded .* Run `b4 prune` once/);

    await open(recipe(url));
    await runSql(url, documentedSteps("GRANT SELECT"));
    const { say, readiness, server } = await serve(limited);
    expect([await say("Hi", "t"), await readiness()]).toEqual(["Hi", 200]);
    expect((await server.request("/threads/t", { method: "DELETE" })).ok).toBe(true);
  });

  test("a migration may take longer than any other statement", async () => {
    const url = await emptyDatabase();
    await runSql(url, OLD_DATA);
    const reader = connect(url, { max: 1 });
    onTestFinished(() => reader.end());
    await reader.unsafe("BEGIN; LOCK b4_leases");
    const booting = open(recipe(url, "?query_timeout=1"));
    const overdue = `SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query_start < now() - interval '1.2 s'`;
    await expect.poll(() => runSql(url, overdue), { interval: 200 }).toHaveLength(1);
    await reader.unsafe("COMMIT");
    await expect((await booting).ping()).resolves.toBeUndefined();
  });
}
