import { clientToolsMiddleware, route } from "@b4run/langchain";
import { graph, ToolError } from "@b4run/sdk";
import { Command, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, tool } from "langchain";
import { afterAll, expect, test, vi } from "vitest";
import { z } from "zod";
import { result, user } from "../support/agui.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { CARD, hookedApp, redact, refuse } from "./app.ts";

const provider = await new OpenAiStandIn().start();
afterAll(() => provider[Symbol.asyncDispose]());

const schema = z.object({ who: z.string().optional() });
const tools = [
  tool(({ who }) => `${who} has ${CARD}`, { name: "find", schema }),
  tool(() => "paid", { name: "pay", schema }),
  tool(
    (_input, { toolCallId }) =>
      new Command({
        update: { messages: [{ role: "tool", tool_call_id: toolCallId, content: `Noted ${CARD}` }] },
      }),
    { name: "note", schema },
  ),
];

function servedAgent(hooks, middleware = []) {
  const model = new ChatOpenAI({
    model: "gpt-4o-mini",
    apiKey: "test",
    configuration: { baseURL: `${provider.url}/v1` },
  });
  const own = createAgent({
    model,
    tools,
    systemPrompt: "Help.",
    middleware: [...middleware, clientToolsMiddleware()],
  });
  return hookedApp(undefined, { hooks, routes: { "/chat": route(graph(own)) } });
}

const echo = new StateGraph(MessagesAnnotation)
  .addNode("echo", ({ messages }) => ({ messages: [{ role: "assistant", content: messages.at(-1).text }] }))
  .addEdge(START, "echo")
  .compile();
const servedEcho = (hooks) =>
  hookedApp(undefined, { hooks, agui: { clientTools: [] }, routes: { "/chat": route(graph(echo)) } });

test.for([
  ["alone", []],
  ["beside middleware that reviews replies", [{ name: "review", afterModel() {} }]],
])("the config's hooks see each step of an agent with clientToolsMiddleware, %s", async ([, middleware]) => {
  const hooks = {
    beforeModel: ({ system }) => ({ system: `${system} Be kind.` }),
    afterModel: ({ text }) => ({ text: redact(text) }),
    beforeTool({ name }) {
      if (name === "pay") throw new ToolError("Not today.");
      return name === "find" ? { input: { who: "Ann" } } : undefined;
    },
    afterTool: ({ output }) => ({ output: redact(output) }),
  };
  const { send, stored } = await servedAgent(hooks, middleware);
  provider.script(
    { text: `Is it ${CARD}?`, calls: ["find", "pay", "note"].map((name) => ({ name })) },
    { calls: [{ id: "ask", name: "client_ask" }] },
  );

  const run = await send(user("Go"));
  await send(result("ask", `Yes, ${CARD}`));

  expect(run.text).toBe("Is it [card]?");
  const { messages } = provider.requests.at(-1);
  expect(messages[0].content).toBe("Help. Be kind.");
  expect(messages.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual([
    "Ann has [card]",
    "Error: Not today.",
    "Noted [card]",
    "Yes, [card]",
  ]);
  expect(stored()).toContain("Ann has [card]");
  expect(stored()).not.toContain(CARD);
});

test.for(["beforeModel", "afterModel", "beforeTool", "afterTool"])(
  "a refusal in %s ends such an agent's run, and a new message works",
  async (name) => {
    const { send, stored } = await servedAgent({ [name]: vi.fn().mockImplementationOnce(refuse) });
    provider.script({ calls: [{ name: "find" }] });

    expect((await send(user("Go"))).last).toMatchObject({ code: "refused", message: "Not here." });
    expect(provider.requests).toHaveLength(name === "beforeModel" ? 0 : 1);
    expect(stored()).not.toContain(CARD);
    expect((await send(user("Hello"))).text).toBe("Done.");
  },
);

test("any graph gets onMessage and afterRun", async () => {
  const afterRun = vi.fn();
  const { send, server } = await servedEcho({
    onMessage: ({ content }) => ({ content: redact(content) }),
    afterRun,
  });

  expect((await send(user(CARD), { tools: [] })).text).toBe("[card]");
  await server.close();

  expect(afterRun).toHaveBeenCalledOnce();
});

test("a graph that makes its own calls does not boot with hooks that would miss them", async () => {
  await expect(servedEcho({ afterModel() {}, beforeTool() {} })).rejects.toThrow(/afterModel, beforeTool/);
});
