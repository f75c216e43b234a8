import { expect, test } from "vitest";
import { info, type NewRecipe, open } from "../targets.ts";
import { HOUR, lapse, noise, ODD_IDS, startRun } from "./fixtures.ts";

export function listContract(recipe: NewRecipe) {
  /** Stores with these threads, which no run holds, and a function that lists their ids. */
  async function storing(threads: Record<string, object>) {
    const stores = await open(recipe());
    for (const [id, rest] of Object.entries(threads))
      await stores.leases.release(await startRun(stores, id, rest));
    const page = (rest) =>
      stores.threads.listThreads({ sortBy: "createdAt", order: "asc", offset: 0, limit: 100, ...rest });
    return { stores, page, list: async (rest) => (await page(rest)).map(({ id }) => id).join("") };
  }

  test("one owner's id in two tenants and in none is three owners", async () => {
    const { list } = await storing({
      a: { ownerId: "ann", tenantId: "acme" },
      b: { ownerId: "ann" },
      c: { ownerId: "bob", tenantId: "acme" },
      d: { ownerId: "ann", tenantId: "other" },
      e: { ownerId: "bob" },
    });
    expect(await list({ tenantId: "acme" })).toBe("ac");
    expect(await list({ tenantId: "acme", ownerId: "ann" })).toBe("a");
    expect(await list({ tenantId: null })).toBe("be");
    expect(await list({ tenantId: null, ownerId: "ann" })).toBe("b");
    expect(await list({ tenantId: "" })).toBe("");
    expect(await list({ ownerId: "ann" })).toBe("abd");
    expect(await list({ tenantId: "acme", ids: ["d", "c", "c", "missing"] })).toBe("c");
    expect(await list({ ids: [] })).toBe("");

    const withOld = { tenantId: "acme", orUntenantedOf: "ann" };
    expect(await list(withOld)).toBe("abc");
    expect(await list({ ...withOld, order: "desc", offset: 1, limit: 1 })).toBe("b");
    expect(await list({ ...withOld, ids: ["b", "e"] })).toBe("b");
  });

  test("tenants with odd ids, or long ones that start alike, stay apart", async () => {
    const start = noise(5000);
    const tenants = [...ODD_IDS, "", '"', start.slice(0, 127), start.slice(0, 128), `${start}a`, `${start}b`];
    const threads = [...new Set(tenants)].map((tenantId) => ({
      tenantId,
      ownerId: tenantId,
      routeId: tenantId,
    }));
    const { page } = await storing({ ...Object.fromEntries(threads.entries()), none: {} });
    for (const [index, thread] of threads.entries()) {
      expect(await page({ tenantId: thread.tenantId })).toEqual([info(`${index}`, thread)]);
      expect(await page(thread)).toHaveLength(1);
    }
    expect(await page({ tenantId: null })).toEqual([info("none")]);
  });

  test.each([
    ["createdAt", "asc", "abcde"],
    ["createdAt", "desc", "edcba"],
    ["updatedAt", "asc", "deabc"],
    ["updatedAt", "desc", "cbaed"],
  ])("pages by %s, %s, skip nothing when a listed thread is deleted", async (sortBy, order, expected) => {
    const [early, late] = [
      { createdAt: 1, updatedAt: 9 },
      { createdAt: 2, updatedAt: 3 },
    ];
    const { stores, page } = await storing({ a: early, b: early, c: early, d: late, e: late });
    let seen = "";
    for (let after, last; (last = (await page({ sortBy, order, after, limit: 1 }))[0]);) {
      seen += last.id;
      after = { time: last[sortBy], id: last.id };
      if (seen.length % 2 === 1) await stores.threads.deleteThread(await startRun(stores, last.id));
    }
    expect(seen).toBe(expected);
  });

  test("threads are found by route, archive, status and idleness", async () => {
    const { stores, list, page } = await storing({
      a: { routeId: "/chat", isArchived: true },
      b: { routeId: "/other", hasFailed: true },
      c: { routeId: "/chat", isInterrupted: true, hasFailed: true },
      d: { isInterrupted: true },
      e: { isPaused: true },
      f: { updatedAt: 5 },
    });
    const run = { threadId: "d", token: "mine", runId: "r" };
    await stores.leases.acquire(run, HOUR);
    const byStatus = () =>
      Promise.all(["busy", "interrupted", "error", "idle"].map((status) => list({ status })));

    expect(await list({ routeId: "/chat" })).toBe("ac");
    expect([await list({ isArchived: true }), await list({ isArchived: false })]).toEqual(["a", "bcdef"]);
    expect(await byStatus()).toEqual(["d", "c", "b", "aef"]);
    expect((await page({ ids: ["c", "d"] })).map(({ activeRunId }) => activeRunId)).toEqual([undefined, "r"]);
    await lapse(stores.leases, run);
    expect(await byStatus()).toEqual(["", "cd", "b", "aef"]);

    expect([await list({ idleSince: 5 }), await list({ idleSince: 6 })]).toEqual(["ab", "abf"]);
    await startRun(stores, "a");
    expect(await list({ idleSince: 5 })).toBe("b");
  });

  test("an edit needs no lease, and the holder's commits do not undo it", async () => {
    const { stores, list } = await storing({});
    const { threads } = stores;
    const lease = await startRun(stores, "t", { metadata: { title: "Old" } });
    const stale = await threads.getThread("t");
    const edit = { metadata: { title: "New" }, isArchived: true, isPaused: true, tenantId: "acme" };
    expect(await threads.editThread("t", () => edit)).toEqual(info("t", edit));

    await threads.commit(lease, { info: { ...stale, updatedAt: 2 } });
    expect((await threads.read("t")).info).toEqual(info("t", { ...edit, updatedAt: 2 }));
    expect(await list({ tenantId: "acme", isArchived: true })).toBe("t");

    await threads.editThread("t", () => ({ isArchived: false, isPaused: false, tenantId: "other" }));
    await threads.commit(lease, { info: info("t", { ...edit, tenantId: "other" }) });
    expect(await threads.getThread("t")).toEqual(info("t", { metadata: edit.metadata, tenantId: "acme" }));
  });

  test("edits that race lose no key, and one that throws or finds no thread changes nothing", async () => {
    const { stores, list } = await storing({ t: {} });
    const { editThread, getThread } = stores.threads;
    await Promise.all(
      ["a", "b", "c", "d"].map((key) =>
        editThread("t", ({ metadata }) => ({ metadata: { ...metadata, [key]: 1 } })),
      ),
    );
    const refuse = () => {
      throw new Error("Too large");
    };
    await expect(editThread("t", refuse)).rejects.toThrow("Too large");
    expect(await editThread("missing", refuse)).toBeUndefined();
    for (const name of ["First", "Second"]) await editThread("t", () => ({ name, updatedAt: 7 }));

    expect(await getThread("t")).toEqual(
      info("t", { metadata: { a: 1, b: 1, c: 1, d: 1 }, name: "First", updatedAt: 7 }),
    );
    expect(await list({ idleSince: 7 })).toBe("");
  });
}
