import { tool } from "@b4run/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { AssistantUiTab } from "../clients/assistant-ui-tab.ts";
import { CopilotKitTab } from "../clients/copilotkit-tab.ts";
import { expectAtRest } from "../clients/fixture.ts";
import { TanStackTab } from "../clients/tanstack-tab.ts";
import { HttpAgent } from "@ag-ui/client";
import { post, user } from "../support/agui.ts";
import { photo, serve } from "./serve.ts";

const DONE = "assistant: Done.";
const MB = 1_000_000;
const PHOTOS = ["A", "B", "C", "D"].map((fill) => user([photo(3 * MB, fill)]));

async function addPhotos({ chat }, threadId) {
  for (const message of PHOTOS)
    await post(chat, { threadId, messages: [message] }, { headers: { "x-user": "bob" } });
}

/** Compared by a summary, because a diff of megabytes never ends. */
const summary = (messages) =>
  messages.map(({ content }) =>
    typeof content === "string"
      ? content
      : `${content[0].source.value[0]} × ${content[0].source.value.length}`,
  );
const WITH_PHOTOS = summary(PHOTOS).flatMap((line) => [line, "Done."]);

test("a thread of 12 MB opens whole in CopilotKit, and goes on", async () => {
  onTestFinished(() => void vi.unstubAllGlobals());
  const b4 = await serve();
  await addPhotos(b4, "t");
  const tab = await CopilotKitTab.open({ url: b4.url, threadId: "t", handlers: {}, load: true });
  await vi.waitUntil(() => !tab.isBusy, 30_000);
  expect([tab.errors, summary(tab.agent.messages)]).toEqual([[], WITH_PHOTOS]);

  tab.say("More");
  await vi.waitUntil(() => !tab.isBusy, 30_000);
  expect([tab.errors, summary(tab.agent.messages)]).toEqual([[], [...WITH_PHOTOS, "More", "Done."]]);
});

test("an HttpAgent that is 12 MB behind catches up", async () => {
  const b4 = await serve();
  const agent = new HttpAgent({ url: b4.chat, initialMessages: [user("Hi")] });
  await agent.runAgent();
  await addPhotos(b4, agent.threadId);

  agent.addMessage(user("More"));
  await agent.runAgent();
  expect(summary(agent.messages)).toEqual(["Hi", "Done.", ...WITH_PHOTOS, "More", "Done."]);
});

test.each([
  ["TanStack AI", (options) => TanStackTab.open(options), PHOTOS.map(() => DONE)],
  [
    "assistant-ui",
    (options) => AssistantUiTab.open(options, { query: "?edits=fork" }),
    [expect.stringContaining("too large to show"), DONE, "user: ", DONE, "user: ", DONE, "user: ", DONE],
  ],
])("%s, 12 MB behind, gets every message", async (_name, open, missed) => {
  const b4 = await serve({
    authenticate: ({ headers }) => ({ id: headers.get("x-user") ?? "ada" }),
    threadAccess: () => true,
  });
  const tab = await open({ url: b4.url, threadId: "t", handlers: {} });
  onTestFinished(() => tab.close());
  tab.say("Hi");
  await expectAtRest(tab, ["user: Hi", DONE]);
  await addPhotos(b4, "t");

  tab.say("More");
  // The client takes seconds to parse that much.
  await vi.waitUntil(() => tab.lines.length > 3 && !tab.isBusy, 50_000);
  await expectAtRest(tab, ["user: Hi", DONE, ...missed, "user: More", DONE]);
});

test("a reply and a result that escaping makes too large for one event do not fail the run", async () => {
  const escaped = "\u0001".repeat(2 * MB);
  const b4 = await serve({ tools: { dump: tool({ description: "Dumps", run: () => escaped }) } });
  b4.replies.push({ calls: [{ name: "dump" }] }, escaped);
  const agent = new HttpAgent({ url: b4.chat, initialMessages: [user("Hi")] });
  await agent.runAgent();

  const [, , result, reply] = agent.messages;
  expect(result.content.slice(0, 100)).toContain("too large to show");
  expect(reply.content === escaped).toBe(true);
  expect(b4.model.requests.at(-1).messages.at(-1).content === escaped).toBe(true);

  const reloaded = new HttpAgent({
    url: `${b4.url}/copilotkit/agent/chat/connect`,
    threadId: agent.threadId,
  });
  await reloaded.runAgent();
  expect(reloaded.messages.map(({ id }) => id)).toEqual(agent.messages.map(({ id }) => id));
});
