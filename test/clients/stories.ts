// What a user can do with every library. Each library's test file runs these, then its own.
import { expect, test, vi } from "vitest";
import { APPROVAL, calls, expectAtRest, heldReply, type useFrontEnd } from "./fixture.ts";

type FrontEnd = ReturnType<typeof useFrontEnd>;

export const HI = "user: Hi";
export const DONE = "assistant: Done.";
export const resultsRead = (model) => model.lastHistory.filter((line) => line.startsWith("tool: "));

export function toolStories({ model, thread }: FrontEnd, { declaresOwnTools = true } = {}) {
  test("the page's handler runs once with the model's arguments, and the model reads its result", async () => {
    const { openTab, ask } = thread();
    const tab = await openTab();
    model.script({ text: "Asking.", ...calls("client_ask") });
    tab.say("Hi");

    await expectAtRest(tab, [HI, "assistant: Asking.", "ask: teal", DONE]);
    expect(ask.mock.calls.map(([args]) => args)).toEqual([{ q: "x" }]);
    expect(resultsRead(model)).toEqual([expect.stringContaining("teal")]);

    tab.say("Thanks");
    await expectAtRest(tab, [HI, "assistant: Asking.", "ask: teal", DONE, "user: Thanks", DONE]);
    expect(model.requests).toHaveLength(3);
  });

  test("client and server calls in one step, and in the next, each run once", async () => {
    const { openTab, ask, serverRuns } = thread();
    const tab = await openTab();
    model.script(calls("client_ask", "lookup", "client_ask"), calls("lookup"), calls("client_ask"));
    tab.say("Hi");

    await expectAtRest(tab, [
      HI,
      "ask: teal",
      "lookup: found",
      "ask: teal",
      "lookup: found",
      "ask: teal",
      DONE,
    ]);
    expect(ask).toHaveBeenCalledTimes(3);
    expect(serverRuns()).toEqual(["lookup", "lookup"]);
    expect(model.requests).toHaveLength(4);
  });

  // The server cannot declare a client tool under a server tool's name.
  if (!declaresOwnTools) return;
  test("a client tool named like a server tool runs only for its own calls", async () => {
    const { openTab, serverRuns } = thread();
    const lookup = vi.fn(() => "on the page");
    const tab = await openTab({ handlers: { lookup } });
    model.script(calls("lookup", "client_lookup"));
    tab.say("Hi");

    await expectAtRest(tab, [HI, "server_lookup: found", "lookup: on the page", DONE]);
    expect(lookup).toHaveBeenCalledOnce();
    expect(serverRuns()).toEqual(["lookup"]);
  });
}

export function approvalStories(
  { model, thread }: FrontEnd,
  { runsCallsAtOnce = false, keepsOrder = !runsCallsAtOnce } = {},
) {
  test("a server tool waits for the user's approval", async () => {
    const { openTab, serverRuns } = thread();
    const tab = await openTab();
    model.script(calls("refund"));
    tab.say("Hi");
    await expectAtRest(tab, [HI, "refund: …"], [APPROVAL]);
    expect(serverRuns()).toEqual([]);

    tab.decide({ decision: "once" });
    await expectAtRest(tab, [HI, "refund: refunded", DONE]);
    expect(serverRuns()).toEqual(["refund"]);
  });

  test("the model reads why the user denied a call", async () => {
    const { openTab, serverRuns } = thread();
    const tab = await openTab();
    model.script(calls("refund"));
    tab.say("Hi");
    await expectAtRest(tab, [HI, "refund: …"], [APPROVAL]);

    tab.decide({ decision: "deny", reason: "Too dear" });
    await expectAtRest(tab, [HI, expect.stringContaining("Too dear"), DONE]);
    expect(resultsRead(model)).toEqual([expect.stringContaining("Too dear")]);
    expect(serverRuns()).toEqual([]);
  });

  test("two approvals in one step are answered together", async () => {
    const { openTab, serverRuns } = thread();
    const tab = await openTab();
    model.script(calls("refund", "refund"));
    tab.say("Hi");
    await expectAtRest(tab, [HI, "refund: …", "refund: …"], [APPROVAL, APPROVAL]);

    tab.decide({ decision: "once" });
    await expectAtRest(tab, [HI, "refund: refunded", "refund: refunded", DONE]);
    expect(serverRuns()).toEqual(["refund", "refund"]);
  });

  test("an approval beside a client call: both run once, and the model reads both", async () => {
    const { openTab, ask, serverRuns } = thread();
    const tab = await openTab();
    model.script(calls("client_ask", "refund"));
    tab.say("Hi");
    await expectAtRest(tab, [HI, ...(runsCallsAtOnce ? [] : ["ask: …"]), "refund: …"], [APPROVAL]);
    expect(ask).not.toHaveBeenCalled();

    tab.decide({ approved: true });
    const step = ["ask: teal", "refund: refunded"];
    await expectAtRest(tab, [HI, ...(keepsOrder ? step : step.toReversed()), DONE]);
    expect(ask.mock.calls.map(([args]) => args)).toEqual([{ q: "x" }]);
    expect(serverRuns()).toEqual(["refund"]);
    expect(resultsRead(model)).toEqual([expect.stringContaining("teal"), "tool: refunded"]);
  });
}

