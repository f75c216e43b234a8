// Rows of `b4_usage` are folded into running totals: for each group, all that it had used by the end of each span in
// which it made a call. So the usage of any period is the difference of two totals, however many calls it holds.
import { USAGE_AMOUNTS, type UsageAmounts } from "@b4run/sdk/storage";
import { type Database, digestOf, type SqlValue, type Write } from "./database.ts";
import { AMOUNT_COLUMNS, AMOUNTS, GROUP } from "./usage-rows.ts";

/** Each call counts in a group of each kind. One principal's minutes would be about as many as their calls. */
export const KINDS = {
  withPrincipal: { has_principal: 1, spanMs: 3_600_000 },
  withoutPrincipal: { has_principal: 0, spanMs: 60_000 },
} as const;

/** In the order of `USAGE_AMOUNTS`. Stored as JSON, so that one look-up of one value gives them all. */
export type Sums = readonly number[];

export const NOTHING: Sums = USAGE_AMOUNTS.map(() => 0);
export const parseSums: (json: string) => Sums = JSON.parse;

export function add(sums: Sums, more: Sums, sign: 1 | -1 = 1): Sums {
  return sums.map((sum, index) => sum + sign * (more[index] ?? 0));
}

export function toAmounts(sums: Sums): UsageAmounts {
  const [calls = 0, estimatedCalls = 0, inputTokens = 0, outputTokens = 0, ...details] = sums;
  const [cachedInputTokens = 0, cacheWriteInputTokens = 0, reasoningTokens = 0] = details;
  return {
    calls,
    estimatedCalls,
    inputTokens,
    outputTokens,
    cachedInputTokens,
    cacheWriteInputTokens,
    reasoningTokens,
  };
}

interface Group extends Record<string, SqlValue> {
  principal_id: string | null;
  tenant_id: string | null;
  route_id: string;
  model: string;
}

type Call = Group & { called_at: number; call_id: string };

/** What some calls add to one group, by the start of their span. */
interface Addition {
  group: Group & { has_principal: number; group_key: string };
  bySpan: Map<number, Sums>;
}

/** One of a group's totals. `version` goes up at each fold. */
interface StoredTotal {
  group_key: string;
  group_id: string;
  version: number;
  starts_at: number;
  sums: string;
}

/** SQLite holds the event loop while it writes them. */
const ROWS_AT_ONCE = 100;

export async function fold(database: Database, limit: number): Promise<number> {
  let count = 0;
  while (count < limit) {
    const folded = await foldOldest(database, Math.min(limit - count, ROWS_AT_ONCE));
    count += folded;
    if (folded < ROWS_AT_ONCE) break;
  }
  return count;
}

/** If a row or a group has changed since it was read, nothing is written, and the next pass goes on. */
async function foldOldest(database: Database, limit: number): Promise<number> {
  const calls = await database.query<Call>(
    `SELECT called_at, call_id, ${GROUP}, ${AMOUNTS} FROM b4_usage WHERE is_folded = 0 ORDER BY called_at LIMIT $1`,
    [limit],
  );
  if (!calls[0]) return 0;

  const additions = additionsOf(calls);
  const stored = await readTotals(database, additions, calls[0].called_at);
  const changes = additions.map((it) => changeOf(it, stored.get(it.group.group_key) ?? []));
  const writes: Write[] = [
    {
      sql: `UPDATE b4_usage AS stored SET is_folded = 1 FROM given
            WHERE stored.called_at = given.called_at AND stored.call_id = given.call_id AND stored.is_folded = 0
              AND stored.principal_id IS NOT DISTINCT FROM given.principal_id
              AND stored.tenant_id IS NOT DISTINCT FROM given.tenant_id`,
      rows: calls.map(({ called_at, call_id, principal_id, tenant_id }) => ({
        called_at,
        call_id,
        principal_id,
        tenant_id,
      })),
      refusal: "record_changed",
    },
    {
      sql: `INSERT INTO b4_usage_groups (group_id, version, last_span, has_principal, group_key, ${GROUP})
            SELECT group_id, version, last_span, has_principal, group_key, ${GROUP} FROM given WHERE true ON CONFLICT DO NOTHING`,
      rows: changes.map(({ group }) => group).filter(({ version }) => version === 1),
      refusal: "record_changed",
    },
    {
      sql: `UPDATE b4_usage_groups AS stored SET version = given.version, last_span = given.last_span FROM given
            WHERE stored.group_id = given.group_id AND stored.version = given.version - 1 AND stored.group_key IS NOT NULL`,
      rows: changes.map(({ group }) => group).filter(({ version }) => version !== 1),
      refusal: "record_changed",
    },
    {
      sql: `INSERT INTO b4_usage_totals (group_id, starts_at, sums) SELECT group_id, starts_at, sums FROM given WHERE true
            ON CONFLICT (group_id, starts_at) DO UPDATE SET sums = excluded.sums`,
      rows: changes.flatMap(({ totals }) => totals),
    },
  ];
  const due = writes.filter(({ rows }) => rows.length > 0).map((write) => ({ ...write, isTransient: true }));
  return (await database.transact(database.lockQuery, [], due)) === "committed" ? calls.length : 0;
}

