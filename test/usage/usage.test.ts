import { agent, openai, RunRefused, tool } from "@b4run/sdk";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { clientTool, result } from "../support/agui.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { interceptedStorage, modelOf, ONE_OFF, serve, USAGE } from "./app.ts";

const ONE_CALL = { group: "/chat", calls: 1, ...USAGE, cachedInputTokens: 0 };
const never = () => new Promise(() => {});
const down = () => Promise.reject(new Error("The database is down"));

describe("the report", () => {
  test("sums calls by principal, tenant, route or model, or by several, and outlives their threads", async () => {
    const model = modelOf({ usage: { ...USAGE, cachedInputTokens: 50 } });
    const { server, say } = await serve({ model });
    await say("Hi");
    await say("Hi", { as: "cy@zed", threadId: "c" });
    await say("Hi", { as: "bob@acme", threadId: "b" });
    expect((await server.request("/threads/t", { method: "DELETE" })).ok).toBe(true);

    expect(await server.usage({ by: "tenant" })).toEqual([
      { group: "acme", calls: 2, inputTokens: 140, outputTokens: 60, cachedInputTokens: 50 },
      { ...ONE_CALL, group: "zed" },
    ]);
    const groups = async (by) => (await server.usage({ by })).map(({ group }) => group);
    expect(await server.usage({ by: "principal", tenantId: "zed" })).toMatchObject([{ group: "cy" }]);
    expect(await server.usage({ by: "route", principalId: "bob" })).toEqual([ONE_CALL]);
    expect(await groups(["principal"])).toEqual(["ann", "bob", "cy"]);
    expect(await groups(["tenant", "model", "route"])).toEqual([
      { tenant: "acme", model: "custom", route: "/chat" },
      { tenant: "zed", model: "custom", route: "/chat" },
    ]);
  });

  test("has the group null in an app without sign-in", async () => {
    const { server, say } = await serve({ authenticate: undefined, tenantOf: undefined });
    await say("Hi");
    expect(await server.usage({ by: "principal" })).toEqual([{ ...ONE_CALL, group: null }]);
  });

  test("takes calls from `since` on and before `until`, in UTC", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-02-01T00:00:00Z") });
    vi.stubEnv("TZ", "Asia/Tokyo");
    onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
    const { server, say } = await serve();
    await say("Hi");

    const has = async (range) => (await server.usage({ by: "route", ...range })).length === 1;
    expect(await has({ since: "2030-02-01", until: Date.now() + 1 })).toBe(true);
    expect(await has({ until: "2030-02-01" })).toBe(false);
    expect(await has({ until: new Date() })).toBe(false);
    expect(await has({ since: "2030-02-01T00:01" })).toBe(false);
    expect(await has({ since: "2030-02-01T01:00:00+01:00" })).toBe(true);
  });

  test.each([
    [{ by: "thread" }, "by: expected principal, tenant, route or model"],
    [{ by: "model", tenantId: undefined }, "tenantId: expected an id"],
    [{ by: [] }, "by: expected"],
    [{ by: "model", since: "1/2/2030" }, "since: expected a date"],
    [{ by: "model", until: "2030-02-30" }, "until: expected a date"],
    [{ by: "model", since: "2030-02-02", until: "2030-02-01" }, "until: expected a time that is not before"],
    [{ by: "model", from: "2030-02-02" }, '"from"'],
  ])("refuses %j", async (query, message) => {
    const { server } = await serve();
    await expect(server.usage(query)).rejects.toThrow(message);
  });
});

