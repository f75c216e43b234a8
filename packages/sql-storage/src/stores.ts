import type { EventBatch, EventStore, GraphStore, Stores } from "@b4run/sdk/storage";
import { createSqlCallStore } from "./call-store.ts";
import { commit } from "./commit.ts";
import { type Database, fromKey, toKey } from "./database.ts";
import { createSqlErasureStore } from "./erasure-store.ts";
import { createSqlLeaseStore, writeAsHolder } from "./lease-store.ts";
import { createSqlQuotaStore } from "./quota-store.ts";
import { createSqlRecordStore } from "./record-store.ts";
import { createSqlThreadStore } from "./thread-store.ts";
import { createSqlUsageStore } from "./usage-store.ts";
import { createSqlWakeUpStore } from "./wake-up-store.ts";
import { WatchedDatabase } from "./watched-database.ts";

export function createSqlStores(driver: Database): Stores {
  const database = new WatchedDatabase(driver);
  const calls = createSqlCallStore(database);
  const threads = createSqlThreadStore(database, calls);
  return {
    leases: createSqlLeaseStore(database),
    threads: {
      ...threads,
      async deleteThread(lease) {
        const isDeleted = await threads.deleteThread(lease);
        if (isDeleted) await database.purge();
        return isDeleted;
      },
    },
    events: createSqlEventStore(database),
    graphs: createSqlGraphStore(database),
    calls,
    records: createSqlRecordStore(database),
    wakeUps: createSqlWakeUpStore(database),
    usage: createSqlUsageStore(database),
    quotas: createSqlQuotaStore(database),
    erasure: createSqlErasureStore(database),
    ping: () => database.ping(),
    close: () => database.close(),
  };
}

function createSqlEventStore(database: Database): EventStore {
  const { now } = database;

  return {
    async append(lease, batch) {
      await commit(database, lease, { events: [batch] });
    },

    async findRun(threadId, runId) {
      const [row] = await database.query<{ token: string }>(
        "SELECT token FROM b4_run_events WHERE thread_id = $1 AND run_id = $2 ORDER BY id DESC LIMIT 1",
        [toKey(threadId), toKey(runId)],
      );
      return row && { threadId, token: row.token, runId };
    },

    read: ({ threadId, token }, fromSequence) =>
      database.query<EventBatch>(
        `SELECT sequence, body FROM b4_run_events
         WHERE thread_id = $1 AND token = $2 AND sequence >= $3 ORDER BY sequence`,
        [toKey(threadId), token, fromSequence],
      ),

    prune: (ageMs, limit) =>
      database.execute(
        `DELETE FROM b4_run_events WHERE (thread_id, token) IN (
           SELECT thread_id, token FROM b4_run_events
           WHERE token NOT IN (SELECT holder FROM b4_leases WHERE lapses_at > ${now})
           GROUP BY thread_id, token HAVING max(written_at) <= ${now} - $1 LIMIT $2)`,
        [ageMs, limit],
        { isTransient: true },
      ),
  };
}

const ON_CONFLICT = { keep: "DO NOTHING", replace: "DO UPDATE SET body = excluded.body" };

function createSqlGraphStore(database: Database): GraphStore {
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
