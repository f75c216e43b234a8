// Client tools, server tools and approvals, through crashes, races and cancellations.
import { getEventListeners } from "node:events";
import { NOT_RUN_RESULT, OUTCOME_UNKNOWN_RESULT, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { describe, expect, test, vi } from "vitest";
import { ABANDONED_CLIENT_TOOL_RESULT } from "../src/thread/fixed-results.ts";
import { calls, decideAll, DONE, failed, finish, serverTool, slow, START, startApp, TTL_MS } from "./app.ts";
import { result, user } from "./transcripts.ts";

const down = () => Promise.reject(new Error("The database is down."));
const pendingIds = ({ ending }) => ending.pendingCalls.map(({ toolCallId }) => toolCallId);

/** An app whose model has made these calls, and the run in which it did. */
async function afterCalls(written, options) {
  const app = await startApp(options);
  app.modelWill(calls(...written));
  return [app, await app.run([user("q")])];
}

describe("a client tool", () => {
  test("parks the thread, and its result resumes it, in two commits each", async () => {
    const [app, { ending }] = await afterCalls(["a:client_pick"]);
    expect(ending).toEqual({ ...DONE, pendingCalls: [{ toolCallId: "a", expiresAt: START + TTL_MS }] });
    const issued = {
      threadId: "thread",
      runId: "run-1",
      routeId: "/chat/red",
      toolCallId: "a",
      kind: "client",
      name: "pick",
      issuedAt: START,
      expiresAt: START + TTL_MS,
    };
    expect(await app.record("a")).toEqual({ ...issued, status: "outstanding" });

    vi.setSystemTime(START + 5);
    app.modelWill("Done");
    expect((await app.run([result("a")])).ending).toEqual(DONE);
    expect(app.modelRead()).toEqual(["user: q", "assistant: [a]", "a: a!"]);
    expect(await app.record("a")).toEqual({
      ...issued,
      status: "answered",
      result: { messageId: "r-a", content: "a!" },
      settledAt: START + 5,
    });
    expect(app.commits.map(({ records }) => records.length)).toEqual([0, 1, 1, 0]);
  });

  test("keeps its result in its record until its sibling has one", async () => {
    const [app] = await afterCalls(["a:client_pick", "b:client_pick"]);
    expect(pendingIds(await app.run([result("b")]))).toEqual(["a"]);
    expect(app.commits.at(-1).entry).toBeUndefined();

    app.modelWill("Done");
    await app.run([result("a"), result("b", "changed")]);
    expect(app.modelRead().slice(2)).toEqual(["a: a!", "b: b!"]);
  });

  test("is abandoned by a new message, and then takes no result", async () => {
    const [app] = await afterCalls(["a:client_pick"]);
    app.modelWill("Fine");
    await app.run([user("q2")]);
    expect(app.modelRead().slice(2)).toEqual([`a: ${ABANDONED_CLIENT_TOOL_RESULT}`, "user: q2"]);
    expect(await app.record("a")).toMatchObject({ status: "voided", settledAt: START });
  });

  test("is voided when an edit leaves its branch behind", async () => {
    const [app] = await afterCalls(["a:client_pick"]);
    app.modelWill("Fine");
    await app.run([user("q", "edited")]);
    expect(app.modelRead()).toEqual(["user: edited"]);
    expect((await app.record("a")).status).toBe("voided");
  });

  test("is never announced if its commit fails, and the retry asks the model again", async () => {
    const app = await startApp();
    app.modelWill(calls("a:client_pick"), calls("b:client_pick"));
    app.before["threads.commit"] = (_lease, { release }) => release && down();
    const { events, ending } = await app.run([user("q")]);
    expect(ending).toEqual(failed("storage_unavailable"));
    expect(events.map(({ type }) => type)).not.toContain("call");

    app.before = {};
    expect(pendingIds(await app.run([user("q")]))).toEqual(["b"]);
  });

  test("has its first answer read after a crash, whatever the retry sends", async () => {
    const [[app], model] = [await afterCalls(["a:client_pick"]), slow()];
    app.modelWill(model.run, "Done");
    await app.start([result("a")]);
    await model.began();
    await app.crash();

    expect((await app.run([result("a", "changed")])).text).toBe("Done");
    expect(app.modelRead().slice(2)).toEqual(["a: a!"]);
  });

  test("whose record settled after the transcript's backup is resumed from that record", async () => {
    const [app] = await afterCalls(["a:client_pick"]);
    await app.stores.calls.answer("thread", "a", { messageId: "r-a", content: "first" });
    await app.stores.calls.settle("thread", ["a"], 7);
    app.modelWill("Done");
    await app.run([result("a", "changed")]);
    expect(app.modelRead().slice(2)).toEqual(["a: first"]);
    expect((await app.record("a")).settledAt).toBe(7);
  });
});

describe("an answer that arrives while the thread is held", () => {
  async function whileToolRuns(...clientCalls) {
    const look = slow();
    const app = await startApp({ tools: { look: serverTool(look.run) } });
    app.modelWill(calls("s:look", ...clientCalls), "Done");
    const run = await app.start([user("q")]);
    await look.began();
    return { app, look, run };
  }

  test("is acknowledged, and the holder goes on with it instead of parking", async () => {
    const { app, look, run } = await whileToolRuns("a:client_pick");
    const acknowledgement = await app.start([result("a")]);
    expect((await finish(acknowledgement)).events).toEqual([
      { type: "started", at: expect.any(Number) },
      { type: "ended", ending: DONE, usage: [] },
    ]);
    expect(acknowledgement.before().messages.at(-1)).toEqual(result("a"));

    look.end("seen");
    expect(await finish(run)).toMatchObject({ ending: DONE, text: "Done" });
    expect(app.modelRead().slice(2)).toEqual(["s: seen", "a: a!"]);
  });

  test("leaves the holder waiting only for the other calls", async () => {
    const { app, look, run } = await whileToolRuns("a:client_pick", "b:client_pick");
    expect(pendingIds(await app.run([result("a")]))).toEqual(["b"]);
    look.end("seen");
    expect(pendingIds(await finish(run))).toEqual(["b"]);
    expect((await app.transcript()).slice(2)).toEqual(["s: seen", "a: a!"]);
  });

  test.each([
    ["answers the call too", [result("a", "second")]],
    ["would abandon the call", [user("q2")]],
  ])("wins over a holder that %s", async (_name, messages) => {
    const [app] = await afterCalls(["a:client_pick", "b:client_pick"]);
    app.before["threads.commit"] = async () => {
      for (const id of ["a", "b"])
        await app.stores.calls.answer("thread", id, { messageId: id, content: "first" });
    };
    await expect(app.run(messages)).rejects.toMatchObject({ code: "run_in_flight" });
    expect((await app.transcript()).slice(2)).toEqual(["a: first", "b: first"]);
  });

  test("fails a holder whose record has gone instead", async () => {
    const { app, look, run } = await whileToolRuns("a:client_pick");
    await app.stores.calls.prune({ threadId: "thread" });
    look.end("seen");
    expect((await finish(run)).ending).toEqual(failed("run_in_flight"));
  });
});

describe("a server tool", () => {
  test("starts once its record is stored, and is told of its call", async () => {
    const look = slow();
    const app = await startApp({ tools: { look: serverTool(look.run) } });
    app.modelWill(calls('s:look:{"at":"sky"}'), "Done");
    const run = await app.start([user("q")], { principal: { id: "ann" } });
    const context = await look.began();

    const ids = { threadId: "thread", runId: "run-1", routeId: "/chat/red", toolCallId: "s" };
    expect(look.run.mock.calls[0][0]).toEqual({ at: "sky" });
    expect(context).toMatchObject({ ...ids, principal: { id: "ann" }, params: { room: "red" } });
    expect(await app.record("s")).toMatchObject({
      ...ids,
      kind: "server",
      name: "look",
      status: "outstanding",
    });

    look.end("seen");
    expect((await finish(run)).ending).toEqual(DONE);
    expect(await app.record("s")).toMatchObject({ result: { content: "seen" }, settledAt: START });
    expect(getEventListeners(context.signal, "abort")).toEqual([]);
    expect(app.commits).toHaveLength(4);
  });

  test("does not start if its record cannot be stored, and nothing is written after that", async () => {
    const look = vi.fn();
    const app = await startApp({ tools: { look: serverTool(look) } });
    app.modelWill(calls("s:look"));
    app.before["threads.commit"] = vi.fn(down).mockReturnValueOnce(undefined);
    expect((await app.run([user("q")])).ending).toEqual(failed("storage_unavailable"));
    expect(look).not.toHaveBeenCalled();
    expect(await app.transcript()).toEqual(["user: q"]);
  });

  test("that throws gives the model a fixed error, and the log the cause", async () => {
    const err = new Error("private");
    const app = await startApp({ tools: { look: serverTool(() => Promise.reject(err)) } });
    app.modelWill(calls("s:look"), "Sorry");
    await app.run([user("q")]);
    expect(app.modelRead().at(-1)).toBe(`s failed: ${TOOL_FAILED_RESULT}`);
    expect(app.logs).toEqual([
      { level: "error", message: "A tool threw", threadId: "thread", toolCallId: "s", tool: "look", err },
    ]);
  });

  test("reads a copy of the shared state, and its change is stored before the client hears of it", async () => {
    const look = slow();
    const app = await startApp({ tools: { look: serverTool(look.run) } });
    app.modelWill(calls("s:look"), "Done");
    const run = await app.start([user("q")], { state: { count: 1, page: "home" } });
    const context = await look.began();
    context.state.count = 99;
    await context.setState({ ...context.state, page: "cart" });
    const state = { count: 1, page: "cart" };
    expect((await app.view()).state).toEqual(state);

    look.end("seen");
    expect((await finish(run)).events).toContainEqual({ type: "state", state });
    expect(app.commits.map(({ entry }) => JSON.parse(entry.body).stateDelta !== undefined)).toEqual([
      true,
      false,
      true,
      false,
      false,
    ]);
  });

  test.each([
    ["never reached its record", down],
    ["reached its record all the same", (app, ...args) => app.stores.calls.answer(...args).then(down)],
  ])("has its result read if the write failed and %s", async (_name, write) => {
    const app = await startApp({ tools: { look: serverTool(() => "seen") } });
    app.modelWill(calls("s:look"), "Done");
    app.before["calls.answer"] = (...args) => write(app, ...args);
    expect((await app.run([user("q")])).ending).toEqual(DONE);
    expect(app.modelRead().at(-1)).toBe("s: seen");
    expect(await app.record("s")).toMatchObject({ status: "answered", settledAt: START });
    expect(app.logs).toEqual([
      {
        level: "warn",
        message: "Could not record a tool's result",
        threadId: "thread",
        toolCallId: "s",
        err: expect.any(Error),
      },
    ]);
  });
});

describe("after a crash, a server tool", () => {
  /** The process dies when `s` has ended and `t` is still running. */
  async function crashBetween(options, toolsAfter) {
    const [quick, stuck] = [vi.fn(() => "seen"), slow()];
    const tools = { quick: serverTool(quick, options), stuck: serverTool(stuck.run, options) };
    const app = await startApp({ tools });
    app.modelWill(calls("s:quick", "t:stuck"), "Done");
    await app.start([user("q")]);
    await stuck.began();
    await app.crash(toolsAfter);
    stuck.run.mockReturnValue("again");
    await app.run([user("q")]);
    expect(await app.record("t")).toMatchObject({ runId: "run-1", issuedAt: START, status: "answered" });
    return { read: app.modelRead().slice(2), runs: [quick.mock.calls.length, stuck.run.mock.calls.length] };
  }

  test("does not run again, whether it had ended or not", async () => {
    expect(await crashBetween()).toEqual({
      read: ["s: seen", `t failed: ${OUTCOME_UNKNOWN_RESULT}`],
      runs: [1, 1],
    });
  });

  test("that is idempotent runs again only if it had not ended", async () => {
    expect(await crashBetween({ idempotent: true })).toEqual({ read: ["s: seen", "t: again"], runs: [1, 2] });
  });

  test("that the app no longer has may still have taken effect", async () => {
    const { read } = await crashBetween({ idempotent: true }, {});
    expect(read).toEqual(["s: seen", `t failed: ${OUTCOME_UNKNOWN_RESULT}`]);
  });
});

describe("a holder that has lost its lease", () => {
  async function stallWhileToolRuns() {
    const look = slow();
    const app = await startApp({ tools: { look: serverTool(look.run) } });
    app.modelWill(calls("s:look"));
    const run = await app.start([user("q")]);
    await look.began();
    await app.stores.leases.release(await app.stores.leases.find("thread"));
    await vi.advanceTimersByTimeAsync(5000);
    return { app, look, run };
  }

  test("still records the result of a tool that ends", async () => {
    const { app, look, run } = await stallWhileToolRuns();
    look.end("seen");
    expect((await finish(run)).ending).toEqual(failed("internal_error"));
    expect((await app.record("s")).result.content).toBe("seen");
  });

  test("leaves a tool that does not end to the next holder", async () => {
    const { app, run } = await stallWhileToolRuns();
    await vi.advanceTimersByTimeAsync(1000);
    expect((await finish(run)).ending).toEqual(failed("internal_error"));
    expect((await app.record("s")).status).toBe("outstanding");
  });
});

describe("a cancelled run", () => {
  async function cancelWhileToolRuns(...siblings) {
    const [look, client] = [slow(), new AbortController()];
    const app = await startApp({ tools: { look: serverTool(look.run) } });
    app.modelWill(calls("s:look", ...siblings));
    const idleTimers = vi.getTimerCount();
    const run = await app.start([user("q")], { hangUp: client.signal });
    const { signal } = await look.began();
    client.abort();
    return { app, look, run, signal, idleTimers };
  }

  test("keeps the result of a tool that ends within a second, and leaves no timer", async () => {
    const { app, look, run, signal, idleTimers } = await cancelWhileToolRuns();
    expect(signal.aborted).toBe(true);
    await vi.advanceTimersByTimeAsync(999);
    look.end("seen");
    expect((await finish(run)).ending).toEqual({ kind: "cancelled" });
    expect((await app.transcript()).at(-1)).toBe("s: seen");
    expect(app.requests).toHaveLength(1);
    // The run's registry has one more poll to make.
    expect(vi.getTimerCount()).toBe(idleTimers + 1);
  });

  test("gives up on a tool that ignores its signal, even with a client call open", async () => {
    const { app, run } = await cancelWhileToolRuns("a:client_pick");
    await vi.advanceTimersByTimeAsync(1000);
    expect((await finish(run)).ending).toEqual({ kind: "cancelled" });
    expect((await app.transcript()).at(-1)).toBe(`s failed: ${OUTCOME_UNKNOWN_RESULT}`);
    expect(app.logs).toEqual([]);
  });

  test("says of a tool that had not started that it did not run", async () => {
    const [look, client] = [vi.fn(), new AbortController()];
    const app = await startApp({ tools: { look: serverTool(look) } });
    app.modelWill(calls("s:look"));
    app.before["threads.commit"] = (_lease, { records }) => records.length > 0 && client.abort();
    await app.run([user("q")], { hangUp: client.signal });
    expect(look).not.toHaveBeenCalled();
    expect((await app.transcript()).at(-1)).toBe(`s failed: ${NOT_RUN_RESULT}`);
  });
});

describe("a tool that needs approval", () => {
  async function askedToPay(...siblings) {
    const pay = vi.fn(() => "paid");
    const tools = { pay: serverTool(pay), look: serverTool(() => "seen") };
    const [app, asked] = await afterCalls(["p:pay", ...siblings], { tools, approve: ["pay"] });
    return { app, asked, pay };
  }

  test("waits while its sibling runs, then runs once however often the yes is sent", async () => {
    const { app, asked, pay } = await askedToPay("s:look");
    expect(asked.ending.interrupts).toMatchObject([{ toolCallId: "p" }]);
    expect((await app.transcript()).slice(2)).toEqual(["s: seen"]);
    expect(pay).not.toHaveBeenCalled();

    app.modelWill("Done");
    await app.run([], decideAll(asked, { decision: "once" }));
    await app.run([], decideAll(asked, { decision: "once" }));
    expect(pay).toHaveBeenCalledOnce();
    expect(app.modelRead().slice(2)).toEqual(["p: paid", "s: seen"]);
    expect(await app.record(asked.ending.interrupts[0].id)).toMatchObject({ settledAt: START });
  });

  test("does not run when denied, and the model hears why", async () => {
    const { app, asked, pay } = await askedToPay();
    app.modelWill("Sorry");
    await app.run([], decideAll(asked, { decision: "deny", reason: "Too much" }));
    expect(pay).not.toHaveBeenCalled();
    expect(app.modelRead().at(-1)).toMatch(/^p failed: .*not approved.*Too much$/);
  });

  test("runs before a message that comes with its yes", async () => {
    const { app, asked } = await askedToPay("a:client_pick");
    app.modelWill("Done");
    await app.run([user("q2")], decideAll(asked, { approved: true }));
    expect(app.modelRead().slice(2)).toEqual(["p: paid", `a: ${ABANDONED_CLIENT_TOOL_RESULT}`, "user: q2"]);
  });

  test("does not run if the app has lost the tool by the time of the yes", async () => {
    const { app, asked } = await askedToPay();
    await app.crash({});
    app.modelWill("Sorry");
    await app.run([], decideAll(asked, { approved: true }));
    expect(app.modelRead().at(-1)).toBe(`p failed: ${NOT_RUN_RESULT}`);
  });

  test("still runs when a sibling's answer lands just ahead of its start", async () => {
    const { app, asked, pay } = await askedToPay("a:client_pick");
    app.before["threads.commit"] = () =>
      app.stores.calls.answer("thread", "a", { messageId: "r", content: "a!" });
    app.modelWill("Done");
    expect((await app.run([], decideAll(asked, { approved: true }))).text).toBe("Done");
    expect(pay).toHaveBeenCalledOnce();
    expect(app.modelRead().slice(2)).toEqual(["p: paid", "a: a!"]);
  });

  test.each([
    ["once", "the same user", { id: "ann" }, { principal: { id: "ann" } }, 1],
    [
      "always",
      "the same user on another thread",
      { id: "ann" },
      { principal: { id: "ann" }, threadId: "other" },
      0,
    ],
    ["always", "another user", { id: "ann" }, { principal: { id: "bob" }, threadId: "other" }, 1],
    [
      "always",
      "the same user on another route",
      { id: "ann" },
      { principal: { id: "ann" }, route: "/chat/blue" },
      1,
    ],
    ["always", "the same thread, without sign-in", undefined, {}, 0],
    ["always", "another thread, without sign-in", undefined, { threadId: "other" }, 1],
  ])("after %j, asks %s again as often as it should", async (decision, _who, principal, later, asks) => {
    const app = await startApp({ tools: { pay: serverTool(() => "paid") }, approve: ["pay"] });
    app.modelWill(calls("p:pay"), "Done", calls("p2:pay"), "Done");
    const asked = await app.run([user("q")], { principal });
    await app.run([], { principal, ...decideAll(asked, { decision }) });
    expect((await app.run([user("q2")], later)).ending.interrupts).toHaveLength(asks);
  });
});
