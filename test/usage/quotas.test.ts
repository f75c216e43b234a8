import { postgresStorage } from "@b4run/postgres-storage";
import { agent, RunRefused, tool } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { decide } from "../history/in-process.ts";
import { newFolder } from "../storage/targets.ts";
import { clientTool, result, user } from "../support/agui.ts";
import { emptyDatabase } from "../support/postgres.ts";
import { interceptedStorage, modelOf, ONE_OFF, serve } from "./app.ts";

const NOW = new Date("2030-01-31T23:58:20Z");
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: NOW }));
afterEach(() => void vi.useRealTimers());

const perUser =
  (limits) =>
  ({ principal }) => [{ key: `user:${principal.id}`, per: "minute", ...limits }];
const aMinutePasses = () => vi.setSystemTime(Date.now() + 60_000);
const REFUSED = { status: 429, code: "quota_exceeded" };
const tools = [clientTool("ask")];
const lastRead = ({ requests }) => requests.at(-1).messages.map(({ content }) => content);

/** A route whose model first calls the server tool `refund`. */
function refunding({ approve = [] } = {}) {
  const run = vi.fn(() => "refunded");
  const model = modelOf({ text: "", calls: ["refund"] });
  const refund = tool({ description: "Refunds", run });
  return { run, model, route: { agent: agent({ model, tools: { approve } }), tools: { refund } } };
}

describe("runs", () => {
  test("past the quota get a 429 that a page can read, and nothing is stored", async () => {
    const { server, say, model, log } = await serve({ quotas: perUser({ runs: 1 }) });
    await say("First");
    const refused = await say("Second", { threadId: "new" });
    expect(refused).toMatchObject(REFUSED);
    expect(Object.fromEntries(refused.headers)).toMatchObject({
      "retry-after": "40",
      "access-control-allow-origin": "https://app.example",
      "access-control-expose-headers": expect.stringContaining("Retry-After"),
    });
    expect(refused.body).not.toContain("user:ann");
    expect(log.at(-1)).toMatchObject({ level: "warn", quota: { key: "user:ann", unit: "runs", limit: 1 } });
    expect((await server.request("/threads/new")).status).toBe(404);
    expect(await say("Third")).toMatchObject(REFUSED);
    expect((await say("Hi", { as: "bob@acme", threadId: "b" })).text).toBe("Done.");

    aMinutePasses();
    await say("Fourth");
    expect(lastRead(model)).toEqual(["First", "Done.", "Fourth"]);
  });

  const question = user("Hi");
  test.each([
    ["an edit", { messages: [{ ...question, content: "Hello" }] }],
    ["a regeneration", { messages: [question] }],
    ["a one-off run", { ...ONE_OFF, messages: [question] }],
  ])("include %s", async (_what, input) => {
    const { send, model } = await serve({ quotas: perUser({ runs: 2 }) });
    await send({ messages: [question] });
    expect((await send(input)).text).toBe("Done.");
    expect(await send({ ...input, messages: [{ ...question, content: "Hey" }] })).toMatchObject(REFUSED);
    expect(model.requests).toHaveLength(2);
  });

  test("include the Agent Protocol's", async () => {
    const { server, say } = await serve({ quotas: perUser({ runs: 1 }) });
    await say("Hi");
    const response = await server.request("/threads/t/runs/wait", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ assistant_id: "chat", input: { messages: [{ role: "user", content: "Hey" }] } }),
    });
    expect([response.status, response.headers.get("retry-after")]).toEqual([429, "40"]);
  });

  test("include no retry, answer or empty run", async () => {
    const model = modelOf(() => Promise.reject(Object.assign(new Error("No"), { status: 401 })), {
      calls: ["client_ask"],
    });
    const { send } = await serve({ model, quotas: perUser({ runs: 1 }) });
    expect((await send({ tools, messages: [question] })).code).toBe("model_error");
    expect((await send({ tools, messages: [question] })).pending).toEqual(["client_ask"]);
    expect((await send({ tools })).pending).toEqual(["client_ask"]);
    expect((await send({ tools, messages: [result("client_ask", "42")] })).text).toBe("Done.");
  });

  test("that one quota refuses use up no other, and Retry-After is for the last to start over", async () => {
    const quotas = ({ principal, tenantId }) => [
      { key: principal.id, runs: 1, per: "minute" },
      { key: tenantId, runs: 9, per: "month" },
      { key: tenantId, runs: 2, per: "month" },
      { key: "all", runs: Infinity, per: "day" },
    ];
    const { say } = await serve({ quotas });
    const retryAfter = async (as) => (await say("Hi", { as, threadId: as })).headers.get("retry-after");
    const answers = [];
    for (const id of ["ann", "ann", "bob", "ann", "cy"]) answers.push(await retryAfter(`${id}@acme`));
    expect(answers).toEqual([null, "40", null, "100", "100"]);
  });
});

