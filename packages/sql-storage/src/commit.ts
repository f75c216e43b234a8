// A transaction as SQL. `WHERE true` keeps SQLite from reading `ON CONFLICT` as part of a join.
import type { CommitOutcome, EventBatch, Lease, Transaction } from "@b4run/sdk/storage";
import { type Database, toKey, type Write } from "./database.ts";
import { addGrants } from "./grants.ts";
import { changeGraphRows } from "./graph-rows.ts";
import { writeAsHolder } from "./lease-store.ts";
import { writeRecords } from "./record-rows.ts";
import { saveInfo } from "./thread-rows.ts";
import { addUsage } from "./usage-rows.ts";
import { changeWakeUps } from "./wake-up-rows.ts";

export function commit(database: Database, lease: Lease, transaction: Transaction): Promise<CommitOutcome> {
  const { info, entry, records, wakeUps, graphRows, grants, usage, events, release } = transaction;
  const thread = toKey(lease.threadId);
  const writes: Write[] = [];
  if (info) writes.push(saveInfo(thread, info));
  // Before the records, whose refusal these outrank.
  if (entry) writes.push(appendEntry(thread, entry.sequence, entry.body));
  if (usage?.length) writes.push(...addUsage(usage));
  if (records?.length) writes.push(...writeRecords(thread, records));
  if (wakeUps) writes.push(...changeWakeUps(thread, wakeUps));
  if (graphRows) writes.push(...changeGraphRows(thread, graphRows));
  if (grants?.length) writes.push(addGrants(grants));
  if (events?.length) writes.push(appendEvents(database.now, lease, events));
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
