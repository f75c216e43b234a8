import { createClient } from "@b4run/client";
import { useThread } from "@b4run/client/react";
import { agent, clientTool, tool } from "@b4run/sdk";
import { createElement, StrictMode } from "react";
import { create } from "react-test-renderer";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { linesOf } from "../clients/b4-tab.ts";
import { QUESTION, useShop } from "../clients/shop.ts";
import { calls, delegate, openDesk } from "../subagents/desk.ts";
import { DONE, HI, openPage, resultsRead } from "./pages.ts";

const shop = useShop({}, {});
const server = () => shop.servers[0];

async function serve(config = {}, more = {}) {
  const served = await shop.serve(config, more);
  onTestFinished(served.close);
  return served;
}

/** A model that makes these replies: text, or `[name, arguments]` for a call. */
function modelOf(...replies) {
  return {
    async complete() {
      const reply = replies.shift() ?? "Done.";
      if (typeof reply === "string")
        return { message: { role: "assistant", content: reply }, finishReason: "stop" };
      const toolCalls = [{ id: crypto.randomUUID(), name: reply[0], arguments: JSON.stringify(reply[1]) }];
      return { message: { role: "assistant", content: "", toolCalls }, finishReason: "tool_calls" };
    },
  };
}

test("neither side sends again what the other has", async () => {
  const received = [];
  const { chat, line } = openPage(server(), { onEvent: (event) => received.push(event) });
  for (const text of ["First", "Second"]) await chat.send(text);
  const [first] = chat.messages;
  received.length = line.requests.length = 0;
  await chat.send("Third");

  expect(line.requests.map(({ body }) => body.messages)).toEqual([
    [expect.objectContaining({ content: "Third" })],
  ]);
  expect(JSON.stringify(received.filter(({ name }) => name !== "b4.standing"))).not.toMatch(/First|Second/);
  expect(chat.messages[0]).toBe(first);
  expect(chat).toMatchObject({ title: "First", usage: [{ inputTokens: 7, outputTokens: 3 }] });
});

test("a page on another replica shows a reply as it streams, and then an edit", async () => {
  const page = openPage(server());
  const other = openPage(shop.servers[1], { id: page.chat.id });
  await other.chat.load();
  const { promise: hold, resolve: finish } = Promise.withResolvers();
  shop.script({ text: "Once upon", hold });
  void page.chat.send("Hi");
  await other.shows("running", [HI, "assistant: Once upon"]);
  void other.chat.send("Queued");
  finish();
  await page.shows("idle", [HI, "assistant: Once upon", "user: Queued", DONE]);

  await page.chat.edit(page.chat.messages[0].id, "Hello");
  await other.shows("idle", ["user: Hello", DONE]);
  expect(shop.requests).toHaveLength(3);
});

test("it shows a wait, lets the user chat on, and shows the turn that the server starts", async () => {
  const page = openPage(server());
  shop.script(["pay"], "Still waiting.", "Paid.");
  await page.chat.send("Hi");
  expect(page.call()).toMatchObject({ status: "waiting", waits: [{ kind: "signal", name: "bank" }] });
  expect((await page.chat.send("Well?")).status).toBe("waiting");

  await shop.pay(page.chat.id);
  await page.shows("idle", [HI, "pay: paid", "user: Well?", "assistant: Still waiting.", "assistant: Paid."]);
});

test("a tool's progress, its changes to the state and its failure reach the page", async () => {
  const { promise: hold, resolve: finish } = Promise.withResolvers();
  const count = tool({
    description: "Count",
    async run(_input, { progress, state, setState }) {
      await setState({ count: state.count + 1 });
      progress({ label: "Counting" });
      await hold;
      throw new Error("Broken");
    },
  });
  const page = openPage(await serve({}, { tools: { count } }));
  shop.script(["count"]);
  page.chat.setState({ count: 1 });
  const sending = page.chat.send("Hi");
  await expect.poll(() => page.call()).toMatchObject({ status: "running", progress: { label: "Counting" } });
  finish();
  await sending;

  expect(page.call().status).toBe("failed");
  expect(page.chat.state).toEqual({ count: 2 });
});

