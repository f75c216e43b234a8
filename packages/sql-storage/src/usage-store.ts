import type { UsageDimension, UsageQuery, UsageStore, UsageTotal } from "@b4run/sdk/storage";
import { type Database, fromKey, NO_GUARD, Parameters } from "./database.ts";
import { honourErasures } from "./erasure-store.ts";
import { within } from "./scope.ts";
import { addUsage, AMOUNT_COLUMNS, AMOUNTS } from "./usage-rows.ts";
import { add, fold, KINDS, NOTHING, parseSums, toAmounts } from "./usage-totals.ts";

type GroupColumn = "principal_id" | "tenant_id" | "route_id" | "model";

const DIMENSION_COLUMNS: Record<UsageDimension, GroupColumn> = {
  principal: "principal_id",
  tenant: "tenant_id",
  route: "route_id",
  model: "model",
};
/** As a `Date` has it. */
const END_OF_TIME = 8.64e15;

export function createSqlUsageStore(database: Database): UsageStore {
  return {
    async record(rows, startedAt) {
      const kept = startedAt === undefined ? rows : await honourErasures(database, rows, startedAt);
      const writes = addUsage(kept).filter((write) => write.rows.length > 0);
      if (writes.length > 0) await database.transact(NO_GUARD, [], writes);
    },
    query: (asked) => query(database, asked),
    fold: (limit) => fold(database, limit),
  };
}

/** What some calls used, less what `earlier` holds. */
interface Part extends Record<GroupColumn, string | null> {
  sums: string | null;
  earlier: string | null;
}

/** One statement, so a fold in between cannot make it miss a row or count one twice. */
async function query(database: Database, asked: UsageQuery): Promise<UsageTotal[]> {
  const { by, since = 0, until = END_OF_TIME } = asked;
  const hasPrincipal = by.includes("principal") || asked.principalId !== undefined;
  const { has_principal, spanMs } = hasPrincipal ? KINDS.withPrincipal : KINDS.withoutPrincipal;
  // Totals cover the whole spans. What is left at the two ends is read from the rows themselves.
  const first = Math.min(Math.ceil(since / spanMs) * spanMs, until);
  const last = Math.max(Math.floor(until / spanMs) * spanMs, first);

  const parameters = new Parameters();
  const scope = within(asked, parameters);
  const groups = Object.values(DIMENSION_COLUMNS).filter((column) =>
    by.some((it) => DIMENSION_COLUMNS[it] === column),
  );
  const rowsOf = (isFolded: 0 | 1, from: number, to: number): string =>
    `SELECT ${[...groups, AMOUNTS].join()} FROM b4_usage WHERE is_folded = ${isFolded} AND ${scope}
     AND called_at >= ${parameters.add(from)} AND called_at < ${parameters.add(to)}`;
  const totalBefore = (time: number): string =>
    `(SELECT sums FROM b4_usage_totals WHERE group_id = found.group_id AND starts_at < ${parameters.add(time)}
      ORDER BY starts_at DESC LIMIT 1)`;
  const sums = Object.values(AMOUNT_COLUMNS).map((column) => `sum(${column})`);

  const parts = await database.query<Part>(
    `SELECT ${[...groups, `${totalBefore(last)} AS sums`, `${totalBefore(first)} AS earlier`].join()}
     FROM b4_usage_groups AS found
     WHERE has_principal = ${has_principal} AND last_span >= ${parameters.add(first)} AND ${scope}
     UNION ALL
     SELECT ${[...groups, `'[' || ${sums.join(" || ',' || ")} || ']'`, "NULL"].join()}
     FROM (${[rowsOf(0, since, until), rowsOf(1, since, first), rowsOf(1, last, until)].join(" UNION ALL ")}) AS rest
     ${groups.length > 0 ? `GROUP BY ${groups.join()}` : ""}`,
    parameters.values,
  );
  const byGroup = Map.groupBy(parts, (part) => JSON.stringify(groups.map((column) => part[column])));
  return [...byGroup.values()].map((ofGroup) => totalOf(ofGroup, by)).filter(({ calls }) => calls > 0);
}

function totalOf(parts: readonly Part[], by: UsageQuery["by"]): UsageTotal {
  let total = NOTHING;
  for (const { sums, earlier } of parts) {
    if (sums !== null) total = add(total, parseSums(sums));
    if (earlier !== null) total = add(total, parseSums(earlier), -1);
  }
  const group: UsageTotal["group"] = {};
  for (const dimension of by) {
    const key = parts[0]?.[DIMENSION_COLUMNS[dimension]] ?? null;
    group[dimension] = key && fromKey(key);
  }
  return { group, ...toAmounts(total) };
}
