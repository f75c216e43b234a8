import { once } from "node:events";
import { clientTool, createMemoryClientToolCallStore, tool } from "@b4run/sdk";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { postTo, result } from "../support/agui.ts";
import { call, calls, delegate, lifecycle, openDesk, repeat, shown, toolsOf } from "./desk.ts";

const HOUR = 3_600_000;

async function expectReloadsAsStreamed(page) {
  const streamed = shown(page);
  await page.load();
  expect(shown(page)).toEqual(streamed);
}

function paying() {
  const tokens = [];
  const start = ({ token }) => void tokens.push(token);
  const pay = tool({
    description: "Pays",
    durable: true,
    run: (_input, { waitFor }) => waitFor("bank", { start, timeoutMs: HOUR }),
  });
  return { tokens, pay };
}

test("a subagent reads only its task, and its caller only its last words", async () => {
  const desk = await openDesk({ research: { systemPrompt: "You research." } });
  desk.chat.script(delegate("research", "Who won?"), repeat);
  desk.research.script({ text: "Looking.", ...calls("search") }, "Ada won.");

  const page = desk.page();
  const turn = await page.say("A private question");
  expect(turn.text).toBe("Ada won.");
  expect(desk.chat.requests[0].tools).toContainEqual(
    expect.objectContaining({ name: "research", description: "Looks things up" }),
  );
  expect(desk.research.requests[0]).toMatchObject({
    system: "You research.",
    messages: [{ role: "user", content: "Who won?" }],
  });
  expect(JSON.stringify(desk.chat.requests)).not.toMatch(/Looking|search done/);
  expect(desk.ran).toEqual(["/research search"]);

  expect(lifecycle(turn)).toEqual(["research", "success"]);
  const { subagentRunId, parentToolCallId } = turn.events.find((it) => "parentToolCallId" in it);
  expect(parentToolCallId).toBe(turn.calls[0].id);
  expect(page.messages.filter((it) => it.subagentRunId === subagentRunId).map((it) => it.content)).toEqual([
    "Looking.",
    "search done",
    "Ada won.",
  ]);
  await expectReloadsAsStreamed(page);

  desk.chat.script("You are welcome.");
  expect((await page.say("Thanks")).events.map(({ type }) => type)).not.toContain("MESSAGES_SNAPSHOT");
  expect(desk.logs).toEqual([]);
});

test.each([
  ["storage", undefined],
  ["an app's own call store", createMemoryClientToolCallStore()],
])(
  "two levels down, a call to the page outlasts a deploy and takes one answer, in %s",
  async (_, clientToolStore) => {
    const desk = await openDesk({ server: { agui: { clientTools: ["/chat"], clientToolStore } } });
    desk.chat.script(delegate(), repeat);
    desk.research.script(delegate("archive"), repeat);
    desk.archive.script({ text: "Where?", ...calls("client_locate") }, repeat);

    const page = desk.page();
    const asked = await page.say("Hi");
    expect(lifecycle(asked)).toEqual(["research", "archive", "suspended", "suspended"]);
    const [{ id }] = asked.pending;
    await expectReloadsAsStreamed(page);

    await desk.deploy();
    const answered = await page.answer(id, "Paris");
    expect(answered.text).toBe("Paris");
    expect(lifecycle(answered)).toEqual(["research", "archive", "success", "success"]);
    await expectReloadsAsStreamed(page);

    await postTo(desk.b4, { threadId: page.threadId, messages: [result(id, "Rome")] });
    expect([desk.chat, desk.research, desk.archive].map(({ requests }) => requests.length)).toEqual([
      2, 2, 2,
    ]);
    expect(desk.logs).toEqual([]);
  },
);

test("two subagents whose models choose the same call id each get their own answer", async () => {
  const desk = await openDesk();
  desk.chat.script({ calls: ["A", "B"].map((task) => call("research", { task })) }, repeat);
  const ask = ({ messages }) => ({
    calls: [{ id: "1", name: "client_locate", args: { for: messages[0].content } }],
  });
  desk.research.script(ask, ask, repeat, repeat);

  const page = desk.page();
  const [first, second] = (await page.say("Hi")).pending;
  await page.answer(second.id, `at ${second.args.for}`);
  expect((await page.answer(first.id, `at ${first.args.for}`)).text).toBe("at A & at B");
});

