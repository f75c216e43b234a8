import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type NewRecipe, open } from "../targets.ts";
import {
  callsBy,
  counter,
  HOUR,
  lapse,
  modelCall,
  noise,
  ODD_IDS,
  startRun,
  stillOutstanding,
} from "./fixtures.ts";

const TOKENS = counter("org", "tokens");

export function usageContract(recipe: NewRecipe) {
  test("a call counts once, with its tokens, however often it is sent, and outlives its thread", async () => {
    const stores = await open(recipe());
    const { threads, usage, quotas } = stores;
    const lease = await startRun(stores);
    const details = { cachedInputTokens: 4, cacheWriteInputTokens: 3, reasoningTokens: 2, isEstimated: true };
    const step = {
      usage: [modelCall({ ...details, counters: [TOKENS, TOKENS] }), modelCall({ counters: [TOKENS] })],
    };

    expect(await threads.commit(lease, step)).toBe("committed");
    expect(await threads.commit(lease, step)).toBe("lease_lost");
    await usage.fold(10);
    await usage.record(step.usage);
    await threads.deleteThread(lease);

    const { isEstimated: _, ...tokens } = details;
    expect(await usage.query({ by: [] })).toStrictEqual([
      { group: {}, calls: 2, estimatedCalls: 1, inputTokens: 20, outputTokens: 2, ...tokens },
    ]);
    expect(await quotas.read([TOKENS])).toEqual([22]);
  });

  test("a commit that is refused counts nothing, and its calls can be recorded without it", async () => {
    const stores = await open(recipe());
    const { threads, usage, quotas } = stores;
    const lease = await startRun(stores);
    const rows = [modelCall({ counters: [TOKENS] })];

    expect(await threads.commit(lease, { usage: rows, records: [stillOutstanding("a")] })).toBe(
      "record_changed",
    );
    await lapse(stores.leases, lease);
    expect(await threads.commit(lease, { usage: rows })).toBe("lease_lost");
    await usage.record([]);
    expect([await usage.query({ by: [] }), await quotas.read([TOKENS])]).toEqual([[], [0]]);

    await Promise.all([usage.record(rows), usage.record(rows)]);
    expect([await callsBy(stores, ["model"]), await quotas.read([TOKENS])]).toEqual([{ small: 1 }, [11]]);
  });

  test("odd names and absurd numbers of tokens cost no commit", async () => {
    const stores = await open(recipe());
    const names = [...ODD_IDS, noise(10_000)];
    const odd = { inputTokens: 1e30, outputTokens: Number.NaN, cachedInputTokens: -1, reasoningTokens: 1.4 };
    const rows = names.map((it) =>
      modelCall({ principalId: it, tenantId: it, routeId: it, model: it, ...odd }),
    );
    expect(await stores.threads.commit(await startRun(stores), { usage: rows })).toBe("committed");
    await stores.usage.fold(100);

    for (const name of names) {
      expect(
        await stores.usage.query({ by: ["principal", "tenant", "route", "model"], principalId: name }),
      ).toMatchObject([
        {
          group: { principal: name, tenant: name, route: name, model: name },
          inputTokens: 2 ** 31 - 1,
          outputTokens: 0,
          cachedInputTokens: 0,
          reasoningTokens: 1,
        },
      ]);
    }
  });

  test("totals are exact to the millisecond before, while and after rows are folded", async () => {
    const stores = await open(recipe());
    // On and around the edges of minutes and hours.
    const start = 640 * 32 * 24 * HOUR;
    const offsets = [0, 60_000, HOUR, 25 * HOUR, 33 * 24 * HOUR, 64 * 24 * HOUR + 30_000];
    const times = offsets.flatMap((offset) => [-1, 0, 1].map((step) => start + offset + step));
    const rows = times.flatMap((at) => [
      modelCall({ at, principalId: "ann", tenantId: "acme" }),
      modelCall({ at, principalId: "bob", tenantId: "acme", model: "large" }),
      modelCall({ at }),
    ]);
    await stores.usage.record(rows);

    async function expectExact() {
      for (const [index, since] of times.entries()) {
        const range = { since, until: times[(index * 7 + 17) % times.length] };
        const calls = times.filter((at) => at >= range.since && at < range.until).length;
        expect(await callsBy(stores, ["principal"], range)).toEqual(
          calls ? { ann: calls, bob: calls, null: calls } : {},
        );
        expect(await callsBy(stores, ["tenant"], range)).toEqual(
          calls ? { acme: 2 * calls, null: calls } : {},
        );
        expect(await callsBy(stores, ["model", "route"], { since, tenantId: "acme" })).toEqual({
          "small,/chat": times.length - index,
          "large,/chat": times.length - index,
        });
      }
    }
    await expectExact();
    await Promise.all([stores.usage.fold(20), stores.usage.fold(7), stores.usage.fold(20), expectExact()]);
    await stores.usage.fold(1000);
    await expectExact();
    expect(await stores.usage.fold(1000)).toBe(0);
  });

  test("calls that come late, or from a clock that is ahead, count in their own period", async () => {
    const stores = await open(recipe());
    const time = fc.integer({ min: 0, max: 12 }).map((quarters) => (quarters * HOUR) / 4 + 30_000);
    const batches = fc.array(fc.array(fc.tuple(time, fc.integer({ min: 1, max: 9 }))), { maxLength: 4 });
    const property = fc.asyncProperty(batches, time, time, async (folds, since, until) => {
      const tenantId = crypto.randomUUID();
      for (const calls of folds) {
        await stores.usage.record(calls.map(([at, inputTokens]) => modelCall({ at, inputTokens, tenantId })));
        await Promise.all([stores.usage.fold(2), stores.usage.fold(1000)]);
      }
      const within = folds.flat().filter(([at]) => at >= since && at < until);
      const expected = {
        calls: within.length,
        inputTokens: within.reduce((sum, [, tokens]) => sum + tokens, 0),
      };
      for (const by of [[], ["principal"]])
        expect(await stores.usage.query({ by, tenantId, since, until })).toMatchObject(
          within.length > 0 ? [expected] : [],
        );
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
}
