import { agent, clientTool, graph, tool } from "@b4run/sdk";
import { scriptedModel } from "@b4run/testing";
import { interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { DefaultChatTransport, validateUIMessages } from "ai";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { AiSdkTab, loadMessages } from "./ai-sdk-tab.ts";
import { expectAtRest } from "./fixture.ts";
import { useShop } from "./shop.ts";

const HI = "user: Hi";
const DONE = "assistant: Done.";
const REFUND = 'Allow the tool "refund" to run?';
const ROUTE = "support/billing";
const BODY_BYTES = 20_000;

const shop = useShop();
const model = scriptedModel();
const refunds = vi.fn(() => ({ usd: 5 }));
const packing = { current: Promise.resolve() };
const tools = {
  locate: clientTool({ description: "Where the user is", outputSchema: z.object({ city: z.string() }) }),
  refund: tool({ description: "Refund", run: refunds }),
  odd: tool({
    description: "Odd keys",
    run: () => '{"__proto__":1,"constructor":{"prototype":1},"prototype":2}',
  }),
  whoami: tool({
    description: "Props",
    run: async (_, { props, setState }) => (await setState({ n: 1 }), props),
  }),
  pack: tool({ description: "Pack", run: (_, { progress }) => (progress({ boxes: 2 }), packing.current) }),
  nap: tool({ description: "Nap", durable: true, run: (_, { sleep }) => sleep("nap", 60_000) }),
  choose: tool({
    description: "Choose",
    durable: true,
    run: (_, { ask }) => ask("size", { message: "Which size?", schema: z.enum(["S", "M"]) }),
  }),
};

const sizing = new StateGraph(MessagesAnnotation)
  .addNode("ask", () => ({ messages: [{ role: "assistant", content: `Size ${interrupt({ of: "hat" })}.` }] }))
  .addEdge(START, "ask")
  .compile();

let server;
beforeAll(async () => {
  const guarded = { model, tools: { approve: ["refund"] } };
  const routes = {
    [`/${ROUTE}`]: { agent: agent({ ...guarded, subagents: { clerk: "/clerk" } }), tools },
    "/clerk": { agent: agent({ ...guarded, description: "A clerk", expose: false }), tools },
    "/sizing": graph(sizing),
    "/triage": agent({ model, output: z.object({ priority: z.string() }) }),
  };
  server = await shop.serve({ followWaitsMs: 0, agui: { limits: { bodyBytes: BODY_BYTES } } }, { routes });
});
afterAll(() => server.close());

const calls = (...names) => ({ calls: names.map((name) => ({ name })) });
const lastRead = () => model.requests.at(-1).messages.at(-1).content;

async function open({ handlers = {}, ...extra } = {}) {
  // Any text can be a chat's id.
  const threadId = `a/b ${crypto.randomUUID()}`;
  const options = { url: server.url, threadId, handlers };
  const tab = await AiSdkTab.open(options, { route: ROUTE, body: { tools: undefined }, ...extra });
  onTestFinished(() => tab.close());
  refunds.mockClear();
  const stored = () => loadMessages(server.url, threadId, extra.route ?? ROUTE);

  /** Part for part, but for the page's own note that it approved a call. */
  async function expectToReload() {
    const shown = JSON.parse(
      JSON.stringify(tab.chat.messages, (key, it) => (key === "approval" && it?.approved ? undefined : it)),
    );
    expect(await validateUIMessages({ messages: await stored() })).toEqual(shown);
  }
  return { tab, threadId, stored, expectToReload };
}

test("what streamed is what reloads, with no help from the page", async () => {
  const locate = () => ({ city: "Oslo", extra: 1 });
  const { tab, expectToReload } = await open({ handlers: { locate }, onData: undefined });
  model.script({ text: "Looking.", ...calls("locate", "refund") }, calls("choose"), calls("refund"), "Done.");
  tab.say("Hi");

  for (const [prompt, answer] of [
    [REFUND, { approved: true }],
    ["Which size?", "M"],
    [REFUND, { approved: false, reason: "Too dear" }],
  ]) {
    await expect.poll(() => !tab.isBusy && tab.approvals).toEqual([prompt]);
    await expectToReload();
    tab.decide(answer);
  }

  await expectAtRest(tab, [
    HI,
    "assistant: Looking.",
    'locate: {"city":"Oslo"}',
    'refund: {"usd":5}',
    "choose: M",
    "refund: denied Too dear",
    DONE,
  ]);
  await expectToReload();
});

test("files reach the model and come back, also once the history is larger than a body may be", async () => {
  const { tab, expectToReload } = await open({ handlers: { locate: () => ({ city: "Oslo" }) } });
  const url = `data:image/png;base64,${"A".repeat(BODY_BYTES * 0.6)}`;
  const send = (file = url) =>
    tab.chat.sendMessage({
      text: "Look",
      files: [{ type: "file", mediaType: "image/png", filename: "a.png", url: file }],
    });
  model.script("One.", "Two.", calls("locate"), "Three.");
  for (let count = 0; count < 3; count++) await send();

  await expect.poll(() => !tab.isBusy && tab.lines.at(-1)).toBe("assistant: Three.");
  expect(model.requests.at(-1).messages[0].content).toMatchObject([{ type: "image" }, { text: "Look" }]);
  await expectToReload();

  await tab.chat.sendMessage({ text: "x".repeat(BODY_BYTES * 1.5), messageId: tab.chat.messages[0].id });
  expect(tab.errors).toEqual([expect.stringContaining("payload_too_large")]);
});

test("the rest of the body is the run's props, and the state comes as data", async () => {
  const onData = vi.fn();
  const { tab } = await open({ body: { plan: "pro", system: "Be brief" }, onData });
  model.script(calls("whoami"), "Done.");
  tab.say("Hi");

  await expectAtRest(tab, [HI, 'whoami: {"plan":"pro"}', DONE]);
  expect(onData).toHaveBeenCalledWith(expect.objectContaining({ type: "data-state", data: { n: 1 } }));
  expect(model.requests.at(-1).system).toBeUndefined();
  expect(JSON.stringify(model.requests.at(-1).messages)).toContain("Be brief");
});

test("a running call shows its progress", async () => {
  const { tab } = await open();
  const { promise, resolve } = Promise.withResolvers();
  packing.current = promise;
  model.script(calls("pack"), "Done.");
  tab.say("Hi");

  await expect.poll(() => tab.activities).toEqual([{ type: "progress", content: { boxes: 2 } }]);
  resolve("packed");
  await expectAtRest(tab, [HI, "pack: packed", DONE]);
});

test("beside a call that waits, the page sends its decision and its result once each", async () => {
  const { tab, expectToReload } = await open({ handlers: { locate: () => ({ city: "Oslo" }) } });
  model.script(calls("nap", "refund", "locate"));
  tab.say("Hi");
  await expectAtRest(tab, [HI, "refund: …"], [REFUND]);

  tab.decide({ approved: true });
  await expect.poll(() => tab.posts).toBe(3);
  await expectAtRest(tab, [HI, "nap: …", 'refund: {"usd":5}', 'locate: {"city":"Oslo"}']);
  await expectToReload();
  expect(tab.posts).toBe(3);
});

test("a subagent shows as its call, and its approval and its call to the page come up", async () => {
  const { tab, expectToReload } = await open({ handlers: { locate: () => ({ city: "Oslo" }) } });
  model.script(
    { calls: [{ name: "clerk", args: { task: "Refund" } }] },
    calls("refund"),
    calls("locate"),
    "Refunded.",
    "Done.",
  );
  tab.say("Hi");
  await expectAtRest(tab, [HI, "refund: …"], [REFUND]);
  await expectToReload();

  tab.decide({ approved: true });
  await expectAtRest(tab, [HI, "clerk: Refunded.", 'locate: {"city":"Oslo"}', DONE]);
  expect(refunds).toHaveBeenCalledOnce();
  await expectToReload();
});

test("a graph's interrupt is a question", async () => {
  const { tab, expectToReload } = await open({ route: "sizing" });
  await tab.chat.sendMessage({ text: "Hi" });
  expect(tab.parts.at(-1)).toMatchObject({ type: "tool-b4_question", input: { value: { of: "hat" } } });
  await expectToReload();

  tab.decide("M");
  await expectAtRest(tab, [HI, "assistant: Size M."]);
  await expectToReload();
});

test("keys that the SDK would refuse the stream for are left out", async () => {
  const { tab } = await open();
  model.script(calls("odd"), "Done.");
  tab.say("Hi");
  await expectAtRest(tab, [HI, 'odd: {"prototype":2}', DONE]);
});

test("a call that a reload left open can be finished, by a page that sends only its last message", async () => {
  const { tab: before, threadId, stored } = await open();
  model.script(calls("locate"), "Done.");
  await before.chat.sendMessage({ text: "Hi" });

  const transport = new DefaultChatTransport({
    api: `${server.url}/ai-sdk/${ROUTE}`,
    prepareSendMessagesRequest: ({ id, messages }) => ({ body: { id, messages: messages.slice(-1) } }),
  });
  const tab = await AiSdkTab.open(
    { url: server.url, threadId, handlers: {}, load: true },
    { route: ROUTE, transport },
  );
  await tab.chat.addToolOutput({
    tool: "locate",
    toolCallId: tab.parts.at(-1).toolCallId,
    output: { city: "Oslo" },
  });

  await expectAtRest(tab, [HI, 'locate: {"city":"Oslo"}', DONE]);
  expect(tab.chat.messages).toEqual(await stored());
});

test("a typed output is the reply's metadata", async () => {
  const { tab, expectToReload } = await open({ route: "triage" });
  model.script('{"priority":"low"}');
  await tab.chat.sendMessage({ text: "Hi" });

  expect(tab.chat.lastMessage.metadata).toEqual({ output: { priority: "low" } });
  await expectToReload();
});

test("typing past an approval denies it", async () => {
  const { tab, expectToReload } = await open();
  model.script(calls("refund"), "Done.");
  tab.say("Hi");
  await expectAtRest(tab, [HI, "refund: …"], [REFUND]);

  tab.say("Never mind");
  await expectAtRest(tab, [HI, "refund: denied", "user: Never mind", DONE]);
  expect(refunds).not.toHaveBeenCalled();
  await expectToReload();
});

test("an answer that does not fit is asked for again, and typing on cancels the question", async () => {
  const { tab } = await open();
  model.script(calls("choose"), "Done.");
  tab.say("Hi");
  await expectAtRest(tab, [HI, "choose: …"], ["Which size?"]);

  tab.decide("XXL");
  await expect.poll(() => tab.posts).toBe(2);
  await expectAtRest(tab, [HI, "choose: …"], ["Which size?"]);
  tab.say("Never mind");
  await expectAtRest(tab, [HI, expect.stringMatching(/^choose: .*cancel/), "user: Never mind", DONE]);
});

test("a decision in the body can say more than yes", async () => {
  const { tab } = await open();
  model.script(calls("refund"), calls("refund"), "Done.");
  tab.say("Hi");
  await expectAtRest(tab, [HI, "refund: …"], [REFUND]);

  const { id } = tab.parts.at(-1).approval;
  const resume = [{ interruptId: id, status: "resolved", payload: { decision: "always" } }];
  await tab.chat.addToolApprovalResponse({ id, approved: true, options: { body: { resume } } });
  await expectAtRest(tab, [HI, 'refund: {"usd":5}', 'refund: {"usd":5}', DONE]);
});

test.each(["regenerate", "sendMessage"])(
  "after the model fails, %s() goes on and no tool runs again",
  async (retry) => {
    const locate = vi.fn(() => ({ city: "Oslo" }));
    const { tab, expectToReload } = await open({ handlers: { locate } });
    model.script(calls("locate"), Object.assign(new Error("Bad key"), { status: 401 }), "Done.");
    tab.say("Hi");
    await expect.poll(() => tab.errors.splice(0)).toEqual([expect.stringMatching(/model/)]);

    await tab.chat[retry]();
    await expectAtRest(tab, [HI, 'locate: {"city":"Oslo"}', DONE]);
    expect(locate).toHaveBeenCalledOnce();
    expect(lastRead()).toBe('{"city":"Oslo"}');
    await expectToReload();
  },
);

test("a person's message is one of its own, with its author", async () => {
  const { tab, threadId, expectToReload } = await open();
  model.script("Done.", "Done.");
  await tab.chat.sendMessage({ text: "Hi" });
  await server.b4.append(threadId, { author: "Meg", content: "I am here." });
  await tab.chat.sendMessage({ text: "Thanks" });

  await expectAtRest(tab, [HI, DONE, "assistant: I am here.", "user: Thanks", DONE]);
  expect(tab.chat.messages[2].metadata).toEqual({ author: "Meg" });
  await expectToReload();
});

test("the endpoints say what is missing or wrong", async () => {
  const api = `${server.url}/ai-sdk/${ROUTE}`;
  const post = (body, url = api) =>
    fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });

  expect((await fetch(`${api}/new/stream`)).status).toBe(204);
  expect(await (await fetch(`${api}/new/messages`)).json()).toEqual([]);
  for (const path of ["nowhere/new/messages", "clerk/new/messages", "clerk/new/stream"])
    expect((await fetch(`${server.url}/ai-sdk/${path}`)).status).toBe(404);
  expect((await post({ id: "new", messages: [] }, `${server.url}/ai-sdk/clerk`)).status).toBe(404);
  const noText = await post({ id: "new", messages: [{ id: "m", role: "user", parts: [{ type: "text" }] }] });
  expect((await noText.json()).error.message).toContain("body.messages[0].parts[0].text");
  expect((await post({ id: "new", messages: [], tools: [{ name: "print" }] })).status).toBe(422);
  expect((await post({ id: "new", messages: [] })).headers.get("x-vercel-ai-ui-message-stream")).toBe("v1");
});
