import { type ListedThread, scopesOf, type ThreadFilter, type ThreadPage } from "@b4run/sdk/storage";
import { type Database, fromKey, Parameters, toKey } from "./database.ts";
import { within } from "./scope.ts";
import { parseThread, THREAD } from "./thread-rows.ts";

const SORT_COLUMNS = { createdAt: "created_at", updatedAt: "updated_at" } as const;
const ORDERS = {
  asc: { direction: "ASC", isLater: ">" },
  desc: { direction: "DESC", isLater: "<" },
} as const;

/** Each scope is read in order from an index, no further than the page can reach, and those are merged. */
export async function listThreads(database: Database, page: ThreadPage): Promise<ListedThread[]> {
  const { after, offset, limit } = page;
  const parameters = new Parameters();
  const time = SORT_COLUMNS[page.sortBy];
  const { direction, isLater } = ORDERS[page.order];
  const inOrder = `ORDER BY ${time} ${direction}, thread_id ${direction}`;
  const runs = `b4_leases WHERE run_id IS NOT NULL AND lapses_at > ${database.now}`;

  const conditions = conditionsOf(page, runs, parameters);
  const source = sourceOf(page, runs, database, parameters);
  if (after)
    conditions.push(
      `(${time}, thread_id) ${isLater} (${parameters.add(after.time)}, ${parameters.add(toKey(after.id))})`,
    );
  // Postgres has no statistics for partial indexes, expects fewer rows than a limit that it can see, and sorts them all.
  const scopes = scopesOf(page).map(
    (scope) => `SELECT * FROM (
      SELECT thread_id AS found_id, ${time} AS found_time FROM ${source} AS listed
      WHERE ${[within(scope, parameters, "owner_id"), ...conditions].join(" AND ")}
      ${inOrder} LIMIT (SELECT ${parameters.add(offset + limit)})) AS scope`,
  );
  const rows = await database.query<{ thread: string; run_id: string | null }>(
    `SELECT (SELECT ${THREAD} FROM b4_threads WHERE thread_id = found_id) AS thread,
            (SELECT run_id FROM ${runs} AND thread_id = found_id) AS run_id
     FROM (${scopes.join(" UNION ALL ")} ORDER BY found_time ${direction}, found_id ${direction}
           LIMIT ${parameters.add(limit)} OFFSET ${parameters.add(offset)}) AS page
     ORDER BY found_time ${direction}, found_id ${direction}`,
    parameters.values,
  );
  return rows.map(({ thread, run_id }) => ({
    ...parseThread(thread),
    activeRunId: run_id === null ? undefined : fromKey(run_id),
  }));
}

/** The `LIMIT` makes the planner look these few up, where it would rather walk a long index in order. */
function sourceOf(
  { ids, status }: ThreadFilter,
  runs: string,
  database: Database,
  parameters: Parameters,
): string {
  const lists = [
    ...(ids ? [database.elementsOf(parameters.add(JSON.stringify(ids.map(toKey))))] : []),
    ...(status === "busy" ? [`SELECT thread_id FROM ${runs}`] : []),
  ];
  if (lists.length === 0) return "b4_threads";
  return `(SELECT * FROM b4_threads WHERE ${lists.map((list) => `thread_id IN (${list})`).join(" AND ")} LIMIT ${2 ** 31 - 1})`;
}

/** SQLite uses a partial index only if the statement spells out its condition. */
function conditionsOf(filter: ThreadPage, runs: string, parameters: Parameters): string[] {
  const { ownerId, routeId, isArchived, status, idleSince } = filter;
  const isFree = `NOT EXISTS (SELECT 1 FROM ${runs} AND thread_id = listed.thread_id)`;
  const conditions: string[] = [];
  if (routeId !== undefined) conditions.push(`route_id = ${parameters.add(toKey(routeId))}`);
  if (isArchived !== undefined) conditions.push(isArchived ? "is_archived = 1" : "is_archived = 0");
  if (status && status !== "busy") conditions.push(`status = ${parameters.add(status)}`, isFree);
  // An owner's own index is the better one.
  if (ownerId === undefined && (status === "interrupted" || status === "error"))
    conditions.push(`status <> 'idle' AND ${SORT_COLUMNS[filter.sortBy]} >= 0`);
  if (idleSince !== undefined)
    conditions.push(
      `updated_at < ${parameters.add(idleSince)} AND status <> 'interrupted' AND is_paused = 0`,
      isFree,
      "NOT EXISTS (SELECT 1 FROM b4_wake_ups WHERE thread_id = listed.thread_id AND due_at IS NOT NULL)",
      `NOT EXISTS (SELECT 1 FROM b4_tool_calls
         WHERE thread_key = listed.thread_id AND status = 'outstanding' AND lookup <> '')`,
    );
  return conditions;
}
