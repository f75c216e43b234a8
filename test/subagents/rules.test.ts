import { agent, graph, memoryStorage, RunRefused, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { describe, expect, onTestFinished, test } from "vitest";
import { postTo } from "../support/agui.ts";
import { calls, delegate, openDesk, repeat, toolsOf } from "./desk.ts";

/** `/archive`, two levels down, calls `refund` and says what came of it. */
function scriptRefund(desk, name = "refund") {
  desk.chat.script(delegate(), repeat);
  desk.research.script(delegate("archive"), repeat);
  desk.archive.script(calls(name), repeat);
}

const plain = (more = {}) => tool({ description: "A tool", run: () => "done", ...more });

describe("the parent's lists", () => {
  test.each([
    ["deny", { deny: ["refund"] }],
    ["deny, for this run", () => ({ deny: ["refund"] })],
    ["allow", { allow: ["research", "search"] }],
  ])("%s takes a tool from every subagent", async (_, tools) => {
    const desk = await openDesk({ chat: { tools }, archive: { own: { shred: plain() } } });
    scriptRefund(desk);
    await desk.page({ tools: {} }).say("Hi");
    expect(toolsOf(desk.archive)).toEqual(["search", "shred"]);
    expect(desk.ran).toEqual([]);
  });

  test("may name a tool that only a subagent has", async () => {
    const desk = await openDesk({
      chat: { tools: { deny: ["shred"] } },
      archive: { own: { shred: plain() } },
    });
    scriptRefund(desk);
    await desk.page().say("Hi");
    expect(toolsOf(desk.archive)).not.toContain("shred");
  });

  test.each([
    ["approve", { approve: ["refund"] }],
    ["approve, for this run", () => ({ approve: ["refund"] })],
  ])("%s holds a subagent's call for the user, whatever its own lists say", async (_, tools) => {
    const desk = await openDesk({ chat: { tools }, archive: { tools: () => ({ approve: [] }) } });
    scriptRefund(desk);
    const page = desk.page();
    const { approvals, events } = await page.say("Hi");
    expect(approvals).toMatchObject([{ name: "refund", message: 'Allow the tool "refund" to run?' }]);
    expect(desk.ran).toEqual([]);
    const { interrupts } = await page.request("GET", `/threads/${page.threadId}/state`);
    expect(interrupts).toMatchObject([{ value: { subagent: "archive", toolCall: { name: "refund" } } }]);

    await desk.deploy();
    expect((await page.decide("once")).text).toBe("refund done");
    const resume = [
      {
        interruptId: events.at(-1).outcome.interrupts[0].id,
        status: "resolved",
        payload: { approved: true },
      },
    ];
    expect(await postTo(desk.b4, { threadId: page.threadId, messages: [], resume })).toMatchObject({
      status: 200,
    });
    expect(desk.ran).toEqual(["/archive refund"]);
  });

  test("a denial reaches the subagent's model", async () => {
    const desk = await openDesk({ chat: { tools: { approve: ["refund"] } } });
    scriptRefund(desk);
    expect((await desk.page({ approve: "deny" }).say("Hi")).text).toContain("not approved");
    expect(desk.ran).toEqual([]);
  });

  test('"always" covers the subagent\'s tool, and not its namesake above', async () => {
    const desk = await openDesk({ chat: { tools: { approve: ["refund"] } } });
    const page = desk.page();
    scriptRefund(desk);
    await page.say("Hi");
    await page.decide("always");
    scriptRefund(desk);
    expect((await page.say("Again")).text).toBe("refund done");
    desk.chat.script(calls("refund"));
    expect((await page.say("Yourself")).approvals).toHaveLength(1);
  });
});

test("a manager decides a subagent's call, which then runs as its requester", async () => {
  const wire = plain({
    approval: { by: ({ approver }) => approver.id === "meg" },
    run: (_input, { principal, approver }) => `${principal.id}, by ${approver.id}`,
  });
  const raised = [];
  const desk = await openDesk({
    archive: { own: { wire }, hooks: { onApproval: (it, { routeId }) => raised.push([it.tool, routeId]) } },
    authenticate: ({ headers }) => ({ id: headers.get("x-user") }),
    restore: ({ id }) => ({ id }),
  });
  scriptRefund(desk, "wire");
  const [ann, meg] = ["ann", "meg"].map((id) => desk.page({ headers: { "x-user": id } }));
  expect((await ann.say("Hi")).waits).toMatchObject([{ kind: "review", name: "wire" }]);
  expect(await ann.inbox()).toEqual([]);

  await meg.review((await meg.inbox())[0].id, "once");
  await desk.clock.settle();
  await ann.load();
  expect(ann.messages.at(-1).content).toBe("ann, by meg");
  expect(raised).toEqual([["wire", "/archive"]]);
});

test("a refusal by a subagent's hook ends the run, and the thread goes on", async () => {
  function onMessage() {
    throw new RunRefused("Not that.");
  }
  const desk = await openDesk({ research: { hooks: { onMessage } } });
  desk.chat.script(delegate(), "Fine.");
  const page = desk.page();
  await expect(page.say("Hi")).rejects.toThrow("Not that. [refused]");
  expect((await page.say("Something else")).text).toBe("Fine.");
  expect(desk.research.requests).toEqual([]);
});

describe("a subagent's tokens", () => {
  const usage = { inputTokens: 60, outputTokens: 1 };

  test("are in the run's usage, and stored under its own route", async () => {
    const desk = await openDesk();
    desk.chat.script({ ...delegate(), usage }, { text: "Done.", usage });
    desk.research.script({ text: "Found.", usage });
    expect(await desk.b4.run("/chat", { input: "Hi" })).toMatchObject({
      text: "Done.",
      usage: { inputTokens: 180 },
    });
    const totals = await desk.b4.usage({ by: "route" });
    expect(totals.map(({ group, calls: count }) => [group, count])).toEqual([
      ["/chat", 2],
      ["/research", 1],
    ]);
  });

  test("use the quota up, and its turn is not counted as another run", async () => {
    const desk = await openDesk({ quotas: () => [{ key: "all", runs: 1, tokens: 100, per: "month" }] });
    desk.chat.script({ ...delegate(), usage });
    desk.research.script({ ...calls("search"), usage }, "Never said.");
    await expect(desk.page().say("Hi")).rejects.toMatchObject({ code: "quota_exceeded" });
    expect(desk.research.requests).toHaveLength(1);
  });
});

test("a route that is not exposed is 404 to every protocol and in no list, and b4.run reaches it", async () => {
  const desk = await openDesk();
  const page = desk.page();
  await page.request("POST", "/threads", { thread_id: "t" });
  const agui = { threadId: "t", runId: "r", messages: [{ id: "m", role: "user", content: "Hi" }] };
  const run = { assistant_id: "research", input: { messages: [{ role: "user", content: "Hi" }] } };
  const requests = [
    ["GET", "/agui/research"],
    ["POST", "/agui/research", { ...agui, isInProcess: true }],
    ["POST", "/copilotkit/agent/research/run", agui],
    ["POST", "/b4-client/run/research", agui],
    ["POST", "/ai-sdk/research", { id: "t", messages: [] }],
    ["GET", "/ai-sdk/research/t/messages"],
    ["GET", "/ai-sdk/research/t/stream"],
    ["POST", "/threads/t/commands", { id: 1, method: "run.start", params: run }],
    ...["/runs", "/runs/wait", "/runs/stream"].flatMap((path) => [
      ["POST", path, run],
      ["POST", `/threads/t${path}`, run],
    ]),
  ];
  for (const request of requests)
    await expect(page.request(...request)).rejects.toMatchObject({
      status: 404,
      code: "route_not_found",
    });
  expect(Object.keys((await page.request("GET", "/copilotkit/info")).agents)).toEqual(["chat", "default"]);
  expect(desk.research.requests).toEqual([]);

  desk.research.script("Found.");
  expect((await desk.b4.run("/research", { input: "Hi" })).text).toBe("Found.");
});

describe("the app does not start with", () => {
  const to = (subagents, more = {}) => agent({ model: scriptedModel(), subagents, ...more });
  const chain = (length) =>
    Object.fromEntries(
      Array.from({ length }, (_, n) => [`/${n}`, to(n < length - 1 ? { next: `/${n + 1}` } : {})]),
    );
  const own = new StateGraph(MessagesAnnotation)
    .addNode("a", () => ({}))
    .addEdge(START, "a")
    .compile();
  const start = (routes) => createServer({ routes, storage: memoryStorage() });

  test.each([
    ["a cycle", { "/a": to({ b: "/b" }), "/b": to({ a: "/a" }) }, "a cycle: /a → /b → /a"],
    ["a chain too deep", chain(7), "more than 5 deep: /0 → /1"],
    ["a route that is missing", { "/a": to({ b: "/b" }) }, '`subagents.b` is "/b", which is not a route'],
    ["a graph as a subagent", { "/a": to({ b: "/b" }), "/b": { agent: graph(own) } }, "a graph"],
    ["a parameter with no value", { "/a": to({ b: "/[id]" }), "/[id]": to({}) }, "Give each parameter"],
    [
      "a name that a tool has",
      { "/a": { agent: to({ b: "/b" }), tools: { b: plain() } }, "/b": to({}) },
      "Rename one",
    ],
    ["a reserved name", { "/a": to({ client_b: "/b" }), "/b": to({}) }, "Rename `subagents.client_b`"],
    ["a misspelt list", { "/a": to({ b: "/b" }, { tools: { deny: ["bb"] } }), "/b": to({}) }, 'names "bb"'],
  ])("%s", (_, routes, message) => expect(start(routes)).rejects.toThrow(message));

  test("but it does with the deepest chain", async () => {
    const b4 = await start(chain(6));
    onTestFinished(() => b4.close());
    expect((await b4.request("/agui/0")).status).toBe(200);
  });
});