describe("tokens", () => {
  test("past the quota refuse a new turn, and use up no run", async () => {
    const quotas = (run) => [...perUser({ tokens: 100 })(run), { key: "all", runs: 2, per: "month" }];
    const { say } = await serve({ quotas });
    await say("Suggest", ONE_OFF);
    expect(await say("Hi")).toMatchObject(REFUSED);
    aMinutePasses();
    expect((await say("Hi")).text).toBe("Done.");
  });

  test("are checked before each model call, and the turn can go on once they start over", async () => {
    const { route, model, run } = refunding();
    const { send } = await serve({ route, quotas: perUser({ tokens: 100 }) });
    const messages = [user("Refund me")];
    expect(await send({ messages })).toMatchObject({ status: 200, code: "quota_exceeded" });
    expect(await send({ messages })).toMatchObject({ status: 200, code: "quota_exceeded" });
    expect(model.requests).toHaveLength(1);

    aMinutePasses();
    expect((await send({ messages })).text).toBe("Done.");
    expect(run).toHaveBeenCalledOnce();
  });

  test("do not keep a message from a person who has taken the thread over", async () => {
    const { server, say } = await serve({ quotas: perUser({ tokens: 100 }) });
    await say("Hi");
    await server.pause("t");
    expect((await say("Is anyone there?")).last.type).toBe("RUN_FINISHED");
  });

  test("that are estimated and not yet committed keep a fallback from being called", async () => {
    const first = modelOf(({ onDelta }) => {
      onDelta({ type: "arguments", text: "a".repeat(400) });
      throw new Error("terminated");
    });
    const second = modelOf();
    const { say } = await serve({ model: [first, second], quotas: perUser({ tokens: 100 }) });
    expect((await say("Hi")).code).toBe("quota_exceeded");
    expect(second.requests).toEqual([]);
  });
});

describe.each([
  ["runs are used up", () => [{ key: "none", runs: 0, per: "day" }], REFUSED],
  ["tokens are used up", () => [{ key: "none", tokens: 0, per: "day" }], REFUSED],
  ["`quotas` throws", () => JSON.parse("{"), { status: 500, code: "internal_error" }],
])("when %s", (_when, closed, refusal) => {
  test("an answer is stored, and a message beside it is not", async () => {
    const quotas = vi.fn(() => []);
    const { say, send, model } = await serve({ model: modelOf({ text: "", calls: ["client_ask"] }), quotas });
    await say("Hi", { tools });
    quotas.mockImplementationOnce(closed);
    const messages = [result("client_ask", "42"), user("Refused")];
    expect(await send({ tools, messages })).toMatchObject(refusal);

    await say("Later", { tools });
    expect(lastRead(model)).toEqual(["Hi", "", "42", "Later"]);
  });

  test("a decision is stored, and a message beside it is not", async () => {
    const { route, model, run } = refunding({ approve: ["refund"] });
    const quotas = vi.fn(() => []);
    const { say } = await serve({ route, quotas });
    const resume = decide(await say("Hi"), { decision: "once" });
    quotas.mockImplementationOnce(closed);
    expect(await say("Refused", { resume })).toMatchObject(refusal);

    await say("Later");
    expect(run).toHaveBeenCalledOnce();
    expect(lastRead(model)).toEqual(["Hi", "", "refunded", "Later"]);
  });

  test("an answer alone is accepted and stored", async () => {
    const quotas = vi.fn(() => []);
    const { say, send, model } = await serve({ model: modelOf({ text: "", calls: ["client_ask"] }), quotas });
    await say("Hi", { tools });
    quotas.mockImplementationOnce(closed);
    expect((await send({ tools, messages: [result("client_ask", "42")] })).status).toBe(200);

    await say("Later", { tools });
    expect(lastRead(model)).toContain("42");
  });
});