test("an answer that does not fit its question is given back with the question", async () => {
  const page = openPage(server());
  shop.script(["choose"]);
  const [question] = (await page.chat.send("Hi")).interrupts;
  expect(question).toMatchObject({ reason: "input", message: QUESTION, responseSchema: { type: "object" } });
  await expect(page.chat.resolve(question.id, { method: "gold" })).rejects.toMatchObject({
    code: "invalid_answer",
  });
  expect(page.chat.interrupts).toMatchObject([{ refused: { payload: { method: "gold" } } }]);

  await page.chat.resolve(question.id, { method: "card" });
  await page.shows("idle", [HI, "choose: card", DONE]);
});

test("and so is one that fails only the tool's own check", async () => {
  const schema = z.object({ count: z.number().refine((count) => count % 2 === 0) });
  const pairs = tool({
    description: "Pairs",
    durable: true,
    run: (_input, { ask }) => ask("count", { message: "How many?", schema }),
  });
  const { chat } = openPage(await serve({}, { tools: { pairs } }));
  shop.script(["pairs"]);
  await chat.send("Hi");
  await expect(chat.resolve(chat.interrupts[0].id, { count: 3 })).rejects.toMatchObject({
    code: "invalid_answer",
  });
  expect(chat.interrupts).toMatchObject([{ refused: { payload: { count: 3 } } }]);
  expect((await chat.resolve(chat.interrupts[0].id, { count: 4 })).status).toBe("idle");
});

test("a message closes an approval that its user saw, and waits behind one that they did not", async () => {
  const refund = tool({ description: "Refund", approval: {}, run: () => "refunded" });
  const served = await serve({}, { tools: { refund } });
  const page = openPage(served);
  const stale = createClient({ url: served.url }).thread({ route: "/chat", id: page.chat.id });
  await stale.load();
  shop.script(["refund"], "Done.", "Yes?", ["refund"]);
  await page.chat.send("Hi");

  await stale.send("Hello?");
  expect(stale).toMatchObject({ status: "parked", interrupts: [{ reason: "approval" }] });
  expect(stale.messages.at(-1)).toMatchObject({ text: "Hello?", delivery: "pending" });
  await stale.resolve(stale.interrupts[0].id, { decision: "once" });
  await page.shows("idle", [HI, "refund: refunded", DONE, "user: Hello?", "assistant: Yes?"]);

  await page.chat.send("Again");
  await page.chat.send("Never mind");
  expect([page.chat.status, page.chat.interrupts, page.call().status]).toEqual(["idle", [], "denied"]);
});

test("an edit from a page that is behind drops no turn that it has not seen", async () => {
  const page = openPage(server());
  await page.chat.send("Hi");
  const stale = createClient({ url: server().url }).thread({ route: "/chat", id: page.chat.id });
  await stale.load();
  await page.chat.send("Two");

  await expect(stale.edit(stale.messages[0].id, "Hello")).rejects.toMatchObject({ code: "not_taken" });
  expect(linesOf(stale)).toEqual(["user: Hello", DONE, "user: Two", DONE]);
  expect(stale.messages[0].delivery).toBe("failed");
  expect(shop.requests).toHaveLength(2);
});

test("a back end runs tools that it or the server declares, and gets typed output", async () => {
  const model = modelOf(["client_add", { a: 1 }], ["client_locate", {}], '{"city":"Oslo"}');
  const outputSchema = z.object({ city: z.string() });
  const route = {
    agent: agent({ model, output: outputSchema }),
    tools: { locate: clientTool({ description: "Where" }) },
  };
  const { url } = await serve({}, { routes: { "/chat": route } });
  const inputSchema = z.object({ a: z.number(), b: z.number().default(2) });
  const chat = createClient({ url }).thread({
    route: "/chat",
    outputSchema,
    tools: {
      add: { description: "Add", inputSchema, run: ({ a, b }) => ({ sum: a + b }) },
      locate: { run: () => "Oslo" },
    },
  });

  expect((await chat.send("Hi")).output).toEqual({ city: "Oslo" });
  expect(linesOf(chat).slice(1, 3)).toEqual(['add: {"sum":3}', "locate: Oslo"]);
});

