// A thread as its client and its operator see it.
import { describe, expect, test, vi } from "vitest";
import { calls, decideAll, fails, lineOf, serverTool, slow, START, startApp, TTL_MS } from "./app.ts";
import { result, user } from "./transcripts.ts";

describe("a client's view", () => {
  test("of a new thread is empty", async () => {
    const app = await startApp();
    const view = await (
      await app.service.as(undefined)
    ).createThread({ id: "thread", metadata: { topic: "tea" } });
    expect(view).toMatchObject({
      id: "thread",
      name: "",
      status: "idle",
      metadata: { topic: "tea" },
      createdAt: START,
      updatedAt: START,
      messages: [],
      interrupts: [],
      pendingCalls: [],
      hasAskedBefore: false,
    });
  });

  test("of a parked thread has its waits, its answers so far and its last commit", async () => {
    const app = await startApp();
    app.modelWill("One", calls("a:client_pick", "b:client_pick"));
    await app.run([user("q")]);
    vi.setSystemTime(START + 5);
    await app.run([user("q2")], { state: { page: 1 } });
    await app.run([result("a")]);

    const view = await app.view();
    expect(view.messages.map(lineOf).slice(2)).toEqual(["user: q2", "assistant: [a, b]", "a: a!"]);
    expect(view).toMatchObject({
      routeId: "/chat/red",
      state: { page: 1 },
      activeRunId: undefined,
      pendingCalls: [{ toolCallId: "b", expiresAt: START + 5 + TTL_MS }],
      lastCommit: { sequence: 3, at: START + 5, runId: "run-2" },
    });
  });

  test("of plain chat names the run in flight, and needs no call store", async () => {
    const [app, model] = [await startApp(), slow()];
    app.modelWill(model.run);
    await app.start([user("q")]);
    const stored = await app.stores.threads.read("thread");
    const unsettledRecords = () => Promise.reject(new Error("The store is down."));
    vi.spyOn(app.stores.threads, "read").mockResolvedValue({ ...stored, unsettledRecords });
    expect((await app.view()).activeRunId).toBe("run-1");
  });

  test("of the past is newest first, in pages, with the branches that were left", async () => {
    const app = await startApp();
    app.modelWill("One", "Two");
    await app.run([user("q")]);
    await app.run([user("q", "edited")], { state: { page: 1 } });
    const page = async (bounds) =>
      (await Array.fromAsync(await (await app.service.as(undefined)).getHistory("thread", bounds))).map(
        (it) => ({
          ...it,
          messages: it.messages.map(lineOf),
        }),
      );

    const second = { at: START, runId: "run-2", state: { page: 1 } };
    expect(await page({ limit: 2 })).toEqual([
      { ...second, sequence: 3, parent: 2, messages: ["user: edited", "assistant: Two"] },
      { ...second, sequence: 2, parent: 0, messages: ["user: edited"] },
    ]);
    expect(await page({ limit: 5, before: 2 })).toEqual([
      { at: START, runId: "run-1", sequence: 1, parent: 0, messages: ["user: q", "assistant: One"] },
      { at: START, runId: "run-1", sequence: 0, parent: -1, messages: ["user: q"] },
    ]);
  });
});

