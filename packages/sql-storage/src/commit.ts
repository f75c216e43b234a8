// A transaction as SQL. `WHERE true` keeps SQLite from reading `ON CONFLICT` as part of a join.
import type { ToolCallRecord } from "@b4run/sdk";
import type { CommitOutcome, EventBatch, Lease, RecordWrite, Transaction } from "@b4run/sdk/storage";
import { type Database, type SqlValue, toKey, type Write } from "./database.ts";
import { addGrants } from "./grants.ts";
import { writeAsHolder } from "./lease-store.ts";
import { saveInfo } from "./thread-rows.ts";
import { addUsage } from "./usage-rows.ts";

export function commit(database: Database, lease: Lease, transaction: Transaction): Promise<CommitOutcome> {
  const { info, entry, records, grants, usage, events, release } = transaction;
  const thread = toKey(lease.threadId);
  const writes: Write[] = [];
  if (info) writes.push(saveInfo(thread, info));
  // Before the records, whose refusal these outrank.
  if (entry) writes.push(appendEntry(thread, entry.sequence, entry.body));
  if (usage) writes.push(...addUsage(usage));
  if (records) writes.push(insertRecords(thread, records), updateRecords(thread, records));
  if (grants) writes.push(addGrants(grants));
  if (events) writes.push(appendEvents(database.now, lease, events));
  if (release) writes.push(releaseLease(thread));
  return writeAsHolder(database, lease, writes);
}

function appendEntry(thread: string, sequence: number, body: string): Write {
  return {
    sql: `INSERT INTO b4_checkpoints (thread_id, sequence, body)
          SELECT thread, sequence, body FROM given WHERE true ON CONFLICT DO NOTHING`,
    rows: [{ thread, sequence, body }],
    refusal: "lease_lost",
  };
}

function insertRecords(thread: string, writes: readonly RecordWrite[]): Write {
  const issued = ({
    status: _status,
    result: _result,
    settledAt: _settledAt,
    ...call
  }: ToolCallRecord): string => JSON.stringify(call);
  return {
    sql: `INSERT INTO b4_tool_calls (thread_key, call_id, call, status, result, settled_at)
          SELECT thread, call_id, call, status, result, CAST(settled_at AS BIGINT) FROM given WHERE true
          ON CONFLICT DO NOTHING`,
    rows: writes
      .filter(({ was }) => was === "absent")
      .map(({ record }) => ({ thread, call: issued(record), ...stateOf(record) })),
    refusal: "record_changed",
  };
}

/** A record that stays outstanding is updated too: the row's lock is what orders this and an answer. */
function updateRecords(thread: string, writes: readonly RecordWrite[]): Write {
  const updates = writes.filter(({ was }) => was !== "absent");
  return {
    sql: `UPDATE b4_tool_calls AS stored
          SET status = given.status, result = given.result, settled_at = CAST(given.settled_at AS BIGINT)
          FROM given
          WHERE stored.thread_key = given.thread AND stored.call_id = given.call_id AND stored.status = given.was`,
    rows: updates.map(({ record, was }) => ({ thread, was, ...stateOf(record) })),
    refusal: "record_changed",
    isTransient: updates.every(({ record, was }) => was === "outstanding" && record.status === "outstanding"),
  };
}

function stateOf({ toolCallId, status, result, settledAt }: ToolCallRecord): Record<string, SqlValue> {
  return {
    call_id: toKey(toolCallId),
    status,
    result: result ? JSON.stringify(result) : null,
    settled_at: settledAt ?? null,
  };
}

function appendEvents(now: string, { threadId, token, runId }: Lease, batches: readonly EventBatch[]): Write {
  return {
    sql: `INSERT INTO b4_run_events (thread_id, token, run_id, sequence, body, written_at)
          SELECT thread, token, run_id, sequence, body, ${now} FROM given WHERE true ON CONFLICT DO NOTHING`,
    rows:
      runId === undefined
        ? []
        : batches.map(({ sequence, body }) => ({
            thread: toKey(threadId),
            token,
            run_id: toKey(runId),
            sequence,
            body,
          })),
    isTransient: true,
  };
}

function releaseLease(thread: string): Write {
  return {
    sql: "DELETE FROM b4_leases WHERE thread_id = (SELECT thread FROM given)",
    rows: [{ thread }],
    isTransient: true,
  };
}
