import { ERASED_BODY } from "@b4run/sdk/storage";
import { expect, test } from "vitest";
import { info, type NewRecipe, open } from "../targets.ts";
import { HOUR, insert, lapse, noise, ODD_IDS, outstanding, startIdle, startRun, wakeUp } from "./fixtures.ts";

const ALL = { limit: 100, holdMs: HOUR };
const keysOf = (wakeUps) => wakeUps.map(({ key }) => key).toSorted();

export function wakeUpContract(recipe: NewRecipe) {
  test("they are written with their commit or not at all, also one that makes the thread", async () => {
    const { leases, threads, wakeUps } = await open(recipe());
    const lease = { threadId: "t", token: "a" };
    await leases.acquire(lease, HOUR);
    const put = [wakeUp("origin"), wakeUp("timer", 5), wakeUp("spent", 6)];
    await threads.commit(lease, { info: info("t"), records: [insert(outstanding("a"))], wakeUps: { put } });
    const before = await wakeUps.list("t");
    expect(keysOf(before)).toEqual(["origin", "spent", "timer"]);

    const changes = { put: [wakeUp("timer", 9)], rearm: [{ key: "origin", dueAt: 7 }], remove: ["spent"] };
    const refused = { records: [insert(outstanding("a"))], wakeUps: changes };
    expect(await threads.commit(lease, refused)).toBe("record_changed");
    expect(await threads.commit({ ...lease, token: "b" }, { wakeUps: changes })).toBe("lease_lost");
    expect(await wakeUps.list("t")).toEqual(before);

    await threads.commit(lease, { wakeUps: changes, release: true });
    const after = (await wakeUps.list("t")).map(({ key, dueAt }) => `${key} ${dueAt}`);
    expect(after.toSorted()).toEqual(["origin 7", "timer 9"]);
  });

  test("the longest due are claimed first, none early, and each again once its hold has passed", async () => {
    const stores = await open(recipe());
    const { wakeUps } = stores;
    expect(await wakeUps.nextDue()).toBeUndefined();
    await startIdle(stores, "t", [wakeUp("never"), wakeUp("c", 30), wakeUp("a", 10), wakeUp("b", 20)]);
    expect([await wakeUps.nextDue(), await wakeUps.claim(9.5, ALL)]).toEqual([10, []]);

    expect(keysOf(await wakeUps.claim(30, { limit: 2, holdMs: 100 }))).toEqual(["a", "b"]);
    expect(await wakeUps.claim(30, ALL)).toMatchObject([{ threadId: "t", key: "c", attempts: 1 }]);
    expect([await wakeUps.nextDue(), await wakeUps.claim(129, ALL)]).toEqual([130, []]);
    expect(await wakeUps.claim(130, ALL)).toMatchObject([{ attempts: 2 }, { attempts: 2 }]);
  });

  test("one that needs its thread is not due while a lease is live, and holds up no other", async () => {
    const stores = await open(recipe());
    const { leases, wakeUps } = stores;
    const lease = await startRun(stores);
    await wakeUps.change("t", { put: [wakeUp("turn", 1), wakeUp("notify", 2, { needsThread: false })] });
    expect(await wakeUps.nextDue()).toBe(2);
    expect(keysOf(await wakeUps.claim(5, { ...ALL, limit: 1 }))).toEqual(["notify"]);
    expect(await wakeUps.claim(5, ALL)).toEqual([]);

    await lapse(leases, lease);
    expect([await wakeUps.nextDue(), keysOf(await wakeUps.claim(5, ALL))]).toEqual([1, ["turn"]]);
  });

  test("a claimant can postpone, park and finish what it holds", async () => {
    const stores = await open(recipe());
    const { wakeUps } = stores;
    await startIdle(stores, "t", [wakeUp("a", 1, { attempts: 2 })]);
    const [claim] = await wakeUps.claim(1, ALL);
    expect(await wakeUps.postpone(claim, { dueAt: 4e12 + 0.5 })).toBe(true);
    expect(await wakeUps.get("t", "a")).toMatchObject({ dueAt: expect.closeTo(4e12, -1), attempts: 3 });
    await wakeUps.postpone(claim, { dueAt: undefined, attempts: 0 });
    expect([await wakeUps.nextDue(), (await wakeUps.get("t", "a")).attempts]).toEqual([undefined, 0]);
    expect([await wakeUps.finish(claim), await wakeUps.get("t", "a")]).toEqual([true, undefined]);
  });

  test("a slow claimant undoes no later re-arming, replacement or claim", async () => {
    const stores = await open(recipe());
    const { wakeUps } = stores;
    await startIdle(stores, "t");
    const putAgain = () => wakeUps.change("t", { put: [wakeUp("a", 1)] });
    for (const overtake of [
      () => wakeUps.change("t", { rearm: [{ key: "a", dueAt: 2 }] }),
      putAgain,
      () => wakeUps.change("t", { remove: ["a"] }).then(putAgain),
      () => wakeUps.claim(2 * HOUR, ALL),
    ]) {
      await putAgain();
      const [claim] = await wakeUps.claim(1, ALL);
      await overtake();
      const current = await wakeUps.list("t");
      expect([await wakeUps.postpone(claim, { dueAt: 9 }), await wakeUps.finish(claim)]).toEqual([
        false,
        false,
      ]);
      expect(await wakeUps.list("t")).toEqual(current);
    }
  });

  test("re-arming keeps whose it is and what it holds, whatever the text, and adds one that is missing", async () => {
    const stores = await open(recipe());
    const { wakeUps } = stores;
    for (const id of ODD_IDS) {
      const kept = {
        needsThread: false,
        body: JSON.stringify(id + noise(9000)),
        principalId: id,
        tenantId: id,
      };
      await startIdle(stores, id, [wakeUp(id, undefined, { ...kept, attempts: 2 })]);
      await wakeUps.change(id, { rearm: [id, "new"].map((key) => ({ key, dueAt: 3 })) });
      const fresh = { threadId: id, dueAt: 3, attempts: 0, stamp: expect.any(String) };
      expect([await wakeUps.get(id, id), await wakeUps.get(id, "new")]).toEqual([
        { ...fresh, key: id, ...kept },
        { ...fresh, key: "new", needsThread: true, body: "null" },
      ]);
    }
  });

  test("they go with their thread, and none is written for a thread that is gone", async () => {
    const stores = await open(recipe());
    const { threads, wakeUps } = stores;
    await startIdle(stores, "other", [wakeUp("theirs", 2)]);
    const lease = await startRun(stores);
    await wakeUps.change("t", { put: [wakeUp("a", 1), wakeUp("b")] });
    await threads.deleteThread(lease);
    expect(await wakeUps.change("t", { rearm: [{ key: "a", dueAt: 1 }] })).toBe(false);
    expect([await wakeUps.list("t"), await wakeUps.nextDue()]).toEqual([[], 2]);
  });

  test("a thread with work coming is not listed as idle", async () => {
    const stores = await open(recipe());
    await startIdle(stores, "asleep", [wakeUp("timer", 4e12)]);
    await startIdle(stores, "parked", [wakeUp("origin")]);
    for (const [threadId, status] of [
      ["in review", "outstanding"],
      ["reviewed", "voided"],
    ]) {
      await startIdle(stores, threadId);
      const record = { ...outstanding("a"), threadId, kind: "review", lookup: "inbox", status };
      await stores.records.write(threadId, { records: [insert(record)] });
    }
    const page = { sortBy: "updatedAt", order: "asc", offset: 0, limit: 9, idleSince: 2 };
    expect((await stores.threads.listThreads(page)).map(({ id }) => id)).toEqual(["parked", "reviewed"]);
  });

  test("an erasure leaves nothing of a principal in them, on whoever's thread, and has their work ended", async () => {
    const stores = await open(recipe());
    const { erasure, wakeUps } = stores;
    const ann = { principalId: "ann", tenantId: "acme", body: '"secret"' };
    await startIdle(stores, "t", [
      wakeUp("call", undefined, ann),
      wakeUp("notify", 5, { ...ann, needsThread: false }),
      wakeUp("namesake", 5, { ...ann, tenantId: "globex" }),
      wakeUp("colleague", 5, { ...ann, principalId: "bo" }),
    ]);
    expect((await erasure.tenantsOf("ann")).toSorted()).toEqual(["acme", "globex"]);
    await expect(erasure.clearWakeUps({})).rejects.toThrow("Name a principal or a tenant.");

    expect(await erasure.clearWakeUps({ principalId: "ann", tenantId: "acme" })).toBe(2);
    expect(await wakeUps.get("t", "call")).toEqual({
      ...wakeUp("call", 0, { body: ERASED_BODY }),
      threadId: "t",
      attempts: 0,
      stamp: expect.any(String),
    });
    const whole = (await wakeUps.list("t")).filter(({ body }) => body === ann.body);
    expect(keysOf(whole)).toEqual(["colleague", "namesake"]);
    expect(await erasure.clearWakeUps({ tenantId: "acme" })).toBe(1);
  });
}