export function historyStories({ model, thread }: FrontEnd) {
  test("a tab that has fallen behind is shown the other tab's turn, in order, and runs none of its calls", async () => {
    const { openTab, ask } = thread();
    const first = await openTab();
    first.say("Hi");
    await expectAtRest(first, [HI, DONE]);
    const second = await openTab({ load: true });
    await expectAtRest(second, [HI, DONE]);
    model.script(calls("client_ask"));
    second.say("Two");
    const both = [HI, DONE, "user: Two", "ask: teal", DONE];
    await expectAtRest(second, both);

    model.script({ text: "Third." });
    first.say("Three");
    await expectAtRest(first, [...both, "user: Three", "assistant: Third."]);
    expect(ask).toHaveBeenCalledOnce();
    expect(model.lastHistory.filter((line) => line.startsWith("user"))).toEqual([
      HI,
      "user: Two",
      "user: Three",
    ]);
  });

  test("stop ends the model call and keeps its words, and the chat goes on", async () => {
    const tab = await thread().openTab();
    const { hangUps } = model;
    model.script(heldReply().reply);
    tab.say("Hi");
    await expect.poll(() => tab.lines).toEqual([HI, "assistant: Once upon"]);

    tab.stop();
    await expect.poll(() => model.hangUps).toBe(hangUps + 1);
    await expectAtRest(tab, [HI, "assistant: Once upon"]);
    tab.say("Go on");
    await expectAtRest(tab, [HI, "assistant: Once upon", "user: Go on", DONE]);
    expect(model.lastHistory).toEqual([HI, "assistant: Once upon", "user: Go on"]);
  });

  test("regenerating replaces a reply, and editing replaces a question", async () => {
    const { openTab, reload } = thread();
    const tab = await openTab();
    tab.say("Hi");
    await expectAtRest(tab, [HI, DONE]);
    model.script({ text: "A" }, { text: "B" }, { text: "C" });
    tab.say("Two");
    await expectAtRest(tab, [HI, DONE, "user: Two", "assistant: A"]);

    tab.regenerate();
    await expectAtRest(tab, [HI, DONE, "user: Two", "assistant: B"]);
    expect(model.lastHistory).toEqual([HI, DONE, "user: Two"]);
    tab.edit("Deux");
    await expectAtRest(tab, [HI, DONE, "user: Deux", "assistant: C"]);
    expect(model.lastHistory).toEqual([HI, DONE, "user: Deux"]);
    await expectAtRest(await reload(tab), [HI, DONE, "user: Deux", "assistant: C"]);
  });
}

