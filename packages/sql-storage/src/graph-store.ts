import type { GraphStore } from "@b4run/sdk/storage";
import { type Database, fromKey, toKey } from "./database.ts";
import { writeAsHolder } from "./lease-store.ts";

const ON_CONFLICT = { keep: "DO NOTHING", replace: "DO UPDATE SET body = excluded.body" };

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

    async write(lease, rows, existing) {
      const thread = toKey(lease.threadId);
      const outcome = await writeAsHolder(database, lease, [
        {
          sql: `INSERT INTO b4_graph_rows (thread_id, row_key, body) SELECT thread, row_key, body FROM given
                WHERE true ON CONFLICT (thread_id, row_key) ${ON_CONFLICT[existing]}`,
          rows: rows.map(({ key, body }) => ({ thread, row_key: toKey(key), body })),
        },
      ]);
      return outcome === "committed";
    },

    async remove(lease, keys) {
      const thread = toKey(lease.threadId);
      await writeAsHolder(database, lease, [
        {
          sql: "DELETE FROM b4_graph_rows WHERE (thread_id, row_key) IN (SELECT thread, row_key FROM given)",
          rows: keys.map((key) => ({ thread, row_key: toKey(key) })),
        },
      ]);
    },
  };
}
