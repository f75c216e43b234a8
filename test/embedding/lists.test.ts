import { agent, createMemoryClientToolCallStore, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { postTo, result, user } from "../support/agui.ts";

const logger = { info() {}, warn() {}, error() {} };
const signedIn = { authenticate: () => ({ id: "ada" }) };

async function serve(options = {}, model = scriptedModel("One.", "Two.", "Three."), tools = {}) {
  const { storage = memoryStorage() } = options;
  const server = await createServer({
    routes: { "/chat": { agent: agent({ model }), tools } },
    logger,
    ...options,
    storage,
  });
  onTestFinished(() => server.close({ graceMs: 0 }));
  const post = (path, body) =>
    server.request(path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  return {
    server,
    post,
    stores: await storage.open(),
    say: (threadId, ...messages) => postTo(server, { threadId, messages }),
    search: async (body = {}) => (await post("/threads/search", body)).json(),
    sidebar: async () => (await (await server.request("/copilotkit/threads")).json()).threads,
  };
}

test.each([{}, { server: { anonymous: true } }])(
  "without sign-in nothing is listed, and a thread's id is its only key (%j)",
  async (options) => {
    const { say, search, sidebar, server } = await serve(options);
    await say("mine", user("Private"));

    expect(await search()).toEqual([]);
    expect(await search({ metadata: {}, select: ["thread_id"] })).toEqual([]);
    expect(await sidebar()).toEqual([]);
    expect(await search({ ids: ["guess", "mine"] })).toMatchObject([{ thread_id: "mine" }]);
    expect(await (await server.request("/threads/mine")).text()).toContain("Private");
  },
);

test("a policy decides what is listed, also without sign-in", async () => {
  const { say, search } = await serve({ threadAccess: ({ thread }) => thread?.id !== "hidden" });
  await say("shown", user("Hi"));
  await say("hidden", user("Hi"));
  expect(await search({ select: ["thread_id"] })).toEqual([{ thread_id: "shown" }]);
});

test("a policy that allows update and not read lets no run on the thread", async () => {
  const model = scriptedModel("The secret is 7.");
  const { say, post } = await serve({ threadAccess: ({ action }) => action !== "read" }, model);
  const question = user("Hi");
  expect(await say("t", question)).toMatchObject({ text: "The secret is 7." });

  expect(await say("t", question, user("Say it again"))).toMatchObject({ status: 403, code: "forbidden" });
  expect((await post("/threads/t/runs/wait", { route: "/chat" })).status).toBe(403);
  expect(model.requests).toHaveLength(1);
});

test("CopilotKit's list reads no transcript, and follows an edit of the first message", async () => {
  const { say, sidebar, stores } = await serve(signedIn);
  const first = user("  Plan my\ntrip  ");
  await say("t", first);
  await say("t", user("And the hotel"));
  const reads = [vi.spyOn(stores.threads, "read"), vi.spyOn(stores.threads, "inspect")];

  expect(await sidebar()).toMatchObject([{ id: "t", name: "Plan my trip" }]);
  expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([]);
  await say("t", { ...first, content: "Plan my holiday" });
  expect(await sidebar()).toMatchObject([{ name: "Plan my holiday" }]);
});

test("a thread that has no stored name is named from its transcript, once", async () => {
  const { say, sidebar, stores } = await serve(signedIn);
  await say("t", user("Plan my trip"));
  const lease = { threadId: "t", token: "test" };
  await stores.leases.acquire(lease, 60_000);
  const info = { ...(await stores.threads.getThread("t")), name: undefined };
  await stores.threads.commit(lease, { info, release: true });
  const reads = vi.spyOn(stores.threads, "inspect");
  expect(await sidebar()).toMatchObject([{ name: "Plan my trip" }]);
  expect(await sidebar()).toMatchObject([{ name: "Plan my trip" }]);
  expect(reads).toHaveBeenCalledOnce();
});

test("a thread whose last run failed has the status error, until a run succeeds", async () => {
  const { say, search } = await serve(
    signedIn,
    scriptedModel(Object.assign(new Error("No key"), { status: 401 }), "Back."),
  );
  expect(await say("t", user("Hi"))).toMatchObject({ code: "model_error" });
  await say("t");
  expect(await search({ select: ["status"] })).toEqual([{ status: "error" }]);
  await say("t", user("Hello?"));
  expect(await search({ select: ["status"] })).toEqual([{ status: "idle" }]);
});

test("a thread that cannot be read breaks no list", async () => {
  const { say, search, stores } = await serve(signedIn);
  for (const id of ["a", "b", "c"]) await say(id, user("Hi"));
  const lease = { threadId: "b", token: "test" };
  await stores.leases.acquire(lease, 60_000);
  await stores.threads.commit(lease, { entry: { sequence: 2, body: "{ damaged" }, release: true });

  expect(await search({ select: ["thread_id", "status", "values"], sort_order: "asc" })).toEqual([
    { thread_id: "a", status: "idle", values: { messages: [expect.anything(), expect.anything()] } },
    { thread_id: "b", status: "error", values: { messages: [] } },
    { thread_id: "c", status: "idle", values: { messages: [expect.anything(), expect.anything()] } },
  ]);
});

test("results from before a tool had clientOutput are withheld from every view, and the model still reads them", async () => {
  const storage = memoryStorage();
  const lookup = { description: "Looks up", run: () => "SSN 123" };
  const other = tool({ description: "Harmless", run: () => "sunny" });
  const calls = [{ name: "lookup" }, { name: "other" }];
  const before = await serve({ storage, ...signedIn }, scriptedModel({ calls }, "Found."), {
    lookup: tool(lookup),
    other,
  });
  const question = user("Hi");
  const first = await before.post("/copilotkit/agent/chat/run", {
    threadId: "t",
    runId: "r",
    messages: [question],
  });
  expect(await first.text()).toContain("SSN 123");

  const model = scriptedModel("Again.", "Edited.");
  const { server, post, say } = await serve({ storage, ...signedIn }, model, {
    lookup: tool({ ...lookup, clientOutput: () => "found" }),
    other,
  });
  const views = [
    server.request("/threads/t"),
    server.request("/agui/chat?threadId=t"),
    server.request("/threads/t/runs/r/stream"),
    post("/threads/t/history", {}),
    post("/threads/search", {}),
    post("/copilotkit/agent/chat/connect", { threadId: "t" }),
    post("/agui/chat", { threadId: "t", runId: "r", messages: [question] }),
  ];
  for (const view of views) {
    const text = await (await view).text();
    expect(text).toMatch(/withheld.*sunny/s);
    expect(text).not.toContain("SSN");
  }
  await say("t", user("And?"));
  expect(JSON.stringify(model.requests)).toContain("SSN 123");

  await say("t", { ...question, content: "Hello" });
  const forkedAway = await (await server.request("/threads/t/runs/r/stream")).text();
  expect(forkedAway).toMatch(/withheld.*sunny/s);
  expect(forkedAway).not.toContain("SSN");
});

test("a policy or a call store that never answers costs the request, and not the thread", async () => {
  let hangs = "policy";
  const never = new Promise(() => {});
  const own = createMemoryClientToolCallStore();
  const { say } = await serve({
    threadAccess: () => hangs !== "policy" || never,
    server: {
      agui: {
        limits: { hookMs: 50 },
        clientToolStore: {
          ...own,
          listForThread: (id) => (hangs === "store" ? never : own.listForThread(id)),
        },
      },
    },
  });
  const messages = [result("old", ""), user("Hi")];

  expect(await say("t", ...messages)).toMatchObject({ code: "forbidden" });
  hangs = "store";
  expect(await say("t", ...messages)).toMatchObject({ code: "client_tool_store_unavailable" });
  hangs = "nothing";
  expect(await say("t", ...messages)).toMatchObject({ text: "One." });
});

test("metadata past its limit is refused, since every list holds it", async () => {
  const { post, search } = await serve(signedIn);
  const refused = await post("/threads", { metadata: { notes: "x".repeat(65_536) } });
  expect([refused.status, (await refused.json()).error.message]).toEqual([
    413,
    expect.stringContaining("metadataBytes"),
  ]);
  expect(await search()).toEqual([]);
});
