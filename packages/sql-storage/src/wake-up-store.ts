import type { Claim, StoredWakeUp, WakeUpStore } from "@b4run/sdk/storage";
import { type Database, fromKey, type SqlValue, toKey } from "./database.ts";
import { writeWithoutLease } from "./lease-store.ts";
import { changeWakeUps, toDueAt } from "./wake-up-rows.ts";

interface Row {
  thread_id: string;
  wake_key: string;
  /** Postgres gives a 64-bit number as text. */
  due_at: number | string | null;
  needs_thread: number;
  attempts: number;
  stamp: string;
  principal_id: string | null;
  tenant_id: string | null;
  body: string;
}

const COLUMNS = "thread_id, wake_key, due_at, needs_thread, attempts, stamp, principal_id, tenant_id, body";
const THIS_CLAIM = "thread_id = $1 AND wake_key = $2 AND stamp = $3";

function parseWakeUp(row: Row): StoredWakeUp {
  return {
    threadId: fromKey(row.thread_id),
    key: fromKey(row.wake_key),
    needsThread: row.needs_thread === 1,
    attempts: row.attempts,
    stamp: row.stamp,
    body: row.body,
    ...(row.due_at !== null && { dueAt: Number(row.due_at) }),
    ...(row.principal_id !== null && { principalId: fromKey(row.principal_id) }),
    ...(row.tenant_id !== null && { tenantId: fromKey(row.tenant_id) }),
  };
}

export function createSqlWakeUpStore(database: Database): WakeUpStore {
  // A subquery of one value stays a look-up for each row. From `NOT EXISTS`, Postgres may make a join and a sort.
  const armed = `b4_wake_ups AS armed WHERE due_at IS NOT NULL AND (needs_thread = 0
    OR coalesce((SELECT lapses_at FROM b4_leases WHERE thread_id = armed.thread_id), 0) <= ${database.now})`;

  async function select(where: string, ...ids: string[]): Promise<StoredWakeUp[]> {
    const sql = `SELECT ${COLUMNS} FROM b4_wake_ups WHERE ${where}`;
    return (await database.query<Row>(sql, ids.map(toKey))).map(parseWakeUp);
  }

  /** If a power cut undoes one of these, the work is only offered again, so none waits for the disk. */
  async function asClaimant(sql: string, claim: Claim, ...values: SqlValue[]): Promise<boolean> {
    const parameters = [toKey(claim.threadId), toKey(claim.key), claim.stamp, ...values];
    return (await database.execute(`${sql} WHERE ${THIS_CLAIM}`, parameters, { isTransient: true })) === 1;
  }

  return {
    async nextDue() {
      const [row] = await database.query<Pick<Row, "due_at">>(
        `SELECT due_at FROM ${armed} ORDER BY due_at LIMIT 1`,
        [],
      );
      return row && Number(row.due_at);
    },

    async claim(now, { limit, holdMs }) {
      const isDue = database.unlockedOf(`${armed} AND due_at <= $1 ORDER BY due_at LIMIT $2`);
      const rows = await database.take<Row>(
        `UPDATE b4_wake_ups SET due_at = $3, attempts = attempts + 1, stamp = $4 WHERE ${isDue} RETURNING ${COLUMNS}`,
        [Math.floor(now), limit, toDueAt(now + holdMs), crypto.randomUUID()],
      );
      return rows.map(parseWakeUp);
    },

    finish: (claim) => asClaimant("DELETE FROM b4_wake_ups", claim),

    postpone: (claim, { dueAt, attempts }) =>
      asClaimant(
        "UPDATE b4_wake_ups SET due_at = CAST($4 AS BIGINT), attempts = coalesce(CAST($5 AS INTEGER), attempts)",
        claim,
        toDueAt(dueAt),
        attempts ?? null,
      ),

    change: async (threadId, changes) =>
      (await writeWithoutLease(database, threadId, changeWakeUps(toKey(threadId), changes))) === "committed",

    get: async (threadId, key) => (await select("thread_id = $1 AND wake_key = $2", threadId, key))[0],

    list: (threadId) => select("thread_id = $1", threadId),
  };
}
