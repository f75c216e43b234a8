import { ABANDONED_CLIENT_TOOL_RESULT } from "@b4run/core";
import { expect, test } from "vitest";
import { post, result } from "../support/agui.ts";
import { AiSdkTab } from "./ai-sdk-tab.ts";
import { AssistantUiTab } from "./assistant-ui-tab.ts";
import { CopilotKitTab } from "./copilotkit-tab.ts";
import { calls, expectAtRest, useFrontEnd } from "./fixture.ts";
import { DONE, HI, resultsRead } from "./stories.ts";
import { TanStackTab } from "./tanstack-tab.ts";

const { b4, model, thread } = useFrontEnd((options, { Library, ...extra }) => Library.open(options, extra), {
  agui: { clientToolTtlMs: 200 },
});
const CLOSED = `ask: ${ABANDONED_CLIENT_TOOL_RESULT}`;
const connect = (threadId) => post(`${b4.server.url}/copilotkit/agent/chat/connect`, { threadId });
const expiryOf = (threadId) => expect.poll(async () => (await connect(threadId)).pending).toEqual([]);

/** A tab whose handler is still at work when its call has expired. */
async function slowTab(extra) {
  const story = thread();
  const answer = Promise.withResolvers();
  story.ask.mockReturnValue(answer.promise);
  const tab = await story.openTab({}, extra);
  model.script(calls("client_ask"));
  tab.say("Hi");
  await expect.poll(() => story.ask).toHaveBeenCalled();
  await expiryOf(story.threadId);
  return { ...story, tab, answer: answer.resolve };
}

test.each([
  ["CopilotKit", CopilotKitTab],
  ["assistant-ui", AssistantUiTab],
  ["TanStack AI", TanStackTab],
  ["the AI SDK", AiSdkTab],
])("%s does not show an answer to an expired call as delivered", async (_name, Library) => {
  const { tab, answer } = await slowTab({ Library });
  answer("teal");
  await expectAtRest(tab, [HI, expect.stringMatching(/^ask: .*(did not return|too late)/), DONE]);
  expect(resultsRead(model)).toEqual([`tool: ${ABANDONED_CLIENT_TOOL_RESULT}`]);
});

test("after a reload, an expired call shows as closed, and even a resume-pending tool does not run", async () => {
  const extra = { Library: CopilotKitTab, tool: { reconnectBehavior: "resume-pending" } };
  const { tab: before, reload, ask } = await slowTab(extra);

  const tab = await reload(before, extra);
  await expectAtRest(tab, [HI, CLOSED]);
  tab.say("Well?");
  await expectAtRest(tab, [HI, CLOSED, "user: Well?", DONE]);
  expect(ask).toHaveBeenCalledOnce();
});

test.each([
  ["has expired", (page) => expiryOf(page.threadId)],
  ["has been closed by another run", async (page) => (await expiryOf(page.threadId), page.say("Never mind"))],
])("the page is told that its answer came too late for a call that %s", async (_name, pass) => {
  const page = b4.page();
  model.script({ calls: [{ id: "a", name: "client_ask" }] });
  await page.say("Hi");
  await pass(page);

  await page.send(result("a", "teal"));
  expect(page.messages.filter(({ role }) => role === "tool")).toMatchObject([
    { content: ABANDONED_CLIENT_TOOL_RESULT, error: expect.stringContaining("too late") },
  ]);
});
