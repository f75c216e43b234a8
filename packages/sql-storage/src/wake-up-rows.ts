import type { WakeUp, WakeUpChanges } from "@b4run/sdk/storage";
import { toKey, toNullableKey, type Write } from "./database.ts";

// A column's type is that of its first value, which may be null, so times are cast.
const UPSERT = `INSERT INTO b4_wake_ups (thread_id, wake_key, due_at, needs_thread, attempts, stamp, principal_id, tenant_id, body)
  SELECT thread, wake_key, CAST(due_at AS BIGINT), needs_thread, attempts, stamp, principal_id, tenant_id, body FROM given
  WHERE true ON CONFLICT (thread_id, wake_key) DO UPDATE`;
const REARM = `${UPSERT} SET due_at = excluded.due_at, attempts = excluded.attempts, stamp = excluded.stamp`;
const PUT = `${REARM}, needs_thread = excluded.needs_thread, principal_id = excluded.principal_id,
  tenant_id = excluded.tenant_id, body = excluded.body`;
const REMOVE = "DELETE FROM b4_wake_ups WHERE (thread_id, wake_key) IN (SELECT thread, wake_key FROM given)";

/** Rounded up, so that nothing wakes early. */
export function toDueAt(time: number | undefined): number | null {
  return time === undefined ? null : Math.ceil(time);
}

export function changeWakeUps(thread: string, { put = [], rearm = [], remove = [] }: WakeUpChanges): Write[] {
  const stamp = crypto.randomUUID();
  const toRow = (wakeUp: WakeUp & { attempts?: number }): Write["rows"][number] => ({
    thread,
    wake_key: toKey(wakeUp.key),
    due_at: toDueAt(wakeUp.dueAt),
    needs_thread: wakeUp.needsThread ? 1 : 0,
    attempts: wakeUp.attempts ?? 0,
    stamp,
    principal_id: toNullableKey(wakeUp.principalId),
    tenant_id: toNullableKey(wakeUp.tenantId),
    body: wakeUp.body,
  });
  return [
    { sql: PUT, rows: put.map(toRow) },
    {
      sql: REARM,
      rows: rearm.map(({ key, dueAt }) => toRow({ key, dueAt, needsThread: true, body: "null" })),
    },
    { sql: REMOVE, rows: remove.map((key) => ({ thread, wake_key: toKey(key) })) },
  ];
}
