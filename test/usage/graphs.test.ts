import { clientToolsMiddleware, route } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { InMemoryCache } from "@langchain/core/caches";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { serve as serveApp } from "./app.ts";

const provider = new OpenAiStandIn();
beforeAll(() => provider.start());
afterAll(() => provider[Symbol.asyncDispose]());

const serve = (options) => serveApp({ ...options, agui: { clientTools: [] } });
const named = (model, rest) =>
  new ChatOpenAI({
    model,
    apiKey: "key",
    maxRetries: 0,
    configuration: { baseURL: `${provider.url}/v1` },
    ...rest,
  });
const oneNode = (node, options) =>
  route(
    graph(new StateGraph(MessagesAnnotation).addNode("only", node, options).addEdge(START, "only").compile()),
  );
const ask = async ({ messages }) => ({ messages: [await named("main").invoke(messages)] });
const REPORTED = { calls: 1, inputTokens: 7, outputTokens: 3, cachedInputTokens: 0 };

test("each call that a node makes is counted, kept or not, unless LangChain's cache answers it", async () => {
  const router = named("router", { cache: new InMemoryCache() });
  const node = async (state) => (
    await router.invoke("Where to?"),
    await router.invoke("Where to?"),
    ask(state)
  );
  const { server, say } = await serve({ route: oneNode(node) });
  provider.script();
  expect((await say("Hi")).last.usage).toMatchObject([{ totalTokens: 10 }, { totalTokens: 10 }]);
  expect(await server.usage({ by: "model" })).toEqual([
    { group: "openai:main", ...REPORTED },
    { group: "openai:router", ...REPORTED },
  ]);
});

test.each([
  ["with", [clientToolsMiddleware()]],
  ["without", []],
])("an agent's calls and its tool's own are counted once, %s the middleware", async (_with, middleware) => {
  const run = async () => (await Array.fromAsync(await named("inner").stream("Summarise"))).length;
  const summarise = tool(run, {
    name: "summarise",
    description: "Summarises",
    schema: z.object({}),
  });
  const agent = createAgent({ model: named("main"), tools: [summarise], middleware });
  const { server, say } = await serve({ route: route(graph(agent)) });
  provider.script({ calls: [{ name: "summarise" }] });
  await say("Hi");
  expect(await server.usage({ by: "model" })).toMatchObject([
    { group: "openai:inner", ...REPORTED },
    { group: "openai:main", calls: 2, inputTokens: 14 },
  ]);
});

test("a node's call that is stopped is estimated", async () => {
  const { say, cancel, total } = await serve({ route: oneNode(ask) });
  provider.script({ hold: new Promise(() => {}) });
  const running = say("q".repeat(400));
  await expect.poll(() => provider.requests).toHaveLength(1);
  await cancel();
  await running;
  expect(await total()).toMatchObject({ calls: 1, estimatedCalls: 1, inputTokens: 104 });
});

test("a call that a graph makes after its run has ended is counted", async () => {
  const ended = Promise.withResolvers();
  const node = (state, { callbacks }) => (
    void ended.promise.then(() =>
      named("late").invoke("Hi", { callbacks, signal: new AbortController().signal }),
    ),
    ask(state)
  );
  const { say, total } = await serve({ route: oneNode(node) });
  provider.script();
  await say("Hi");
  ended.resolve();
  await expect.poll(total).toMatchObject({ calls: 2, inputTokens: 14 });
});

test("a node that is out of tokens calls no model, however it tries, and the thread stays usable", async () => {
  // LangChain prints what a callback throws.
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const node = async (state) => (await ask(state), ask(state).catch(() => ask(state)));
  const quotas = vi.fn(() => []).mockReturnValueOnce([{ key: "all", tokens: 10, per: "month" }]);
  const { say } = await serve({ route: oneNode(node, { retryPolicy: { initialInterval: 1 } }), quotas });
  provider.script();
  expect((await say("Hi")).code).toBe("quota_exceeded");
  expect(provider.requests).toHaveLength(1);
  expect((await say("Again")).last.type).toBe("RUN_FINISHED");
});