export function reloadStories({ b4, model, thread }: FrontEnd, { runsCallsAtOnce = false } = {}) {
  test("a page that opens a thread which does not exist yet can start it", async () => {
    const tab = await thread().openTab({ load: true });
    await expectAtRest(tab, []);
    tab.say("Hi");
    await expectAtRest(tab, [HI, DONE]);
  });

  test("after a crash and a reload the thread is back with its approval, and no handler runs again", async () => {
    const { openTab, reload, ask, serverRuns } = thread();
    const before = await openTab();
    model.script(calls("client_ask", "lookup"), calls("refund"));
    before.say("Hi");
    const lines = [HI, "ask: teal", "lookup: found"];
    await expectAtRest(before, [...lines, "refund: …"], [APPROVAL]);

    await b4.restart();
    const tab = await reload(before);
    await expectAtRest(tab, [...lines, "refund: …"], [APPROVAL]);
    tab.decide({ decision: "once" });
    await expectAtRest(tab, [...lines, "refund: refunded", DONE]);
    expect(ask).toHaveBeenCalledOnce();
    expect(serverRuns()).toEqual(["lookup", "refund"]);
  });

  test("a client call beside an approval runs once across a reload, and the model reads its result", async () => {
    const { openTab, reload, ask, serverRuns } = thread();
    const before = await openTab();
    model.script(calls("refund", "client_ask"));
    before.say("Hi");
    await expect.poll(() => [before.approvals, before.isBusy]).toEqual([[APPROVAL], false]);

    const tab = await reload(before);
    await expectAtRest(tab, [HI, "refund: …", ...(runsCallsAtOnce ? [] : ["ask: …"])], [APPROVAL]);
    tab.decide({ decision: "once" });
    await expectAtRest(tab, [HI, "refund: refunded", "ask: teal", DONE]);
    expect(resultsRead(model)).toEqual(["tool: refunded", expect.stringContaining("teal")]);
    await expectAtRest(await reload(tab), [HI, "refund: refunded", "ask: teal", DONE]);
    expect(ask).toHaveBeenCalledOnce();
    expect(serverRuns()).toEqual(["refund"]);
  });

  test("reasoning is back after a reload, and in its place in a tab that was behind", async () => {
    const { openTab, reload } = thread();
    const first = await openTab();
    model.script(
      { reasoning: "Look first.", ...calls("lookup") },
      { reasoning: "Now tell.", text: "A" },
      { reasoning: "Again.", text: "B" },
    );
    first.say("Hi");
    const lines = [HI, "reasoning: Look first.", "lookup: found", "reasoning: Now tell.", "assistant: A"];
    await expectAtRest(first, lines);
    const second = await openTab({ load: true });
    await expectAtRest(second, lines);

    second.say("Two");
    lines.push("user: Two", "reasoning: Again.", "assistant: B");
    await expectAtRest(second, lines);
    first.say("Three");
    await expectAtRest(first, [...lines, "user: Three", DONE]);
    await expectAtRest(await reload(first), [...lines, "user: Three", DONE]);
  });

  test("a reload in the middle of a handler leaves the call open, and the next message closes it", async () => {
    const { openTab, reload, ask } = thread();
    const before = await openTab();
    ask.mockReturnValue(new Promise(() => {}));
    model.script(calls("client_ask"));
    before.say("Hi");
    await expect.poll(() => ask).toHaveBeenCalled();

    const tab = await reload(before);
    await expectAtRest(tab, [HI, "ask: …"]);
    tab.say("Never mind");
    await expectAtRest(tab, [
      HI,
      expect.stringMatching(/^ask: .*(did not return|cancelled)/),
      "user: Never mind",
      DONE,
    ]);
    expect(ask).toHaveBeenCalledOnce();
  });
}

export function rejoinStories({ model, thread }: FrontEnd) {
  test("a reload in the middle of a reply rejoins it, with the user's message and nothing twice", async () => {
    const { openTab, reload, serverRuns } = thread();
    const before = await openTab();
    const { reply, finish } = heldReply(calls("refund"));
    model.script({ text: "Looking.", ...calls("lookup") }, reply);
    before.say("Hi");
    const lines = [HI, "assistant: Looking.", "lookup: found", "assistant: Once upon"];
    await expect.poll(() => before.lines).toEqual(lines);

    const tab = await reload(before);
    await expect.poll(() => tab.lines).toEqual(lines);
    finish();
    await expectAtRest(tab, [...lines, "refund: …"], [APPROVAL]);
    tab.decide({ decision: "once" });
    await expectAtRest(tab, [...lines, "refund: refunded", DONE]);
    expect(serverRuns()).toEqual(["lookup", "refund"]);
  });

  test("a page that rejoins the run after a handler's answer does not run the handler again", async () => {
    const { openTab, reload, ask } = thread();
    const before = await openTab();
    const { reply, finish } = heldReply();
    model.script(calls("client_ask"), reply);
    before.say("Hi");
    const lines = [HI, "ask: teal", "assistant: Once upon"];
    await expect.poll(() => before.lines).toEqual(lines);

    const tab = await reload(before);
    await expect.poll(() => tab.lines).toEqual(lines);
    finish();
    await expectAtRest(tab, lines);
    expect(ask).toHaveBeenCalledOnce();
  });
}

export function throwingHandlerStory({ model, thread }: FrontEnd) {
  test("the model reads why a handler threw, and replies", async () => {
    const { openTab, ask } = thread();
    const tab = await openTab();
    ask.mockRejectedValue(new Error("No camera"));
    model.script(calls("client_ask"));
    tab.say("Hi");

    await expectAtRest(tab, [HI, expect.stringContaining("No camera"), DONE]);
    expect(resultsRead(model)).toEqual([expect.stringMatching(/^tool: Error.*No camera/)]);
  });
}
