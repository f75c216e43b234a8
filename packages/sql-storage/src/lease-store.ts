import type { CommitOutcome, Lease, LeaseStore } from "@b4run/sdk/storage";
import { type Database, fromKey, type SqlValue, toKey, toNullableKey, type Write } from "./database.ts";

const THIS_LEASE = "thread_id = $1 AND holder = $2";

/** Makes all the writes or none. The lease cannot change hands between its check and the writes. */
export function writeAsHolder(
  database: Database,
  { threadId, token }: Lease,
  writes: readonly Write[],
): Promise<CommitOutcome> {
  return database.transact(
    `SELECT 1 FROM b4_leases WHERE ${THIS_LEASE} AND lapses_at > ${database.now}`,
    [toKey(threadId), token],
    writes.filter(({ rows }) => rows.length > 0),
  );
}

/** Makes all the writes or none. The thread cannot be deleted meanwhile, and no commit is held up. */
export async function writeWithoutLease(
  database: Database,
  threadId: string,
  writes: readonly Write[],
): Promise<"committed" | "record_changed" | "missing"> {
  const outcome = await database.transact(
    "SELECT 1 FROM b4_threads WHERE thread_id = $1",
    [toKey(threadId)],
    writes.filter(({ rows }) => rows.length > 0),
    "no-delete",
  );
  return outcome === "lease_lost" ? "missing" : outcome;
}

export async function liveLeases(
  database: Database,
  where: string,
  parameters: SqlValue[],
): Promise<Lease[]> {
  const rows = await database.query<{ thread_id: string; holder: string; run_id: string | null }>(
    `SELECT thread_id, holder, run_id FROM b4_leases WHERE ${where} AND lapses_at > ${database.now}`,
    parameters,
  );
  return rows.map(({ thread_id, holder, run_id }) => ({
    threadId: fromKey(thread_id),
    token: holder,
    ...(run_id !== null && { runId: fromKey(run_id) }),
  }));
}

export function createSqlLeaseStore(database: Database): LeaseStore {
  const { now } = database;
  const isLive = `lapses_at > ${now}`;
  const execute = (sql: string, parameters: SqlValue[]): Promise<number> =>
    database.execute(sql, parameters, { isTransient: true });

  return {
    async acquire({ threadId, token, runId, principalId, tenantId }, durationMs, options) {
      const granted = await database.execute(
        `INSERT INTO b4_leases (thread_id, holder, run_id, cancel_requested, lapses_at, principal_id, tenant_id)
         VALUES ($1, $2, $3, 0, ${now} + $4, $5, $6)
         ON CONFLICT (thread_id) DO UPDATE
         SET holder = excluded.holder, run_id = excluded.run_id, cancel_requested = 0, lapses_at = excluded.lapses_at,
             principal_id = excluded.principal_id, tenant_id = excluded.tenant_id
         WHERE b4_leases.lapses_at <= ${now}`,
        [
          toKey(threadId),
          token,
          toNullableKey(runId),
          durationMs,
          toNullableKey(principalId),
          toNullableKey(tenantId),
        ],
        { isTransient: true, isLeading: options?.commitsAtOnce },
      );
      return granted === 1;
    },

    async renew({ threadId, token }, durationMs) {
      const renewed = await execute(
        `UPDATE b4_leases SET lapses_at = ${now} + $3 WHERE ${THIS_LEASE} AND ${isLive}`,
        [toKey(threadId), token, durationMs],
      );
      return renewed === 1;
    },

    async release({ threadId, token }) {
      await execute(`DELETE FROM b4_leases WHERE ${THIS_LEASE}`, [toKey(threadId), token]);
    },

    find: async (threadId) => (await liveLeases(database, "thread_id = $1", [toKey(threadId)]))[0],

    async requestCancel({ threadId, token }) {
      await execute(`UPDATE b4_leases SET cancel_requested = 1 WHERE ${THIS_LEASE}`, [
        toKey(threadId),
        token,
      ]);
    },

    async listCancelRequests() {
      const rows = await database.query<{ holder: string }>(
        `SELECT holder FROM b4_leases WHERE cancel_requested = 1 AND ${isLive}`,
        [],
      );
      return rows.map(({ holder }) => holder);
    },

    // The outer test spares a lease that was taken after the inner one had picked its row.
    prune: (limit) =>
      execute(
        `DELETE FROM b4_leases WHERE NOT ${isLive}
         AND thread_id IN (SELECT thread_id FROM b4_leases WHERE NOT ${isLive} LIMIT $1)`,
        [limit],
      ),
  };
}
