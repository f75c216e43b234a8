import { ɵcreateThreadStore } from "@copilotkit/core";
import { expect, test } from "vitest";
import { agentFile } from "../support/sources.ts";
import { CopilotKitTab } from "./copilotkit-tab.ts";
import { calls, expectAtRest, heldReply, useFrontEnd } from "./fixture.ts";
import * as stories from "./stories.ts";

const { HI, DONE, resultsRead } = stories;
const frontEnd = useFrontEnd((options, extra) => CopilotKitTab.open(options, extra), {
  files: {
    "src/auth.ts": 'export default () => ({ id: "ann" });',
    "src/app/support/billing/index.ts": agentFile({ systemPrompt: "Billing" }),
  },
});
const { b4, model, thread } = frontEnd;

stories.toolStories(frontEnd);
stories.approvalStories(frontEnd, { runsCallsAtOnce: true });
stories.historyStories(frontEnd);
stories.reloadStories(frontEnd, { runsCallsAtOnce: true });
stories.rejoinStories(frontEnd);

test("the model reads why a handler threw once the user writes again", async () => {
  const { openTab, ask } = thread();
  const tab = await openTab();
  ask.mockRejectedValue(new Error("No camera"));
  model.script(calls("client_ask"));
  tab.say("Hi");
  await expect.poll(() => tab.isBusy).toBe(false);
  expect(tab.errors.splice(0)).toEqual(["No camera"]);

  tab.say("Well?");
  await expectAtRest(tab, [HI, "ask: Error: No camera", "user: Well?", DONE]);
  expect(model.lastHistory.slice(-2)).toEqual(["tool: Error: No camera", "user: Well?"]);
});

test("the result of a tool with followUp: false reaches the model with the next message", async () => {
  const tab = await thread().openTab({}, { tool: { followUp: false } });
  model.script(calls("client_ask"));
  tab.say("Hi");
  await expectAtRest(tab, [HI, "ask: teal"]);
  tab.say("Well?");
  await expectAtRest(tab, [HI, "ask: teal", "user: Well?", DONE]);
  expect(resultsRead(model)).toEqual(["tool: teal"]);
});

test("a resume-pending tool finishes an open call after a reload, and never a finished one", async () => {
  const resuming = { tool: { reconnectBehavior: "resume-pending" } };
  const { openTab, reload, ask } = thread();
  const before = await openTab({}, resuming);
  ask.mockReturnValueOnce(new Promise(() => {}));
  model.script(calls("client_ask"));
  before.say("Hi");
  await expect.poll(() => ask).toHaveBeenCalled();

  const tab = await reload(before, resuming);
  await expectAtRest(tab, [HI, "ask: teal", DONE]);
  await expectAtRest(await reload(tab, resuming), [HI, "ask: teal", DONE]);
  expect(ask).toHaveBeenCalledTimes(2);
});

test("a second tab can stop the run that it follows", async () => {
  const { openTab } = thread();
  const first = await openTab();
  model.script(heldReply().reply);
  first.say("Hi");
  await expect.poll(() => first.lines).toHaveLength(2);
  const second = await openTab({ load: true });
  await expect.poll(() => second.lines).toHaveLength(2);

  second.stop();
  for (const tab of [first, second]) await expectAtRest(tab, [HI, "assistant: Once upon"]);
});

test("the page's context and state reach the model, and the state is back after a reload", async () => {
  const { openTab, reload } = thread();
  const before = await openTab();
  before.core.addContext({ description: "Open page", value: "/cart" });
  before.agent.setState({ items: 2 });
  before.say("Hi");
  await expectAtRest(before, [HI, DONE]);
  expect(model.lastHistory[0]).toMatch(/\/cart.*"items":2/);

  const tab = await reload(before);
  await expectAtRest(tab, [HI, DONE]);
  expect(tab.agent.state).toEqual({ items: 2 });
});

test("suggestions come from the conversation, and leave no thread behind", async () => {
  const tab = await thread().openTab();
  tab.say("Hi");
  await expectAtRest(tab, [HI, DONE]);
  const listed = async () => (await fetch(`${b4.server.url}/copilotkit/threads`)).json();
  const before = await listed();

  const suggestions = [{ title: "More", message: "Tell me more" }];
  model.script({ calls: [{ name: "client_copilotkitSuggest", args: { suggestions } }] });
  tab.core.addSuggestionsConfig({ instructions: "Suggest a follow-up", available: "always" });
  tab.core.reloadSuggestions("default");

  await expect
    .poll(() => tab.core.getSuggestions("default"))
    .toMatchObject({ suggestions, isLoading: false });
  expect(model.lastHistory).toEqual([HI, DONE, expect.stringContaining("Suggest a follow-up")]);
  expect(await listed()).toEqual(before);
});

test("a nested route is an agent that can run, stop, reload and list its threads", async () => {
  const billing = { agentId: "support/billing" };
  const opened = [thread(), thread()];
  for (const [index, { openTab }] of opened.entries()) {
    const tab = await openTab({ handlers: {} }, billing);
    const lines = [`user: Invoice ${index}`, "assistant: Once upon"];
    model.script(heldReply().reply);
    tab.say(`Invoice ${index}`);
    await expect.poll(() => tab.lines).toEqual(lines);
    tab.stop();
    await expectAtRest(tab, lines);
    await expectAtRest(await openTab({ handlers: {}, load: true }, billing), lines);
  }
  expect(model.lastHistory[0]).toBe("system: Billing");

  // What `useThreads` is built on.
  const store = ɵcreateThreadStore({ fetch });
  const listed = () => store.getState().threads.map(({ id, name }) => [id, name]);
  store.start();
  store.setContext({ runtimeUrl: `${b4.server.url}/copilotkit`, headers: {}, limit: 1, ...billing });
  await expect.poll(listed).toEqual([[opened[1].threadId, "Invoice 1"]]);
  store.fetchNextPage();
  await expect.poll(listed).toEqual([
    [opened[1].threadId, "Invoice 1"],
    [opened[0].threadId, "Invoice 0"],
  ]);
  expect(store.getState().nextCursor).toBeNull();
  store.stop();
});
