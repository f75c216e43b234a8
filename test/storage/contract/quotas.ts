import { expect, test } from "vitest";
import { type NewRecipe, open } from "../targets.ts";
import { counter, HOUR, modelCall, noise, startRun } from "./fixtures.ts";

const allow = (limit, key, rest = {}) => ({ ...counter(key, "runs", rest), limit });

export function quotaContract(recipe: NewRecipe) {
  test("a run is taken from every quota or from none, and the spent ones are named", async () => {
    const { quotas } = await open(recipe());
    const [user, org, closed] = [allow(1, noise(10_000)), allow(5, "org\0"), allow(0, "closed")];

    expect(await quotas.take([org, user])).toEqual([]);
    expect(await quotas.take([org, user])).toEqual([user]);
    expect(await quotas.take([org, closed])).toEqual([closed]);
    expect(await quotas.take([])).toEqual([]);
    expect(await quotas.read([closed, user, org, user])).toEqual([0, 1, 1, 1]);
  });

  test("each window and unit of a key counts apart, and a key that is named twice counts once", async () => {
    const { quotas } = await open(recipe());
    const [loose, strict, daily] = [allow(9, "a"), allow(2, "a"), allow(9, "a", { endsAt: 24 * HOUR })];
    for (const spent of [[], [], [strict]]) expect(await quotas.take([strict, loose, daily])).toEqual(spent);

    const next = counter("a", "runs", { startsAt: HOUR, endsAt: 2 * HOUR });
    expect(await quotas.read([loose, daily, next, counter("a", "tokens")])).toEqual([2, 2, 0, 0]);
  });

  test("of runs that race, in any order of their quotas, exactly the limit is taken", async () => {
    const { quotas } = await open(recipe());
    const both = [allow(7, "a"), allow(100, "b")];
    const outcomes = await Promise.all(
      Array.from({ length: 30 }, (_, n) => quotas.take(n % 2 ? both : both.toReversed())),
    );
    expect(outcomes.filter(({ length }) => length === 0)).toHaveLength(7);
    expect(await quotas.read(both)).toEqual([7, 7]);
  });

  test("steps that commit together lose no token", async () => {
    const stores = await open(recipe());
    const counters = [counter("a", "tokens"), counter("b", "tokens")];
    await Promise.all(
      Array.from({ length: 20 }, async (_, n) => {
        const usage = [modelCall({ counters: n % 2 ? counters : counters.toReversed() })];
        await stores.threads.commit(await startRun(stores, `${n}`), { usage });
      }),
    );
    expect(await stores.quotas.read(counters)).toEqual([220, 220]);
  });

  test("only windows that have ended are pruned, a batch at a time", async () => {
    const { quotas } = await open(recipe());
    const all = [allow(1, "a"), allow(1, "b"), allow(1, "c", { endsAt: HOUR + 1 })];
    await quotas.take(all);
    for (const count of [1, 1, 0]) expect(await quotas.prune(HOUR + 1, 1)).toBe(count);
    expect(await quotas.read(all)).toEqual([0, 0, 1]);
  });
}
