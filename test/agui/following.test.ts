import { HttpAgent } from "@ag-ui/client";
import { memoryStorage, tool } from "@b4run/sdk";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sdk } from "../agent-protocol/support.ts";
import { BANK_REFERENCE, QUESTION, STEP_VALUE, useShop } from "../clients/shop.ts";
import { clientTool, Page, post, user } from "../support/agui.ts";

// The first replica does no work by itself, so its responses show what the second does.
const shop = useShop({ maxBackgroundRuns: 0 }, {});
const ada = () => ({ id: "ada" });
const FRONT = 0;
const WORKER = 1;

const pageOn = ({ url }, headers = {}) => new Page(`${url}/agui/chat`, [clientTool("sign")], { headers });
const activities = ({ events }, type) =>
  events.filter(({ activityType }) => activityType === type).map(({ content }) => content);
const withoutActivities = ({ messages }) => messages.filter(({ role }) => role !== "activity");

/** The user says "Hi", the model calls the tool, and the page shows that it waits. */
async function waitingPage(server, toolName = "pay", ...replies) {
  const page = pageOn(server);
  shop.script([toolName], ...replies);
  const run = page.say("Hi");
  await vi.waitUntil(() => page.messages.some(({ role }) => role === "activity"), 20_000);
  return { page, run, threadId: page.threadId };
}

async function reloaded({ url }, threadId: string) {
  const headers = { prefer: "respond-async" };
  const agent = new HttpAgent({ url: `${url}/copilotkit/agent/chat/connect`, threadId, headers });
  await agent.runAgent();
  return agent;
}

describe.each([
  ["this replica", WORKER],
  ["another replica", FRONT],
])("when %s takes the turn on", (_where, index) => {
  test("one response shows the wait and the rest of the turn, as a reload does", async () => {
    const server = shop.servers[index];
    const { page, run, threadId } = await waitingPage(server);
    await shop.pay(threadId, shop.servers[WORKER]);

    const turn = await run;
    const toolCallId = turn.calls[0].id;
    expect(activities(turn, "waiting")).toEqual([
      { toolCallId, waits: [{ toolCallId, kind: "signal", name: "bank", expiresAt: expect.any(Number) }] },
      { toolCallId, waits: [] },
    ]);
    expect(turn.last).toMatchObject({ runId: turn.events[0].runId, outcome: { type: "success" } });
    expect(withoutActivities(page).map(({ content }) => content)).toEqual(["Hi", undefined, "paid", "Done."]);
    expect(withoutActivities(page)).toEqual((await reloaded(server, threadId)).messages);
  });

  test("the reply streams while the model writes it", async () => {
    const { promise: hold, resolve: finish } = Promise.withResolvers<void>();
    const { page, run, threadId } = await waitingPage(shop.servers[index], "pay", { text: "It is", hold });
    await shop.pay(threadId, shop.servers[WORKER]);
    await expect.poll(() => page.messages.at(-1).content).toBe("It is");
    finish();
    expect((await run).last.usage).toContainEqual(expect.objectContaining({ outputTokens: 3 }));
  });

  test("the model's failure after the wait ends the response as an error", async () => {
    const { run, threadId } = await waitingPage(
      shop.servers[index],
      "pay",
      Object.assign(new Error("Bad key"), { status: 401 }),
    );
    await shop.pay(threadId, shop.servers[WORKER]);
    expect((await run).last).toMatchObject({ type: "RUN_ERROR", code: expect.stringMatching(/^model_/) });
  });

  test("the response ends when the tool needs the page", async () => {
    const { run, threadId } = await waitingPage(shop.servers[index], "receipt");
    await shop.pay(threadId, shop.servers[WORKER]);
    const turn = await run;
    expect(turn.calls.map(({ name }) => name)).toEqual(["receipt", "sign"]);
    expect(turn.pending).toEqual([turn.calls[1].id]);
  });
});

test("a tool's progress is an activity that is not stored", async () => {
  const { run, threadId } = await waitingPage(shop.servers[WORKER]);
  await shop.pay(threadId, shop.servers[WORKER]);
  const turn = await run;
  expect(activities(turn, "progress")).toEqual([{ label: "Booking", toolCallId: turn.calls[0].id }]);
  expect(shop.storedBytes()).toContain(STEP_VALUE);
  expect(shop.storedBytes()).not.toContain("Booking");
});

test("cancelling the thread from another replica ends the response as cancelled", async () => {
  const { run, threadId } = await waitingPage(shop.servers[FRONT]);
  await fetch(`${shop.servers[WORKER].url}/threads/${threadId}/cancel`, { method: "POST" });
  const turn = await run;
  expect(turn.last.outcome).toEqual({ type: "cancelled" });
  expect(activities(turn, "waiting").at(-1).waits).toEqual([]);
});