test("a subagent's words, calls and approvals are under its call, live and after a reload", async () => {
  const desk = await openDesk({ research: { tools: { approve: ["refund"] } } });
  desk.chat.script(delegate(), "Done.");
  desk.research.script({ text: "Looking.", ...calls("refund") }, calls("client_locate"), "Found.");
  const run = vi.fn(() => "Oslo");
  const line = { fetch: (url, init) => desk.b4.fetch(new Request(url, init)) };
  const open = (id?) =>
    openPage({ url: "http://localhost" }, { id, line, tools: { locate: { description: "Where", run } } });
  const { chat } = open();
  const live = [];
  chat.subscribe(({ status, messages }) => {
    if (status === "running")
      live.push(
        ...linesOf(messages[1]?.calls[0]?.subagent ?? { messages: [] }),
        ...linesOf(chat).map((it) => `top ${it}`),
      );
  });
  await chat.send("Hi");
  expect(live).not.toContain("top assistant: Looking.");
  const [research] = chat.messages[1].calls;
  expect(research).toMatchObject({ status: "waiting", subagent: { name: "research" } });
  expect(research.subagent.messages.at(-1).calls).toMatchObject([{ name: "refund", status: "asking" }]);

  await chat.resolve(chat.interrupts[0].id, { decision: "once" });
  expect(linesOf(chat)).toEqual([HI, "research: Found.", "locate: Oslo", DONE]);
  expect(linesOf(chat.messages[1].calls[0].subagent)).toEqual([
    "assistant: Looking.",
    "refund: refund done",
    "assistant: Found.",
  ]);
  expect((await open(chat.id).chat.load()).messages).toEqual(chat.messages);
  expect(run).toHaveBeenCalledOnce();
});

test("a call's input shows as far as the model has written it", async () => {
  const model = {
    complete(_request, { onDelta, signal }) {
      onDelta({ type: "arguments", text: '{"title":"Once up', call: { position: 0, name: "client_draft" } });
      return new Promise((_resolve, reject) => signal.addEventListener("abort", reject));
    },
  };
  const tools = { draft: clientTool({ description: "Draft", streamArguments: true }) };
  const routes = { "/chat": { agent: agent({ model }), tools } };
  // The turn never ends, and a replica that shared its storage would take it up during a later test.
  const page = openPage(await serve({}, { routes, storage: shop.newStorage() }));
  void page.chat.send("Hi");
  await expect.poll(page.call).toMatchObject({ status: "streaming", input: { title: "Once up" } });
});

test("a tool that the server refuses is named", async () => {
  const tools = {
    declared: { run() {} },
    good: { description: "Fine" },
    bad: { description: "No", inputSchema: 5 },
  };
  await expect(openPage(server(), { tools }).chat.send("Hi")).rejects.toThrow('tools[1] ("bad")');
});

test("threads are listed in pages, renamed and deleted", async () => {
  const { url } = await serve({}, { authenticate: () => ({ id: "lister" }), storage: shop.newStorage() });
  const client = createClient({ url });
  for (const id of ["a/1", "b?2"]) await client.thread({ route: "/chat", id }).send(`Hi ${id}`);
  await client.updateThread("a/1", { title: "Renamed" });

  const first = await client.listThreads({ route: "/chat", limit: 1 });
  expect(first.threads).toMatchObject([{ id: "b?2", route: "/chat", title: "Hi b?2" }]);
  expect(await client.listThreads({ after: first.next })).toMatchObject({
    threads: [{ title: "Renamed" }],
    next: undefined,
  });
  await client.deleteThread("b?2");
  expect((await client.listThreads()).threads).toHaveLength(1);
  await expect(client.deleteThread("b?2")).rejects.toMatchObject({ code: "thread_not_found", status: 404 });
});

test("useThread runs the latest render's handler once, and opens another thread for another id", async () => {
  const client = createClient({ url: server().url });
  const run = vi.fn((name) => name);
  let chat;
  function Chat({ id, name }) {
    chat = useThread(client, {
      route: "/chat",
      id,
      tools: { sign: { description: "Sign", run: () => run(name) } },
    });
    return name;
  }
  const tree = (props) => createElement(StrictMode, null, createElement(Chat, props));
  const root = create(tree({ name: "Ada" }));
  onTestFinished(() => root.unmount());
  await expect.poll(() => chat?.status).toBe("idle");
  const { id } = chat;
  root.update(tree({ id, name: "Bob" }));
  await expect.poll(() => root.toJSON()).toBe("Bob");

  shop.script(["client_sign"]);
  void chat.send("Hi");
  await expect.poll(() => linesOf(chat)).toEqual([HI, "sign: Bob", DONE]);
  expect([run.mock.calls.length, resultsRead(shop)]).toEqual([1, ["Bob"]]);
  root.update(tree({ name: "Bob" }));
  await expect.poll(() => [chat.id === id, chat.messages]).toEqual([false, []]);
  root.update(tree({ id, name: "Bob" }));
  await expect.poll(() => linesOf(chat)).toEqual([HI, "sign: Bob", DONE]);
});
