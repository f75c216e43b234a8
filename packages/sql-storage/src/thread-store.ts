import type { StoredThread, Stores, ThreadStore } from "@b4run/sdk/storage";
import { parseRecord, RECORD } from "./call-store.ts";
import { commit } from "./commit.ts";
import { type Database, fromKey, toKey } from "./database.ts";
import { createGrantStore } from "./grants.ts";
import { writeAsHolder } from "./lease-store.ts";
import { listThreads } from "./thread-pages.ts";
import { createThreadEditor, parseThread, THREAD } from "./thread-rows.ts";

/** Of settled records it takes only the ids: they are many, and seldom wanted. */
const threadQueries = (id: string): string[] => [
  `SELECT ${THREAD} FROM b4_threads WHERE thread_id = ${id}`,
  `SELECT body FROM b4_checkpoints WHERE thread_id = ${id} ORDER BY sequence`,
  `SELECT ${RECORD} FROM b4_tool_calls WHERE thread_key = ${id} AND settled_at IS NULL ORDER BY ordinal`,
  `SELECT call_id FROM b4_tool_calls WHERE thread_key = ${id} AND settled_at IS NOT NULL`,
];
const READ_THREAD = threadQueries("$1");

export function createSqlThreadStore(database: Database, calls: Stores["calls"]): ThreadStore {
  function toStored(threadId: string, columns: string[][]): StoredThread {
    const [[info] = [], entries = [], records = [], settledKeys = []] = columns;
    const unsettled = new Map(records.map(parseRecord).map((record) => [record.toolCallId, record]));
    const settled = new Set(settledKeys);
    return {
      info: info === undefined ? undefined : parseThread(info),
      entries,
      runs: [...unsettled.values()].filter(({ kind }) => kind === "run"),
      unsettledRecords: async () => [...unsettled.values()].filter(({ kind }) => kind !== "run"),
      findRecord: async (toolCallId) =>
        settled.has(toKey(toolCallId)) ? calls.get(threadId, toolCallId) : unsettled.get(toolCallId),
    };
  }

  return {
    ...createThreadEditor(database),
    ...createGrantStore(database),

    listThreads: (page) => listThreads(database, page),

    read: async (threadId) => toStored(threadId, await database.queryColumns(READ_THREAD, [toKey(threadId)])),

    async inspect(threadIds) {
      const queries = threadIds.flatMap((_, index) => [
        `SELECT run_id FROM b4_leases
         WHERE thread_id = $${index + 1} AND run_id IS NOT NULL AND lapses_at > ${database.now}`,
        ...threadQueries(`$${index + 1}`),
      ]);
      const columns = await database.queryColumns(queries, threadIds.map(toKey));
      return threadIds.map((threadId) => {
        const [[runKey] = [], ...rest] = columns.splice(0, 1 + READ_THREAD.length);
        return {
          ...toStored(threadId, rest),
          activeRunId: runKey === undefined ? undefined : fromKey(runKey),
        };
      });
    },

    commit: (lease, transaction) => commit(database, lease, transaction),

    // The schema deletes the rest of what belongs to the thread. Records are a schema of their own.
    async deleteThread(lease) {
      const rows = [{ thread: toKey(lease.threadId) }];
      const records = {
        sql: "DELETE FROM b4_tool_calls WHERE thread_key = (SELECT thread FROM given)",
        rows,
      };
      const outcome = await writeAsHolder(database, lease, [
        {
          sql: "DELETE FROM b4_threads WHERE thread_id = (SELECT thread FROM given)",
          rows,
          refusal: "lease_lost",
        },
        records,
      ]);
      if (outcome !== "committed") return false;
      // Postgres may have waited for a write that needs no lease, and a statement cannot see what it waited for.
      await writeAsHolder(database, lease, [records]);
      return true;
    },
  };
}
