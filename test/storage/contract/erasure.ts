import { expect, test } from "vitest";
import { type NewRecipe, open } from "../targets.ts";
import { callsBy, HOUR, lapse, modelCall, startRun } from "./fixtures.ts";

const PEOPLE = [
  { principalId: "ann", tenantId: "acme" },
  { principalId: "ann", tenantId: "other" },
  { principalId: "ann" },
  { principalId: "bob", tenantId: "acme" },
];
const grantTo = ({ principalId: id, tenantId }) => ({
  holder: { kind: "principal", id, tenantId },
  routeId: "/chat",
  tool: "refund",
});
const nameOf = ({ principalId, tenantId = null }) => `${principalId},${tenantId}`;
const callsOfEach = () => PEOPLE.map((person) => modelCall(person));

export function erasureContract(recipe: NewRecipe) {
  test.each([
    [{ principalId: "ann", tenantId: "acme" }, ["ann,acme"], { "null,acme": 1 }],
    [{ principalId: "ann", tenantId: null }, ["ann,null"], { "null,null": 1 }],
    [
      { principalId: "ann" },
      ["ann,acme", "ann,other", "ann,null"],
      { "null,acme": 1, "null,other": 1, "null,null": 1 },
    ],
    [{ tenantId: "acme" }, ["ann,acme", "bob,acme"], { "null,null": 2 }],
  ])(
    "forgetting %j takes their grants and ids, and leaves the amounts",
    async (subject, erased, nameless) => {
      const stores = await open(recipe());
      const { threads, usage, erasure } = stores;
      const kept = PEOPLE.map(nameOf).filter((name) => !erased.includes(name));
      const startedAt = Date.now();
      await threads.commit(await startRun(stores), { grants: PEOPLE.map(grantTo), usage: callsOfEach() });
      await usage.fold(10);
      await usage.record(callsOfEach());
      for (const person of PEOPLE)
        await stores.leases.acquire({ threadId: nameOf(person), token: "mine", ...person }, HOUR);

      const grants = await erasure.grantsOf(subject);
      expect(new Set(grants.map(({ holder }) => nameOf({ ...holder, principalId: holder.id })))).toEqual(
        new Set(erased),
      );
      const leases = await erasure.leasesOf(subject);
      expect(new Set(leases)).toEqual(new Set(erased.map((threadId) => ({ threadId, token: "mine" }))));
      expect(await erasure.forget(subject)).toEqual({ grants: erased.length, usageRows: 2 * erased.length });
      // From runs that were still going.
      await usage.record(callsOfEach(), startedAt);
      await usage.fold(10);

      for (const person of PEOPLE)
        expect(await threads.hasGrant(grantTo(person))).toBe(kept.includes(nameOf(person)));
      const expected = Object.fromEntries(
        [...kept.map((name) => [name, 1]), ...Object.entries(nameless)].map(([name, calls]) => [
          name,
          calls * 3,
        ]),
      );
      // The first reads totals, and the second the rows themselves.
      for (const range of [{}, { since: 1000, until: 1001 }]) {
        expect(await callsBy(stores, ["principal", "tenant"], range)).toEqual(expected);
        expect("acme" in (await callsBy(stores, ["tenant"], range))).toBe("principalId" in subject);
      }
    },
  );

  test("an id that comes back after its erasure starts afresh", async () => {
    const stores = await open(recipe());
    const { usage, erasure } = stores;
    const ann = { principalId: "ann" };
    await usage.record([modelCall(ann)]);
    await usage.fold(10);
    await erasure.forget(ann);

    await usage.record([modelCall(ann)], Date.now() + 1);
    await erasure.prune(1);
    await usage.record([modelCall(ann)], 0);
    await erasure.prune(Date.now() + 1);
    await usage.record([modelCall(ann)], 0);
    await usage.fold(10);
    expect(await callsBy(stores, ["principal"])).toEqual({ ann: 2, null: 2 });
  });

  test("an erasure that races with folding misses no row", async () => {
    const stores = await open(recipe());
    await stores.usage.record(Array.from({ length: 600 }, () => modelCall({ principalId: "ann" })));
    await Promise.all([stores.erasure.forget({ principalId: "ann" }), stores.usage.fold(600)]);
    await stores.usage.fold(600);
    expect(await callsBy(stores, ["principal"])).toEqual({ null: 600 });
  });

  test("a lapsed lease goes with its runner, and a live one stays", async () => {
    const { leases, erasure } = await open(recipe());
    const [live, lapsed] = ["live", "lapsed"].map((threadId) => ({ threadId, token: "mine", runId: "r" }));
    for (const lease of [live, lapsed]) await leases.acquire({ ...lease, principalId: "ann" }, HOUR);
    await lapse(leases, lapsed);
    expect(await erasure.leasesOf({ principalId: "ann" })).toEqual([live]);
    await erasure.forget({ principalId: "ann" });
    expect([await leases.find("live"), await leases.prune(10)]).toEqual([live, 0]);
  });

  test("an id's tenants are known from its threads, its grants and its usage", async () => {
    const stores = await open(recipe());
    const lease = await startRun(stores, "t", { ownerId: "ann" });
    await stores.threads.commit(lease, {
      grants: [
        grantTo({ principalId: "ann", tenantId: "granted" }),
        grantTo({ principalId: "bob", tenantId: "his" }),
      ],
      usage: [modelCall({ principalId: "ann", tenantId: "folded" })],
    });
    await stores.usage.fold(10);
    await stores.usage.record([modelCall({ principalId: "ann", tenantId: 'new"' })]);
    expect(new Set(await stores.erasure.tenantsOf("ann"))).toEqual(
      new Set([null, "granted", "folded", 'new"']),
    );
    expect(await stores.erasure.tenantsOf("nobody")).toEqual([]);
  });

  test("a subject that names nobody is refused", async () => {
    const { erasure } = await open(recipe());
    for (const method of ["forget", "grantsOf", "leasesOf"])
      for (const subject of [{}, { tenantId: null }])
        await expect(erasure[method](subject)).rejects.toThrow("Name a principal or a tenant.");
  });
}
