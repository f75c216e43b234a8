import {
  USAGE_AMOUNTS,
  type UsageAmounts,
  type UsageDimension,
  type UsageQuery,
  type UsageStore,
  type UsageTotal,
} from "@b4run/sdk/storage";
import { type Database, fromKey, NO_GUARD, Parameters } from "./database.ts";
import { honourErasures } from "./erasure-store.ts";
import { within } from "./scope.ts";
import { addUsage, AMOUNT_COLUMNS, fold, SPANS } from "./usage-rows.ts";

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

interface Stretch {
  from: number;
  to: number;
  /** Without one, the stretch is too short for any, and is read from the rows themselves. */
  span?: number;
}

/** Covers the time with the widest spans that fit, and what is left at its ends with narrower ones. */
function cover(from: number, to: number, [span, ...narrower]: readonly number[]): Stretch[] {
  if (from >= to) return [];
  if (span === undefined) return [{ from, to }];
  const [first, last] = [Math.ceil(from / span) * span, Math.floor(to / span) * span];
  if (first >= last) return cover(from, to, narrower);
  return [{ from: first, to: last, span }, ...cover(from, first, narrower), ...cover(last, to, narrower)];
}

/** One statement, so a fold in between cannot make it miss a row or count one twice. */
async function query(database: Database, asked: UsageQuery): Promise<UsageTotal[]> {
  const { by, since = 0, until = END_OF_TIME } = asked;
  const parameters = new Parameters();
  const hasPrincipal = by.includes("principal") || asked.principalId !== undefined;
  const groups = Object.values(DIMENSION_COLUMNS).filter((column) =>
    by.some((it) => DIMENSION_COLUMNS[it] === column),
  );
  const columns = [...groups, ...Object.values(AMOUNT_COLUMNS)].join();
  const scope = within(asked, parameters);

  const between = (column: string, { from, to }: Stretch): string =>
    `${column} >= ${parameters.add(from)} AND ${column} < ${parameters.add(to)} AND ${scope}`;
  const sourceOf = (stretch: Stretch): string =>
    stretch.span === undefined
      ? `b4_usage WHERE is_folded = 1 AND ${between("called_at", stretch)}`
      : `b4_usage_totals WHERE has_principal = ${Number(hasPrincipal)} AND span = ${parameters.add(stretch.span)}
         AND ${between("starts_at", stretch)}`;
  // Sorted, so that there are few forms of the statement for SQLite to keep.
  const stretches = cover(since, until, hasPrincipal ? SPANS.withPrincipal : SPANS.withoutPrincipal).toSorted(
    (a, b) => (a.span ?? 0) - (b.span ?? 0),
  );
  const sources = [
    `b4_usage WHERE is_folded = 0 AND ${between("called_at", { from: since, to: until })}`,
    ...stretches.map(sourceOf),
  ];

  const sums = USAGE_AMOUNTS.map((amount) => `CAST(sum(${AMOUNT_COLUMNS[amount]}) AS BIGINT) AS "${amount}"`);
  const rows = await database.query<UsageAmounts & Record<GroupColumn, string | null>>(
    `SELECT ${[...groups, ...sums].join()}
     FROM (${sources.map((source) => `SELECT ${columns} FROM ${source}`).join(" UNION ALL ")}) AS parts
     ${groups.length > 0 ? `GROUP BY ${groups.join()}` : ""} HAVING count(*) > 0`,
    parameters.values,
  );
  return rows.map(({ principal_id: principal, tenant_id: tenant, route_id: route, model, ...amounts }) => {
    const keys = { principal, tenant, route, model };
    return { group: Object.fromEntries(by.map((it) => [it, keys[it] && fromKey(keys[it])])), ...amounts };
  });
}
