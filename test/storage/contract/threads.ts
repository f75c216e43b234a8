import { expect, test } from "vitest";
import { info, type NewRecipe, open } from "../targets.ts";
import { lapse, noise, ODD_IDS, startRun } from "./fixtures.ts";

const EVERY = { sortBy: "createdAt", order: "asc", offset: 0, limit: 100 };
const grant = (kind, id, rest = {}) => ({ holder: { kind, id }, routeId: "/chat", tool: "refund", ...rest });
const entry = { sequence: 0, body: "{}" };

export function threadContract(recipe: NewRecipe) {
  test("a thread is saved and replaced by its holder alone", async () => {
    const stores = await open(recipe());
    const { threads } = stores;
    expect(await threads.getThread("t")).toBeUndefined();
    const lease = await startRun(stores);
    const changed = info("t", {
      ownerId: "ann",
      routeId: "/chat",
      updatedAt: Date.now(),
    });
    expect(await threads.commit(lease, { info: changed })).toBe("committed");

    expect(await threads.commit({ ...lease, token: "other" }, { info: info("t") })).toBe("lease_lost");
    await lapse(stores.leases, lease);
    expect(await threads.commit(lease, { info: info("t") })).toBe("lease_lost");
    expect(await threads.listThreads({ ...EVERY, ownerId: "ann" })).toEqual([changed]);
    expect(await threads.getThread("t")).toEqual(changed);
  });

  test("threads are listed by either time, by owner and in pages, with ties in the order of their ids", async () => {
    const stores = await open(recipe());
    await startRun(stores, "a", { createdAt: 9, updatedAt: 30, ownerId: "ann" });
    await startRun(stores, "B", { createdAt: 9, updatedAt: 200, ownerId: "bob" });
    await startRun(stores, "c", { createdAt: 10, updatedAt: 10, ownerId: "ann" });
    await startRun(stores, "d", { createdAt: 1, updatedAt: 2 ** 45 });
    const list = async (page) =>
      (await stores.threads.listThreads({ ...EVERY, ...page })).map(({ id }) => id).join("");

    expect(await list({})).toBe("dBac");
    expect(await list({ order: "desc" })).toBe("caBd");
    expect(await list({ sortBy: "updatedAt" })).toBe("caBd");
    expect(await list({ offset: 1, limit: 2 })).toBe("Ba");
    expect(await list({ ownerId: "ann", offset: 1 })).toBe("c");
    expect(await list({ ownerId: "" })).toBe("");
  });

  test("a grant holds for one holder, route and tool, and can be given twice at once", async () => {
    const stores = await open(recipe());
    const { threads } = stores;
    const leases = [await startRun(stores, "t"), await startRun(stores, "u")];
    await Promise.all(leases.map((lease) => threads.commit(lease, { grants: [grant("principal", "ann")] })));

    expect(await threads.hasGrant(grant("principal", "ann"))).toBe(true);
    expect(await threads.hasGrant(grant("principal", "bob"))).toBe(false);
    expect(await threads.hasGrant(grant("thread", "ann"))).toBe(false);
    expect(await threads.hasGrant(grant("principal", "ann", { routeId: "/other" }))).toBe(false);
    expect(await threads.hasGrant(grant("principal", "ann", { tool: "other" }))).toBe(false);
  });

  test("a grant stays within its tenant, and only its holder lists it or takes it back", async () => {
    const stores = await open(recipe());
    const { threads } = stores;
    const [ann, acmeAnn, otherAnn] = [undefined, "acme", "other"].map((tenantId) => ({
      kind: "principal",
      id: "ann",
      tenantId,
    }));
    const thread = { kind: "thread", id: "t" };
    const to = (holder, tool = "refund") => ({ holder, routeId: "/chat", tool });
    await threads.commit(await startRun(stores), {
      grants: [to(acmeAnn), to(acmeAnn, "notify"), to(ann), to(thread)],
    });

    const listed = await threads.listGrants(acmeAnn);
    const id = expect.stringMatching(/^[\w-]+$/);
    expect(listed).toStrictEqual(["notify", "refund"].map((tool) => ({ id, routeId: "/chat", tool })));
    expect([await threads.hasGrant(to(otherAnn)), await threads.listGrants(otherAnn)]).toEqual([false, []]);
    expect(await threads.hasGrant(to(ann, "notify"))).toBe(false);

    for (const stranger of [ann, otherAnn, thread])
      expect(await threads.revokeGrant(stranger, listed[1].id)).toBe(false);
    expect(await threads.revokeGrant(acmeAnn, listed[1].id)).toBe(true);
    expect(await threads.revokeGrant(acmeAnn, listed[1].id)).toBe(false);
    expect([await threads.hasGrant(to(acmeAnn)), await threads.listGrants(acmeAnn)]).toEqual([
      false,
      [listed[0]],
    ]);
    for (const holder of [ann, thread])
      expect(await threads.listGrants(holder)).toMatchObject([{ tool: "refund" }]);
  });

  test("deleting a thread takes its entries, events and grants, and nobody else's", async () => {
    const stores = await open(recipe());
    const { threads, events } = stores;
    const [doomed, kept] = [await startRun(stores, "t"), await startRun(stores, "u")];
    await threads.commit(doomed, { grants: [grant("principal", "t")] });
    for (const lease of [doomed, kept]) {
      await threads.commit(lease, { entry });
      await events.append(lease, entry);
      await threads.commit(lease, { grants: [grant("thread", lease.threadId)] });
    }
    const remains = async (lease) => [
      await threads.getThread(lease.threadId),
      (await threads.read(lease.threadId)).entries,
      await events.read(lease, 0),
      await threads.hasGrant(grant("thread", lease.threadId)),
    ];

    expect(await threads.deleteThread({ ...kept, token: doomed.token })).toBe(false);
    expect(await threads.deleteThread(doomed)).toBe(true);
    expect(await threads.deleteThread(doomed)).toBe(false);
    await lapse(stores.leases, kept);
    expect(await threads.deleteThread(kept)).toBe(false);

    expect(await remains(doomed)).toEqual([undefined, [], [], false]);
    expect(await remains(kept)).toEqual([info("u"), [entry.body], [entry], true]);
    expect(await threads.hasGrant(grant("principal", "t"))).toBe(true);
  });

  test("owners with odd or very long ids keep their own threads, metadata and grants", async () => {
    const stores = await open(recipe());
    const { threads } = stores;
    for (const [index, ownerId] of [...ODD_IDS, noise(10_000)].entries()) {
      const rest = {
        ownerId,
        metadata: JSON.parse(`{"__proto__":{"lc":1},"name":${JSON.stringify(ownerId)}}`),
      };
      const lease = await startRun(stores, `${index}`, rest);
      const listed = await threads.listThreads({ ...EVERY, ownerId });
      expect(JSON.stringify(listed)).toBe(JSON.stringify([{ ...info(`${index}`, rest), activeRunId: "r" }]));

      expect(await threads.hasGrant(grant("principal", ownerId))).toBe(false);
      await threads.commit(lease, { grants: [grant("principal", ownerId)] });
      expect(await threads.hasGrant(grant("principal", ownerId))).toBe(true);
    }
  });
}
