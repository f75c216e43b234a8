import type {
  AnswerOutcome,
  ClientToolCallStore,
  IssuedToolCall,
  ToolCallRecord,
  ToolCallResult,
} from "@b4run/sdk";
import type { CallStoreOf, IssuedRecord } from "@b4run/sdk/storage";
import { type Database, type SqlValue, toKey } from "./database.ts";

/** A row of `b4_tool_calls` as one JSON value, which `parseRecord` reads. */
export const RECORD = `'[' || call || ',"' || status || '",' || coalesce(result, 'null') || ','
  || coalesce(CAST(settled_at AS TEXT), 'null') || ']'`;

const parseRow: <Call>(
  json: string,
) => [Call, ToolCallRecord["status"], result: ToolCallResult | null, settledAt: number | null] = JSON.parse;

type RecordOf<Call> = Call & Omit<ToolCallRecord, keyof IssuedToolCall>;

export function parseRecord<Call = IssuedRecord>(json: string): RecordOf<Call> {
  const [call, status, result, settledAt] = parseRow<Call>(json);
  return { ...call, status, ...(result !== null && { result }), ...(settledAt !== null && { settledAt }) };
}

const THIS_CALL = "thread_key = $1 AND call_id = $2";

/** Why an answer changed no row. */
export async function whyUnanswered(
  database: Pick<Database, "query">,
  threadId: string,
  toolCallId: string,
): Promise<AnswerOutcome> {
  const [row] = await database.query<Pick<ToolCallRecord, "status">>(
    `SELECT status FROM b4_tool_calls WHERE ${THIS_CALL}`,
    [toKey(threadId), toKey(toolCallId)],
  );
  if (row?.status === "answered") return "already_answered";
  // An outstanding record here was issued after the update missed it.
  return row?.status === "voided" ? "voided" : "missing";
}

export function createSqlCallStore<Call = IssuedRecord>(
  database: Pick<Database, "query" | "execute">,
): CallStoreOf<RecordOf<Call>> {
  const select = async (where: string, parameters: SqlValue[]): Promise<RecordOf<Call>[]> => {
    const rows = await database.query<{ record: string }>(
      `SELECT ${RECORD} AS record FROM b4_tool_calls WHERE ${where} ORDER BY ordinal`,
      parameters,
    );
    return rows.map(({ record }) => parseRecord<Call>(record));
  };

  return {
    get: async (threadId, toolCallId) => (await select(THIS_CALL, [toKey(threadId), toKey(toolCallId)]))[0],

    async issue(call) {
      const inserted = await database.execute(
        `INSERT INTO b4_tool_calls (thread_key, call_id, call, status) VALUES ($1, $2, $3, 'outstanding')
         ON CONFLICT DO NOTHING`,
        [toKey(call.threadId), toKey(call.toolCallId), JSON.stringify(call)],
      );
      return inserted === 1;
    },

    listForThread: (threadId, filter) =>
      select(filter?.unsettled ? "thread_key = $1 AND settled_at IS NULL" : "thread_key = $1", [
        toKey(threadId),
      ]),

    listOutstanding: (threadId) => select("thread_key = $1 AND status = 'outstanding'", [toKey(threadId)]),

    async answer(threadId, toolCallId, result, runId) {
      // Matched as text, since Postgres cannot parse all JSON. Every call has the key.
      const issuer = `"runId":${JSON.stringify(runId) ?? ""}`;
      const updated = await database.execute(
        `UPDATE b4_tool_calls SET status = 'answered', result = $3
         WHERE ${THIS_CALL} AND status = 'outstanding' AND replace(call, $4, '') <> call`,
        [toKey(threadId), toKey(toolCallId), JSON.stringify(result), issuer],
      );
      return updated === 1 ? "answered" : whyUnanswered(database, threadId, toolCallId);
    },

    async voidOutstanding(threadId, toolCallIds) {
      const voided: string[] = [];
      for (const toolCallId of toolCallIds) {
        const updated = await database.execute(
          `UPDATE b4_tool_calls SET status = 'voided' WHERE ${THIS_CALL} AND status = 'outstanding'`,
          [toKey(threadId), toKey(toolCallId)],
        );
        if (updated === 1) voided.push(toolCallId);
      }
      return voided;
    },

    async settle(threadId, toolCallIds, settledAt) {
      for (const toolCallId of toolCallIds) {
        await database.execute(
          `UPDATE b4_tool_calls SET settled_at = $3
           WHERE ${THIS_CALL} AND status <> 'outstanding' AND settled_at IS NULL`,
          [toKey(threadId), toKey(toolCallId), settledAt],
        );
      }
    },

    // The order keeps Postgres on the index, also while it has no statistics.
    prune: (selector) =>
      "threadId" in selector
        ? database.execute("DELETE FROM b4_tool_calls WHERE thread_key = $1", [toKey(selector.threadId)])
        : database.execute(
            `DELETE FROM b4_tool_calls
             WHERE ordinal IN (SELECT ordinal FROM b4_tool_calls WHERE settled_at < $1 ORDER BY settled_at LIMIT $2)`,
            [selector.settledBefore, selector.limit],
          ),
  };
}

/** Opens its database on first use, and tries again on the next use if that fails. */
export function createLazySqlCallStore(
  openDatabase: () => Promise<Database>,
): ClientToolCallStore & { close(): Promise<void> } {
  let opening: Promise<Database> | undefined;
  const open = (): Promise<Database> =>
    (opening ??= openDatabase().catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
  const store = createSqlCallStore<IssuedToolCall>({
    query: async (sql, parameters) => (await open()).query(sql, parameters),
    execute: async (sql, parameters) => (await open()).execute(sql, parameters),
  });

  return {
    ...store,
    async prune(selector) {
      const removed = await store.prune(selector);
      if ("threadId" in selector) await (await open()).purge?.();
      return removed;
    },
    close: async () => (await opening)?.close(),
  };
}
