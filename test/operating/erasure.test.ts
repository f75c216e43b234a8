import { agent, createMemoryClientToolCallStore, memoryStorage, tool } from "@b4run/sdk";
import { postgresStorage } from "@b4run/postgres-storage";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { newFolder } from "../storage/targets.ts";
import { user } from "../support/agui.ts";
import { emptyDatabase } from "../support/postgres.ts";
import { ASK, DANA, deciding, heldStep, REFUND, startApp } from "./support.ts";

const NOTHING = { threads: [], grants: [], usage: [] };
const tenantOf = ({ org }) => org;
const say = (text, rest = {}) => ({ messages: [user(text)], ...rest });

/** Leaves a thread, a grant, a parked call and two calls' usage. */
async function useEverything({ model }, someone, text = "Hi") {
  model.script(REFUND, ASK);
  const asked = await someone(say(text));
  await someone({ resume: deciding(asked, { decision: "always" }) });
}

async function callsBy(b4, by) {
  return Object.fromEntries((await b4.usage({ by })).map(({ group, calls }) => [group, calls]));
}

/** Storage whose server never hears of a cancellation, as a stalled replica does not. */
const deaf = (storage) => ({
  kind: "storage",
  async open(options) {
    const stores = await storage.open(options);
    return { ...stores, leases: { ...stores.leases, listCancelRequests: async () => [] } };
  },
});

describe.each([
  ["memory", () => memoryStorage()],
  ["SQLite", () => sqliteStorage({ dir: newFolder() })],
  ["Postgres", async () => postgresStorage({ url: await emptyDatabase() })],
])("on %s", (_name, newStorage) => {
  test("erases all that export gave of one principal, keeps the amounts, and touches nobody else", async () => {
    const app = await startApp({ storage: await newStorage() });
    const { b4, ann, bob } = app;
    await useEverything(app, ann);
    await useEverything(app, bob);
    const bobs = await b4.export({ principalId: "bob" });

    expect(await b4.export({ principalId: "ann" })).toMatchObject({
      threads: [{ id: "ann", records: [{ kind: "approval", decision: "always" }, {}, { name: "ask" }] }],
      grants: [{ principalId: "ann", routeId: "/chat", tool: "refund" }],
      usage: [{ calls: 2, inputTokens: 20 }],
    });
    expect(await b4.erase({ principalId: "ann" })).toMatchObject({ threads: 1, grants: 1 });

    expect(await ann.thread()).toBe(404);
    expect(await b4.export({ principalId: "ann" })).toEqual(NOTHING);
    expect(await b4.export({ principalId: "bob" })).toEqual(bobs);
    expect(await callsBy(b4, "principal")).toEqual({ null: 2, bob: 2 });
    expect(await b4.erase({ principalId: "ann" })).toEqual({ threads: 0, grants: 0, usageRows: 0 });
  });

  test("cancels their runs on another replica, also in someone else's thread", async () => {
    const storage = await newStorage();
    const { ann, bob, model } = await startApp({ storage, threadAccess: () => true });
    const { b4 } = await startApp({ storage });
    model.script("Hello.");
    await bob(say("Hi"));
    const running: ReturnType<typeof ann>[] = [];
    for (const threadId of ["ann", "bob"]) {
      const held = heldStep();
      model.script(held.step);
      running.push(ann(say("Mine", { threadId })));
      await held.began;
    }

    await b4.erase({ principalId: "ann" });
    for (const { last } of await Promise.all(running)) expect(last.outcome.type).toBe("cancelled");
    expect(await b4.export({ principalId: "ann" })).toEqual(NOTHING);
    expect(await bob.texts()).toEqual(["Hi", "Hello.", "Mine"]);
  });
});

test("a run that does not hear of it can write nothing back", async () => {
  const storage = memoryStorage();
  const { b4, ann, model } = await startApp({ storage: deaf(storage) });
  const held = heldStep();
  model.script(held.step);
  const running = ann(say("Hi"));
  await held.began;

  await b4.erase({ principalId: "ann" });
  held.finish();
  expect((await running).code).toBe("internal_error");
  await b4.close();
  expect(await (await startApp({ storage })).b4.export({ principalId: "ann" })).toEqual(NOTHING);
});

