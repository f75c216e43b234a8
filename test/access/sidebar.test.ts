import { ɵcreateThreadStore } from "@copilotkit/core";
import { openStorage } from "@b4run/sdk/storage";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { refusal } from "../agent-protocol/support.ts";
import { newFolder } from "../storage/targets.ts";
import { clientTool } from "../support/agui.ts";
import { decide, interruptsOf } from "./support.ts";
import { serveTeam, tenantOf } from "./team.ts";

const serve = (options = {}) =>
  serveTeam({ tenantOf, storage: sqliteStorage({ dir: newFolder() }), ...options });
const allowAll = () => true;

/** What CopilotKit's `useThreads` is built on, once it has loaded. */
async function useThreads({ send }, context = {}) {
  const store = ɵcreateThreadStore({ fetch: send });
  store.start();
  onTestFinished(() => store.stop());
  store.setContext({ runtimeUrl: "http://localhost/copilotkit", agentId: "default", ...context });
  await vi.waitUntil(() => !store.getState().isLoading, { interval: 2 });
  return store;
}
const listed = async (person, context?) => (await useThreads(person, context)).getState().threads;

describe("a thread's metadata", () => {
  test("is merged, and its title names the thread in both protocols", async () => {
    const ada = (await serve()).as("ada@red");
    await ada.threads.create({ threadId: "t", metadata: { topic: "tax", year: 1 } });
    await ada.say("t", "Plan my trip");
    const before = await ada.threads.get("t");
    expect(before).toMatchObject({ name: "Plan my trip", owner_id: "ada", archived: false });

    const metadata = { topic: "tax", year: 2, title: "Rome" };
    expect(await ada.threads.update("t", { metadata: { year: 2, title: "Rome" } })).toEqual({
      ...before,
      metadata,
      name: "Rome",
    });
    expect(await listed(ada)).toMatchObject([{ name: "Rome" }]);

    await (await useThreads(ada)).renameThread("t", "Paris");
    expect(await ada.search({}, { select: ["name", "metadata"] })).toEqual([
      { name: "Paris", metadata: { ...metadata, title: "Paris" } },
    ]);
    for (const title of [null, " ", 7]) {
      expect(await ada.threads.update("t", { metadata: { title }, returnMinimal: true })).toBeUndefined();
      expect(await listed(ada)).toMatchObject([{ name: "Plan my trip" }]);
    }
    expect(await refusal(ada.threads.update("none", { metadata }))).toMatchObject({ status: 404 });
  });

  test("is its owner's to change, but for the title", async () => {
    const { as } = await serve({ threadAccess: allowAll });
    const [ada, bob] = [as("ada@red"), as("bob@red")];
    await ada.threads.create({ threadId: "t", metadata: { readers: ["bob"] } });

    for (const change of [{ readers: ["bob", "eve"] }, { readers: null }, { isPublic: true }]) {
      const refused = await refusal(bob.threads.update("t", { metadata: { title: "No", ...change } }));
      expect(refused).toMatchObject({ status: 403, message: expect.stringContaining("owner") });
    }
    expect((await ada.threads.get("t")).metadata).toEqual({ readers: ["bob"] });
    const metadata = { readers: ["bob"], title: "Yes" };
    expect(await bob.threads.update("t", { metadata })).toMatchObject({ metadata });
  });

  test.each(["update", "read"])("is closed to someone whom the policy denies %s", async (denied) => {
    const { as } = await serve({
      threadAccess: ({ action, principal }) => principal.id === "ada" || action !== denied,
    });
    await as("ada@red").say("t");
    expect(await refusal(as("bob@red").threads.update("t", { metadata: { title: "No" } }))).toMatchObject({
      status: 403,
    });
    await expect((await useThreads(as("bob@red"))).archiveThread("t")).rejects.toThrow("403");
    expect(await as("ada@red").threads.get("t")).toMatchObject({ name: "Hi", archived: false });
  });

  test("cannot grow past its limit in pieces", async () => {
    const ada = (await serve({ server: { agui: { limits: { metadataBytes: 100 } } } })).as("ada@red");
    const piece = "x".repeat(60);
    await ada.threads.create({ threadId: "t" });
    const updates = await Promise.allSettled(
      ["a", "b"].map((key) => ada.threads.update("t", { metadata: { [key]: piece } })),
    );
    expect(updates.flatMap(({ reason }) => reason?.status ?? [])).toEqual([413]);
    await expect((await useThreads(ada)).renameThread("t", piece)).rejects.toThrow("413");
    expect(Object.values((await ada.threads.get("t")).metadata)).toEqual([piece]);
  });

  test("can change while a run is in flight, and neither the run nor another change undoes it", async () => {
    const { as, holdReply, reply } = await serve();
    const ada = as("ada@red");
    const held = holdReply();
    const running = ada.say("t");
    await held.asked;

    const store = await useThreads(ada);
    await Promise.all([
      ...["a", "b", "c"].map((key) => ada.threads.update("t", { metadata: { [key]: 1 } })),
      store.renameThread("t", "Busy"),
      store.archiveThread("t"),
    ]);
    held.release();
    await running;
    reply(new Error("Down"));
    await ada.say("t");
    expect(await ada.threads.get("t")).toMatchObject({
      archived: true,
      metadata: { a: 1, b: 1, c: 1, title: "Busy" },
    });
  });
});