describe("a call is estimated, and marked so,", () => {
  const QUESTION = "q".repeat(400);
  const ESTIMATE = { ...ONE_CALL, estimatedCalls: 1, inputTokens: 104, outputTokens: 10 };
  const streams = (then) => (options) => (options.onDelta({ type: "text", text: "a".repeat(40) }), then());

  test.each([null, { inputTokens: 0, outputTokens: 0 }, { inputTokens: NaN, outputTokens: "3" }])(
    "if its usage is %j, and RUN_FINISHED leaves it out",
    async (usage) => {
      const { say, total, log } = await serve({ model: modelOf({ text: "a".repeat(40), usage }) });
      expect((await say(QUESTION)).last).toMatchObject({ type: "RUN_FINISHED", usage: [] });
      expect(await total()).toEqual(ESTIMATE);
      expect(log).toMatchObject([
        { usage: undefined, estimatedUsage: { inputTokens: 104, outputTokens: 10 } },
      ]);
    },
  );

  test.each([
    ["in its reply", streams(never), 10],
    ["before its first token", never, 0],
  ])("if it is stopped %s", async (_when, step, outputTokens) => {
    const { say, cancel, total, model } = await serve({ model: modelOf(step) });
    const running = say(QUESTION);
    await expect.poll(() => model.requests).toHaveLength(1);
    await cancel();
    expect((await running).last).toMatchObject({ outcome: { type: "cancelled" }, usage: [] });
    expect(await total()).toEqual({ ...ESTIMATE, outputTokens });
  });

  test.each([
    ["fails midway", () => Promise.reject(new Error("terminated")), undefined],
    ["runs away", never, { replyBytes: 39 }],
  ])("if it %s", async (_how, then, limits) => {
    const { say, total } = await serve({ model: modelOf(streams(then)), agui: { limits } });
    expect((await say(QUESTION)).code).toBe("model_error");
    expect(await total()).toEqual(ESTIMATE);
  });

  test("with a flat amount for an attachment of any size", async () => {
    const { say, total } = await serve({ model: modelOf({ text: "a".repeat(40), usage: null }) });
    const source = { type: "data", mimeType: "image/png", value: "A".repeat(400_000) };
    await say([
      { type: "text", text: QUESTION },
      { type: "image", source },
    ]);
    expect(await total()).toEqual({ ...ESTIMATE, inputTokens: 604 });
  });
});

describe("a reply that nobody keeps is counted:", () => {
  test("a one-off run's", async () => {
    const { server, say, total } = await serve();
    expect((await say("Suggest", ONE_OFF)).text).toBe("Done.");
    expect((await server.request("/threads/one-off")).status).toBe(404);
    expect(await total()).toEqual(ONE_CALL);
  });

  test("one that is past a limit when it comes whole", async () => {
    const { say, total } = await serve({ agui: { limits: { replyBytes: 2 } } });
    expect((await say("Hi")).code).toBe("model_error");
    expect(await total()).toEqual(ONE_CALL);
  });

  test("one that a hook refuses", async () => {
    const afterModel = () => Promise.reject(new RunRefused("No."));
    const { say, total } = await serve({ hooks: { afterModel } });
    expect((await say("Hi")).code).toBe("refused");
    expect(await total()).toEqual(ONE_CALL);
  });
});

describe("of a provider's failures", () => {
  const provider = new OpenAiStandIn();
  beforeAll(() => provider.start());
  afterAll(() => provider[Symbol.asyncDispose]());
  const named = (name) => openai(name, { baseUrl: `${provider.url}/v1`, apiKey: "key" });
  const REPORTED = { calls: 1, inputTokens: 7, outputTokens: 3, cachedInputTokens: 0 };

  test("those that used tokens count for their own model, and a refused request does not", async () => {
    const failure = { status: 500 };
    provider.script(
      { error: failure },
      { calls: [{ name: "lookup" }], finish: null },
      { finish: "error" },
      {},
    );
    const { server, say } = await serve({ model: ["down", "cut", "failed", "last"].map(named) });
    expect((await say("Hi")).last.type).toBe("RUN_FINISHED");
    expect(await server.usage({ by: "model" })).toMatchObject([
      { group: "openai:cut", calls: 1, estimatedCalls: 1 },
      { group: "openai:failed", ...REPORTED },
      { group: "openai:last", ...REPORTED },
    ]);
  });

  test("each try of a narrowed request counts", async () => {
    const { say, total } = await serve({ model: named("filtering") });
    provider.script({ finish: "content_filter" }, { finish: "content_filter" }, { text: "Hello." });
    expect((await say("Something bad")).code).toBe("model_error");
    expect((await say("Hi")).text).toBe("Hello.");
    expect(provider.requests).toHaveLength(3);
    expect(await total()).toEqual({ ...ONE_CALL, calls: 3, inputTokens: 21, outputTokens: 9 });
  });
});

