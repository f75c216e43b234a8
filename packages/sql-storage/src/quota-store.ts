// A counter is the sum of its rows. Its key is stored as a digest, since it often holds someone's id.
import {
  type Allowance,
  type Counter,
  keyOfCounter,
  type QuotaStore,
  tokenCountsOf,
  type UsageRow,
} from "@b4run/sdk/storage";
import { type Database, digestOf, NO_GUARD, type Write } from "./database.ts";

/** On Postgres a commit keeps its rows locked until it is on disk, so a busy tenant's would queue for just one. */
const TOKEN_SHARDS = 16;

/** In one order, here and in `takeRun`, so that two transactions cannot deadlock. */
export function countTokens(rows: readonly UsageRow[]): Write {
  const shard = Math.floor(Math.random() * TOKEN_SHARDS);
  return {
    sql: `INSERT INTO b4_quota_counts AS stored (counter, shard, ends_at, used)
          SELECT counter, shard, ends_at, used FROM given WHERE true ORDER BY counter
          ON CONFLICT (counter, shard) DO UPDATE SET used = stored.used + excluded.used`,
    rows: Array.from(tokenCountsOf(rows), ([key, { endsAt, count }]) => ({
      counter: digestOf(key),
      shard,
      ends_at: endsAt,
      used: count,
    })),
  };
}

const idOf = (counter: Counter): string => digestOf(keyOfCounter(counter));

/** Runs have one row, whose lock is what makes their count exact. */
function takeRun(allowances: readonly Allowance[]): Write {
  const strictestLast = allowances.toSorted((a, b) => b.limit - a.limit);
  return {
    sql: `INSERT INTO b4_quota_counts AS stored (counter, shard, ends_at, used)
          SELECT counter, 0, ends_at, 1 FROM given WHERE most > 0 ORDER BY counter
          ON CONFLICT (counter, shard) DO UPDATE SET used = stored.used + 1
          WHERE stored.used < (SELECT most FROM given WHERE given.counter = stored.counter)`,
    rows: Array.from(new Map(strictestLast.map((it) => [idOf(it), it])), ([counter, { endsAt, limit }]) => ({
      counter,
      ends_at: endsAt,
      most: Math.min(Math.ceil(limit), Number.MAX_SAFE_INTEGER),
    })),
    refusal: "record_changed",
  };
}

export function createSqlQuotaStore(database: Database): QuotaStore {
  async function read(counters: readonly Counter[]): Promise<number[]> {
    const ids = counters.map(idOf);
    const rows = await database.query<{ counter: string; used: number }>(
      `SELECT counter, CAST(sum(used) AS BIGINT) AS used FROM b4_quota_counts
       WHERE counter IN (${database.elementsOf("$1")}) GROUP BY counter`,
      [JSON.stringify(ids)],
    );
    return ids.map((id) => rows.find(({ counter }) => counter === id)?.used ?? 0);
  }

  return {
    read,

    async take(allowances) {
      if (allowances.length === 0) return [];
      if ((await database.transact(NO_GUARD, [], [takeRun(allowances)])) === "committed") return [];
      const counts = await read(allowances);
      const spent = allowances.filter(({ limit }, index) => (counts[index] ?? 0) >= limit);
      // Counts only grow, so this finds none only if the window was pruned in between.
      return spent.length > 0 ? spent : [...allowances];
    },

    prune: (endedBefore, limit) =>
      database.execute(
        `DELETE FROM b4_quota_counts
         WHERE (counter, shard) IN (SELECT counter, shard FROM b4_quota_counts WHERE ends_at < $1 LIMIT $2)`,
        [endedBefore, limit],
        { isTransient: true },
      ),
  };
}
