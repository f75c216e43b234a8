// A transaction as SQL. `WHERE true` keeps SQLite from reading `ON CONFLICT` as part of a join.
import type { ToolCallRecord } from "@b4run/sdk";
import type {
  CommitOutcome,
  EventBatch,
  Grant,
  Lease,
  RecordWrite,
  ThreadInfo,
  Transaction,
} from "@b4run/sdk/storage";
import { type Database, type SqlValue, toKey, type Write } from "./database.ts";
import { writeAsHolder } from "./lease-store.ts";

export function commit(database: Database, lease: Lease, transaction: Transaction): Promise<CommitOutcome> {
  const { info, entry, records, grants, events, release } = transaction;
  const thread = toKey(lease.threadId);
  const writes: Write[] = [];
  if (info) writes.push(saveInfo(thread, info));
  // Before the records, whose refusal it outranks.
  if (entry) writes.push(appendEntry(thread, entry.sequence, entry.body));
  if (records) writes.push(insertRecords(thread, records), updateRecords(thread, records));
  if (grants) writes.push(addGrants(grants));
  if (events) writes.push(appendEvents(database.now, lease, events));
  if (release) writes.push(releaseLease(thread));
  return writeAsHolder(database, lease, writes);
}

function saveInfo(thread: string, info: ThreadInfo): Write {
  const { ownerId, createdAt: created_at, updatedAt: updated_at } = info;
  const owner_id = ownerId === undefined ? null : toKey(ownerId);
  return {
    sql: `INSERT INTO b4_threads (thread_id, owner_id, created_at, updated_at, info)
          SELECT thread, owner_id, created_at, updated_at, info FROM given WHERE true
          ON CONFLICT (thread_id) DO UPDATE
          SET owner_id = excluded.owner_id, updated_at = excluded.updated_at, info = excluded.info`,
    rows: [{ thread, owner_id, created_at, updated_at, info: JSON.stringify(info) }],
  };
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

/** In one order, so that two threads that give a principal the same grants cannot deadlock. */
function addGrants(grants: readonly Grant[]): Write {
  return {
    sql: `INSERT INTO b4_grants (scope, thread_id)
          SELECT scope, thread FROM given WHERE true ORDER BY scope ON CONFLICT DO NOTHING`,
    rows: grants.map((grant) => ({
      scope: scopeOf(grant),
      thread: grant.holder.kind === "thread" ? toKey(grant.holder.id) : null,
    })),
  };
}

export function scopeOf({ holder, routeId, tool }: Grant): string {
  return JSON.stringify([holder.kind, holder.id, routeId, tool]);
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
