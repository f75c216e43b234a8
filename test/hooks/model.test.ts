import { createAnthropic } from "@ai-sdk/anthropic";
import { openai, tool } from "@b4run/sdk";
import { afterAll, describe, expect, test, vi } from "vitest";
import { result, user } from "../support/agui.ts";
import { AnthropicStandIn } from "../support/anthropic-stand-in.ts";
import { DeepSeekStandIn } from "../support/compatible-stand-ins.ts";
import { ResponsesStandIn } from "../support/responses-stand-in.ts";
import { CARD, crash, hang, hookedApp, redact, refuse } from "./app.ts";

const [claude, deepSeek, responses] = await Promise.all(
  [new AnthropicStandIn(), new DeepSeekStandIn(), new ResponsesStandIn()].map((it) => it.start()),
);
afterAll(() => Promise.all([claude, deepSeek, responses].map((it) => it[Symbol.asyncDispose]())));

const at = ({ url }) => ({ apiKey: "test", baseUrl: `${url}/v1` });
const afterModel = ({ text, calls }) => ({
  text: redact(text),
  calls: JSON.parse(redact(JSON.stringify(calls))),
});

describe("beforeModel", () => {
  test("changes that call only, whatever it does to its copy", async () => {
    const beforeModel = vi.fn().mockImplementationOnce(({ system, messages }) => {
      messages[0].content[0].text = "Spoilt";
      return { system: `${system} Be kind.`, messages: [{ role: "user", content: "Retrieved" }] };
    });
    const { model, send, read } = await hookedApp({ beforeModel }, { options: { systemPrompt: "Help." } });
    const parts = [{ type: "text", text: "Hello" }];
    model.script("Hi.", "Bye.");

    await send(user(parts));
    await send(user("Bye"));

    expect(model.requests[0]).toMatchObject({
      system: "Help. Be kind.",
      messages: [{ content: "Retrieved" }],
    });
    expect(model.requests[1].system).toBe("Help.");
    expect(read()).toEqual([parts, "Hi.", "Bye"]);
  });

  test("can refuse, and a retry goes on", async () => {
    const { model, send } = await hookedApp({ beforeModel: vi.fn().mockImplementationOnce(refuse) });
    const question = user("Hello");
    model.script("Hi.");

    expect((await send(question)).last).toMatchObject({ code: "refused", message: "Not here." });
    expect(model.requests).toEqual([]);
    expect((await send(question)).text).toBe("Hi.");
  });

  test("cannot send a result without its call", async () => {
    const beforeModel = ({ messages }) => ({ messages: messages.slice(-1) });
    const { model, send, errorLog } = await hookedApp({ beforeModel });
    model.script({ calls: [{ id: "ask", name: "ask" }] });
    await send(user("Hello"));

    expect((await send(result("ask", "blue"))).code).toBe("internal_error");
    expect(errorLog()).toMatch(/beforeModel of \/chat.*followed by its result/);
  });
});

