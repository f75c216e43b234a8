import { clientToolsMiddleware, toolDefinitions, toolNode } from "@b4run/langchain";
import { tool } from "@b4run/sdk";
import { ToolMessage } from "@langchain/core/messages";
import { END, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { result, user } from "../support/agui.ts";
import { answers, inTurn, serve, useModel } from "./served.ts";

const { provider, model } = await useModel();

const ask = async ({ messages }, runtime) => ({
  messages: [await model.bindTools(toolDefinitions(runtime)).invoke(messages)],
});
const loop = (options) =>
  new StateGraph(MessagesAnnotation)
    .addNode({ ask, tools: toolNode(options) })
    .addEdge(START, "ask")
    .addConditionalEdges("ask", toolsCondition)
    .addEdge("tools", "ask")
    .compile();
const serverTool = (run, rest = {}) => tool({ description: "A tool", run, ...rest });
const calls = (...names) => ({ calls: names.map((name) => ({ id: name, name })) });

/** `start` is given the token of each wait. */
function refundByBank() {
  const start = vi.fn();
  const run = (_input, { waitFor }) => waitFor("bank", { start: ({ token }) => start(token) });
  return { refund: serverTool(run, { durable: true }), start };
}

describe.each([
  ["a StateGraph", loop],
  ["a subgraph", (options) => inTurn({ inner: loop(options) }).compile()],
  [
    "an agent",
    (options) =>
      createAgent({ model, middleware: [clientToolsMiddleware({ serverTools: true, ...options })] }),
  ],
])("%s", (_name, build) => {
  test("runs a server tool beside the browser's, and shows only its clientOutput", async () => {
    const run = vi.fn(() => ({ name: "Ann", card: "SECRET" }));
    const tools = { look: serverTool(run, { clientOutput: ({ name }) => name }), hidden: serverTool(run) };
    const app = await serve(build(), { tools, options: { tools: { deny: ["hidden"] } }, hasPageTool: true });
    provider.script({ text: "Looking.", ...calls("look", "client_ask") });

    const parked = await app.page.say("Hi");
    expect(provider.requests[0].tools.map((it) => it.function.name)).toEqual(["look", "client_ask"]);
    expect(parked).toMatchObject({ pending: ["client_ask"], results: [{ content: "Ann" }] });
    await app.crash();
    const done = await app.page.send(result("client_ask", "42"));
    await app.page.say("Thanks");

    expect(provider.lastHistory.slice(2)).toEqual([
      'tool: {"name":"Ann","card":"SECRET"}',
      "tool: 42",
      "assistant: Done.",
      "user: Thanks",
    ]);
    expect(await app.stored()).toEqual(["Hi", "Looking.", "Ann", "42", "Done.", "Thanks", "Done."]);
    expect(JSON.stringify([parked.events, done.events])).not.toContain("SECRET");
    expect(run).toHaveBeenCalledOnce();
  });

  test.each([
    [{ approved: true, editedArgs: { usd: 3 } }, /paid 3/],
    [{ approved: false }, /not approved/],
  ])("waits for an approval, and follows %j", async (decision, read) => {
    const pay = serverTool(({ usd }) => `paid ${usd}`, { inputSchema: z.object({ usd: z.number() }) });
    const { page } = await serve(build(), { tools: { pay }, options: { tools: { approve: ["pay"] } } });
    provider.script({ calls: [{ name: "pay", args: { usd: 5 } }] });
    const asked = await page.say("Hi");
    expect([asked.results, asked.last.outcome.interrupts[0].reason]).toEqual([[], "approval"]);
    expect((await page.run(answers(asked, decision))).text).toBe("Done.");
    expect(provider.lastHistory.at(-1)).toMatch(read);
  });

  test("runs a durable tool, which asks the user and then waits for the world while they chat on", async () => {
    const start = vi.fn();
    const refund = serverTool(
      async (_input, context) => {
        const how = await context.ask("how", { message: "How?", schema: z.string() });
        return `${how} ${await context.waitFor("bank", { start: ({ token }) => start(token) })}`;
      },
      { durable: true },
    );
    const app = await serve(build(), { tools: { refund }, server: { followWaitsMs: 0 } });
    provider.script(calls("refund"), { text: "Not yet." }, { text: "Refunded." });
    await app.page.run(answers(await app.page.say("Hi"), "card"));
    expect((await app.page.say("Well?")).text).toBe("Not yet.");

    await app.server.resolve(start.mock.calls[0][0], "paid");
    await expect.poll(app.stored).toContain("Refunded.");
    expect(provider.lastHistory.at(-1)).toMatch(/has now finished.*card paid/s);
  });

  test("tells the model of a wait that ended while a later turn stood unfinished", async () => {
    const { refund, start } = refundByBank();
    const app = await serve(build(), { tools: { refund }, server: { followWaitsMs: 0 } });
    provider.script(
      calls("refund"),
      { error: { status: 401, message: "No" } },
      { text: "Not yet." },
      { text: "Refunded." },
    );
    await app.page.say("Hi");
    const messages = [user("Well?")];
    expect((await app.post({ messages })).code).toBe("model_error");

    await app.server.resolve(start.mock.calls[0][0], "paid");
    await expect.poll(async () => (await app.post({ messages })).text).toContain("Not yet.");
    await expect.poll(app.stored).toContain("Refunded.");
    expect(provider.lastHistory.at(-1)).toMatch(/has now finished.*paid/s);
  });

  test("tells the model of a wait that ended after a later turn had failed, with no client there", async () => {
    const { refund, start } = refundByBank();
    const app = await serve(build(), { tools: { refund }, server: { followWaitsMs: 0 } });
    provider.script(calls("refund"), { error: { status: 401, message: "No" } }, { text: "Refunded." });
    await app.page.say("Hi");
    expect((await app.post({ messages: [user("Well?")] })).code).toBe("model_error");

    await app.server.resolve(start.mock.calls[0][0], "paid");
    await expect.poll(app.stored).toContain("Refunded.");
    expect(provider.lastHistory.at(-1)).toMatch(/has now finished.*paid/s);
  });

  test("tells the model of a wait that ended, when a late result takes an unfinished turn on", async () => {
    const { refund, start } = refundByBank();
    const agui = { clientTools: ["/chat"], lateResults: "carry" };
    const server = { followWaitsMs: 0, maxBackgroundRuns: 0, agui };
    const app = await serve(build(), { tools: { refund }, hasPageTool: true, server });
    const failure = { error: { status: 401, message: "No" } };
    provider.script(calls("client_ask"), calls("refund"), failure, failure);
    await app.page.say("Hi");
    await app.page.say("Refund it");
    const messages = [user("Well?")];
    expect((await app.post({ messages })).code).toBe("model_error");
    await app.server.resolve(start.mock.calls[0][0], "paid");
    expect((await app.post({ messages })).code).toBe("model_error");

    await app.post({ messages: [result("client_ask", "42")] });
    expect(provider.lastHistory.join()).toMatch(/has now finished.*paid/s);
  });

  test("gives the model an error for a call that cannot run, which no client sees", async () => {
    const run = vi.fn();
    const tools = { pay: serverTool(run, { inputSchema: z.object({ usd: z.number() }) }) };
    const { page } = await serve(build(), { tools, hasPageTool: true });
    provider.script({
      calls: [{ name: "ask" }, { name: "pay", args: { usd: "all" } }, { name: "pay", args: '{"usd": 10' }],
    });
    expect(await page.say("Hi")).toMatchObject({ calls: [], text: "Done." });
    expect(provider.lastHistory.slice(2)).toEqual(
      [/no such tool/, /usd/, /complete JSON/].map((it) => expect.stringMatching(it)),
    );
    expect(run).not.toHaveBeenCalled();
  });

  test("stops at its limit, and goes on when it is asked again", async () => {
    const app = await serve(build({ maxIterations: 2 }), { tools: { look: serverTool(() => "found") } });
    provider.script(...[1, 2].map((n) => ({ calls: [{ name: "look", args: { n } }] })));
    const messages = [user("Hi")];
    expect((await app.post({ messages })).code).toBe("max_iterations");
    expect((await app.post({ messages })).text).toBe("Done.");
  });

  test("lets the user type over a parked call", async () => {
    const { page } = await serve(build(), { hasPageTool: true });
    provider.script(calls("client_ask"));
    await page.say("Hi");
    expect((await page.say("Never mind")).text).toBe("Done.");
    expect(provider.lastHistory.slice(2)).toEqual([
      expect.stringMatching(/^tool: The client did/),
      "user: Never mind",
    ]);
  });
});

test("a call that a node turns down before the tool node neither runs nor reaches the browser", async () => {
  const run = vi.fn(() => "paid");
  const review = ({ messages }) => ({
    messages: messages
      .at(-1)
      .tool_calls.filter(({ name }) => !interrupt(name))
      .map(({ id }) => new ToolMessage({ tool_call_id: id, content: "Turned down" })),
  });
  const guarded = new StateGraph(MessagesAnnotation)
    .addNode({ ask, review, tools: toolNode() })
    .addEdge(START, "ask")
    .addConditionalEdges("ask", toolsCondition, { tools: "review", [END]: END })
    .addEdge("review", "tools")
    .addEdge("tools", "ask")
    .compile();
  const app = await serve(guarded, { tools: { pay: serverTool(run) }, hasPageTool: true });
  provider.script(calls("client_ask", "pay"));

  const first = await app.page.say("Hi");
  const second = await app.page.run(answers(first, false));
  expect([first.calls, second.calls, run.mock.calls]).toEqual([[], [], []]);
  await app.crash();
  expect(await app.page.run(answers(second, true))).toMatchObject({
    calls: [{ name: "pay" }],
    text: "Done.",
  });
  expect(provider.lastHistory.slice(2)).toEqual(["tool: Turned down", "tool: paid"]);
});

test.each([
  ["approve", 1],
  ["reject", 0],
])("a server tool that is reviewed call by call waits for the person to %s it", async (type, times) => {
  const run = vi.fn(() => "paid");
  const middleware = [
    humanInTheLoopMiddleware({ interruptOn: { pay: true }, interruptMode: "per_call" }),
    clientToolsMiddleware({ serverTools: true }),
  ];
  const tools = { pay: serverTool(run), look: serverTool(() => "found") };
  const { page } = await serve(createAgent({ model, middleware }), { tools });
  provider.script(calls("pay", "look"));

  const asked = await page.say("Hi");
  expect([asked.results, run.mock.calls]).toEqual([[{ toolCallId: "look", content: "found" }], []]);
  expect((await page.run(answers(asked, { type }))).text).toBe("Done.");
  expect(run).toHaveBeenCalledTimes(times);
});

test("the config's tool hooks see a tool node's calls, and its model hooks are refused", async () => {
  const tools = { look: serverTool(() => "found") };
  const { page } = await serve(loop(), {
    tools,
    hooks: { afterTool: ({ output }) => ({ output: `${output}!` }) },
  });
  provider.script(calls("look"));
  expect((await page.say("Hi")).results).toMatchObject([{ content: "found!" }]);
  await expect(serve(loop(), { hooks: { afterModel() {} } })).rejects.toThrow(/cannot see them: afterModel/);
});