function additionsOf(calls: readonly Call[]): Addition[] {
  const additions = new Map<string, Addition>();
  for (const call of calls) {
    const sums = USAGE_AMOUNTS.map((amount) => Number(call[AMOUNT_COLUMNS[amount]]));
    const { tenant_id, route_id, model } = call;
    for (const { has_principal, spanMs } of Object.values(KINDS)) {
      const ids = {
        has_principal,
        principal_id: has_principal ? call.principal_id : null,
        tenant_id,
        route_id,
        model,
      };
      const json = JSON.stringify(ids);
      const addition: Addition = additions.get(json) ?? {
        group: { ...ids, group_key: digestOf(json) },
        bySpan: new Map(),
      };
      const start = Math.floor(call.called_at / spanMs) * spanMs;
      addition.bySpan.set(start, add(addition.bySpan.get(start) ?? NOTHING, sums));
      additions.set(json, addition);
    }
  }
  return [...additions.values()];
}

/** By a group's key: its total as of that time, and those after it. Calls mostly come in order, so that is one. */
async function readTotals(
  database: Database,
  additions: readonly Addition[],
  since: number,
): Promise<Map<string, StoredTotal[]>> {
  const latest = `SELECT max(starts_at) FROM b4_usage_totals WHERE group_id = found.group_id AND starts_at <= $2`;
  // The `LIMIT` makes the planner begin with these few groups.
  const rows = await database.query<StoredTotal>(
    `SELECT group_key, asked.group_id, version, starts_at, sums
     FROM (SELECT group_key, group_id, version, coalesce((${latest}), ${Number.MIN_SAFE_INTEGER}) AS first_span
           FROM b4_usage_groups AS found WHERE group_key IN (${database.elementsOf("$1")}) LIMIT ${2 * ROWS_AT_ONCE}) AS asked
     JOIN b4_usage_totals AS totals ON totals.group_id = asked.group_id AND starts_at >= first_span`,
    [JSON.stringify(additions.map(({ group }) => group.group_key)), since],
  );
  return Map.groupBy(rows, ({ group_key }) => group_key);
}

/** A call adds to the total of its span, and of each later one. */
function changeOf(
  { group, bySpan }: Addition,
  stored: readonly StoredTotal[],
): { group: Write["rows"][number]; totals: Write["rows"] } {
  const { group_id = crypto.randomUUID(), version = 0 } = stored[0] ?? {};
  const before = new Map(stored.map(({ starts_at, sums }) => [starts_at, parseSums(sums)]));
  const starts = [...new Set([...before.keys(), ...bySpan.keys()])].toSorted((a, b) => a - b);

  const totals: Write["rows"][number][] = [];
  let [had, added] = [NOTHING, NOTHING];
  for (const starts_at of starts) {
    had = before.get(starts_at) ?? had;
    const more = bySpan.get(starts_at);
    if (more) added = add(added, more);
    if (added !== NOTHING) totals.push({ group_id, starts_at, sums: JSON.stringify(add(had, added)) });
  }
  return { group: { group_id, version: version + 1, last_span: starts.at(-1) ?? 0, ...group }, totals };
}
