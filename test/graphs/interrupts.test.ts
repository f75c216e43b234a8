import { clientToolsMiddleware } from "@b4run/langchain";
import { interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { result, user } from "../support/agui.ts";
import { answers, inTurn, says, serve, useModel } from "./served.ts";

const { provider, model } = await useModel();

/** Drafts, asks, and says what it was told. */
function reviewed(options) {
  const draft = vi.fn(() => says("Draft"));
  const review = () => says(`Got ${JSON.stringify(interrupt({ question: "Send it?" }, options))}`);
  return { draft, compiled: inTurn({ draft, review }).compile() };
}

test("an interrupt is answered once, after a restart, and no finished node runs again", async () => {
  const { draft, compiled } = reviewed();
  const app = await serve(compiled);
  const asked = await app.page.say("Write to Ann");
  expect(asked.last.outcome.interrupts).toMatchObject([
    { reason: "input", message: "Send it?", metadata: { value: { question: "Send it?" } } },
  ]);

  await app.crash();
  expect((await app.page.run(answers(asked, false))).text).toBe("Got false");
  expect((await app.post(answers(asked, true))).types).toEqual(["RUN_STARTED", "RUN_FINISHED"]);
  expect(await app.stored()).toEqual(["Write to Ann", "Draft", "Got false"]);
  expect(draft).toHaveBeenCalledOnce();
});

test("LangGraph's SDK reads the value and resumes, but a bare answer never reaches the next interrupt", async () => {
  const twice = () => says([interrupt("First?"), interrupt("Second?")].join());
  const { client, threadId } = await serve(inTurn({ twice }).compile());
  await client.threads.create({ threadId });
  const run = (payload) => client.runs.wait(threadId, "chat", payload);

  expect(await run({ input: { messages: [user("Hi")] } })).toMatchObject({
    __interrupt__: [{ value: "First?" }],
  });
  const {
    __interrupt__: [second],
  } = await run({ command: { resume: "one" } });
  expect(second.value).toBe("Second?");
  expect((await client.threads.get(threadId)).status).toBe("interrupted");

  await expect(run({ command: { resume: "one" } })).rejects.toThrow(/stale_interrupt/);
  expect((await run({ command: { resume: { [second.id]: "two" } } })).messages.at(-1).content).toBe(
    "one,two",
  );
  expect((await client.threads.get(threadId)).status).toBe("idle");
});

test("interrupts of parallel nodes and of a subgraph are raised together, and may be answered one by one", async () => {
  const before = vi.fn(() => ({}));
  const inner = inTurn({ before, ask: () => says(`inner ${interrupt("Inner?")}`) }).compile();
  const app = await serve(
    new StateGraph(MessagesAnnotation)
      .addNode({ inner, outer: () => says(`outer ${interrupt("Outer?")}`) })
      .addEdge(START, "inner")
      .addEdge(START, "outer")
      .compile(),
  );
  const { interrupts } = (await app.page.say("Hi")).last.outcome;
  const answer = (message, payload) =>
    app.post({
      resume: [
        { interruptId: interrupts.find((it) => it.message === message).id, status: "resolved", payload },
      ],
    });

  expect((await answer("Outer?", 1)).last.outcome.interrupts).toMatchObject([{ message: "Inner?" }]);
  await app.crash();
  await answer("Inner?", 2);
  expect(await app.stored()).toEqual(["Hi", "inner 2", "outer 1"]);
  expect(before).toHaveBeenCalledOnce();
});

test("an answer that fails the interrupt's schema raises it again", async () => {
  const { page } = await serve(reviewed({ responseSchema: z.boolean() }).compiled);
  const asked = await page.say("Hi");
  const again = await page.run(answers(asked, "maybe"));
  expect(again.last.outcome.interrupts[0].id).toBe(asked.last.outcome.interrupts[0].id);
  expect((await page.run(answers(again, true))).text).toBe("Got true");
});

test("a node that fails after its answer keeps it, and does not take it for its next question", async () => {
  const work = vi.fn().mockImplementationOnce(() => JSON.parse("{"));
  const twice = () => says([interrupt("First?"), work(), interrupt("Second?")].join());
  const app = await serve(inTurn({ twice }).compile());
  const first = await app.page.say("Hi");
  expect((await app.post(answers(first, "one"))).code).toBe("internal_error");

  const second = await app.post(answers(first, "one"));
  expect(second.last.outcome.interrupts).toMatchObject([{ message: "Second?" }]);
  expect((await app.post(answers(second, "two"))).text).toBe("one,,two");
});

describe("a user who moves on", () => {
  const cancel = (run) => [{ ...answers(run, null).resume[0], status: "cancelled", payload: undefined }];

  test("must answer or cancel first, and the cancelled interrupt takes no answer", async () => {
    const app = await serve(reviewed().compiled);
    const asked = await app.page.say("Hi");
    expect((await app.post({ messages: [user("Wait")] })).code).toBe("resume_required");

    await app.post({ resume: cancel(asked), messages: [user("Wait")] });
    await app.post(answers(asked, true));
    expect(await app.stored()).toEqual(["Hi", "Draft", "Wait", "Draft"]);
  });

  test("ends the turn with a cancellation alone", async () => {
    const app = await serve(reviewed().compiled);
    const ended = await app.page.run({ resume: cancel(await app.page.say("Hi")) });
    expect([ended.text, ended.last.outcome]).toEqual(["", { type: "success" }]);
  });

  test("has their answer acted on before their message", async () => {
    const app = await serve(reviewed().compiled);
    await app.post({ ...answers(await app.page.say("Hi"), true), messages: [user("Next")] });
    expect(await app.stored()).toEqual(["Hi", "Draft", "Got true", "Next", "Draft"]);
  });

  test("by an edit leaves the interrupt behind", async () => {
    const app = await serve(reviewed().compiled);
    const asked = await app.post({ messages: [user("Hi", "one")] });
    await app.post({ messages: [user("Hello", "one")] });
    await app.post(answers(asked, true));
    expect(await app.stored()).toEqual(["Hello", "Draft"]);
  });
});

test("a breakpoint is an interrupt that names the next nodes", async () => {
  const { page } = await serve(inTurn({ send: () => says("Sent") }).compile({ interruptBefore: ["send"] }));
  const asked = await page.say("Hi");
  expect(asked.last.outcome.interrupts[0].metadata.value).toEqual({ next: ["send"] });
  expect((await page.run(answers(asked, true))).text).toBe("Sent");
});

describe.each([
  ["an agent", () => []],
  ["an agent with clientToolsMiddleware", () => [clientToolsMiddleware()]],
])("%s", (_name, last) => {
  const schema = z.object({ usd: z.number() });

  test("goes on inside a tool that asked, and does not run its sibling again", async () => {
    const look = vi.fn(() => "found");
    const tools = [
      tool(look, { name: "look", schema }),
      tool(() => `paid ${interrupt("How?")}`, { name: "pay", schema }),
    ];
    const app = await serve(createAgent({ model, tools, middleware: last() }));
    provider.script({ calls: ["look", "pay"].map((name) => ({ name, args: { usd: 5 } })) });

    const asked = await app.page.say("Hi");
    expect(asked.results).toMatchObject([{ content: "found" }]);
    await app.crash();
    expect(await app.page.run(answers(asked, "by card"))).toMatchObject({
      results: [{ content: "paid by card" }],
      text: "Done.",
    });
    expect(provider.lastHistory.slice(2)).toEqual(["tool: found", "tool: paid by card"]);
    expect(look).toHaveBeenCalledOnce();
  });

  test.each([
    [{ type: "approve" }, "tool: paid 5", [{ usd: 5 }]],
    [{ type: "edit", editedAction: { name: "pay", args: { usd: 3 } } }, "tool: paid 3", [{ usd: 3 }]],
    [{ type: "reject", message: "Too much" }, expect.stringContaining("Too much"), []],
  ])("with humanInTheLoopMiddleware follows the decision %j", async (decision, read, paid) => {
    const pay = vi.fn(({ usd }) => `paid ${usd}`);
    const middleware = [humanInTheLoopMiddleware({ interruptOn: { pay: true } }), ...last()];
    const app = await serve(createAgent({ model, tools: [tool(pay, { name: "pay", schema })], middleware }));
    provider.script({ text: "Paying.", calls: [{ name: "pay", args: { usd: 5 } }] }, { text: ["Do", "ne."] });

    const asked = await app.page.say("Hi");
    expect(asked.last.outcome.interrupts[0].metadata.value.actionRequests).toMatchObject([
      { args: { usd: 5 } },
    ]);
    const again = await app.page.run(answers(asked, { decisions: [{ type: "yes" }] }));
    await app.crash();
    const done = await app.page.run(answers(again, { decisions: [decision] }));

    expect(pay.mock.calls.map(([input]) => input)).toEqual(paid);
    expect(done.calls.map(({ args }) => args)).toEqual(expect.arrayContaining(paid));
    expect(provider.lastHistory.at(-1)).toEqual(read);
    expect(
      app.page.messages.filter(({ role }) => role === "assistant").map(({ content }) => content),
    ).toEqual(["Paying.", "Done."]);
  });
});

test("the browser hears of a call that a person reviews only once they approve it", async () => {
  const middleware = [
    humanInTheLoopMiddleware({ interruptOn: { client_ask: true } }),
    clientToolsMiddleware(),
  ];
  const { page } = await serve(createAgent({ model, middleware }), { hasPageTool: true });
  provider.script({ calls: [{ id: "a", name: "client_ask" }] }, { calls: [{ id: "b", name: "client_ask" }] });

  const first = await page.say("Hi");
  const second = await page.run(answers(first, { decisions: [{ type: "reject" }] }));
  expect([first.calls, second.calls]).toEqual([[], []]);
  expect((await page.run(answers(second, { decisions: [{ type: "approve" }] }))).pending).toEqual(["b"]);
  expect((await page.send(result("b", "42"))).text).toBe("Done.");
  expect(provider.lastHistory.at(-1)).toBe("tool: 42");
});
