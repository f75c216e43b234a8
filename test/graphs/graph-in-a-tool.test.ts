import { expect, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { agentFile, createAgentFile, HELPER_GRAPH_TOOL } from "../support/sources.ts";

const b4 = useApp({
  "src/app/chat/index.ts": agentFile(),
  "src/app/own/index.ts": createAgentFile(),
  "src/tools/delegate.ts": HELPER_GRAPH_TOOL,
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