describe("an operator's report", () => {
  const tools = {
    pay: serverTool(() => "paid"),
    jam: serverTool(() => Promise.reject(new Error("private"))),
  };
  /** The thread's status, then each step's with the states of its calls. */
  const outline = async (app) => {
    const { status, steps } = await app.report();
    return [status, ...steps.map((it) => `${it.status}: ${it.calls.map(({ state }) => state).join(", ")}`)];
  };

  test("says who a parked thread waits for, until a call expires", async () => {
    const app = await startApp({ tools, approve: ["pay"] });
    app.modelWill(calls('a:client_pick:{"n":1}', "p:pay", "b:client_pick"));
    const { ending } = await app.run([user("q")]);
    await app.run([result("b")]);

    const report = await app.report();
    expect(report.waitsFor).toEqual([
      {
        toolCallId: "a",
        name: "pick",
        kind: "client",
        state: "awaiting_client",
        arguments: '{"n":1}',
        expiresAt: START + TTL_MS,
      },
      {
        toolCallId: "p",
        name: "pay",
        kind: "server",
        state: "awaiting_approval",
        arguments: "{}",
        interruptId: ending.interrupts[0].id,
      },
    ]);
    expect(report).toMatchObject({
      id: "thread",
      activeRunId: undefined,
      steps: [{ messageId: report.messages[1].id, routeId: "/chat/red" }],
    });
    expect(await outline(app)).toEqual(["waiting", "open: awaiting_client, awaiting_approval, answered"]);

    vi.setSystemTime(START + TTL_MS);
    expect(await outline(app)).toEqual(["waiting", "open: expired, awaiting_approval, answered"]);
  });

  test("tells how each call ended, even once the records are pruned", async () => {
    const app = await startApp({ tools, approve: ["pay"] });
    app.modelWill(
      calls("a:client_pick", "b:client_pick", "c:client_pick", "j:jam", "p:pay", "x:guess"),
      "Done",
    );
    const asked = await app.run([user("q")]);
    await app.run(
      [result("a"), result("b", "", { error: "No" }), user("q2")],
      decideAll(asked, { approved: true }),
    );

    const expected = ["idle", "completed: answered, failed, abandoned, failed, answered, failed"];
    expect(await outline(app)).toEqual(expected);
    expect((await app.report()).steps[0].calls[4].decision).toBe("once");
    await app.stores.calls.prune({ threadId: "thread" });
    expect(await outline(app)).toEqual(expected);
  });

  test("names a server tool as its app does, even where the client knows it by another name", async () => {
    const app = await startApp({ tools: { pick: serverTool(() => "picked") } });
    app.modelWill(calls("s:pick", "x:guess"), "Done");
    await app.run([user("q")]);
    const { steps, messages } = await app.report();
    expect(steps[0].calls.map(({ name }) => name)).toEqual(["pick", "guess"]);
    expect(messages[1].toolCalls[0].function.name).toBe("server_pick");
  });

  test("tells a denial from a failure", async () => {
    const app = await startApp({ tools, approve: ["pay"] });
    app.modelWill(calls("p:pay"), "Sorry");
    await app.run([], decideAll(await app.run([user("q")]), { approved: false }));
    expect(await outline(app)).toEqual(["idle", "completed: denied"]);
  });

  test("shows a tool that is running, and what a crash leaves of it", async () => {
    const look = slow();
    const app = await startApp({ tools: { ...tools, look: serverTool(look.run) } });
    app.modelWill(calls("s:look", "x:guess"));
    await app.start([user("q")]);
    await look.began();
    expect(await outline(app)).toEqual(["running", "open: started, failed"]);
    expect((await app.report()).activeRunId).toBe("run-1");

    await app.crash();
    expect(await outline(app)).toEqual(["unfinished", "open: started, failed"]);
    await app.stores.calls.prune({ threadId: "thread" });
    expect(await outline(app)).toEqual(["unfinished", "open: not_started, failed"]);
  });

  test("has the text that a model got wrong", async () => {
    const app = await startApp({ tools });
    app.modelWill(calls("x:pay:{oops", "p:pay"), fails("auth"));
    await app.run([user("q")]);
    expect(await outline(app)).toEqual(["unfinished", "failed: failed, answered"]);
    expect((await app.report()).steps[0].calls[0]).toMatchObject({
      reason: "malformed",
      rawArguments: "{oops",
    });
  });

  test("names the limit that ended a turn", async () => {
    const app = await startApp({ tools, maxIterations: 1 });
    app.modelWill(calls("p:pay"));
    await app.run([user("q")]);
    expect(await outline(app)).toEqual(["idle", "failed: failed"]);
    expect((await app.report()).steps[0].stoppedBy).toBe("max_iterations");
  });
});
