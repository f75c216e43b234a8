import type { ClientToolCallStore, ToolCallRecord } from "./call-store.ts";

export type RecordsByThread = Map<string, Map<string, ToolCallRecord>>;

/** A call store that lasts as long as the process. */
export function createMemoryClientToolCallStore(): ClientToolCallStore {
  return memoryCallStore(new Map());
}

export function memoryCallStore(threads: RecordsByThread): ClientToolCallStore {
  const find = (threadId: string, toolCallId: string): ToolCallRecord | undefined =>
    threads.get(threadId)?.get(toolCallId);
  const list = (threadId: string, keep: (record: ToolCallRecord) => boolean): ToolCallRecord[] =>
    structuredClone([...(threads.get(threadId)?.values() ?? [])].filter(keep));

  return {
    async issue(call) {
      const records = threads.get(call.threadId) ?? new Map<string, ToolCallRecord>();
      if (records.has(call.toolCallId)) return false;
      records.set(call.toolCallId, { ...structuredClone(call), status: "outstanding" });
      threads.set(call.threadId, records);
      return true;
    },

    get: async (threadId, toolCallId) => structuredClone(find(threadId, toolCallId)),

    listForThread: async (threadId, filter) =>
      list(threadId, (record) => !filter?.unsettled || record.settledAt === undefined),

    listOutstanding: async (threadId) => list(threadId, (record) => record.status === "outstanding"),

    async answer(threadId, toolCallId, result) {
      const record = find(threadId, toolCallId);
      if (!record) return "missing";
      if (record.status === "answered") return "already_answered";
      if (record.status === "voided") return "voided";
      record.result = structuredClone(result);
      record.status = "answered";
      return "answered";
    },

    async voidOutstanding(threadId, toolCallIds) {
      const voided: string[] = [];
      for (const toolCallId of toolCallIds) {
        const record = find(threadId, toolCallId);
        if (record?.status !== "outstanding") continue;
        record.status = "voided";
        voided.push(toolCallId);
      }
      return voided;
    },

    async settle(threadId, toolCallIds, settledAt) {
      for (const toolCallId of toolCallIds) {
        const record = find(threadId, toolCallId);
        if (record && record.status !== "outstanding") record.settledAt ??= settledAt;
      }
    },

    async prune(selector) {
      if ("threadId" in selector) {
        const count = threads.get(selector.threadId)?.size ?? 0;
        threads.delete(selector.threadId);
        return count;
      }
      const batch = [...threads.values()]
        .flatMap((records) => [...records.values()])
        .filter(({ settledAt }) => settledAt !== undefined && settledAt < selector.settledBefore)
        .slice(0, selector.limit);
      for (const { threadId, toolCallId } of batch) {
        threads.get(threadId)?.delete(toolCallId);
        if (threads.get(threadId)?.size === 0) threads.delete(threadId);
      }
      return batch.length;
    },
  };
}
