import type { ClientToolCallStore } from "@b4run/sdk";
import type { StoredThread, ThreadInfo, ThreadStore } from "@b4run/sdk/storage";
import { parseRecord, RECORD } from "./call-store.ts";
import { commit, scopeOf } from "./commit.ts";
import { type Database, fromKey, type SqlValue, toKey } from "./database.ts";
import { writeAsHolder } from "./lease-store.ts";

const parseInfo: (json: string) => ThreadInfo = JSON.parse;
const SORT_COLUMNS = { createdAt: "created_at", updatedAt: "updated_at" } as const;

/** Of settled records it takes only the ids: they are many, and seldom wanted. */
const threadQueries = (id: string): string[] => [
  `SELECT info FROM b4_threads WHERE thread_id = ${id}`,
  `SELECT body FROM b4_checkpoints WHERE thread_id = ${id} ORDER BY sequence`,
  `SELECT ${RECORD} FROM b4_tool_calls WHERE thread_key = ${id} AND settled_at IS NULL ORDER BY ordinal`,
  `SELECT call_id FROM b4_tool_calls WHERE thread_key = ${id} AND settled_at IS NOT NULL`,
];
const READ_THREAD = threadQueries("$1");

export function createSqlThreadStore(database: Database, calls: ClientToolCallStore): ThreadStore {
  const select = async (rest: string, parameters: SqlValue[]): Promise<ThreadInfo[]> => {
    const rows = await database.query<{ info: string }>(`SELECT info FROM b4_threads ${rest}`, parameters);
    return rows.map(({ info }) => parseInfo(info));
  };

  function toStored(threadId: string, columns: string[][]): StoredThread {
    const [[info] = [], entries = [], records = [], settledKeys = []] = columns;
    const unsettled = new Map(records.map(parseRecord).map((record) => [record.toolCallId, record]));
    const settled = new Set(settledKeys);
    return {
      info: info === undefined ? undefined : parseInfo(info),
      entries,
      unsettledRecords: async () => [...unsettled.values()],
      findRecord: async (toolCallId) =>
        settled.has(toKey(toolCallId)) ? calls.get(threadId, toolCallId) : unsettled.get(toolCallId),
    };
  }

  return {
    getThread: async (threadId) => (await select("WHERE thread_id = $1", [toKey(threadId)]))[0],

    listThreads({ ownerId, sortBy, order, offset, limit }) {
      const direction = order === "asc" ? "ASC" : "DESC";
      const page = `ORDER BY ${SORT_COLUMNS[sortBy]} ${direction}, thread_id ${direction} LIMIT $1 OFFSET $2`;
      return ownerId === undefined
        ? select(page, [limit, offset])
        : select(`WHERE owner_id = $3 ${page}`, [limit, offset, toKey(ownerId)]);
    },

    hasGrant: async (grant) =>
      (await database.query("SELECT 1 FROM b4_grants WHERE scope = $1", [scopeOf(grant)])).length > 0,

    read: async (threadId) => toStored(threadId, await database.queryColumns(READ_THREAD, [toKey(threadId)])),

    async inspect(threadIds) {
      const queries = threadIds.flatMap((_, index) => [
        `SELECT run_id FROM b4_leases
         WHERE thread_id = $${index + 1} AND run_id IS NOT NULL AND held_until > ${database.now}`,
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
      const outcome = await writeAsHolder(database, lease, [
        {
          sql: "DELETE FROM b4_threads WHERE thread_id = (SELECT thread FROM given)",
          rows,
          refusal: "lease_lost",
        },
        { sql: "DELETE FROM b4_tool_calls WHERE thread_key = (SELECT thread FROM given)", rows },
      ]);
      return outcome === "committed";
    },
  };
}