test("another user's run in their thread is cancelled too", async () => {
  const { b4, ann, bob, model } = await startApp({ threadAccess: () => true });
  const held = heldStep();
  model.script("Hello.", held.step);
  await ann(say("Hi"));
  const running = bob(say("Me too", { threadId: "ann" }));
  await held.began;

  expect((await b4.erase({ principalId: "ann" })).threads).toBe(1);
  expect((await running).last.outcome.type).toBe("cancelled");
});

test("with SQLite, no file holds their words or their id afterwards", async () => {
  const dir = newFolder();
  const app = await startApp({ storage: sqliteStorage({ dir }) });
  await useEverything(app, app.as("gwendolyn"), "my diagnosis");
  await useEverything(app, app.bob, "bob's words");
  const found = () => {
    const bytes = Buffer.concat(readdirSync(dir).map((name) => readFileSync(join(dir, name))));
    return ["gwendolyn", "my diagnosis", "bob's words"].filter((text) => bytes.includes(text));
  };
  expect(found()).toHaveLength(3);

  await app.b4.erase({ principalId: "gwendolyn" });
  expect(found()).toEqual(["bob's words"]);
});

test("an app's own call store loses their records, also if it fails the first time", async () => {
  const own = createMemoryClientToolCallStore();
  let isDown = true;
  const prune = (which) => (isDown && which.threadId ? Promise.reject(new Error("down")) : own.prune(which));
  const app = await startApp({ server: { agui: { clientToolStore: { ...own, prune } } } });
  await useEverything(app, app.ann);

  await expect(app.b4.erase({ principalId: "ann" })).rejects.toMatchObject({
    code: "client_tool_store_unavailable",
  });
  expect(await own.listForThread("ann")).toHaveLength(3);
  isDown = false;
  expect(await app.b4.erase({ principalId: "ann" })).toMatchObject({ threads: 1, grants: 1 });
  expect(await own.listForThread("ann")).toEqual([]);
});

test("takes more threads than one page holds", async () => {
  const { b4 } = await startApp();
  const headers = { "x-user": "ann", "content-type": "application/json" };
  for (let n = 0; n < 205; n++) await b4.request("/threads", { method: "POST", headers, body: "{}" });

  expect((await b4.export({ principalId: "ann" })).threads).toHaveLength(205);
  expect((await b4.erase({ principalId: "ann" })).threads).toBe(205);
});

describe("with tenants", () => {
  const threadsOf = async (b4, whose) => (await b4.export(whose)).threads.map(({ id }) => id).toSorted();

  async function twoTenants(options = {}) {
    const app = await startApp({ tenantOf, ...options });
    for (const name of ["ann@acme", "bob@acme", "ann@globex"]) await useEverything(app, app.as(name));
    return app.b4;
  }

  test("an id that two tenants have needs both ids", async () => {
    const b4 = await twoTenants();
    for (const method of ["erase", "export"])
      await expect(b4[method]({ principalId: "ann" })).rejects.toThrow("Name the tenant too");

    expect(await b4.erase({ principalId: "ann", tenantId: "acme" })).toMatchObject({ threads: 1, grants: 1 });
    expect(await threadsOf(b4, { tenantId: "acme" })).toEqual(["bob@acme"]);
    expect(await threadsOf(b4, { principalId: "ann" })).toEqual(["ann@globex"]);
  });

  test("a whole tenant goes, and its id leaves the usage too", async () => {
    const b4 = await twoTenants();
    expect(await b4.erase({ tenantId: "acme" })).toMatchObject({ threads: 2, grants: 2 });
    expect(await b4.export({ tenantId: "acme" })).toEqual(NOTHING);
    expect(await callsBy(b4, "tenant")).toEqual({ null: 4, globex: 2 });
  });

  test("a thread from before tenants goes only with the last tenant that has its owner's id", async () => {
    const storage = memoryStorage();
    const before = await startApp({ storage });
    await useEverything(before, before.ann);
    const b4 = await twoTenants({ storage });

    expect((await b4.erase({ principalId: "ann", tenantId: "acme" })).threads).toBe(1);
    expect((await b4.erase({ principalId: "ann", tenantId: "globex" })).threads).toBe(2);
  });

  test("a missing or empty id erases nothing", async () => {
    const b4 = await twoTenants();
    const mistakes = [
      undefined,
      "ann",
      {},
      { principalId: "" },
      { tenantId: "" },
      { tenantId: undefined },
      { tenantId: null },
      { principalId: 7 },
      { principalId: undefined, tenantId: "acme" },
      { principalId: "", tenantId: "acme" },
      { userId: "ann", tenantId: "acme" },
    ];
    for (const whose of mistakes)
      for (const method of ["erase", "export"])
        await expect(b4[method](whose)).rejects.toMatchObject({ code: "invalid_envelope" });
    expect(await threadsOf(b4, { tenantId: "acme" })).toHaveLength(2);
  });
});