test("a response holds no lease, and shows another tab's message with its reply", async () => {
  const { page, run, threadId } = await waitingPage(shop.servers[WORKER]);
  shop.script("Not yet.");
  await post(`${shop.servers[WORKER].url}/agui/chat`, { threadId, messages: [user("Well?")] });
  await run;
  expect(withoutActivities(page).map(({ content }) => content)).toEqual([
    "Hi",
    undefined,
    "Well?",
    "Not yet.",
  ]);
});

test.each([
  ["server.followWaitsMs", { followWaitsMs: 30 }, {}],
  ["Prefer: respond-async", {}, { prefer: "respond-async" }],
  ["Prefer: wait=0", {}, { prefer: "handling=lenient, wait=0" }],
])("%s ends the response as a success, and the wait goes on", async (_limit, options, headers) => {
  const server = await shop.serve(options);
  onTestFinished(server.close);
  const page = pageOn(server, headers);
  shop.script(["pay"]);
  expect((await page.say("Hi")).last.outcome).toEqual({ type: "success" });
  await shop.pay(page.threadId);
  await expect
    .poll(async () => (await reloaded(server, page.threadId)).messages.at(-1).content)
    .toBe("Done.");
});

test("a wait that ends well before its turn goes on is told of once", async () => {
  const storage = memoryStorage();
  const front = await shop.serve({ maxBackgroundRuns: 0 }, { storage });
  onTestFinished(front.close);
  const { page, run, threadId } = await waitingPage(front);
  await shop.pay(threadId, front);
  await expect.poll(() => page.messages.find(({ role }) => role === "activity").content.waits).toEqual([]);

  onTestFinished((await shop.serve({}, { storage })).close);
  const turn = await run;
  expect(turn.text).toBe("Done.");
  expect(activities(turn, "waiting").map(({ waits }) => waits.length)).toEqual([1, 0]);
});

test("a server that stops ends its followers as a success", async () => {
  const server = await shop.serve({});
  onTestFinished(server.close);
  const { run } = await waitingPage(server);
  await server.b4.close();
  expect((await run).last.outcome).toEqual({ type: "success" });
});

test("when the replica that took the turn on stops mid-reply, the response shows the next one finish it", async () => {
  const storage = shop.newStorage();
  const [front, first] = [
    await shop.serve({ maxBackgroundRuns: 0 }, { storage }),
    await shop.serve({}, { storage }),
  ];
  onTestFinished(front.close);
  const { promise: hold } = Promise.withResolvers();
  const { page, run, threadId } = await waitingPage(front, "pay", { text: "It is", hold }, "It is paid.");
  await shop.pay(threadId, first);
  await expect.poll(() => page.messages.at(-1).content).toBe("It is");

  await first.close();
  onTestFinished((await shop.serve({}, { storage })).close);
  expect((await run).last.outcome).toEqual({ type: "success" });
  expect(page.messages.at(-1).content).toBe("It is paid.");
  expect(withoutActivities(page)).toEqual((await reloaded(front, threadId)).messages);
});

test("a client that may no longer read the thread is shown no more of it", async () => {
  let mayRead = true;
  const threadAccess = ({ principal }) => mayRead || principal.isRestored === true;
  const restore = () => ({ id: "ada", isRestored: true });
  const server = await shop.serve({}, { storage: memoryStorage(), authenticate: ada, restore, threadAccess });
  onTestFinished(server.close);
  const { run, threadId } = await waitingPage(server);
  mayRead = false;
  await shop.pay(threadId, server);
  expect(await run).toMatchObject({ text: "", results: [], last: { outcome: { type: "success" } } });
  await expect.poll(() => shop.requests).toHaveLength(2);
});

test("one look serves all followers, and leaves out one that has hung up", async () => {
  const looks = [];
  const inner = memoryStorage();
  async function open(...args) {
    const stores = await inner.open(...args);
    const list = stores.threads.listThreads.bind(stores.threads);
    stores.threads.listThreads = (page) => (looks.push(page.ids), list(page));
    return stores;
  }
  const server = await shop.serve({}, { storage: { open } });
  onTestFinished(server.close);
  const [left, ...others] = [await waitingPage(server), await waitingPage(server), await waitingPage(server)];
  const idsOf = (pages) => pages.map(({ threadId }) => threadId);
  await expect.poll(() => looks.at(-1)).toEqual(idsOf([left, ...others]));

  left.run.catch(() => {});
  left.page.agent.abortRun();
  await expect.poll(() => looks.at(-1)).toEqual(idsOf(others));
  for (const { threadId } of [left, ...others]) await shop.pay(threadId, server);
  for (const { run } of others) expect((await run).text).toBe("Done.");
});

test("with sign-in and no restore, an open response is the request that takes the turn on", async () => {
  const server = await shop.serve({}, { storage: memoryStorage(), authenticate: ada });
  onTestFinished(server.close);
  shop.script(["nap"]);
  expect((await pageOn(server).say("Hi")).text).toBe("Done.");
});

