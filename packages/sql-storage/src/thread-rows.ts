// A thread's row. What may change without its lease has columns of its own, which a commit leaves alone.
import { applyEdit, statusOfThread, type ThreadInfo, type ThreadStore } from "@b4run/sdk/storage";
import { type Database, toKey, toNullableKey, type Write } from "./database.ts";

/** A row of `b4_threads` as one JSON value, which `parseThread` reads. */
export const THREAD = `'[' || info || ',' || coalesce(metadata, 'null') || ','
  || coalesce('"' || tenant_id || '"', 'null') || ',' || is_archived || ',' || is_paused || ',"' || status || '"]'`;

type Flag = 0 | 1;
const parseRow: (
  json: string,
) => [ThreadInfo, ThreadInfo["metadata"] | null, tenantId: string | null, Flag, Flag, status: string] =
  JSON.parse;

/** A row that has not been written since 0.1.0 has its metadata in `info`, and no mark of an interrupt there. */
export function parseThread(json: string): ThreadInfo {
  const [info, metadata, tenantId, isArchived, isPaused, status] = parseRow(json);
  return applyEdit(status === "interrupted" ? { ...info, isInterrupted: true } : info, {
    metadata: metadata ?? undefined,
    tenantId: tenantId ?? undefined,
    isArchived: isArchived === 1,
    isPaused: isPaused === 1,
  });
}

const EDITED_APART = { metadata: {}, tenantId: undefined, isArchived: undefined, isPaused: undefined };

function editableColumns(info: ThreadInfo): Write["rows"][number] {
  return {
    updated_at: info.updatedAt,
    info: JSON.stringify({ ...info, ...EDITED_APART }),
    metadata: JSON.stringify(info.metadata),
    tenant_id: toNullableKey(info.tenantId),
    is_archived: info.isArchived ? 1 : 0,
    is_paused: info.isPaused ? 1 : 0,
  };
}

const COLUMNS =
  "owner_id, route_id, status, created_at, updated_at, info, metadata, tenant_id, is_archived, is_paused";
const SAVE = `INSERT INTO b4_threads AS stored (thread_id, ${COLUMNS}) SELECT thread, ${COLUMNS} FROM given WHERE true
  ON CONFLICT (thread_id) DO UPDATE
  SET owner_id = excluded.owner_id, route_id = excluded.route_id, status = excluded.status,
      updated_at = excluded.updated_at, info = excluded.info,
      metadata = coalesce(stored.metadata, excluded.metadata), tenant_id = coalesce(stored.tenant_id, excluded.tenant_id)`;

export function saveInfo(thread: string, info: ThreadInfo): Write {
  const row = {
    thread,
    owner_id: toNullableKey(info.ownerId),
    route_id: toNullableKey(info.routeId),
    status: statusOfThread({ ...info, activeRunId: undefined }),
    created_at: info.createdAt,
    ...editableColumns(info),
  };
  return { sql: SAVE, rows: [row] };
}

export function createThreadEditor(database: Database): Pick<ThreadStore, "getThread" | "editThread"> {
  async function readRow(threadId: string): Promise<string | undefined> {
    const [row] = await database.query<{ thread: string }>(
      `SELECT ${THREAD} AS thread FROM b4_threads WHERE thread_id = $1`,
      [toKey(threadId)],
    );
    return row?.thread;
  }

  return {
    async getThread(threadId) {
      const row = await readRow(threadId);
      return row === undefined ? undefined : parseThread(row);
    },

    // Compare and set, on the whole row.
    async editThread(threadId, edit) {
      for (;;) {
        const row = await readRow(threadId);
        if (row === undefined) return undefined;
        const edited = applyEdit(parseThread(row), edit(parseThread(row)));
        const changed = await database.execute(
          `UPDATE b4_threads SET updated_at = $3, info = $4, metadata = $5, tenant_id = $6, is_archived = $7, is_paused = $8
           WHERE thread_id = $1 AND ${THREAD} = $2`,
          [toKey(threadId), row, ...Object.values(editableColumns(edited))],
        );
        if (changed === 1) return edited;
      }
    },
  };
}
