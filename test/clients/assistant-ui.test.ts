import { expect, test } from "vitest";
import { AssistantUiTab } from "./assistant-ui-tab.ts";
import { calls, expectAtRest, useFrontEnd } from "./fixture.ts";
import * as stories from "./stories.ts";

const { HI, DONE } = stories;
const FORKING = { query: "?edits=fork" };
const frontEnd = useFrontEnd((options, extra) => AssistantUiTab.open(options, { ...FORKING, ...extra }));
const { model, thread } = frontEnd;

stories.toolStories(frontEnd);
stories.throwingHandlerStory(frontEnd);
stories.approvalStories(frontEnd, { runsCallsAtOnce: true });
stories.historyStories(frontEnd);
stories.reloadStories(frontEnd, { runsCallsAtOnce: true });

test("the page's instructions reach the model as application data", async () => {
  const tab = await thread().openTab({}, { system: "Speak French" });
  tab.say("Hi");
  await expectAtRest(tab, [HI, DONE]);
  expect(model.lastHistory).toEqual([expect.stringMatching(/^user: \[Application data.*Speak French/s), HI]);
});

test("a tab that has fallen behind cannot regenerate another tab's turn away", async () => {
  const { openTab } = thread();
  const first = await openTab();
  first.say("Hi");
  await expectAtRest(first, [HI, DONE]);
  const second = await openTab({ load: true });
  await expectAtRest(second, [HI, DONE]);
  second.say("Two");
  await expectAtRest(second, [HI, DONE, "user: Two", DONE]);

  model.script();
  first.regenerate();
  await expectAtRest(first, [HI, DONE, "user: Two", DONE]);
  expect(model.requests).toEqual([]);
});

test.each([
  ["a regenerated reply", (tab) => tab.regenerate(), 2, [HI, "lookup: found"]],
  ["an edited question", (tab) => tab.edit("Hello"), 0, ["user: Hello"]],
])(
  "after the branch picker goes back from %s, the model reads what is on the screen",
  async (_, fork, at, asked) => {
    const { openTab, reload } = thread();
    const tab = await openTab();
    model.script(calls("lookup"), { text: "A" }, { text: "B" });
    tab.say("Hi");
    const first = [HI, "lookup: found", "assistant: A"];
    await expectAtRest(tab, first);
    fork(tab);
    await expectAtRest(tab, [...asked, "assistant: B"]);

    tab.switchBack(at);
    await expectAtRest(tab, first);
    tab.say("More");
    await expectAtRest(tab, [...first, "user: More", DONE]);
    expect(model.lastHistory).toEqual([
      HI,
      'assistant: lookup({"q":"x"})',
      "tool: found",
      "assistant: A",
      "user: More",
    ]);
    await expectAtRest(await reload(tab), [...first, "user: More", DONE]);
  },
);