test("a subagent's durable tool asks, calls the page and waits for the world", async () => {
  const tokens = [];
  const price = vi.fn(() => 5);
  const order = tool({
    description: "Orders",
    durable: true,
    async run(_input, { step, ask, callClient, waitFor, setState }) {
      const usd = await step("price", price);
      const size = await ask("size", { message: "Which size?" });
      const place = await callClient("place", { tool: "locate" });
      await setState({ size });
      return [usd, size, place, await waitFor("bank", { start: ({ token }) => tokens.push(token) })].join();
    },
  });
  const desk = await openDesk({ archive: { own: { order } } });
  desk.chat.script(delegate(), repeat);
  desk.research.script(delegate("archive"), repeat);
  desk.archive.script(calls("order"), repeat);

  const page = desk.page({ tools: { locate: { handler: () => "Paris" } } });
  expect((await page.say("Hi")).questions).toMatchObject([
    { call: { name: "order" }, message: "Which size?" },
  ]);
  expect((await page.reply("large")).waits).toMatchObject([{ kind: "signal", name: "bank" }]);
  expect(page.state).toEqual({ size: "large" });

  await desk.deploy();
  await page.resolve(tokens[0], "paid");
  await desk.clock.settle();
  await page.load();
  expect(page.messages.at(-1).content).toBe("5,large,Paris,paid");
  expect(price).toHaveBeenCalledOnce();
  expect(desk.logs).toEqual([]);
});

test("the user chats on while a subagent waits, and its end is carried to the model", async () => {
  const { pay } = paying();
  const desk = await openDesk({ research: { own: { pay } } });
  desk.chat.script(delegate(), "Not yet.", "It timed out.");
  desk.research.script(calls("pay"), repeat);

  const page = desk.page();
  await page.say("Pay");
  expect((await page.say("Well?")).text).toBe("Not yet.");
  await desk.clock.advance(HOUR + 1);
  expect(desk.chat.requests[2].messages.at(-1).content).toMatch(/"research".*finished.*none came in time/s);
});

test("a response that follows a wait shows the subagent once", async () => {
  const { pay, tokens } = paying();
  const desk = await openDesk({ research: { own: { pay } }, server: { agui: { clientTools: ["/chat"] } } });
  desk.chat.script(delegate(), repeat);
  desk.research.script(calls("pay"), repeat);

  const page = desk.page({ headers: { prefer: "" } });
  const saying = page.say("Pay");
  await expect.poll(() => page.messages.some(({ activityType }) => activityType === "waiting")).toBe(true);
  await desk.b4.resolve(tokens[0], "paid");
  const turn = await saying;
  expect([turn.text, lifecycle(turn)]).toEqual(["paid", ["research", "success"]]);
  await expectReloadsAsStreamed(page);
});

test("a page that joins a run halfway through its subagents ends up with what the first page has", async () => {
  const desk = await openDesk();
  const { promise: lastWords, resolve: say } = Promise.withResolvers();
  desk.chat.script(delegate(), repeat);
  desk.research.script(delegate("archive"), () => lastWords);
  desk.archive.script(calls("search"), repeat);

  const first = desk.page();
  const saying = first.say("Hi");
  await expect.poll(() => desk.research.requests).toHaveLength(2);
  const second = desk.page({ threadId: first.threadId });
  const joining = second.load();
  await expect.poll(() => JSON.stringify(second.messages)).toContain("search done");
  say("Found.");
  expect(lifecycle(await joining)).toEqual(lifecycle(await saying));
  expect(shown(second)).toEqual(shown(first));
});

test("one task starts at most 200 subagents", async () => {
  const desk = await openDesk();
  desk.chat.script(delegate(), "Done.");
  desk.research.script({ calls: Array(201).fill(call("archive", { task: "Go" })) }, "Done.");
  desk.archive.script(...Array(201).fill("Went."));
  await desk.b4.run("/chat", { input: "Hi" });
  expect(desk.archive.requests).toHaveLength(200);
  expect(desk.research.requests[1].messages.at(-1).content).toContain("200 subagents already");
});

test("a server that stops inside a subagent leaves it to the next, which repeats nothing", async () => {
  const desk = await openDesk();
  desk.chat.script(delegate(), repeat);
  desk.research.script(calls("refund"), () => new Promise(() => {}), repeat);

  const page = desk.page();
  const saying = page.say("Hi").catch(() => {});
  await expect.poll(() => desk.research.requests).toHaveLength(2);
  await desk.deploy();
  await saying;
  await page.load();
  await desk.clock.settle();
  await page.load();
  expect(page.messages.at(-1).content).toBe("refund done");
  expect(desk.ran).toEqual(["/research refund"]);
});

