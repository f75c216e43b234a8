// An app's own call store cannot join a transaction, so the order of the writes is all that there is.
import { createMemoryClientToolCallStore } from "@b4run/sdk";
import { describe, expect, test, vi } from "vitest";
import { calls, decideAll, DONE, failed, intercept, serverTool, START, startApp } from "./app.ts";
import { result, user } from "./transcripts.ts";

const WRITES = new Set(["issue", "answer", "voidOutstanding", "settle"]);
const down = () => Promise.reject(new Error("The store is down."));

/** `writes` gives what was written to either store since it was last called. */
async function startWithOwnStore(options) {
  const store = createMemoryClientToolCallStore();
  const before = {};
  const log = [];
  const clientToolStore = intercept(store, (name, ...args) => {
    if (WRITES.has(name)) log.push(`${name} ${args[1] ?? args[0].toolCallId}`);
    return before[name]?.(...args);
  });
  const tools = { look: serverTool(() => "seen"), pay: serverTool(() => "paid") };
  const app = await startApp({ agui: { clientToolStore }, tools, approve: ["pay"], ...options });
  app.before["threads.commit"] = (_lease, { grants, release }) => {
    // A commit that only tests the lease writes nothing.
    if (grants?.length) log.push("grant");
    else if (release !== undefined) log.push("commit");
  };
  return { app, store, before, writes: () => log.splice(0) };
}

async function parked(...written) {
  const started = await startWithOwnStore();
  started.app.modelWill(calls(...written), "Done");
  const first = await started.app.run([user("q")]);
  return { ...started, first, earlier: started.writes() };
}

describe("the order of writes", () => {
  test("a call and its answer come before the transcript, and settling after it", async () => {
    const { app, earlier, writes } = await parked("a:client_pick");
    expect(earlier).toEqual(["commit", "issue a", "commit"]);
    expect(await app.stores.calls.listForThread("thread")).toEqual([]);

    expect((await app.run([result("a")])).ending).toEqual(DONE);
    expect(writes()).toEqual(["answer a", "commit", "settle a", "commit"]);
    expect(await app.record("a")).toMatchObject({ result: { content: "a!" }, settledAt: START });
  });

  test("a call that is still open is left alone", async () => {
    const { app, writes } = await parked("a:client_pick", "b:client_pick");
    await app.run([result("a")]);
    expect(writes()).toEqual(["answer a", "commit"]);
    await app.run([result("b")]);
    expect(writes()).toEqual(["answer b", "commit", "settle a,b", "commit"]);
  });

  test("an abandoned call is voided only once its close is stored", async () => {
    const { app, writes } = await parked("a:client_pick", "b:client_pick");
    await app.run([result("a"), user("q2")]);
    expect(writes()).toEqual(["answer a", "commit", "voidOutstanding b", "settle a,b", "commit"]);
  });

  test("a server tool's record comes before it runs, and takes its result once", async () => {
    const { earlier } = await parked("s:look");
    expect(earlier).toEqual(["commit", "issue s", "commit", "answer s", "commit", "settle s", "commit"]);
  });

  test("a grant comes before the decision that made it", async () => {
    const { app, first, writes } = await parked("p:pay");
    await app.run([], decideAll(first, { decision: "always" }));
    expect(writes().slice(0, 4)).toEqual([
      "grant",
      `answer ${first.ending.interrupts[0].id}`,
      "issue p",
      "commit",
    ]);
  });

  test("a thread's records are deleted before it is", async () => {
    const { app, before } = await parked("a:client_pick");
    const caller = await app.service.as(undefined);
    before.prune = vi.fn().mockImplementationOnce(down);
    await expect(caller.deleteThread("thread")).rejects.toMatchObject({
      code: "client_tool_store_unavailable",
    });
    expect(await app.transcript()).toHaveLength(2);

    await caller.deleteThread("thread");
    expect(await app.record("a")).toBeUndefined();
    await expect(app.view()).rejects.toMatchObject({ code: "thread_not_found" });
  });
});

