// What models have cost, and the counters that quotas are held to. Both outlive their thread.

/** Whose data is meant. A field that is left out matches any, and a null tenant means those with none. */
export interface Scope {
  principalId?: string;
  tenantId?: string | null;
}

/** One call of a model. */
export interface UsageRow {
  /** Unique to the call. With `at`, it is how a second copy is known. */
  id: string;
  at: number;
  principalId?: string;
  tenantId?: string;
  routeId: string;
  model: string;
  inputTokens: number;
  outputTokens: number;
  cachedInputTokens?: number;
  cacheWriteInputTokens?: number;
  reasoningTokens?: number;
  isEstimated?: boolean;
  /** Each gains the call's input and output tokens, once. */
  counters?: readonly Counter[];
}

export const USAGE_AMOUNTS = [
  "calls",
  "estimatedCalls",
  "inputTokens",
  "outputTokens",
  "cachedInputTokens",
  "cacheWriteInputTokens",
  "reasoningTokens",
] as const;

export type UsageAmounts = Record<(typeof USAGE_AMOUNTS)[number], number>;

const MAX_TOKENS = 2 ** 31 - 1;

/** A provider may report any number, and one that a column refuses would cost the step its commit. */
export function amountsOf(row: UsageRow): UsageAmounts {
  const whole = (tokens = 0): number => (tokens > 0 ? Math.min(Math.round(tokens), MAX_TOKENS) : 0);
  return {
    calls: 1,
    estimatedCalls: row.isEstimated ? 1 : 0,
    inputTokens: whole(row.inputTokens),
    outputTokens: whole(row.outputTokens),
    cachedInputTokens: whole(row.cachedInputTokens),
    cacheWriteInputTokens: whole(row.cacheWriteInputTokens),
    reasoningTokens: whole(row.reasoningTokens),
  };
}

export type UsageDimension = "principal" | "tenant" | "route" | "model";

export interface UsageQuery extends Scope {
  /** With none, there is at most one total. */
  by: readonly UsageDimension[];
  /** Calls from this millisecond on. */
  since?: number;
  /** Calls before this millisecond. */
  until?: number;
}

export interface UsageTotal extends UsageAmounts {
  /** Has the dimensions that were asked for. Null where there was no principal or tenant, or it is erased. */
  group: Partial<Record<UsageDimension, string | null>>;
}

export interface UsageStore {
  /**
   * For calls that no commit carries. All or nothing, and nothing if one of them is there already. An id
   * that has been erased since `startedAt`, the start of their run, is left off.
   */
  record(rows: readonly UsageRow[], startedAt?: number): Promise<void>;
  /** Exact at once, whatever has been folded. In no order. */
  query(query: UsageQuery): Promise<UsageTotal[]>;
  /** Adds up to `limit` new rows to the totals that keep queries cheap. Resolves to how many. */
  fold(limit: number): Promise<number>;
}

export interface Counter {
  key: string;
  unit: "runs" | "tokens";
  startsAt: number;
  endsAt: number;
}

export interface Allowance extends Counter {
  limit: number;
}

export interface QuotaStore {
  /** In this order, and of one instant. */
  read(counters: readonly Counter[]): Promise<number[]>;
  /**
   * Adds one to each counter, or to none if any has reached its limit. Exact across processes. Resolves to
   * those that have reached it, so to none if the run was taken.
   */
  take<Asked extends Allowance>(allowances: readonly Asked[]): Promise<Asked[]>;
  /** Deletes up to `limit` rows of the windows that ended before this time. Resolves to how many. */
  prune(endedBefore: number, limit: number): Promise<number>;
}

export function keyOfCounter({ key, unit, startsAt, endsAt }: Counter): string {
  return JSON.stringify([key, unit, startsAt, endsAt]);
}

/** What these calls add to each of their counters, by its key. */
export function tokenCountsOf(rows: readonly UsageRow[]): Map<string, { endsAt: number; count: number }> {
  const counts = new Map<string, { endsAt: number; count: number }>();
  for (const row of rows) {
    const { inputTokens, outputTokens } = amountsOf(row);
    for (const [key, { endsAt }] of new Map(row.counters?.map((it) => [keyOfCounter(it), it])))
      counts.set(key, { endsAt, count: (counts.get(key)?.count ?? 0) + inputTokens + outputTokens });
  }
  return counts;
}

const WINDOW_MS = { minute: 60_000, hour: 3_600_000, day: 86_400_000 };

/** The window of UTC that holds this time. */
export function windowOf(
  per: keyof typeof WINDOW_MS | "month",
  time: number,
): Pick<Counter, "startsAt" | "endsAt"> {
  if (per !== "month") {
    const startsAt = time - (time % WINDOW_MS[per]);
    return { startsAt, endsAt: startsAt + WINDOW_MS[per] };
  }
  const date = new Date(time);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  return { startsAt: Date.UTC(year, month), endsAt: Date.UTC(year, month + 1) };
}
