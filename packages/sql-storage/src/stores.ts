import type { EventBatch, EventStore, Stores } from "@b4run/sdk/storage";
import { createSqlCallStore } from "./call-store.ts";
import { commit } from "./commit.ts";
import { type Database, toKey } from "./database.ts";
import { createSqlErasureStore } from "./erasure-store.ts";
import { createSqlGraphStore } from "./graph-rows.ts";
import { createSqlLeaseStore } from "./lease-store.ts";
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
