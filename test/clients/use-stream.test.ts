import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { APPROVAL, calls, expectAtRest, heldReply, useFrontEnd } from "./fixture.ts";
import * as stories from "./stories.ts";
import { LangChainTab, LangGraphTab } from "./use-stream-tab.ts";

const { HI, DONE } = stories;
const files = {
  // Neither hook sends its tools' definitions.
  "src/app/chat/tools/ask.ts": `import { clientTool } from "@b4run/sdk";
    import { z } from "zod";
    export default clientTool({ description: "Asks the user", inputSchema: z.object({ q: z.string() }) });`,
  "src/app/masked/index.ts": `import { agent } from "@b4run/sdk";
    export default agent({
      model: "openai:test-model",
      hooks: { onMessage: ({ content }) => ({ content: content.replace(/\\d/g, "#") }) },
    });`,
};

let Library;
const frontEnd = useFrontEnd<LangChainTab | LangGraphTab>((options, extra) => Library.open(options, extra), {
  agui: { clientTools: [] },
  files,
});
const { b4, model, thread } = frontEnd;
const say = (tab, text, lines) => (tab.say(text), expectAtRest(tab, lines));
const post = (path, body, headers = {}) =>
  fetch(b4.server.url + path, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });

describe.each([
  ["@langchain/react", LangChainTab],
  ["LangGraph's SDK", LangGraphTab],
])("useStream of %s", (_library, Tab) => {
  beforeAll(() => void (Library = Tab));

  stories.toolStories(frontEnd, { declaresOwnTools: false });
  stories.throwingHandlerStory(frontEnd);
  stories.approvalStories(frontEnd);
  stories.historyStories(frontEnd);
  stories.reloadStories(frontEnd);
  stories.rejoinStories(frontEnd);

  test("a page with no thread gets one, and its state is merged from message to message", async () => {
    const tab = await thread().openTab({ threadId: undefined });
    void tab.stream.submit({ messages: ["Hi"], cart: 1, theme: "dark" });
    await expectAtRest(tab, [HI, DONE]);
    void tab.stream.submit({ messages: ["Two"], cart: 2 });
    await expectAtRest(tab, [HI, DONE, "user: Two", DONE]);
    expect(tab.stream.values).toMatchObject({ cart: 2, theme: "dark" });
  });

  test("a call that comes after a reload in mid-reply runs in the reloaded tab", async () => {
    const { openTab, reload, ask } = thread();
    const sameTab = { defaultHeaders: { "B4-Tab": "mine" } };
    const before = await openTab({}, sameTab);
    const { reply, finish } = heldReply(calls("client_ask"));
    model.script(reply);
    before.say("Hi");
    await expect.poll(() => before.lines).toEqual([HI, "assistant: Once upon"]);

    const tab = await reload(before, sameTab);
    await expect.poll(() => tab.lines).toEqual([HI, "assistant: Once upon"]);
    finish();
    await expectAtRest(tab, [HI, "assistant: Once upon", "ask: teal", DONE]);
    expect(ask).toHaveBeenCalledOnce();
  });

  test("the hook's own stop ends the model call, and a reload has its words", async () => {
    const { openTab, reload } = thread();
    const tab = await openTab();
    const { hangUps } = model;
    model.script(heldReply().reply);
    tab.say("Hi");
    await expect.poll(() => tab.lines).toEqual([HI, "assistant: Once upon"]);
    await tab.stream.stop();
    await expect.poll(() => model.hangUps).toBe(hangUps + 1);
    await expectAtRest(await reload(tab), [HI, "assistant: Once upon"]);
  });

  test("a failed model call is the hook's error, and sending the message again retries", async () => {
    const tab = await thread().openTab();
    // The SDK's hook prints each error.
    const printing = vi.spyOn(console, "error").mockReturnValue();
    onTestFinished(() => printing.mockRestore());
    model.script({ error: { status: 401 } });
    tab.say("Hi");
    await expect.poll(() => tab.hasRunFailed).toBe(true);
    expect(tab.errors).toEqual([expect.stringMatching(/model/i)]);
    tab.regenerate();
    await expectAtRest(tab, [HI, DONE]);
  });

  test("a message that a hook rewrote shows as it will reload", async () => {
    const tab = await thread().openTab({}, { assistantId: "masked" });
    tab.say("Pin 1234");
    await expectAtRest(tab, ["user: Pin ####", DONE]);
  });

  test("an answer that is no decision leaves the approval on the page", async () => {
    const tab = await thread().openTab();
    model.script(calls("refund"));
    tab.say("Hi");
    await expectAtRest(tab, [HI, "refund: …"], [APPROVAL]);
    await tab.answer("perhaps");
    await expect.poll(() => [tab.approvals, tab.isBusy]).toEqual([[APPROVAL], false]);
    tab.decide("once");
    await expectAtRest(tab, [HI, "refund: refunded", DONE]);
  });
});

