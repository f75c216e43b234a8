// A person's message reaches a tab that is open, and one that loads, with each real library.
import { agent, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { serve } from "@hono/node-server";
import { Client } from "@langchain/langgraph-sdk";
import { once } from "node:events";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { AssistantUiTab } from "../clients/assistant-ui-tab.ts";
import { CopilotKitTab } from "../clients/copilotkit-tab.ts";
import { expectAtRest } from "../clients/fixture.ts";
import { TanStackTab } from "../clients/tanstack-tab.ts";
import { DANA } from "./support.ts";

const model = scriptedModel();
const b4 = await createServer({ routes: { "/chat": agent({ model }) }, storage: memoryStorage() });
const http = serve({ fetch: b4.fetch, hostname: "127.0.0.1", port: 0 });
await once(http, "listening");
const url = `http://127.0.0.1:${http.address().port}`;
afterAll(async () => {
  await b4.close({ graceMs: 0 });
  http.close();
});

const BEGINNING = ["user: Hi", "assistant: Hello."];
const DANAS = `assistant: ${DANA.content}`;
const names = (messages) => messages.flatMap(({ name }) => name ?? []);

describe.each([
  ["CopilotKit", (options) => CopilotKitTab.open(options), (tab) => names(tab.agent.messages)],
  ["TanStack AI", (options) => TanStackTab.open(options), (tab) => names(tab.client.getMessages())],
  [
    "assistant-ui",
    (options) => AssistantUiTab.open(options, { query: "?edits=fork" }),
    (tab) => tab.runtime.thread.getState().messages.flatMap(({ metadata }) => metadata.custom.author ?? []),
  ],
])("%s", (_name, open, authorsIn) => {
  async function begin() {
    const threadId = crypto.randomUUID();
    async function openTab(load = false) {
      const tab = await open({ url, threadId, handlers: {}, load });
      onTestFinished(() => tab.close());
      return tab;
    }
    const tab = await openTab();
    model.script("Hello.");
    tab.say("Hi");
    await expectAtRest(tab, BEGINNING);
    return { threadId, tab, openTab };
  }

  test("a whole hand-off shows in order, with its author, and again after a reload", async () => {
    const { threadId, tab, openTab } = await begin();
    await b4.pause(threadId);
    tab.say("Anyone?");
    await expectAtRest(tab, [...BEGINNING, "user: Anyone?"]);
    await b4.append(threadId, DANA);
    tab.say("Thanks");
    const handedOff = [...BEGINNING, "user: Anyone?", DANAS, "user: Thanks"];
    await expectAtRest(tab, handedOff);

    await b4.unpause(threadId);
    model.script("Bye.");
    tab.say("Bye");
    const all = [...handedOff, "user: Bye", "assistant: Bye."];
    await expectAtRest(tab, all);
    expect(authorsIn(tab)).toEqual(["Dana"]);

    const reloaded = await openTab(true);
    await expectAtRest(reloaded, all);
    expect(authorsIn(reloaded)).toEqual(["Dana"]);
  });

  test("a message straight after a reply survives a regeneration and an edit", async () => {
    const { threadId, tab } = await begin();
    await b4.append(threadId, DANA);
    // First without the message on the screen, then with it.
    for (let time = 0; time < 2; time++) {
      tab.regenerate();
      await expectAtRest(tab, [...BEGINNING, DANAS]);
    }

    model.script("Hey there.", "Bye.");
    tab.edit("Hey");
    const edited = [...BEGINNING, DANAS, "user: Hey", "assistant: Hey there."];
    await expectAtRest(tab, edited);
    tab.say("Bye");
    await expectAtRest(tab, [...edited, "user: Bye", "assistant: Bye."]);
  });
});

test("LangGraph's SDK gets no reply while paused, and then the author's name", async () => {
  const client = new Client({ apiUrl: url, apiKey: null });
  const { thread_id: id } = await client.threads.create();
  await b4.pause(id);
  await b4.append(id, DANA);

  const { messages } = await client.runs.wait(id, "chat", { input: { messages: ["Thanks"] } });
  expect(messages).toMatchObject([
    { type: "ai", name: "Dana", content: DANA.content },
    { type: "human", content: "Thanks" },
  ]);
});
