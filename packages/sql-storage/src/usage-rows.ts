// A commit only adds a row to `b4_usage`, so it locks nothing that another needs. Rows are later folded into
// `b4_usage_totals`, by spans of time, once with their principal and once without.
import { amountsOf, USAGE_AMOUNTS, type UsageAmounts, type UsageRow } from "@b4run/sdk/storage";
import { type Database, digestOf, type SqlValue, toKey, toNullableKey, type Write } from "./database.ts";
import { countTokens } from "./quota-store.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/**
 * Widest first, and each a multiple of the next. Stored totals have these, so they never change. One
 * principal's minutes would be about as many as their calls.
 */
export const SPANS = {
  withPrincipal: [32 * DAY, DAY, HOUR],
  withoutPrincipal: [32 * DAY, DAY, HOUR, MINUTE],
};

export const AMOUNT_COLUMNS: Record<keyof UsageAmounts, string> = {
  calls: "calls",
  estimatedCalls: "estimated_calls",
  inputTokens: "input_tokens",
  outputTokens: "output_tokens",
  cachedInputTokens: "cached_input_tokens",
  cacheWriteInputTokens: "cache_write_input_tokens",
  reasoningTokens: "reasoning_tokens",
};

const GROUP = "principal_id, tenant_id, route_id, model";
const AMOUNTS = USAGE_AMOUNTS.map((amount) => AMOUNT_COLUMNS[amount]).join();
const INSERT = `INSERT INTO b4_usage (called_at, call_id, ${GROUP}, ${AMOUNTS})
  SELECT called_at, call_id, ${GROUP}, ${AMOUNTS} FROM given WHERE true ON CONFLICT DO NOTHING`;

/** Both or neither: the refusal of a row that is there already is what keeps its tokens from counting twice. */
export function addUsage(rows: readonly UsageRow[]): Write[] {
  const insert: Write = {
    sql: INSERT,
    rows: rows.map((row) => {
      const amounts = amountsOf(row);
      const columns: Record<string, SqlValue> = {
        called_at: row.at,
        call_id: toKey(row.id),
        principal_id: toNullableKey(row.principalId),
        tenant_id: toNullableKey(row.tenantId),
        route_id: toKey(row.routeId),
        model: toKey(row.model),
      };
      for (const amount of USAGE_AMOUNTS) columns[AMOUNT_COLUMNS[amount]] = amounts[amount];
      return columns;
    }),
    refusal: "lease_lost",
  };
  return rows.some(({ counters }) => counters) ? [insert, countTokens(rows)] : [insert];
}

type StoredRow = Record<string, SqlValue> & {
  called_at: number;
  call_id: string;
  principal_id: string | null;
  tenant_id: string | null;
  route_id: string;
  model: string;
};

/** A row may add to seven totals, and SQLite holds the event loop while it writes them. */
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

/** If a row has been folded or erased since it was read, nothing is written, and the next pass goes on. */
async function foldOldest(database: Database, limit: number): Promise<number> {
  const rows = await database.query<StoredRow>(
    `SELECT called_at, call_id, ${GROUP}, ${AMOUNTS} FROM b4_usage WHERE is_folded = 0 ORDER BY called_at LIMIT $1`,
    [limit],
  );
  if (rows.length === 0) return 0;

  const mark: Write = {
    sql: `UPDATE b4_usage AS stored SET is_folded = 1 FROM given
          WHERE stored.called_at = given.called_at AND stored.call_id = given.call_id AND stored.is_folded = 0
            AND stored.principal_id IS NOT DISTINCT FROM given.principal_id
            AND stored.tenant_id IS NOT DISTINCT FROM given.tenant_id`,
    rows: rows.map(({ called_at, call_id, principal_id, tenant_id }) => ({
      called_at,
      call_id,
      principal_id,
      tenant_id,
    })),
    refusal: "record_changed",
    isTransient: true,
  };
  const columns = `has_principal, span, starts_at, group_key, ${GROUP}, ${AMOUNTS}`;
  const sums = Object.values(AMOUNT_COLUMNS).map(
    (column) => `${column} = stored.${column} + excluded.${column}`,
  );
  const add: Write = {
    sql: `INSERT INTO b4_usage_totals AS stored (${columns}) SELECT ${columns} FROM given WHERE true
          ON CONFLICT (has_principal, span, starts_at, group_key) DO UPDATE SET ${sums.join()}`,
    rows: [...totalsOf(rows, "withPrincipal"), ...totalsOf(rows, "withoutPrincipal")],
    isTransient: true,
  };
  return (await database.transact(database.lockQuery, [], [mark, add])) === "committed" ? rows.length : 0;
}

function totalsOf(rows: readonly StoredRow[], kind: keyof typeof SPANS): Write["rows"] {
  const has_principal = kind === "withPrincipal" ? 1 : 0;
  const groups = Map.groupBy(rows, ({ principal_id, tenant_id, route_id, model }) =>
    JSON.stringify({ principal_id: has_principal ? principal_id : null, tenant_id, route_id, model }),
  );
  return [...groups].flatMap(([json, members]) => {
    const group = { has_principal, group_key: digestOf(json), ...parseGroup(json) };
    return SPANS[kind].flatMap((span) => {
      const byStart = Map.groupBy(members, ({ called_at }) => Math.floor(called_at / span) * span);
      return [...byStart].map(([starts_at, within]) => ({ ...group, span, starts_at, ...sumsOf(within) }));
    });
  });
}

const parseGroup: (json: string) => Record<string, SqlValue> = JSON.parse;

function sumsOf(rows: readonly StoredRow[]): Record<string, number> {
  const sumOf = (column: string): number => rows.reduce((sum, row) => sum + Number(row[column]), 0);
  return Object.fromEntries(Object.values(AMOUNT_COLUMNS).map((column) => [column, sumOf(column)]));
}
