// What the model is asked, and what becomes of its reply.
import { ModelError } from "@b4run/models";
import { NOT_RUN_RESULT } from "@b4run/toolloop/internal";
import { SpanStatusCode, trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { calls, DONE, failed, fails, finish, serverTool, slow, START, startApp } from "./app.ts";
import { result, user } from "./transcripts.ts";

describe("a reply", () => {
  test("takes two commits: the question, then the reply with the release", async () => {
    const app = await startApp({ systemPrompt: "Be brief." });
    app.modelWill("Hello");
    const { ending, text } = await app.run([user("q")]);

    expect([ending, text]).toEqual([DONE, "Hello"]);
    expect(app.requests).toEqual([
      {
        system: "Be brief.",
        messages: [{ role: "user", content: "q" }],
        tools: [expect.objectContaining({ name: "client_pick" })],
      },
    ]);
    const reply = {
      role: "assistant",
      id: expect.any(String),
      routeId: "/chat/red",
      model: "custom",
      content: "Hello",
    };
    expect(
      app.commits.map(({ entry, release }) => [entry.sequence, JSON.parse(entry.body), release]),
    ).toEqual([
      [0, { runId: "run-1", at: START, messages: [user("q")] }, false],
      [1, { runId: "run-1", at: START, messages: [reply] }, true],
    ]);
    expect(app.logs).toEqual([]);
  });

  test("goes back to the provider with the data that came with it, and usage adds up", async () => {
    const app = await startApp({ tools: { look: serverTool(() => "seen") } });
    app.modelWill(
      { ...calls("s:look"), providerData: { acme: "signed" }, usage: { inputTokens: 1, outputTokens: 2 } },
      { content: "Done", usage: { inputTokens: 10, outputTokens: 20 } },
    );
    const { usage } = await app.run([user("q")]);
    expect(usage).toEqual([{ provider: "custom", inputTokens: 11, outputTokens: 22 }]);
    expect(app.requests[1].messages[1].providerData).toEqual({ acme: "signed" });
  });

  test("that reaches the limit on output tokens is kept, marked and logged", async () => {
    const app = await startApp();
    app.modelWill({ content: "Hel", finishReason: "length" }, "Whole");
    expect((await app.run([user("q")])).ending).toEqual({ ...DONE, finishReason: "length" });
    expect(app.logs).toEqual([
      {
        level: "warn",
        message: "A model call needs attention",
        threadId: "thread",
        provider: "custom",
        warning: expect.stringContaining("cut short"),
      },
    ]);
    expect(await app.run([user("q2")])).toMatchObject({ ending: DONE, usage: [] });
    expect(app.modelRead()).toEqual(["user: q", "assistant: Hel", "user: q2"]);
  });

  test("that breaks off keeps what was shown, and a retry asks without it", async () => {
    const app = await startApp();
    app.modelWill(fails("incomplete", "Hel"), "Hello");
    expect((await app.run([user("q")])).ending).toEqual(failed("model_error"));
    expect(await app.transcript()).toEqual(["user: q", "assistant: Hel"]);

    expect((await app.run([user("q")])).ending).toEqual(DONE);
    expect(app.modelRead()).toEqual(["user: q"]);
  });

  test("that breaks off is still read if the user moves on from it", async () => {
    const app = await startApp();
    app.modelWill(fails("incomplete", "Hel"), "Yes");
    await app.run([user("q")]);
    await app.run([user("q2")]);
    expect(app.modelRead()).toEqual(["user: q", "assistant: Hel", "user: q2"]);
  });

  test("that never began stores nothing, and the model is not asked again", async () => {
    const app = await startApp();
    app.modelWill(fails("auth"));
    const { ending } = await app.run([user("q")], { state: { page: 1 } });
    expect(ending).toEqual(failed("model_error"));
    expect(app.requests).toHaveLength(1);
    expect(app.commits.at(-1)).toMatchObject({ entry: undefined, release: true });
  });

  test("replaces the old branch when the user edits a message", async () => {
    const app = await startApp();
    app.modelWill("One", "Two", "Three");
    await app.run([user("q")]);
    await app.run([user("q"), user("q2")]);
    const { events } = await app.run([user("q"), user("q2", "edited")]);

    expect(app.modelRead()).toEqual(["user: q", "assistant: One", "user: edited"]);
    expect(await app.transcript()).toEqual(["user: q", "assistant: One", "user: edited", "assistant: Three"]);
    expect(events.at(-1).ending).toEqual(DONE);
  });
});

describe("the page's context and state", () => {
  const page = (value) => ({ context: [{ description: "page", value }] });
  const places = (app) =>
    app.requests.map(({ messages }) => messages.findIndex((it) => it.content.startsWith("[Application")));

  test("stay where they took their value, and move up when it changes", async () => {
    const app = await startApp();
    for (const [index, value] of ["a", "a", "b", "b", undefined, "b"].entries()) {
      app.modelWill("Yes");
      await app.run([user(`q${index}`)], value && page(value));
    }
    expect(places(app)).toEqual([0, 0, 4, 4, -1, 10]);
  });

  test("stay put across a failed call, and a state reads the same in any order of its keys", async () => {
    const app = await startApp();
    app.modelWill(fails("auth"), "One", "Two");
    await app.run([user("q")], { state: { b: 1, a: 2 } });
    await app.run([user("q2")], { state: { b: 1, a: 2 } });
    await app.crash();
    await app.run([user("q3")]);
    expect(app.requests[2].messages.slice(0, 2)).toEqual(app.requests[0].messages);
    expect(app.requests[2].messages[0].content).toContain('{"a":2,"b":1}');
  });
});

describe("a list of models", () => {
  function clientThat(behave) {
    return {
      complete: vi.fn(async (_request, chat) => ({
        message: { role: "assistant", content: await behave(chat) },
      })),
    };
  }
  const usage = { inputTokens: 1, outputTokens: 2 };
  const named = (provider, name, client) => ({
    callsTools: true,
    connect: async () => ({ provider, name, client, account: client }),
  });

  test.each(["auth", "billing", "rate_limit", "bad_request", "refused", "not_found", "provider_error"])(
    "moves on at once from a failure of the kind %s",
    async (kind) => {
      const first = clientThat(() => Promise.reject(new ModelError(kind, { cause: "why" })));
      const app = await startApp({ model: [first, clientThat(() => "Second")] });
      expect(await app.run([user("q")])).toMatchObject({ text: "Second", ending: DONE });
      expect(first.complete).toHaveBeenCalledOnce();
      expect(app.logs).toEqual([
        {
          level: "warn",
          message: "A model failed, so the next one is tried",
          threadId: "thread",
          model: "custom",
          kind,
          err: expect.objectContaining({ kind }),
        },
      ]);
    },
  );

  test.each([
    ["a content filter", () => Promise.reject(new ModelError("refused", { said: "content_filter" })), []],
    ["a failure after text", fails("provider_error", "Hel"), ["assistant: Hel"]],
    [
      "a failure after reasoning",
      ({ onDelta }) => (onDelta({ type: "reasoning", text: "Hm" }), fails("timeout")({ onDelta })),
      ["reasoning: Hm"],
    ],
  ])("does not move on from %s", async (_name, behave, kept) => {
    const second = clientThat(() => "Never");
    const app = await startApp({ model: [clientThat(behave), second] });
    expect((await app.run([user("q")])).ending).toEqual(failed("model_error"));
    expect(second.complete).not.toHaveBeenCalled();
    expect(await app.transcript()).toEqual(["user: q", ...kept]);
  });

  test("skips a model for half a minute after its outage, but not after a mistake in the request", async () => {
    const [down, wrong] = ["provider_error", "bad_request"].map((kind) =>
      clientThat(() => Promise.reject(new ModelError(kind))),
    );
    const app = await startApp({ model: [down, wrong, clientThat(() => "Third")] });
    const counts = () => [down, wrong].map(({ complete }) => complete.mock.calls.length);
    await app.run([user("q")]);
    await app.run([user("q2")]);
    expect(counts()).toEqual([1, 2]);
    vi.setSystemTime(START + 30_000);
    await app.run([user("q3")]);
    expect(counts()).toEqual([2, 3]);
  });

  test("keeps apart the cuts of two models with one name", async () => {
    const read = [];
    const first = {
      complete: vi.fn(
        async ({ messages }) => (
          read.push(messages.length),
          { message: { role: "assistant", content: "Yes" } }
        ),
      ),
    };
    const second = clientThat(() => "Second");
    const app = await startApp({ model: [first, second] });
    await app.run([user("q")]);
    first.complete.mockRejectedValueOnce(new ModelError("auth"));
    second.complete.mockRejectedValueOnce(new ModelError("context_length"));
    expect((await app.run([user("q2")])).text).toBe("Second");
    await app.run([user("q3")]);
    expect(read).toEqual([1, 5]);
  });

  test("counts usage by model, and holds a cut only for the model that needed it", async () => {
    const read = { small: [], large: [] };
    let isSmallUp = true;
    const clientOf = (name) => ({
      async complete({ messages }) {
        if (name === "small" && !isSmallUp) throw new ModelError("auth");
        if (name === "small" && messages[0].content === "q" && messages.length > 1)
          throw new ModelError("context_length");
        read[name].push(messages.length);
        const message = messages.at(-1).content === "q3" ? calls("s:look") : { content: "Yes" };
        return { message: { role: "assistant", ...message }, usage };
      },
    });
    const app = await startApp({
      model: ["acme:small", "acme:large"],
      tools: { look: serverTool(() => void (isSmallUp = false)) },
      langChain: () => ({ resolveModel: (given) => named("acme", given.slice(5), clientOf(given.slice(5))) }),
    });
    await app.run([user("q")]);
    await app.run([user("q2")]);
    expect((await app.run([user("q3")])).usage).toEqual([
      { provider: "acme", model: "small", ...usage },
      { provider: "acme", model: "large", ...usage },
    ]);
    expect(read).toEqual({ small: [1, 1, 3], large: [7] });
  });
});

describe("a call", () => {
  test("to an unknown tool is answered with the tools that there are, and no client hears of it", async () => {
    const app = await startApp({ tools: { look: serverTool(() => "seen") } });
    app.modelWill(calls("s:look", "x:guess"), "Sorry");
    const { events } = await app.run([user("q")]);

    expect(app.modelRead().slice(2)).toEqual([
      "s: seen",
      "x failed: Error: there is no such tool. Available tools: look, client_pick.",
    ]);
    expect(events.filter(({ type }) => type === "call").map(({ call }) => call.id)).toEqual(["s"]);
    expect(await app.record("x")).toMatchObject({ kind: "rejected", status: "voided", settledAt: START });
  });

  test.each([
    [
      "is in the transcript, though its record was pruned",
      (app) => app.stores.calls.prune({ threadId: "thread" }),
      "s",
    ],
    [
      "only has a record",
      (app) => app.stores.calls.issue({ threadId: "thread", toolCallId: "old", kind: "server" }),
      "old",
    ],
  ])("gets a new id if its own %s", async (_name, prepare, id) => {
    const app = await startApp({ tools: { look: serverTool(() => "seen") } });
    app.modelWill(calls("s:look"), "One", calls(`${id}:look`, "fresh:look"), "Two");
    await app.run([user("q")]);
    await prepare(app);
    await app.run([user("q2")]);
    expect(app.modelRead().at(-3)).toMatch(/^assistant: \[call_\w{32}, fresh\]$/);
  });

  test("that the client forces is forced once, not again after its result", async () => {
    const app = await startApp();
    app.modelWill(calls("a:client_pick"), "Done");
    await app.run([user("q")], { toolChoice: "pick" });
    await app.run([result("a")], { toolChoice: "pick" });
    expect(app.requests.map((it) => it.toolChoice)).toEqual([
      { type: "tool", name: "client_pick" },
      undefined,
    ]);
  });
});

describe("a limit", () => {
  test("on model calls stops the last step's tools, and asking again grants a fresh allowance", async () => {
    const look = vi.fn(() => "seen");
    const app = await startApp({ tools: { look: serverTool(look) }, maxIterations: 2 });
    app.modelWill(calls("s:look"), calls("t:look", "x:guess"), "Done");
    expect((await app.run([user("q")])).ending).toEqual(failed("max_iterations"));
    expect(look).toHaveBeenCalledOnce();
    expect((await app.record("t")).failure).toEqual({ executed: false, reason: "max_iterations" });
    expect((await app.record("x")).failure.reason).toBe("unknown_tool");

    expect((await app.run([user("q")])).ending).toEqual(DONE);
    expect(app.modelRead()).toContain(`t failed: ${NOT_RUN_RESULT}`);
  });

  test("on malformed arguments lets the model try once more", async () => {
    const app = await startApp();
    app.modelWill(calls("x:client_pick:{"), calls("y:client_pick:{"), "Never");
    expect((await app.run([user("q")])).ending).toEqual(failed("malformed_tool_input"));
    expect(app.requests).toHaveLength(2);
  });
});

describe("when the provider turns the input down", () => {
  const LEFT_OUT = "user: [Left out: application data, which the model could not take.]";
  const WITHHELD = "user: [Left out: the model's provider refused this content.]";
  const APP_DATA = expect.stringContaining("[Application data");
  const page = (size) => ({ context: [{ description: "page", value: "x".repeat(size) }] });
  const LONG = "long ".repeat(100);

  async function afterOneTurn(content = LONG) {
    const app = await startApp();
    app.modelWill("One");
    await app.run([user("q", content)]);
    return app;
  }

  test("as too long, old turns go, and stay out of later calls", async () => {
    const app = await afterOneTurn();
    app.modelWill(fails("context_length"), "Two", "Three");
    expect((await app.run([user("q2")])).text).toBe("Two");
    expect(app.modelRead()).toEqual(["user: q2"]);

    await app.run([user("q3")]);
    expect(app.modelRead()).toEqual(["user: q2", "assistant: Two", "user: q3"]);
    expect(app.logs).toEqual([
      {
        level: "warn",
        message: "The model now reads only part of a thread",
        threadId: "thread",
        start: 2,
        mediaStart: 0,
        model: "custom",
      },
    ]);
  });

  test("as too long, a small page stays while old turns go", async () => {
    const app = await afterOneTurn();
    app.modelWill(fails("context_length"), "Two");
    await app.run([user("q2")], page(1));
    expect(app.modelRead()).toEqual([APP_DATA, "user: q2"]);
  });

  test("as too long, a page that outweighs the history goes first", async () => {
    const app = await afterOneTurn();
    app.modelWill(fails("context_length"), "Two");
    await app.run([user("q2")], page(5000));
    expect(app.modelRead()).toEqual([`user: ${LONG}`, "assistant: One", LEFT_OUT, "user: q2"]);
    expect(app.logs).toEqual([
      {
        level: "warn",
        message: "The model was asked without the page's context and state",
        threadId: "thread",
      },
    ]);
  });

  test("for its content, old media goes before the page, however large that is", async () => {
    const app = await afterOneTurn([{ type: "image", source: { type: "url", value: "cat.png" } }]);
    app.modelWill(fails("refused"), "Two");
    await app.run([user("q2")], page(5000));
    expect(app.requests.at(-1).messages[0].content).toMatchObject([{ type: "text" }]);
    expect(app.modelRead().slice(2)).toEqual([APP_DATA, "user: q2"]);
  });

  test("with and without the page, the run fails, and the next turn goes around the message", async () => {
    const app = await startApp();
    app.modelWill(fails("refused"), fails("refused"), fails("refused", "Wel"), "Fine", "More");
    expect((await app.run([user("q")], page(1))).ending).toEqual(failed("model_error"));
    expect(app.requests).toHaveLength(2);
    expect(app.modelRead()).toEqual([LEFT_OUT, "user: q"]);

    expect((await app.run([user("q2")])).text).toBe("Fine");
    expect(app.requests[2].messages.map(({ content }) => content)).toEqual(["q", "q2"]);
    expect(app.modelRead()).toEqual([WITHHELD, "user: q2"]);
    await app.run([user("q3")]);
    expect(app.modelRead()).toEqual([WITHHELD, "user: q2", "assistant: Fine", "user: q3"]);
  });

  test("a message stays if the provider takes it the next time, whose reply still streams", async () => {
    const app = await startApp();
    const thinks = ({ onDelta }) => (onDelta({ type: "reasoning", text: "Hm" }), "Fine");
    app.modelWill(fails("refused"), thinks, "More");
    await app.run([user("q")]);
    const { events } = await app.run([user("q2")]);
    expect(events.flatMap((it) => (it.type === "delta" ? it.text : []))).toEqual(["Hm", "Fine"]);
    await app.run([user("q3")]);
    expect(app.modelRead()).toEqual(["user: q", "user: q2", "assistant: Fine", "user: q3"]);
  });

  test("no message is blamed while leaving it out does not help", async () => {
    const app = await startApp();
    app.modelWill(...Array.from({ length: 4 }, () => fails("refused")));
    await app.run([user("q")]);
    expect((await app.run([user("q2")])).ending).toEqual(failed("model_error"));
    expect(app.requests).toHaveLength(4);

    app.modelWill("Fine");
    await app.run([user("q3")]);
    expect(app.modelRead()).toEqual(["user: q", "user: q2", "user: q3"]);
  });

  test("of two refused messages, only the one at fault is withheld", async () => {
    const app = await startApp();
    const refusesRude = () =>
      app.modelRead().includes("user: rude") ? fails("refused")({ onDelta() {} }) : "Fine";
    app.modelWill(fails("refused"), "One", fails("refused"), fails("refused"), refusesRude, refusesRude);
    await app.run([user("q")]);
    await app.run([user("q2")]);
    await app.run([user("q3", "rude")]);
    await app.run([user("q4")]);
    expect(app.modelRead()).toEqual(["user: q", "user: q2", "assistant: One", WITHHELD, "user: q4"]);
  });

  test.each([
    ["too long a request", fails("context_length"), true],
    ["a reply that cannot be read", () => ({ content: "", toolCalls: "broken" }), false],
  ])(
    "%s marks the turn as refused only if sending it again would not help",
    async (_name, reply, isMarked) => {
      const app = await startApp();
      app.modelWill(reply);
      expect((await app.run([user("q")])).ending.kind).toBe("failed");
      expect(app.commits.at(-1).entry?.body.includes('"refused":true') ?? false).toBe(isMarked);
    },
  );

  test("by chance, a message that the model has read since its refusal is not blamed", async () => {
    const app = await startApp();
    app.modelWill(fails("refused"), "One", fails("refused"), "Never");
    await app.run([user("q")]);
    await app.run([user("q2")]);
    expect((await app.run([user("q3")])).ending).toEqual(failed("model_error"));
    expect(app.modelRead()[0]).toBe("user: q");
  });

  test("for the page's sake, the media that went first come back, and a text file never goes", async () => {
    const image = { type: "image", source: { type: "url", value: "cat.png" } };
    const csv = { type: "document", source: { type: "data", mimeType: "text/csv", value: "YSxi" } };
    const app = await afterOneTurn([image, csv]);
    app.modelWill(fails("refused"), fails("refused"), "Two", "Three");
    await app.run([user("q2")], page(1));
    await app.run([user("q3")]);
    expect(app.requests.map(({ messages }) => messages[0].content.map(({ type }) => type).join())).toEqual([
      "image,document",
      "image,document",
      "text,document",
      "image,document",
      "image,document",
    ]);
  });

  test("as too long, a huge result is cut once no old turn is left, and stays cut", async () => {
    const app = await startApp({
      tools: { look: serverTool(() => "x".repeat(4000)), peek: serverTool(() => "small") },
    });
    app.modelWill(calls("s:look", "t:peek"), fails("context_length"), fails("context_length"), "One", "Two");
    await app.run([user("q")]);
    await app.run([user("q2")]);
    expect(app.modelRead().slice(2, 4)).toEqual([
      `s: ${"x".repeat(1000)}\n[Cut: 3000 more characters did not fit in the model's context.]`,
      "t: small",
    ]);
    expect((await app.transcript())[2]).toHaveLength("s: ".length + 4000);
  });

  test("as too large for a rate limit, the cut lasts one call, and no message is blamed", async () => {
    const app = await afterOneTurn();
    const overRate = () => Promise.reject(new ModelError("context_length", { status: 429 }));
    app.modelWill(overRate, "Two", "Three");
    await app.run([user("q2")]);
    expect(app.modelRead()).toEqual(["user: q2"]);
    await app.run([user("q3")]);
    expect(app.modelRead()).toHaveLength(5);

    const lone = await startApp();
    lone.modelWill(overRate);
    await lone.run([user("q")]);
    expect(lone.commits.at(-1).entry).toBeUndefined();
  });

  test.each([
    ["there is nothing to leave out", fails("refused"), {}],
    ["the client has been shown some text", fails("refused", "Wel"), page(1)],
  ])("it is not asked again if %s", async (_name, refusal, request) => {
    const app = await startApp();
    app.modelWill(refusal, "Never");
    const { ending } = await app.run([user("q")], request);
    expect(ending.message).toContain("the provider refused the request");
    expect(app.requests).toHaveLength(1);
  });
});

describe("a run that is stopped", () => {
  test("by its client keeps the text so far", async () => {
    const [app, model, client] = [await startApp(), slow(), new AbortController()];
    app.modelWill(model.run);
    const run = await app.start([user("q")], { hangUp: client.signal });
    const { onDelta, signal } = await model.began();
    onDelta({ type: "text", text: "Hel" });
    client.abort();

    expect((await finish(run)).ending).toEqual({ kind: "cancelled" });
    expect(signal.aborted).toBe(true);
    expect(await app.transcript()).toEqual(["user: q", "assistant: Hel"]);
  });

  test("before it begins stores the question, and sets no engine going", async () => {
    const engine = { callModel: vi.fn(async () => false) };
    const app = await startApp(graphOn(engine));
    const { ending } = await app.run([user("q")], { hangUp: AbortSignal.abort() });
    expect(ending).toEqual({ kind: "cancelled" });
    expect(engine.callModel).not.toHaveBeenCalled();
    expect(await app.transcript()).toEqual(["user: q"]);
  });

  test.each([
    ["the signal's reason", (signal) => signal.reason],
    ["an error of its own", () => new Error("Aborted")],
  ])("by the loss of its lease is no cancellation, if its engine throws %s", async (_name, errorFor) => {
    const work = slow();
    const app = await startApp(graphOn({ callModel: work.run }));
    const run = await app.start([user("q")]);
    const { signal } = await work.began();
    vi.spyOn(app.stores.leases, "renew").mockResolvedValue(false);
    await vi.advanceTimersByTimeAsync(5000);
    work.end(Promise.reject(errorFor(signal)));
    expect((await finish(run)).ending).toEqual({
      kind: "failed",
      code: "internal_error",
      message: expect.stringContaining("lost its hold"),
    });
  });
});

describe("an app's own engine", () => {
  test("keeps rows of its own for each route", async () => {
    const seen = [];
    const app = await startApp(
      graphOn({
        async callModel({ held }) {
          const rows = await held.loadGraphRows("/a");
          rows.set("k", "saved");
          await held.commit({ graphRows: rows.takeChanges() });
          for (const route of ["/a", "/b"]) {
            const loaded = await held.loadGraphRows(route);
            seen.push(loaded.keysStartingWith("").map((key) => ({ key, body: loaded.get(key) })));
          }
          return false;
        },
      }),
    );
    expect((await app.run([user("q")])).ending).toEqual(DONE);
    expect(seen).toEqual([[{ key: "k", body: "saved" }], []]);
  });

  test("that wraps each run sees how it leaves the turn", async () => {
    const outcomes = [];
    const around = async (_run, steps) => {
      outcomes.push(await steps());
      return outcomes.at(-1);
    };
    const connect = (client) => async () => ({ client, provider: "acme" });
    const app = await startApp({
      model: "acme:large",
      langChain: (client) => ({
        resolveModel: () => ({ callsTools: true, connect: connect(client), around }),
      }),
    });
    app.modelWill(calls("a:client_pick"), "Done");
    await app.run([user("q")]);
    await app.run([result("a")]);
    expect(outcomes).toMatchObject([
      { kind: "done", waits: [{ kind: "client", call: { id: "a" } }] },
      { kind: "done", waits: [] },
    ]);
  });

  test("that throws fails the run, and its words stay in the log", async () => {
    const err = new Error("private");
    const app = await startApp(graphOn({ callModel: () => Promise.reject(err) }));
    const { ending } = await app.run([user("q")]);
    expect(ending).toEqual(failed("internal_error"));
    expect(ending.message).not.toContain("private");
    expect(app.logs).toMatchObject([{ level: "error", err }]);
  });
});

function graphOn(engine) {
  const graphEngine = () => ({ supportsClientTools: true, connect: async () => engine });
  return { route: { kind: "graph", graph: {} }, langChain: () => ({ graphEngine }) };
}

describe("a trace", () => {
  function recordSpans() {
    const exporter = new InMemorySpanExporter();
    const spanProcessors = [new SimpleSpanProcessor(exporter)];
    trace.setGlobalTracerProvider(new NodeTracerProvider({ spanProcessors }));
    onTestFinished(() => trace.disable());
    return (prefix) => exporter.getFinishedSpans().filter(({ name }) => name.startsWith(prefix));
  }

  test.each([
    ["google", "gcp.gemini"],
    ["bedrock", "aws.bedrock"],
    ["mistral", "mistral_ai"],
    ["anthropic", "anthropic"],
  ])("has a span for each call to %s, which OpenTelemetry calls %s", async (provider, known) => {
    const spans = recordSpans();
    const app = await startApp({
      model: `${provider}:large`,
      langChain: (client) => ({
        resolveModel: () => ({
          callsTools: true,
          connect: async () => ({ client, provider, name: "large" }),
        }),
      }),
    });
    app.modelWill(
      { content: "One", usage: { inputTokens: 1, outputTokens: 2 }, finishReason: "stop" },
      "Two",
    );
    await app.run([user("q")]);
    await app.run([user("q2")]);

    const always = {
      "gen_ai.operation.name": "chat",
      "gen_ai.provider.name": known,
      "gen_ai.request.model": "large",
    };
    expect(spans("chat large").map((it) => it.attributes)).toEqual([
      {
        ...always,
        "gen_ai.usage.input_tokens": 1,
        "gen_ai.usage.output_tokens": 2,
        "gen_ai.response.finish_reasons": ["stop"],
      },
      always,
    ]);
  });

  test("has a span for each tool, which says whether it failed", async () => {
    const spans = recordSpans();
    const tools = {
      look: serverTool(() => "seen"),
      jam: serverTool(() => Promise.reject(new Error("private"))),
    };
    const app = await startApp({ tools });
    app.modelWill(calls("s:look", "t:jam"), "Done");
    await app.run([user("q")]);

    const [[look], [jam]] = [spans("execute_tool look"), spans("execute_tool jam")];
    expect(look.attributes).toEqual({
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": "look",
      "gen_ai.tool.call.id": "s",
      "gen_ai.tool.type": "function",
    });
    expect([jam.status.code, jam.attributes["error.type"]]).toEqual([SpanStatusCode.ERROR, "tool_error"]);
  });
});
