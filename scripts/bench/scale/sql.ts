import { DatabaseSync } from "node:sqlite";
import postgres from "postgres";

/** Resolves to how many rows it changed. */
export async function runOnPostgres(url: string, statement: string): Promise<number> {
  const sql = postgres(url);
  return (await sql.unsafe(statement).finally(() => sql.end())).count;
}

export function runOnSqlite(file: string, statement: string): number {
  const database = new DatabaseSync(file, { timeout: 5000 });
  const { changes } = database.prepare(statement).run();
  database.close();
  return Number(changes);
}