test("CopilotKit archives, unarchives and deletes, and leaves archived threads out unless asked", async () => {
  const ada = (await serve()).as("ada@red");
  await ada.say("kept");
  await ada.say("t");
  const info = await (await ada.send("/copilotkit/info")).json();
  expect(info.threadEndpoints).toMatchObject({ list: true, mutations: true });
  const store = await useThreads(ada);

  await store.archiveThread("t");
  expect(await listed(ada)).toMatchObject([{ id: "kept" }]);
  expect(await listed(ada, { includeArchived: true })).toMatchObject([
    { id: "t", archived: true },
    { id: "kept", archived: false },
  ]);
  expect([await ada.find({ archived: true }), await ada.find({ archived: false })]).toEqual([
    ["t"],
    ["kept"],
  ]);
  expect(await ada.find()).toEqual(["kept", "t"]);

  await store.unarchiveThread("t");
  expect(await listed(ada)).toHaveLength(2);
  const headers = { "content-type": "application/json" };
  await ada.send("/threads/kept", { method: "PATCH", headers, body: '{ "archived": true }' });
  await store.deleteThread("t");
  expect(await listed(ada, { includeArchived: true })).toMatchObject([{ id: "kept", archived: true }]);
});

test("a search by status agrees with each thread's own, as approvals come and go", async () => {
  const { as, reply, holdReply } = await serve({ threadAccess: allowAll });
  const ada = as("ada@red");
  const raise = async (threadId) => {
    reply({ calls: [{ name: "refund" }] });
    return interruptsOf(await ada.say(threadId))[0];
  };
  await ada.say("idle");
  await raise("interrupted");
  await ada.run("idle-decided", { resume: [decide(await raise("idle-decided"), "once")] });
  await as("bob@red").run("idle-by-another", { resume: [decide(await raise("idle-by-another"), "deny")] });
  reply(Object.assign(new Error("No key"), { status: 401 }));
  await ada.say("error");
  const held = holdReply();
  const running = ada.say("busy");
  await held.asked;

  const expected = {
    idle: ["idle", "idle-by-another", "idle-decided"],
    interrupted: ["interrupted"],
    error: ["error"],
    busy: ["busy"],
  };
  for (const [status, ids] of Object.entries(expected)) {
    for (const select of [undefined, ["thread_id", "status"]]) {
      const found = await ada.threads.search({ status, select });
      expect(found.map((it) => [it.thread_id, it.status]).toSorted(([a], [b]) => a.localeCompare(b))).toEqual(
        ids.map((id) => [id, status]),
      );
    }
  }
  held.release();
  await running;
});

