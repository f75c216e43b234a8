import type { RecordStore } from "@b4run/sdk/storage";
import { parseRecord, RECORD, whyUnanswered } from "./call-store.ts";
import { type Database, Parameters, toKey } from "./database.ts";
import { writeWithoutLease } from "./lease-store.ts";
import { toLookupKey, writeRecords } from "./record-rows.ts";
import { changeWakeUps } from "./wake-up-rows.ts";

export function createSqlRecordStore(database: Database): RecordStore {
  return {
    async answer(threadId, toolCallId, result, wakeUps) {
      const thread = toKey(threadId);
      const outcome = await writeWithoutLease(database, threadId, [
        {
          sql: `UPDATE b4_tool_calls AS stored SET status = 'answered', result = given.result FROM given
                WHERE stored.thread_key = given.thread AND stored.call_id = given.call_id AND stored.status = 'outstanding'`,
          rows: [{ thread, call_id: toKey(toolCallId), result: JSON.stringify(result) }],
          refusal: "record_changed",
        },
        ...changeWakeUps(thread, wakeUps),
      ]);
      if (outcome === "record_changed") return whyUnanswered(database, threadId, toolCallId);
      return outcome === "committed" ? "answered" : outcome;
    },

    write(threadId, { records, wakeUps = {} }) {
      const thread = toKey(threadId);
      return writeWithoutLease(database, threadId, [
        ...writeRecords(thread, records),
        ...changeWakeUps(thread, wakeUps),
      ]);
    },

    async find(lookup, { status, toolCallId, after = 0, limit }) {
      const parameters = new Parameters();
      // Only with a status does the lookup's index give the order. For that, Postgres might walk the primary key.
      const order = status === undefined ? "ordinal + 0" : "ordinal";
      const conditions = [
        `lookup = ${parameters.add(toLookupKey(lookup))}`,
        `${order} > ${parameters.add(after)}`,
      ];
      if (status !== undefined) conditions.push(`status = ${parameters.add(status)}`);
      if (toolCallId !== undefined) conditions.push(`call_id = ${parameters.add(toKey(toolCallId))}`);
      const rows = await database.query<{ record: string; ordinal: number | string }>(
        `SELECT ${RECORD} AS record, ordinal FROM b4_tool_calls
         WHERE ${conditions.join(" AND ")} ORDER BY ${order} LIMIT ${parameters.add(limit)}`,
        parameters.values,
      );
      const last = rows[limit - 1];
      return { records: rows.map(({ record }) => parseRecord(record)), next: last && Number(last.ordinal) };
    },
  };
}