test("a cancelled question is the tool's error, and an answer that fails the schema is asked for again", async () => {
  const page = pageOn(shop.servers[WORKER]);
  shop.script(["choose"]);
  const first = await page.say("Hi");
  const asked = { reason: "input", toolCallId: first.calls[0].id, message: QUESTION };
  expect(first.last.outcome.interrupts).toMatchObject([
    { ...asked, responseSchema: { required: ["method"] } },
  ]);

  const answer = (entry) =>
    page.run({ resume: [{ interruptId: page.agent.pendingInterrupts[0].id, ...entry }] });
  const again = await answer({ status: "resolved", payload: { method: "gold" } });
  expect(again.last.outcome.interrupts).toMatchObject([asked]);
  expect(await answer({ status: "cancelled" })).toMatchObject({
    results: [{ toolCallId: asked.toolCallId }],
  });
});

test("a new message closes a tool's open call to the page, in the stream as in a reload", async () => {
  const page = pageOn(shop.servers[WORKER]);
  shop.script(["contract"]);
  const { calls } = await page.say("Hi");
  const next = await page.say("Never mind");
  expect(next.results.map(({ toolCallId }) => toolCallId)).toEqual(calls.map(({ id }) => id));
  const stored = await reloaded(shop.servers[WORKER], page.threadId);
  expect(stored.messages).toMatchObject(page.messages.map(({ id, role }) => ({ id, role })));
});

test("the requester sees that a call waits for a manager, and then its result", async () => {
  const approval = { by: ({ approver }) => approver.id === "manager" };
  const refund = tool({ description: "Refunds", approval, run: () => "refunded" });
  const authenticate = ({ headers }) => ({ id: headers.get("x-user") ?? "ada" });
  const server = await shop.serve(
    {},
    { storage: memoryStorage(), authenticate, restore: ({ id }) => ({ id }), tools: { refund } },
  );
  onTestFinished(server.close);
  const { run } = await waitingPage(server, "refund");

  const headers = { "x-user": "manager", "content-type": "application/json" };
  const { approvals } = await (await fetch(`${server.url}/approvals`, { headers })).json();
  const body = JSON.stringify({ decision: "once" });
  await fetch(`${server.url}/approvals/${approvals[0].id}`, { method: "POST", headers, body });
  const turn = await run;
  expect(activities(turn, "waiting")).toMatchObject([
    { waits: [{ kind: "review", name: "refund" }] },
    { waits: [] },
  ]);
  expect(turn).toMatchObject({ results: [{ content: "refunded" }], text: "Done." });
});

test("an export has the user's answer to a question", async () => {
  const { b4, url, close } = await shop.serve({}, { storage: memoryStorage(), authenticate: ada });
  onTestFinished(close);
  const page = pageOn({ url });
  shop.script(["choose"]);
  const [{ id: interruptId }] = (await page.say("Hi")).last.outcome.interrupts;
  await page.run({ resume: [{ interruptId, status: "resolved", payload: { method: "card" } }] });
  const { threads } = await b4.export({ principalId: "ada" });
  expect(threads[0].records).toContainEqual(
    expect.objectContaining({ kind: "input", question: QUESTION, answer: '{"method":"card"}' }),
  );
});

test("no stream, view or export has a step's value, the token, the model's notes or filtered output", async () => {
  const { b4, url, close } = await shop.serve(
    {},
    { storage: memoryStorage(), authenticate: ada, restore: ada },
  );
  onTestFinished(close);
  const page = pageOn({ url }, { prefer: "respond-async" });
  const { threadId } = page;
  const seen = [];
  async function look() {
    const { threads } = sdk(url);
    const views = [
      await (await fetch(`${url}/agui/chat?threadId=${threadId}`)).json(),
      await threads.get(threadId),
      await threads.getHistory(threadId),
      await b4.export({ principalId: "ada" }),
      (await reloaded({ url }, threadId)).messages,
    ];
    for (const view of views) expect(JSON.stringify(view)).toContain("Not yet.");
    seen.push(views);
  }

  shop.script(["pay"], "Not yet.", "It is paid.");
  seen.push(await page.say("Hi"), await page.say("Well?"));
  await look();
  await shop.pay(threadId, { url });
  await expect
    .poll(async () => (await reloaded({ url }, threadId)).messages.at(-1).content)
    .toBe("It is paid.");
  seen.push(await page.say("Thanks"));
  await look();

  const [note] = shop.requests[1].messages.filter(({ role }) => role === "tool");
  expect(JSON.stringify(shop.requests[2].messages)).toContain(BANK_REFERENCE);
  expect(page.messages.filter(({ role }) => role === "tool")).toMatchObject([{ content: "paid" }]);
  for (const secret of [STEP_VALUE, BANK_REFERENCE, shop.tokens.get(threadId), note.content.slice(0, 30)])
    expect(JSON.stringify(seen)).not.toContain(secret);
});