test("a thread that waits only for a browser is found as idle", async () => {
  const { as, reply } = await serve({ server: { agui: { clientTools: ["/chat"] } } });
  reply({ calls: [{ name: "ask" }] });
  const messages = [{ id: "m", role: "user", content: "Hi" }];
  expect((await as("ada@red").run("t", { messages, tools: [clientTool("ask")] })).pending).toHaveLength(1);
  expect(await as("ada@red").find({ status: "idle" })).toEqual(["t"]);
});

test.each([
  [undefined, []],
  [allowAll, ["bobs"]],
])("a search by owner finds only what the caller may read (policy: %o)", async (threadAccess, bobs) => {
  const { as } = await serve({ threadAccess });
  await as("ada@red").say("adas");
  await as("bob@red").say("bobs");
  expect(await as("ada@red").find({ owner_id: "ada" })).toEqual(["adas"]);
  expect(await as("ada@red").find({ owner_id: "bob" })).toEqual(bobs);
});

describe("paging", () => {
  /** Made at one instant, so that only their ids order them. */
  const IDS = ["a", "b.é/?", "c", "d", "e"];
  async function withThreads() {
    const ada = (await serve()).as("ada@red");
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.now());
    for (const id of IDS) await ada.say(id);
    now.mockRestore();
    return ada;
  }

  test("in CopilotKit skips nothing after a delete, a rename or an archive", async () => {
    const store = await useThreads(await withThreads(), { limit: 2 });
    const shown = () => store.getState().threads.map(({ id }) => id);
    expect(shown()).toEqual(["e", "d"]);
    await store.deleteThread("d");
    await store.archiveThread("e");
    await store.renameThread("a", "Last");
    store.fetchNextPage();
    await expect.poll(shown).toEqual(["c", IDS[1]]);
    store.fetchNextPage();
    await expect.poll(shown).toEqual(["c", IDS[1], "a"]);
    expect(store.getState().nextCursor).toBeNull();
  });

  test.each([
    ["created_at", "asc", IDS],
    ["updated_at", "desc", IDS.toReversed()],
  ])("by %s, %s, skips nothing while each page is deleted", async (sortBy, sortOrder, expected) => {
    const ada = await withThreads();
    const seen = [];
    do {
      const page = await ada.search({ after: seen.at(-1) }, { sortBy, sortOrder, limit: 2 });
      seen.push(...page);
      await ada.threads.delete(page.at(-1).thread_id);
    } while (seen.length < IDS.length);
    expect(seen.map(({ thread_id }) => thread_id)).toEqual(expected);
  });

  test("refuses a key that lacks the time by which the search is sorted", async () => {
    const after = { thread_id: "a", updated_at: new Date().toISOString() };
    const refused = await refusal((await serveTeam()).as("ada").search({ after }));
    expect(refused).toMatchObject({ status: 400, message: expect.stringContaining("`after`") });
  });
});

test("a page takes one statement, no transcript and no row that it does not show", async () => {
  const { as, storage } = await serveTeam({ tenantOf });
  const ada = as("ada@red");
  for (const id of ["1", "2", "3", "4", "5"]) await ada.say(id);
  for (const other of ["bob@red", "ada@blue"]) await as(other).say(other);
  const store = await useThreads(ada);
  for (const id of ["4", "5"]) await store.archiveThread(id);
  const { threads } = await openStorage(storage);
  const reads = ["read", "inspect", "getThread"].map((method) => vi.spyOn(threads, method));
  const lists = vi.spyOn(threads, "listThreads");

  expect(await listed(ada, { limit: 1 })).toMatchObject([{ id: "3" }]);
  const select = ["thread_id", "owner_id", "name", "status", "archived", "paused", "metadata", "updated_at"];
  expect(await ada.threads.search({ select, status: "idle", limit: 2 })).toHaveLength(2);
  // CopilotKit's page looks one thread ahead, to know whether there is another.
  expect(lists.mock.settledResults.map(({ value }) => value.length)).toEqual([2, 2]);
  expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
});