describe("afterModel", () => {
  test.for([
    ["Claude", claude, createAnthropic({ apiKey: "test", baseURL: `${claude.url}/v1` })("claude-opus-5-5")],
    ["DeepSeek", deepSeek, openai("deepseek-reasoner", at(deepSeek))],
    ["the Responses API", responses, openai("gpt-5.6", { ...at(responses), api: "responses" })],
  ])("on %s, only what it returns is sent, stored and read again", async ([, provider, model]) => {
    const { send, stored, server } = await hookedApp({ afterModel }, { options: { model } });
    const calls = [{ id: "ask", name: "client_ask", args: { card: CARD } }];
    provider.script({ reasoning: "I must ask.", text: ["It is 4111", "-2222."], calls });

    const run = await send(user("Which card?"));

    expect(run).toMatchObject({ text: "It is [card].", calls: [{ args: { card: "[card]" } }] });
    expect(run.body).not.toMatch(/4111|REASONING/);
    expect((await send(result("ask", "Yes"))).text).toBe("Done.");
    expect(provider.violations).toEqual([]);
    expect(JSON.stringify(provider.requests.at(-1))).toContain("It is [card].");
    expect(JSON.stringify(provider.requests.at(-1))).toContain("I must ask.");
    expect(stored()).toContain("It is [card].");
    expect(stored()).not.toContain(CARD);
    const reloaded = await (await server.request("/agui/chat?threadId=t")).text();
    expect(reloaded).toContain("It is [card].");
    expect(reloaded).not.toContain("I must ask");
  });

  test("a model's own copy of the text that it replaced is dropped, and its other data kept", async () => {
    const message = {
      role: "assistant",
      content: CARD,
      providerData: { raw: { text: CARD }, seal: "signed" },
    };
    const model = { complete: async () => ({ message }) };
    const { send, stored } = await hookedApp({ afterModel }, { options: { model } });

    await send(user("Which card?"));

    expect(stored()).toContain("signed");
    expect(stored()).not.toContain(CARD);
  });

  const options = { model: openai("deepseek-reasoner", at(deepSeek)) };

  test.for([
    ["breaks off", null, afterModel, "model_error"],
    ["is refused", "stop", refuse, "refused"],
    ["meets a bug in the hook", "stop", crash, "internal_error"],
  ])("nothing is sent or kept of a reply that %s", async ([, finish, hook, code]) => {
    const { send, stored } = await hookedApp({ afterModel: hook }, { options });
    deepSeek.respondWith(() => ({ reasoning: CARD, text: CARD, finish }));

    const run = await send(user("Which card?"));

    expect(run).toMatchObject({ code, types: ["RUN_STARTED", "RUN_ERROR"] });
    expect(stored()).toContain("Which card?");
    expect(stored()).not.toContain(CARD);
  });

  test.for(["model", "hook"])("nothing is kept of a reply that is cancelled in the %s", async (where) => {
    const reached = Promise.withResolvers();
    const complete = async (_request, { onDelta, signal }) => {
      onDelta({ type: "text", text: CARD });
      if (where === "hook") return { message: { role: "assistant", content: CARD } };
      reached.resolve();
      return new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    };
    const hooks = { afterModel: () => (reached.resolve(), hang()) };
    const { send, stored, server } = await hookedApp(hooks, { options: { model: { complete } } });
    const running = send(user("Which card?"));
    await reached.promise;

    await server.request("/threads/t/cancel", { method: "POST" });

    expect(await running).toMatchObject({ text: "", last: { outcome: { type: "cancelled" } } });
    expect(stored()).toContain("Which card?");
    expect(stored()).not.toContain(CARD);
  });

  test("a call that it drops does not run, and malformed arguments are not kept", async () => {
    const run = vi.fn();
    const { model, send, read, stored } = await hookedApp(
      { afterModel: () => ({ calls: [] }) },
      { tools: { pay: tool({ description: "Pays", run }) } },
    );
    model.script({ calls: [{ name: "pay" }, { name: "pay", args: `{"card":"${CARD}` }] }, "Sorry.");

    expect((await send(user("Pay"))).text).toBe("Sorry.");
    expect(run).not.toHaveBeenCalled();
    expect(read()).toEqual(["Pay", "", expect.stringContaining("valid JSON")]);
    expect(stored()).not.toContain(CARD);
  });
});

describe("afterRun", () => {
  test("is told how each run ended, and what it used", async () => {
    const afterRun = vi.fn();
    const onMessage = ({ content }) => (content === "forbidden" ? refuse() : undefined);
    const model = openai("deepseek-chat", at(deepSeek));
    const { send, server } = await hookedApp({ afterRun, onMessage }, { options: { model } });
    deepSeek.script({ calls: [{ id: "pick", name: "client_ask" }], usage: { input: 7, output: 3 } });

    await send(user("Hello"), { runId: "first" });
    await send(result("pick", "blue"));
    await send(user("forbidden"));
    await server.close();

    expect(afterRun.mock.calls).toMatchObject([
      [
        { outcome: "parked", usage: { inputTokens: 7, outputTokens: 3 } },
        { threadId: "t", runId: "first" },
      ],
      [{ outcome: "success" }, {}],
      [{ outcome: "refused", usage: undefined }, {}],
    ]);
  });

  test("holds neither the response nor the thread, but a drain waits for it", async () => {
    const reported = Promise.withResolvers();
    const order = [];
    const afterRun = () => reported.promise.then(() => order.push("reported"));
    const { model, send, server } = await hookedApp({ afterRun });
    model.script("Hi.", "Bye.");

    await send(user("Hello"));
    expect((await send(user("Bye"))).text).toBe("Bye.");
    const closed = server.close({ graceMs: 0 }).then(() => order.push("closed"));
    setTimeout(reported.resolve, 100);
    await closed;

    expect(order).toEqual(["reported", "reported", "closed"]);
  });

  test.for([crash, refuse, hang])("that fails is only logged, and the next one runs: %o", async (fault) => {
    const afterRun = vi.fn();
    const config = { hooks: { afterRun: fault }, agui: { limits: { hookMs: 50 } } };
    const { model, send, server, errorLog } = await hookedApp({ afterRun }, config);
    model.script("Hi.");

    expect((await send(user("Hello"))).last.type).toBe("RUN_FINISHED");
    await server.close();

    expect(errorLog()).toContain("The hook afterRun of the config");
    expect(afterRun).toHaveBeenCalledOnce();
  });
});