describe("export", () => {
  test("has each reply's model, authors, the state and what an edit replaced, and clients get no model", async () => {
    const { b4, ann, model } = await startApp();
    model.script("First.", "Second.");
    await ann({ messages: [user("Hi", "hi")] });
    await ann({ messages: [user("Hey", "hi")], state: { page: 1 } });
    await b4.append("ann", DANA);

    const [thread] = (await b4.export({ principalId: "ann" })).threads;
    expect(thread).toMatchObject({
      ownerId: "ann",
      state: { page: 1 },
      messages: [{ content: "Hey" }, { content: "Second.", model: expect.any(String) }, { name: "Dana" }],
      replaced: [[{ content: "Hi" }, { content: "First.", model: expect.any(String) }]],
    });
    const { snapshot } = await ann({ messages: [user("Hey", "hi")] });
    expect(snapshot[1]).toEqual({ id: thread.messages[1].id, role: "assistant", content: "Second." });
  });

  test("has readable reasoning, and no signature", async () => {
    const complete = vi.fn(async (_request, { onDelta }) => {
      onDelta({ type: "reasoning", text: "Hmm." });
      const toolCalls = [
        { id: "a", name: "client_ask", arguments: "{}", providerSignature: "google:SIGNED" },
      ];
      return {
        message: { role: "assistant", content: "", toolCalls, providerData: { signature: "SIGNED" } },
      };
    });
    const storage = memoryStorage();
    const { b4, ann } = await startApp({ storage, routes: { "/chat": agent({ model: { complete } }) } });
    await ann(say("Hi"));

    expect((await (await storage.open()).threads.read("ann")).entries.join().match(/SIGNED/g)).toHaveLength(
      2,
    );
    expect(JSON.stringify(await b4.export({ principalId: "ann" })).match(/Hmm|SIGNED/g)).toEqual(["Hmm"]);
  });

  test("keeps filtered output filtered, also from before the filter and on a replaced branch", async () => {
    const storage = memoryStorage();
    const lookup = (rest = {}) => ({
      lookup: tool({ description: "Look up", run: () => "SECRET", ...rest }),
    });
    const turn = async ({ ann, model }, message) => {
      model.script({ calls: [{ name: "lookup" }] }, "Done.");
      await ann({ messages: [message] });
    };
    const before = await startApp({ storage, tools: lookup() });
    await turn(before, user("One", "one"));
    await turn(before, user("Uno", "one"));
    expect(JSON.stringify(await before.b4.export({ principalId: "ann" })).match(/SECRET/g)).toHaveLength(2);

    const after = await startApp({ storage, tools: lookup({ clientOutput: () => "shown" }) });
    await turn(after, user("Two"));
    const exported = JSON.stringify(await after.b4.export({ principalId: "ann" }));
    expect(exported.match(/SECRET|withheld|shown/g)).toEqual(["withheld", "shown", "withheld"]);
  });
});
