import { clientToolsMiddleware } from "@b4run/langchain";
import { MessagesAnnotation, MessagesDeltaValue, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { createAgent, tool } from "langchain";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { result, user } from "../support/agui.ts";
import { inTurn, says, serve, useModel } from "./served.ts";

const { provider, model } = await useModel();
const hang = () => new Promise(() => {});
const hi = { messages: [user("Hi")] };

/** A dead server's lease has yet to lapse. */
const retry = (app) =>
  vi.waitUntil(async () => [await app.post(hi)].find(({ status }) => status === 200), 10_000);

test.each([
  ["a graph", (nodes) => inTurn(nodes)],
  [
    "a graph with a delta channel",
    (nodes) => inTurn(nodes, new StateSchema({ messages: MessagesDeltaValue })),
  ],
  ["a subgraph", (nodes) => inTurn({ inner: inTurn(nodes).compile() })],
])(
  "a retry runs only the node that failed in %s, though an earlier one has replied",
  async (_name, build) => {
    const first = vi.fn(() => says("One"));
    const second = vi.fn(() => says("Two")).mockRejectedValueOnce(new Error("Down"));
    const app = await serve(build({ first, second }).compile());

    expect((await app.post(hi)).code).toBe("internal_error");
    await app.post(hi);
    expect(await app.stored()).toEqual(["Hi", "One", "Two"]);
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([1, 2]);
  },
);

test.each([
  ["a graph", MessagesAnnotation],
  ["a graph with a delta channel", new StateSchema({ messages: MessagesDeltaValue })],
])(
  "%s whose first edge fails has its input saved, and a retry has the whole thread",
  async (_name, state) => {
    const choose = vi.fn(() => "count");
    const count = ({ messages }) => says(`${messages.length} so far`);
    const app = await serve(
      new StateGraph(state).addNode({ count }).addConditionalEdges(START, choose).compile(),
    );
    await app.post(hi);

    const again = { messages: [user("Again")] };
    choose.mockRejectedValueOnce(new Error("Down"));
    expect((await app.post(again)).code).toBe("internal_error");
    expect(app.hasSaved("Again")).toBe(true);
    await app.post(again);
    expect(await app.stored()).toEqual(["Hi", "1 so far", "Again", "3 so far"]);
  },
);

test("a background run is taken up after a crash, without the nodes that had finished", async () => {
  const [first, quick] = [vi.fn(() => says("First")), vi.fn(() => says("Quick"))];
  const slow = vi.fn(() => says("Slow")).mockImplementationOnce(hang);
  const app = await serve(
    new StateGraph(MessagesAnnotation)
      .addNode({ first, quick, slow })
      .addEdge(START, "first")
      .addEdge("first", "quick")
      .addEdge("first", "slow")
      .compile(),
  );
  await app.client.threads.create({ threadId: app.threadId });
  await app.client.runs.create(app.threadId, "chat", { input: hi });
  await vi.waitUntil(() => app.hasSaved("Quick"));
  await app.crash();

  await expect.poll(app.stored, { timeout: 10_000 }).toEqual(["Hi", "First", "Quick", "Slow"]);
  expect([first, quick, slow].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 2]);
});

test.each([
  ["an agent", []],
  ["an agent with clientToolsMiddleware", [clientToolsMiddleware()]],
])(
  "after a crash, %s keeps a tool's result and does not run the one that was cut off",
  async (_name, last) => {
    const [beforeAgent, look, pay] = [vi.fn(), vi.fn(() => "found it"), vi.fn(hang)];
    const tools = Object.entries({ look, pay }).map(([name, run]) =>
      tool(run, { name, schema: z.object({}) }),
    );
    const app = await serve(
      createAgent({ model, tools, middleware: [{ name: "start", beforeAgent }, ...last] }),
    );
    provider.script({ calls: [{ name: "look" }, { name: "pay" }] });
    void app.post(hi);
    await vi.waitUntil(() => app.hasSaved("found it"));
    await app.crash();

    expect((await retry(app)).text).toBe("Done.");
    expect(provider.lastHistory.slice(2)).toEqual([
      "tool: found it",
      expect.stringMatching(/^tool: .*unknown/),
    ]);
    for (const once of [beforeAgent, look, pay]) expect(once).toHaveBeenCalledOnce();
  },
);

test("an agent goes on from its park, so its turn begins and ends once", async () => {
  const [beforeAgent, afterAgent] = [vi.fn(), vi.fn()];
  const middleware = [{ name: "turn", beforeAgent, afterAgent }, clientToolsMiddleware()];
  const { page } = await serve(createAgent({ model, middleware }), { hasPageTool: true });
  provider.script({ calls: [{ id: "a", name: "client_ask" }] });
  await page.say("Hi");
  expect((await page.send(result("a", "42"))).text).toBe("Done.");
  for (const once of [beforeAgent, afterAgent]) expect(once).toHaveBeenCalledOnce();
});

test("an entry edge whose model refuses an image is not run again in that turn, and the thread goes on", async () => {
  const route = vi.fn(async ({ messages }) => (await model.invoke(messages), "reply"));
  const { page } = await serve(
    new StateGraph(MessagesAnnotation)
      .addNode("reply", () => says("Routed"))
      .addConditionalEdges(START, route)
      .compile(),
  );
  provider.respondWith((body) =>
    JSON.stringify(body).includes("REFUQQ") ? { error: { status: 400, message: "No." } } : { text: "Left" },
  );
  const image = { type: "image", source: { type: "url", value: "data:image/png;base64,REFUQQ==" } };

  expect((await page.say([{ type: "text", text: "See" }, image])).last.type).toBe("RUN_ERROR");
  expect(route).toHaveBeenCalledOnce();

  // The provider named no cause, so the message is tried once more before it is left out.
  await page.say("Again");
  await page.say("And now?");
  expect(page.messages.at(-1).content).toBe("Routed");
});
