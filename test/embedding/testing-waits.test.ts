import { route } from "@b4run/langchain";
import { agent, graph, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient, testClock } from "@b4run/testing";
import { interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const HOUR = 3_600_000;
const durable = (run, more = {}) => tool({ description: "Waits", durable: true, run, ...more });
const colour = { message: "Which colour?", schema: z.enum(["red", "blue"]) };

/** The model calls each of the tools in one step, and then repeats what they returned. */
async function setUp(tools, clientOptions = {}, server = {}) {
  const model = scriptedModel({ calls: Object.keys(tools).map((name) => ({ name })) }, ({ messages }) =>
    messages.flatMap(({ role, content }) => (role === "tool" ? [content] : [])).join(),
  );
  const clock = testClock();
  const b4 = await createServer({
    routes: { "/chat": { agent: agent({ model }), tools } },
    authenticate: () => null,
    restore: ({ id }) => ({ id }),
    storage: clock.storage,
    server: { agui: { clientTools: ["/chat"] }, ...server },
  });
  onTestFinished(() => b4.close());
  const ann = new TestClient(b4, { principal: { id: "ann" }, ...clientOptions });
  const lastWords = () => ann.load().then(() => ann.messages.at(-1).content);
  return { ann, clock, lastWords };
}

test("a question waits for its reply, and is asked again after one that does not fit", async () => {
  const { ann } = await setUp({ paint: durable((_, { ask }) => ask("colour", colour)) });
  await expect(ann.reply("red")).rejects.toThrow("No question is pending");
  expect(await ann.say("Paint it")).toMatchObject({
    questions: [{ call: { name: "paint" }, message: "Which colour?", schema: { enum: ["red", "blue"] } }],
    approvals: [],
  });
  await expect(ann.say("Well?")).rejects.toThrow("Call reply or dismiss first");
  await expect(ann.decide("once")).rejects.toThrow("No approval is pending");

  expect((await ann.reply("green")).questions).toHaveLength(1);
  expect(await ann.reply("blue")).toMatchObject({ text: "blue", questions: [] });
});

test("a graph's question, which belongs to no call, takes a reply too", async () => {
  const asks = new StateGraph(MessagesAnnotation)
    .addNode("ask", () => ({ messages: [{ role: "assistant", content: interrupt("Which colour?") }] }))
    .addEdge(START, "ask")
    .compile();
  const b4 = await createServer({ routes: { "/chat": route(graph(asks)) }, storage: testClock().storage });
  onTestFinished(() => b4.close());
  const page = new TestClient(b4);
  expect((await page.say("Paint it")).questions).toMatchObject([
    { call: undefined, message: "Which colour?" },
  ]);
  expect((await page.reply("blue")).text).toBe("blue");
});

test("a dismissed question is cancelled", async () => {
  const { ann } = await setUp({
    paint: durable((_, { ask }) => ask("colour", colour).catch(({ code }) => code)),
  });
  await ann.say("Paint it");
  expect((await ann.dismiss()).text).toBe("cancelled");
});

test("a page with a `reply` and a handler answers a tool by itself", async () => {
  const paint = durable(async (_, { ask, callClient }) =>
    callClient("mix", { tool: "mix", input: { colour: await ask("colour", colour) } }),
  );
  const page = {
    reply: ({ schema }) => schema.enum[0],
    tools: { mix: { handler: (args) => `${args.colour} paint` } },
  };
  const { ann } = await setUp({ paint }, page);
  expect((await ann.say("Paint it")).text).toBe("red paint");
});

test("a webhook is answered, and the clock awaits the rest of the turn", async () => {
  let bankToken;
  const pay = durable((_, { waitFor }) =>
    waitFor("bank", { start: ({ token }) => void (bankToken = token) }),
  );
  const { ann, clock, lastWords } = await setUp({ pay });
  const { calls, waits } = await ann.say("Pay");
  expect(waits).toEqual([{ toolCallId: calls[0].id, kind: "signal", name: "bank" }]);

  await expect(ann.resolve("wrong", "paid")).rejects.toMatchObject({ status: 404 });
  await ann.resolve(bankToken, "paid");
  await clock.settle();
  expect(await lastWords()).toBe("paid");
  expect((await ann.load()).waits).toEqual([]);
});

test("a manager decides from the inbox", async () => {
  const approval = { by: ({ approver }) => approver.id === "mia" };
  const { ann, clock, lastWords } = await setUp({ refund: durable(() => "refunded", { approval }) });
  await ann.say("Refund me");
  const mia = ann.as({ id: "mia" });
  expect(await ann.inbox()).toEqual([]);
  const inbox = await mia.inbox();
  expect(inbox).toMatchObject([{ tool: "refund", threadId: ann.threadId, requesterId: "ann" }]);

  await mia.review(inbox[0].id, { decision: "deny", reason: "Too late" });
  await clock.settle();
  expect(await lastWords()).toContain("Too late");
});

test("the clock stops at each timer and timeout on its way, and fires none early", async () => {
  const remind = durable(async (_, { sleep, waitFor }) => {
    await sleep("first", HOUR);
    await sleep("second", HOUR);
    return waitFor("reply", { start() {}, timeoutMs: HOUR }).catch(({ code }) => code);
  });
  const { ann, clock, lastWords } = await setUp({ remind });
  await ann.say("Remind me");

  await clock.advance(HOUR / 2);
  expect((await ann.load()).waits).toMatchObject([{ kind: "timer", name: "first" }]);
  await clock.advance(2 * HOUR);
  expect((await ann.load()).waits).toMatchObject([{ kind: "signal", name: "reply" }]);
  await clock.advance(HOUR / 2);
  expect(await lastWords()).toBe("timeout");
});

test("the clock goes past a timer that no server fires", async () => {
  const nap = durable((_, { sleep }) => sleep("nap", HOUR).then(() => "awake"));
  const { ann, clock } = await setUp({ nap }, {}, { maxBackgroundRuns: 0 });
  await ann.say("Take a nap");
  await clock.advance(2 * HOUR);
  expect((await ann.retry()).text).toBe("awake");
});
