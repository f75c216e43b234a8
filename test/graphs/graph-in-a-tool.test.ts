import { expect, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { agentFile, createAgentFile, toolFile } from "../support/sources.ts";

const b4 = useApp({
  "src/app/chat/index.ts": agentFile(),
  "src/app/own/index.ts": createAgentFile(),
  "src/tools/delegate.ts": toolFile(`inputSchema: z.object({ ownSaver: z.boolean() }),
    async run({ ownSaver }) {
      const { MemorySaver, MessagesAnnotation, START, StateGraph } = await import("@langchain/langgraph");
      const helper = new StateGraph(MessagesAnnotation)
        .addNode("think", () => ({ messages: ["a", "b", "c"].map((it) => ({ role: "assistant", content: "PRIVATE " + it })) }))
        .addEdge(START, "think")
        .compile({ checkpointer: ownSaver ? new MemorySaver() : undefined });
      const { messages } = await helper.invoke({ messages: ["PRIVATE task"] }, ownSaver ? { configurable: { thread_id: "helper" } } : {});
      return "The helper has " + messages.length + " messages";
    }`),
});

test.each([
  { route: "chat", ownSaver: false, result: "The helper has 4 messages" },
  { route: "chat", ownSaver: true, result: "The helper has 4 messages" },
  { route: "own", ownSaver: false, result: "The helper has 4 messages" },
  // There it is a subgraph, which may not name a thread of its own.
  { route: "own", ownSaver: true, result: "Error: the tool failed." },
])(
  "a graph that a tool runs neither reads the thread nor writes to it ($route, own saver: $ownSaver)",
  async ({ route, ownSaver, result }) => {
    const page = b4.page(route, []);
    b4.model.script({ calls: [{ id: "a", name: "delegate", args: { ownSaver } }] });
    expect((await page.say("Hi")).text).toBe("Done.");

    const state = await (await fetch(`${b4.server.url}/threads/${page.threadId}/state`)).json();
    expect(state.values.messages.map(({ content }) => content)).toEqual(["Hi", "", result, "Done."]);
    expect(JSON.stringify(b4.model.requests)).not.toContain("PRIVATE");
  },
);
