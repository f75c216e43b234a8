import type { GraphRowChanges, GraphStore } from "@b4run/sdk/storage";
import { type Database, fromKey, toKey, type Write } from "./database.ts";

export function createSqlGraphStore(database: Database): GraphStore {
  return {
    async read(threadId, prefix) {
      const rows = await database.query<{ row_key: string; body: string }>(
        `SELECT row_key, body FROM b4_graph_rows
         WHERE thread_id = $1 AND substr(row_key, 1, length(CAST($2 AS TEXT))) = $2`,
        [toKey(threadId), toKey(prefix)],
      );
      return rows.map(({ row_key, body }) => ({ key: fromKey(row_key), body }));
    },
  };
}

export function changeGraphRows(thread: string, { put, remove }: GraphRowChanges): Write[] {
  return [
    {
      sql: `INSERT INTO b4_graph_rows (thread_id, row_key, body) SELECT thread, row_key, body FROM given
            WHERE true ON CONFLICT (thread_id, row_key) DO UPDATE SET body = excluded.body`,
      rows: put.map(({ key, body }) => ({ thread, row_key: toKey(key), body })),
    },
    {
      sql: "DELETE FROM b4_graph_rows WHERE (thread_id, row_key) IN (SELECT thread, row_key FROM given)",
      rows: remove.map((key) => ({ thread, row_key: toKey(key) })),
    },
  ];
}
