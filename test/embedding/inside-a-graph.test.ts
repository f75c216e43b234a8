import { route } from "@b4run/langchain";
import { agent, graph, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient } from "@b4run/testing";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { expect, test } from "vitest";

const oneNode = (node) => new StateGraph(MessagesAnnotation).addNode("only", node).addEdge(START, "only");

/** Runs `work` in a node of the app's own graph, which must see nothing of it. */
async function insideGraph(work) {
  const checkpointer = new MemorySaver();
  const outer = oneNode(() => work().then(() => ({}))).compile({ checkpointer });
  const config = { configurable: { thread_id: "outer" }, streamMode: "messages" };
  expect(await Array.fromAsync(await outer.stream({ messages: [] }, config))).toEqual([]);
  expect(Object.keys(checkpointer.storage.outer)).toEqual([""]);
}

test("an agent that is called from inside another graph parks and resumes as usual", async () => {
  const model = scriptedModel({ calls: [{ name: "lookup" }, { name: "pick" }] }, "Blue it is.");
  const lookup = tool({ description: "Looks up", run: () => "found" });
  const server = await createServer({
    routes: { "/chat": route(agent({ model }), { lookup }) },
    storage: memoryStorage(),
    server: { agui: { clientTools: ["/chat"] } },
  });
  const browser = new TestClient(server, { tools: { pick: {} } });

  await insideGraph(async () => {
    const { pending } = await browser.say("Pick a colour");
    expect((await browser.answer(pending[0].id, "blue")).text).toBe("Blue it is.");
  });
});

test("threads that run one graph at once keep their own state, and its own checkpointer is left alone", async () => {
  const checkpointer = new MemorySaver();
  const served = oneNode(({ messages }) => ({
    messages: [{ role: "assistant", content: `${messages[0].text} ${messages.length}` }],
  })).compile({ checkpointer });
  const server = await createServer({ routes: { "/chat": route(graph(served)) }, storage: memoryStorage() });

  const replies = ["Ann", "Bob"].map(async (name) => {
    const browser = new TestClient(server);
    await browser.say(name);
    return (await browser.say("Again")).text;
  });
  expect(await Promise.all(replies)).toEqual(["Ann 3", "Bob 3"]);
  expect(served.checkpointer).toBe(checkpointer);
  expect(Object.keys(checkpointer.storage)).toEqual([]);
});

test("a served graph that is called from inside another is not its subgraph", async () => {
  const model = new FakeListChatModel({ responses: ["Hello"] });
  const served = oneNode(async ({ messages }) => ({ messages: [await model.invoke(messages)] })).compile();
  const server = await createServer({ routes: { "/chat": route(graph(served)) }, storage: memoryStorage() });

  const browser = new TestClient(server);

  await insideGraph(() => browser.say("Hi"));
  const { values } = await (await server.request(`/threads/${browser.threadId}/state`)).json();
  expect(values.messages.map(({ content }) => content)).toEqual(["Hi", "Hello"]);
});

test("a graph that a tool runs is not a subgraph of the one that called the server", async () => {
  const helperModel = new FakeListChatModel({ responses: ["PRIVATE"] });
  const helper = oneNode(async ({ messages }) => ({
    messages: [await helperModel.invoke(messages)],
  })).compile();
  const delegate = tool({
    description: "Asks a helper",
    run: async () => (await helper.invoke({ messages: ["Help"] })).messages.length,
  });
  const model = scriptedModel({ calls: [{ name: "delegate" }] }, "Done.");
  const routes = { "/chat": { agent: agent({ model }), tools: { delegate } } };
  const browser = new TestClient(await createServer({ routes, storage: memoryStorage() }));

  await insideGraph(() => browser.say("Hi"));
  expect(model.requests[1].messages.at(-1).content).toBe("2");
});
