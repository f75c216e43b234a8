import { afterAll } from "vitest";
import { NO_POSTGRES, runSql, startPostgres } from "../../scripts/postgres/server.ts";

const started = await startPostgres();
if (!started) throw new Error(NO_POSTGRES);

/** This test file's own server. */
export const postgres = started;
afterAll(() => postgres.close());

let reused: string | undefined;

/** Resolves to the URL of one database, emptied on every call. A new one would cost 300 files a test. */
export async function emptyDatabase() {
  reused ??= await postgres.createDatabase();
  await runSql(reused, "DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  return reused;
}