describe("a call is counted once", () => {
  /** Has `fault` take the place of the first commit that holds usage. */
  function faultyOnce(fault) {
    let isDue = true;
    return interceptedStorage((commit, { usage }, ...rest) => {
      if (!isDue || !usage?.length) return commit();
      isDue = false;
      return fault(commit, ...rest);
    });
  }

  test("in the commit of its reply", async () => {
    const commits = [];
    const storage = await interceptedStorage((commit, it) => (commits.push(it), commit()));
    await (await serve({ storage })).say("Hi");
    expect(commits).toMatchObject([
      { usage: [] },
      { usage: [USAGE], entry: { body: expect.stringContaining("Done.") } },
    ]);
  });

  test.each([
    ["fails", down],
    ["lands unheard", (commit) => commit().then(down)],
  ])("if that commit %s, and is sent again", async (_how, fault) => {
    const { say, total } = await serve({ storage: await faultyOnce(fault) });
    expect((await say("Hi")).last.type).toBe("RUN_FINISHED");
    expect(await total()).toEqual(ONE_CALL);
  });

  test("if its run has lost the lease", async () => {
    const storage = await faultyOnce((commit, { leases }, lease) => leases.release(lease).then(commit));
    const { say, total } = await serve({ storage });
    expect((await say("Hi")).code).toBe("internal_error");
    expect(await total()).toEqual(ONE_CALL);
  });

  test("if the lease lapses between two tries of a commit that has no reply", async () => {
    const storage = await faultyOnce((_commit, { leases }, lease) => leases.release(lease).then(down));
    const { say, total } = await serve({ storage, agui: { limits: { replyBytes: 2 } } });
    await say("Hi");
    expect(await total()).toEqual(ONE_CALL);
  });

  test.each([
    ["failed", down],
    ["landed unheard", (commit) => commit().then(down)],
  ])("if the commit %s, and the database is back only after the run", async (_how, fault) => {
    const storage = await interceptedStorage((commit, { usage }) =>
      usage?.length ? fault(commit) : commit(),
    );
    const { usage, threads } = storage.stores;
    threads.read = vi.fn(down).mockImplementationOnce(threads.read);
    const record = vi.spyOn(usage, "record").mockRejectedValueOnce(new Error("The database is down"));
    const { say, total } = await serve({ storage, leaseMs: 300 });
    expect((await say("Hi")).code).toBe("storage_unavailable");
    await expect.poll(() => record).toHaveResolved();
    expect(await total()).toEqual(ONE_CALL);
  });

  test("if a commit meets a new answer, and the turn goes on", async () => {
    const storage = await interceptedStorage(async (commit, { release }, { calls }) => {
      if (release) await calls.answer("t", "client_ask", { messageId: "m", content: "42" });
      return commit();
    });
    const model = modelOf({ calls: ["client_ask", "lookup"] });
    const lookup = tool({ description: "Looks up", run: () => "found" });
    const { say, send, total } = await serve({
      storage,
      route: { agent: agent({ model }), tools: { lookup } },
    });
    const tools = [clientTool("ask")];
    await say("Hi", { tools });
    await send({ tools, messages: [result("client_ask", "42")] });
    expect(model.requests).toHaveLength(2);
    expect(await total()).toMatchObject({ calls: 2, inputTokens: 140 });
  });
});
