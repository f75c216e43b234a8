// A commit only adds a row to `b4_usage`, so it locks nothing that another needs. Totals are made later.
import { amountsOf, USAGE_AMOUNTS, type UsageAmounts, type UsageRow } from "@b4run/sdk/storage";
import { type SqlValue, toKey, toNullableKey, type Write } from "./database.ts";
import { countTokens } from "./quota-store.ts";

export const AMOUNT_COLUMNS: Record<keyof UsageAmounts, string> = {
  calls: "calls",
  estimatedCalls: "estimated_calls",
  inputTokens: "input_tokens",
  outputTokens: "output_tokens",
  cachedInputTokens: "cached_input_tokens",
  cacheWriteInputTokens: "cache_write_input_tokens",
  reasoningTokens: "reasoning_tokens",
};

export const GROUP = "principal_id, tenant_id, route_id, model";
export const AMOUNTS: string = USAGE_AMOUNTS.map((amount) => AMOUNT_COLUMNS[amount]).join();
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
