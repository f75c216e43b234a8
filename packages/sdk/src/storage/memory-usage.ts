import { withoutErasedIds } from "./erasure-store.ts";
import { isWithin, type Tables } from "./memory-tables.ts";
import {
  amountsOf,
  type Counter,
  keyOfCounter,
  type QuotaStore,
  tokenCountsOf,
  USAGE_AMOUNTS,
  type UsageRow,
  type UsageStore,
  type UsageTotal,
} from "./usage-store.ts";

const keyOf = ({ at, id }: UsageRow): string => `${at} ${id}`;

export function hasUsage({ usage }: Tables, rows: readonly UsageRow[]): boolean {
  return rows.some((row) => usage.has(keyOf(row)));
}

export function addUsage({ usage, counters }: Tables, rows: readonly UsageRow[]): void {
  for (const row of rows) usage.set(keyOf(row), { ...row, counters: undefined });
  for (const [key, { endsAt, count }] of tokenCountsOf(rows))
    counters.set(key, { endsAt, count: count + (counters.get(key)?.count ?? 0) });
}

export function usageStore(tables: Tables): UsageStore {
  return {
    async record(rows, startedAt = Infinity) {
      const isMarked = (mark: string): boolean => (tables.erasures.get(mark) ?? -1) >= startedAt;
      if (!hasUsage(tables, rows))
        addUsage(
          tables,
          rows.map((row) => withoutErasedIds(row, isMarked)),
        );
    },

    async query({ by, since = -Infinity, until = Infinity, ...scope }) {
      const totals = new Map<string, UsageTotal>();
      for (const row of tables.usage.values()) {
        if (row.at < since || row.at >= until || !isWithin(scope, row.principalId, row.tenantId)) continue;
        const values = {
          principal: row.principalId,
          tenant: row.tenantId,
          route: row.routeId,
          model: row.model,
        };
        const group = Object.fromEntries(by.map((dimension) => [dimension, values[dimension] ?? null]));
        const key = JSON.stringify(group);
        const total = { group, ...amountsOf(row) };
        for (const amount of USAGE_AMOUNTS) total[amount] += totals.get(key)?.[amount] ?? 0;
        totals.set(key, total);
      }
      return [...totals.values()];
    },

    fold: async () => 0,
  };
}

export function quotaStore({ counters }: Tables): QuotaStore {
  const countOf = (counter: Counter): number => counters.get(keyOfCounter(counter))?.count ?? 0;

  return {
    read: async (wanted) => wanted.map(countOf),

    async take(allowances) {
      const spent = allowances.filter((allowance) => countOf(allowance) >= allowance.limit);
      if (spent.length > 0) return spent;
      for (const [key, counter] of new Map(allowances.map((it) => [keyOfCounter(it), it])))
        counters.set(key, { endsAt: counter.endsAt, count: countOf(counter) + 1 });
      return [];
    },

    async prune(endedBefore, limit) {
      const ended = [...counters].filter(([, { endsAt }]) => endsAt < endedBefore).slice(0, limit);
      for (const [key] of ended) counters.delete(key);
      return ended.length;
    },
  };
}
