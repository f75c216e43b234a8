// Writes to records, as SQL. `WHERE true` keeps SQLite from reading `ON CONFLICT` as part of a join.
import type { RecordWrite, StoredRecord } from "@b4run/sdk/storage";
import { digestOf, type SqlValue, toKey, type Write } from "./database.ts";

/** A lookup may be of any length, so its column holds a digest. */
export function toLookupKey(lookup: string): string {
  return digestOf(toKey(lookup));
}

export function writeRecords(thread: string, writes: readonly RecordWrite[]): Write[] {
  return [insertRecords(thread, writes), updateRecords(thread, writes)];
}

function insertRecords(thread: string, writes: readonly RecordWrite[]): Write {
  return {
    sql: `INSERT INTO b4_tool_calls (thread_key, call_id, call, status, result, settled_at, lookup)
          SELECT thread, call_id, call, status, result, CAST(settled_at AS BIGINT), lookup FROM given WHERE true
          ON CONFLICT DO NOTHING`,
    rows: writes
      .filter(({ was }) => was === "absent")
      .map(({ record }) => ({
        thread,
        lookup: record.lookup === undefined ? null : toLookupKey(record.lookup),
        ...columnsOf(record),
      })),
    refusal: "record_changed",
  };
}

/** A record that stays outstanding is updated too: the row's lock is what orders this and an answer. */
function updateRecords(thread: string, writes: readonly RecordWrite[]): Write {
  const updates = writes.filter(({ was }) => was !== "absent");
  const isWatch = ({ record, was }: RecordWrite): boolean =>
    was === "outstanding" && record.status === "outstanding" && record.data === undefined;
  return {
    sql: `UPDATE b4_tool_calls AS stored
          SET call = given.call, status = given.status, result = given.result, settled_at = CAST(given.settled_at AS BIGINT)
          FROM given
          WHERE stored.thread_key = given.thread AND stored.call_id = given.call_id AND stored.status = given.was`,
    rows: updates.map(({ record, was }) => ({ thread, was, ...columnsOf(record) })),
    refusal: "record_changed",
    isTransient: updates.every(isWatch),
  };
}

function columnsOf({ status, result, settledAt, ...call }: StoredRecord): Record<string, SqlValue> {
  return {
    call_id: toKey(call.toolCallId),
    call: JSON.stringify(call),
    status,
    result: result ? JSON.stringify(result) : null,
    settled_at: settledAt ?? null,
  };
}