describe("the function", () => {
  test.each([
    ["throws", () => JSON.parse("{"), "failed"],
    ["hangs", () => new Promise(() => {}), "failed"],
    ["returns nothing", () => {}, "returned the wrong shape"],
    ["misspells a limit", () => [{ key: "a", run: 1, per: "day" }], "returned the wrong shape"],
    ["gives no limit", () => [{ key: "a", runs: undefined, per: "day" }], "returned the wrong shape"],
    ["gives NaN", () => [{ key: "a", tokens: NaN, per: "day" }], "returned the wrong shape"],
    ["names no known period", () => [{ key: "a", runs: 1, per: "week" }], "returned the wrong shape"],
    [
      "gives too many",
      () => Array.from({ length: 33 }, () => ({ key: "a", runs: 1, per: "day" })),
      "returned the wrong shape",
    ],
  ])("fails closed if it %s, and is named in the log", async (_how, quotas, words) => {
    const { server, say, model, log } = await serve({ quotas, agui: { limits: { hookMs: 50 } } });
    expect(await say("Hi")).toMatchObject({ status: 500, code: "internal_error" });
    expect(log[0].err.message).toContain(`The function quotas ${words}`);
    expect(model.requests).toEqual([]);
    expect((await server.request("/threads/t")).status).toBe(404);
  });

  test("may refuse a run in its own words", async () => {
    const { say, log } = await serve({
      quotas: () => Promise.reject(new RunRefused("Your trial has ended.")),
    });
    expect((await say("Hi")).error).toEqual({ code: "refused", message: "Your trial has ended." });
    expect(log).toMatchObject([{ level: "warn", outcome: "refused" }]);
  });

  test("is called once for a run, and not for an empty one", async () => {
    const quotas = vi.fn(perUser({ runs: 9, tokens: 999 }));
    const { say, send } = await serve({ route: refunding().route, quotas });
    await say("Hi", { forwardedProps: { plan: "pro" } });
    await send({});
    expect(quotas.mock.calls).toMatchObject([[{ threadId: "t", tenantId: "acme", props: { plan: "pro" } }]]);
  });

  test("is all that makes b4 read or write a counter", async () => {
    const commits = [];
    const storage = await interceptedStorage((commit, it) => (commits.push(it), commit()));
    const spies = [vi.spyOn(storage.stores.quotas, "read"), vi.spyOn(storage.stores.quotas, "take")];
    await (await serve({ storage })).say("Hi");
    expect(commits.at(-1).usage).toMatchObject([{ counters: undefined }]);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });
});

describe.each([
  ["Postgres", () => emptyDatabase().then((url) => () => postgresStorage({ url }))],
  ["SQLite", () => Promise.resolve(newFolder()).then((dir) => () => sqliteStorage({ dir }))],
])("two servers on %s", (_name, newDatabase) => {
  test("let exactly a quota's runs through a race, and share the count of their tokens", async () => {
    const storage = await newDatabase();
    // Each server names the counters in another order, as a deadlock would need.
    const shared = [
      { key: "a", runs: 7, per: "minute" },
      { key: "b", runs: 20, tokens: 800, per: "day" },
    ];
    const replicas = [
      await serve({ storage: storage(), quotas: () => shared }),
      await serve({ storage: storage(), quotas: () => shared.toReversed() }),
    ];
    const runs = await Promise.all(
      Array.from({ length: 30 }, (_, index) => replicas[index % 2].say("Hi", { threadId: `t${index}` })),
    );
    expect(runs.filter(({ text }) => text === "Done.")).toHaveLength(7);
    expect(runs.filter(({ status }) => status === 429)).toHaveLength(23);
    expect(await replicas[0].total()).toMatchObject({ calls: 7, inputTokens: 490, outputTokens: 210 });

    aMinutePasses();
    expect((await replicas[0].say("Hi")).text).toBe("Done.");
    expect(await replicas[1].say("Hi")).toMatchObject(REFUSED);
  });
});