test("cancelling the thread stops a subagent's tool, and closes its waits", async () => {
  const { pay, tokens } = paying();
  const began = Promise.withResolvers();
  const slow = tool({
    description: "Slow",
    run: (_input, { signal }) => (began.resolve(), once(signal, "abort")),
  });
  const desk = await openDesk({ research: { own: { pay, slow } } });
  desk.chat.script(delegate(), "Stopped.");
  desk.research.script(calls("pay", "slow"));

  const page = desk.page();
  const saying = page.say("Pay");
  await began.promise;
  await expect.poll(() => tokens).toHaveLength(1);
  await page.request("POST", `/threads/${page.threadId}/cancel`, {});
  expect(lifecycle(await saying)).toEqual(["research", "error"]);
  await expect(page.resolve(tokens[0], "paid")).rejects.toMatchObject({ status: 410 });

  expect((await page.say("Well?")).text).toBe("Stopped.");
  expect(desk.research.requests).toHaveLength(1);
  await expectReloadsAsStreamed(page);
});

test("a subagent has no thread of its own, and is deleted with its parent's", async () => {
  const { pay, tokens } = paying();
  const desk = await openDesk({ research: { own: { pay } }, authenticate: () => ({ id: "ann" }) });
  desk.chat.script(delegate());
  desk.research.script(calls("pay"));

  const page = desk.page();
  await page.say("Pay");
  const [thread, ...others] = await page.request("POST", "/threads/search", {});
  expect([thread.values.messages.map(({ type }) => type), others]).toEqual([["human", "ai"], []]);
  await page.request("DELETE", `/threads/${page.threadId}`);
  await expect(page.resolve(tokens[0], "paid")).rejects.toMatchObject({ status: 404 });
});

test("a new message abandons a subagent that waits for the page", async () => {
  const desk = await openDesk();
  desk.chat.script(delegate(), "As you wish.");
  desk.research.script(delegate("archive"));
  desk.archive.script(calls("client_locate"));

  const page = desk.page();
  await page.say("Hi");
  const turn = await page.say("Never mind");
  expect([turn.text, lifecycle(turn)]).toEqual(["As you wish.", ["research", "archive", "error", "error"]]);
  await expectReloadsAsStreamed(page);
});

test("a subagent's typed output is its result, and not the run's", async () => {
  const desk = await openDesk({ research: { output: z.object({ year: z.coerce.number() }) } });
  desk.chat.script(delegate(), repeat);
  desk.research.script("No idea.", '{ "year": "1843" }');
  expect(await desk.b4.run("/chat", { input: "When?" })).toMatchObject({
    text: '{"year":1843}',
    output: undefined,
  });
});

test("a subagent's failure costs its call, and is logged", async () => {
  const desk = await openDesk();
  desk.chat.script(delegate(), repeat);
  desk.research.script(Object.assign(new Error("The key sk-123 is wrong"), { status: 401 }));

  const turn = await desk.page().say("Hi");
  expect(turn.text).toContain("failed before it finished (model_error)");
  expect(lifecycle(turn)).toEqual(["research", "error"]);
  expect(JSON.stringify(turn.events)).not.toContain("sk-123");
  expect(desk.logs).toMatchObject([{ message: "A subagent failed", code: "model_error" }]);
});

test("maxIterations bounds a subagent across its waits", async () => {
  const desk = await openDesk({ research: { maxIterations: 3 } });
  desk.chat.script(delegate(), repeat);
  desk.research.script(...Array(4).fill(calls("client_locate")));

  const { text } = await desk.page({ tools: { locate: { handler: () => "Paris" } } }).say("Hi");
  expect(text).toContain("(max_iterations)");
  expect(desk.research.requests).toHaveLength(3);
});

test("a server call is never shown under the name of a tool that the page runs for a subagent", async () => {
  const desk = await openDesk({
    archive: { own: { search: clientTool({ description: "Searches the page" }) } },
  });
  desk.chat.script(calls("search"), "Done.");
  expect((await desk.page().say("Hi")).calls).toMatchObject([{ name: "server_search" }]);
});

test("a subagent's declared client tool is its own, and its result is checked and hooked there", async () => {
  const locate = clientTool({ description: "Where", outputSchema: z.object({ city: z.string() }) });
  const afterTool = ({ output }) => ({ output: output.toUpperCase() });
  const desk = await openDesk({ research: { own: { locate }, hooks: { afterTool } }, server: {} });
  desk.chat.script(delegate(), repeat);
  desk.research.script(calls("client_locate"), repeat);

  const page = desk.page({ tools: { locate: { handler: () => ({ city: "Paris", extra: 1 }) } } });
  expect((await page.say("Hi")).text).toBe('{"CITY":"PARIS"}');
  expect(toolsOf(desk.chat)).not.toContain("client_locate");
});
