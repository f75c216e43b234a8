import type { EventBatch, EventStore } from "@b4run/sdk/storage";
import { commit } from "./commit.ts";
import { type Database, toKey } from "./database.ts";

export function createSqlEventStore(database: Database): EventStore {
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
           WHERE token NOT IN (SELECT holder FROM b4_leases WHERE held_until > ${now})
           GROUP BY thread_id, token HAVING max(written_at) <= ${now} - $1 LIMIT $2)`,
        [ageMs, limit],
        { isTransient: true },
      ),
  };
}