describe("when a write fails", () => {
  test("a call that the store could not take is neither stored nor announced", async () => {
    const { app, before } = await startWithOwnStore();
    app.modelWill(calls("a:client_pick"));
    before.issue = down;
    const { events, ending } = await app.run([user("q")]);
    expect(ending).toEqual(failed("client_tool_store_unavailable"));
    expect(events.map(({ type }) => type)).not.toContain("call");
    expect(await app.transcript()).toEqual(["user: q"]);
  });

  test("an answer that reached only the store is the one that the retry reads", async () => {
    const { app } = await parked("a:client_pick");
    app.before["threads.commit"] = (_lease, { entry }) => entry && down();
    await expect(app.run([result("a")])).rejects.toMatchObject({ code: "storage_unavailable" });
    await app.crash();
    await app.run([result("a", "changed")]);
    expect(app.modelRead().at(-1)).toBe("a: a!");
  });

  test("an answer that loses a race in the store is refused", async () => {
    const { app, store, before } = await parked("a:client_pick");
    before.answer = () => store.answer("thread", "a", { messageId: "rival", content: "first" });
    await expect(app.run([result("a")])).rejects.toMatchObject({ code: "run_in_flight" });
    expect((await app.transcript()).at(-1)).toBe("a: first");
  });

  test("a holder whose lease lapses ahead of its transcript voids nothing", async () => {
    const { app } = await parked("a:client_pick");
    app.before["threads.commit"] = (lease, { entry }) => entry && app.stores.leases.release(lease);
    await expect(app.run([user("q2")])).rejects.toMatchObject({ code: "internal_error" });
    expect((await app.record("a")).status).toBe("outstanding");
  });

  test.each([
    ["answers", (app) => app.run([result("a")])],
    ["deletes", async (app) => (await app.service.as(undefined)).deleteThread("thread")],
  ])("a holder whose lease has lapsed %s no record", async (_name, act) => {
    const { app } = await parked("a:client_pick");
    app.before["threads.commit"] = (lease) => app.stores.leases.release(lease);
    await expect(act(app)).rejects.toMatchObject({ code: "internal_error" });
    expect((await app.record("a")).status).toBe("outstanding");
  });

  test("a record that could not be settled is settled by the next run", async () => {
    const { app, before } = await parked("a:client_pick");
    before.settle = vi.fn().mockImplementationOnce(down);
    expect((await app.run([result("a")])).ending).toEqual(DONE);
    expect(app.logs).toEqual([
      {
        level: "warn",
        message: "Could not settle a run's records",
        threadId: "thread",
        err: expect.any(Error),
      },
    ]);

    app.modelWill("Fine");
    await app.run([user("q2")]);
    expect((await app.record("a")).settledAt).toBe(START);
  });

  test("a server tool's result is read though its record missed it, and the record is closed", async () => {
    const { app, before } = await startWithOwnStore();
    app.modelWill(calls("s:look"), "Done");
    before.answer = down;
    expect((await app.run([user("q")])).ending).toEqual(DONE);
    expect(app.modelRead().at(-1)).toBe("s: seen");
    expect(await app.record("s")).toMatchObject({ status: "voided", settledAt: START });
  });
});

test("plain chat still takes two commits", async () => {
  const { app, writes } = await startWithOwnStore();
  app.modelWill("Hello");
  await app.run([user("q")]);
  expect(writes()).toEqual(["commit", "commit"]);
  expect(app.commits).toHaveLength(2);
});

test("a run reads only the records that are unsettled", async () => {
  const { app, before } = await parked("a:client_pick");
  before.listForThread = vi.fn();
  before.get = vi.fn();
  await app.run([result("a")]);
  expect(before.listForThread.mock.calls).toEqual([["thread", { unsettled: true }]]);
  expect(before.get).not.toHaveBeenCalled();
});

test("a call gets a new id if the store has a record under its own", async () => {
  const { app, store } = await startWithOwnStore();
  await store.issue({ threadId: "thread", toolCallId: "a", kind: "server" });
  app.modelWill(calls("a:client_pick"));
  const { ending } = await app.run([user("q")]);
  expect(ending.pendingCalls).toMatchObject([{ toolCallId: expect.stringMatching(/^call_/) }]);
});

test("an access policy learns from the store whether a request answers a call", async () => {
  const threadAccess = vi.fn(() => true);
  const { app } = await startWithOwnStore({ threadAccess });
  app.modelWill(calls("a:client_pick"), "Done");
  await app.run([user("q")]);
  await app.run([result("a"), user("q2")]);
  expect(threadAccess.mock.calls.map(([{ action, resuming }]) => [action, resuming])).toEqual([
    ["create", false],
    ["update", true],
    ["read", true],
  ]);
});

test("the server is ready only while both stores are", async () => {
  const { app, before } = await startWithOwnStore();
  await app.service.checkReady();
  before.get = down;
  await expect(app.service.checkReady()).rejects.toMatchObject({ code: "client_tool_store_unavailable" });
  app.before.ping = down;
  await expect(app.service.checkReady()).rejects.toMatchObject({ code: "storage_unavailable" });
});