describe("with @langchain/react", () => {
  beforeAll(() => void (Library = LangChainTab));

  test("an open tab follows another's turns and edits, and lists its calls", async () => {
    const { openTab } = thread();
    const [first, second] = [await openTab(), await openTab()];
    await say(first, "Hi", [HI, DONE]);
    model.script(calls("lookup"));
    await say(second, "Two", [HI, DONE, "user: Two", "lookup: found", DONE]);
    await expectAtRest(first, second.lines);
    expect(first.stream.toolCalls).toMatchObject([
      { name: "lookup", input: { q: "x" }, status: "finished", output: "found" },
    ]);

    second.edit("Deux");
    await expectAtRest(first, [HI, DONE, "user: Deux", DONE]);
  });

  test("forkFrom replaces the turn of its checkpoint", async () => {
    const { openTab, threadId } = thread();
    const tab = await openTab();
    await say(tab, "Hi", [HI, DONE]);
    await say(tab, "Two", [HI, DONE, "user: Two", DONE]);
    const { parent_checkpoint } = await tab.stream.client.threads.getState(threadId);
    tab.say("Deux", { forkFrom: parent_checkpoint.checkpoint_id });
    await expectAtRest(tab, [HI, DONE, "user: Deux", DONE]);
    expect(model.lastHistory).toEqual([HI, DONE, "user: Deux"]);
  });

  test("a message with multitaskStrategy interrupt stops the reply in flight", async () => {
    const tab = await thread().openTab();
    model.script(heldReply().reply);
    tab.say("Hi");
    await expect.poll(() => tab.lines).toEqual([HI, "assistant: Once upon"]);
    tab.say("Two", { multitaskStrategy: "interrupt" });
    await expectAtRest(tab, [HI, "assistant: Once upon", "user: Two", DONE]);
  });

  test.each([
    [400, "body.method", { method: "state.fork", params: {} }],
    [400, "body.params.assistant_id", { method: "run.start", params: {} }],
    [404, "route_not_found", { method: "run.start", params: { assistant_id: "none" } }],
    [422, "`goto`", { method: "input.respond", params: { interrupt_id: "a", response: 1, goto: "tools" } }],
    [404, "thread_not_found", { method: "input.respond", params: { interrupt_id: "a", response: 1 } }],
  ])("a bad command is %i, and says %s", async (status, words, command) => {
    const response = await post("/threads/untouched/commands", { id: 1, ...command });
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(words)]);
  });
});

describe("with LangGraph's SDK", () => {
  beforeAll(() => void (Library = LangGraphTab));

  test("checkpoints edit any message, regenerate, and go back to a branch", async () => {
    const { openTab, reload } = thread();
    const tab = await openTab({}, { fetchStateHistory: { limit: 100 } });
    const metadataOf = (position) => tab.stream.getMessagesMetadata(tab.stream.messages.at(position));
    const before = (position) => ({ checkpoint: metadataOf(position).firstSeenState.parent_checkpoint });
    await say(tab, "Hi", [HI, DONE]);
    await say(tab, "Two", [HI, DONE, "user: Two", DONE]);
    for (const text of ["Deux", "Zwei"]) {
      tab.say(text, before(2));
      await expectAtRest(tab, [HI, DONE, `user: ${text}`, DONE]);
    }

    tab.stream.setBranch(metadataOf(2).branchOptions[0]);
    await expectAtRest(tab, [HI, DONE, "user: Two", DONE]);
    const lines = [HI, DONE, "user: Two", DONE, "user: Three"];
    await say(tab, "Three", [...lines, DONE]);
    expect(model.lastHistory).toEqual(lines);

    for (const text of ["Again.", "And again."]) {
      model.script({ text });
      void tab.stream.submit(undefined, before(-1));
      await expectAtRest(tab, [...lines, `assistant: ${text}`]);
    }
    tab.say("Hello", before(0));
    await expectAtRest(tab, ["user: Hello", DONE]);
    await expectAtRest(await reload(tab), ["user: Hello", DONE]);
  });

  test.each([
    ["9", "no such checkpoint"],
    ["-1", "none to regenerate"],
  ])("the checkpoint %s with no message is refused", async (checkpoint_id, words) => {
    const { openTab, threadId } = thread();
    await say(await openTab(), "Hi", [HI, DONE]);
    const response = await post(`/threads/${threadId}/runs/wait`, { route: "chat", checkpoint_id });
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(words)]);
  });

  test("a caller that names no tab is offered no browser tool, and can answer none", async () => {
    const { openTab, threadId, ask } = thread();
    const tab = await openTab();
    const run = (body) => post(`/threads/${threadId}/runs/stream`, { route: "chat", ...body });
    await (await run({ input: { messages: ["Hi"] } })).text();
    expect(JSON.stringify(model.requests.at(-1).tools)).not.toContain("client_ask");

    ask.mockReturnValue(new Promise(() => {}));
    model.script({ calls: [{ id: "c1", name: "client_ask", args: { q: "x" } }] });
    tab.say("Ask");
    await expect.poll(() => ask).toHaveBeenCalled();
    const response = await run({ command: { resume: { "call:c1": { c1: "Forged" } } } });
    expect((await response.json()).error.code).toBe("client_tool_pending");
  });
});
