import { rowsOf, type Tables } from "./memory-tables.ts";
import { changeWakeUps } from "./memory-wake-ups.ts";
import type { RecordStore, RecordWrite, StoredRecord } from "./record-store.ts";

export function areAsExpected(
  { records }: Tables,
  threadId: string,
  writes: readonly RecordWrite[],
): boolean {
  return writes.every(
    ({ record, was }) => (records.get(threadId)?.get(record.toolCallId)?.status ?? "absent") === was,
  );
}

export function writeRecords(tables: Tables, threadId: string, writes: readonly RecordWrite[]): void {
  for (const { record } of writes) {
    const rows = rowsOf(tables.records, threadId);
    const stored = rows.get(record.toolCallId);
    tables.ordinals.set(record, (stored && tables.ordinals.get(stored)) ?? ++tables.lastOrdinal);
    rows.set(record.toolCallId, record);
  }
}

export function recordStore(tables: Tables): RecordStore {
  const ordinalOf = (record: StoredRecord): number => tables.ordinals.get(record) ?? 0;

  return {
    async answer(threadId, toolCallId, result, wakeUps) {
      const record = tables.records.get(threadId)?.get(toolCallId);
      if (!record || !tables.threads.has(threadId)) return "missing";
      if (record.status !== "outstanding") return record.status === "voided" ? "voided" : "already_answered";
      Object.assign(record, { status: "answered", result: structuredClone(result) });
      changeWakeUps(tables, threadId, wakeUps);
      return "answered";
    },

    async write(threadId, { records, wakeUps = {} }) {
      if (!tables.threads.has(threadId)) return "missing";
      if (!areAsExpected(tables, threadId, records)) return "record_changed";
      writeRecords(tables, threadId, structuredClone(records));
      changeWakeUps(tables, threadId, wakeUps);
      return "committed";
    },

    async find(lookup, { status, toolCallId, after = 0, limit }) {
      const records = [...tables.records.values()]
        .flatMap((rows) => [...rows.values()])
        .filter((it) => it.lookup === lookup && ordinalOf(it) > after)
        .filter(
          (it) => it.status === (status ?? it.status) && it.toolCallId === (toolCallId ?? it.toolCallId),
        )
        .toSorted((a, b) => ordinalOf(a) - ordinalOf(b))
        .slice(0, limit);
      const last = records[limit - 1];
      return { records: structuredClone(records), next: last && ordinalOf(last) };
    },
  };
}
