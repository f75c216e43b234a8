import { inspect } from "node:util";
import { route } from "@b4run/langchain";
import { agent, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { clientToolCallStoreContract, scriptedModel, TestClient, testClock } from "@b4run/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";

async function setUp(...steps) {
  const model = scriptedModel(...steps);
  const clock = testClock();
  const run = vi.fn(() => "refunded");
  const logger = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const refund = tool({ description: "Refunds", run });
  const server = await createServer({
    routes: { "/chat": route(agent({ model, tools: { approve: ["refund"] } }), { refund }) },
    storage: clock.storage,
    server: { agui: { clientTools: ["/chat"], clientToolTtlMs: 600_000 } },
    logger,
  });
  onTestFinished(() => server.close());
  return { model, clock, run, logger, server };
}
const calls = (...names) => ({ calls: names.map((name) => ({ name })) });
const heard = (model) => JSON.stringify(model.requests.at(-1).messages);

test("handlers get their arguments, and the model gets what they return or throw", async () => {
  const { model, server } = await setUp(
    { text: "One moment.", calls: [{ name: "add", args: { a: 1, b: 2 } }, { name: "save" }] },
    "Done.",
  );
  const tools = {
    add: { handler: ({ a, b }) => ({ sum: a + b }) },
    save: { handler: () => Promise.reject(new Error("Disk full")) },
  };
  const turn = await new TestClient(server, { tools }).say("Go");

  expect(turn).toMatchObject({ text: "One moment.\nDone.", pending: [], approvals: [] });
  expect(model.requests[1].messages.slice(-2)).toMatchObject([
    { content: '{"sum":3}' },
    { isError: true, content: expect.stringContaining("Disk full") },
  ]);
});

test("an approval waits for the test, and a browser's result goes with the decision", async () => {
  const { model, run, server } = await setUp(calls("refund", "pick"), "Done.");
  const handler = vi.fn(() => "blue");
  const browser = new TestClient(server, { tools: { pick: { handler } } });

  expect((await browser.say("Refund me")).approvals).toMatchObject([{ name: "refund" }]);
  expect(run).not.toHaveBeenCalled();
  await expect(browser.say("Well?")).rejects.toThrow("Call decide first");

  expect((await browser.decide("once")).text).toBe("Done.");
  expect([run.mock.calls.length, handler.mock.calls.length]).toEqual([1, 1]);
  expect(heard(model)).toContain("blue");
});

test("a client can decide approvals by itself", async () => {
  const { model, run, server } = await setUp(calls("refund"), "Sorry.");
  const approve = ({ name }) => ({ decision: "deny", reason: `No ${name} today` });
  expect((await new TestClient(server, { approve }).say("Refund me")).text).toBe("Sorry.");
  expect(run).not.toHaveBeenCalled();
  expect(heard(model)).toContain("No refund today");
});

test("the clock expires the calls that are older than the TTL, and no others", async () => {
  const { model, clock, server } = await setUp(
    calls("pick"),
    calls("pick"),
    "Thanks.",
    "Too late.",
    "Hello.",
  );
  const [early, late] = [1, 2].map(() => new TestClient(server, { tools: { pick: {} } }));
  const old = await early.say("Pick");
  await clock.advance(400_000);
  const young = await late.say("Pick");
  await clock.advance(200_000);

  await late.answer(young.pending[0].id, "blue");
  expect(heard(model)).toContain("blue");
  await early.answer(old.pending[0].id, "green");
  await early.say("Are you there?");
  expect(heard(model)).toContain("did not return a result");
  expect(heard(model)).not.toContain("green");
  expect(() => clock.advance(-1)).toThrow(RangeError);
});

test("a reloaded page waits for no call that the clock has expired", async () => {
  const { clock, server } = await setUp(calls("pick"));
  const browser = new TestClient(server, { tools: { pick: {} } });
  const outcome = async () => JSON.stringify((await browser.load()).events.at(-1).outcome);
  const [{ id }] = (await browser.say("Pick")).pending;

  expect(await outcome()).toContain(id);
  // Calls age at once, whether or not the test awaits it.
  void clock.advance(600_000);
  expect(await outcome()).not.toContain(id);
});

test("a refusal, a wrong path and a script that has run out each reject with their cause", async () => {
  const { logger, server } = await setUp();
  const say = (target, options?) => new TestClient(target, options).say("Hi");

  await expect(say(server, { route: "/cht" })).rejects.toMatchObject({
    status: 404,
    code: "route_not_found",
  });
  await expect(say(() => new Response("<html>", { status: 404 }))).rejects.toThrow("Check the path");
  await expect(say(server)).rejects.toMatchObject({ name: "RunError", code: "model_error" });
  const logged = [...logger.warn.mock.calls, ...logger.error.mock.calls];
  expect(inspect(logged, { depth: 6 })).toContain("no step left");
});

describe("with sign-in", () => {
  const [ann, bob, eve] = [
    { id: "ann", org: "acme" },
    { id: "bob", org: "acme" },
    { id: "eve", org: "globex" },
  ];

  async function setUpTenants(...steps) {
    const model = scriptedModel(...steps);
    const refund = tool({ description: "Refunds", approval: { message: () => "Refund?" }, run: () => "ok" });
    const systemPrompt = ({ principal, tenantId, props }) => JSON.stringify([principal.id, tenantId, props]);
    const server = await createServer({
      routes: { "/chat": route(agent({ model, systemPrompt }), { refund }) },
      storage: testClock().storage,
      authenticate: () => null,
      tenantOf: ({ org }) => org,
      threadAccess: () => true,
    });
    onTestFinished(() => server.close());
    return { model, server };
  }

  test("a run has the client's principal and props, and a client with no principal is refused", async () => {
    const { model, server } = await setUpTenants("Hello.");
    await new TestClient(server, { principal: ann, props: { page: "/cart" } }).say("Hi");

    expect(model.requests[0].system).toBe('["ann","acme",{"page":"/cart"}]');
    await expect(new TestClient(server).say("Hi")).rejects.toMatchObject({ status: 401 });
    expect(() => new TestClient("http://localhost", { principal: ann })).toThrow("sign in with headers");
  });

  test("a second user loads the thread and decides its approval, and another tenant's cannot", async () => {
    const { server } = await setUpTenants(calls("refund"), "Done.");
    const first = new TestClient(server, { principal: ann });
    await first.say("Refund me");

    expect((await first.as(eve).load()).calls).toEqual([]);
    await expect(first.as(eve).say("Hi")).rejects.toMatchObject({ status: 403 });

    const second = first.as(bob);
    expect((await second.load()).approvals).toMatchObject([{ name: "refund", message: "Refund?" }]);
    await second.decide("once");
    expect((await first.load()).approvals).toEqual([]);
    expect(await first.retry()).toMatchObject({ text: "Done.", calls: [{ result: "ok" }] });
  });

  test("a client calls other endpoints as its user", async () => {
    const { server } = await setUpTenants("Hello.");
    const client = new TestClient(server, { principal: ann });
    await client.say("Hi");
    const path = `/threads/${client.threadId}`;

    expect(await client.request("POST", "/threads/search", {})).toMatchObject([{ owner_id: "ann" }]);
    expect(await client.request("DELETE", path)).toBeUndefined();
    await expect(client.request("GET", path)).rejects.toMatchObject({ code: "thread_not_found" });
  });

  test("a step's usage is what the run reports", async () => {
    const { server } = await setUpTenants({ text: "Hello.", usage: { inputTokens: 70, outputTokens: 3 } });
    const { events } = await new TestClient(server, { principal: ann }).say("Hi");
    expect(events.at(-1).usage).toMatchObject([{ inputTokens: 70, outputTokens: 3 }]);
  });
});

describe("a clock's store keeps the contract", () => {
  const cases = clientToolCallStoreContract(async () => {
    const clock = testClock();
    await clock.advance(5000);
    return (await clock.storage.open()).calls;
  });
  test.each(cases)("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
});
