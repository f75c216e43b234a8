import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asks, useApp } from "../agui/harness.ts";
import { clientTool, result } from "../support/agui.ts";
import { ROOT, TestApp } from "../support/app.ts";
import { configFile, toolFile } from "../support/sources.ts";
import { answers } from "./served.ts";
import { graphFile } from "./sources.ts";

const example = (file, app = "examples/own-graphs") => ({
  [file]: readFileSync(join(ROOT, app, file), "utf8"),
});

const b4 = useApp({
  "b4.config.ts": configFile({
    server: { agui: { clientTools: ["/assistant", "/workflow", "/chat", "/redacted"] } },
    permissions: { deny: { tool: ["denied"] } },
  }),
  ...example("src/model.ts"),
  ...example("src/app/assistant/index.ts"),
  ...example("src/app/triage/index.ts"),
  ...example("src/app/shop/index.ts"),
  ...example("src/app/shop/tools/refund.ts"),
  ...example("src/app/workflow/index.ts", "apps/example"),
  "src/app/chat/index.ts": graphFile(`createAgent({
    model,
    stateSchema: z.object({ note: z.string().default("none") }),
    middleware: [clientToolsMiddleware({ maxIterations: 3 })],
    tools: [
      tool(({ note }, { toolCallId }) => new lg.Command({ update: { note, messages: [{ role: "tool", tool_call_id: toolCallId, content: "Noted" }] } }),
        { name: "write", schema: z.object({ note: z.string() }) }),
      tool((_, { state }) => state.note, { name: "read", schema: z.object({}) }),
      tool(() => { throw new Error("SECRET"); }, { name: "broken", schema: z.object({}) }),
      tool(() => "ran", { name: "denied", schema: z.object({}) }),
      tool(async () => (await createAgent({ model: new FakeListChatModel({ responses: ["Inner reply"] }), middleware: [clientToolsMiddleware()] })
        .invoke({ messages: ["Inner"] })).messages.at(-1).text, { name: "delegate", schema: z.object({}) }),
    ],
  })`),
  "src/app/redacted/index.ts": graphFile(`createAgent({ model, middleware: [{
    name: "redact",
    wrapModelCall: (request, handler) => handler({
      ...request,
      systemPrompt: "Be discreet.",
      modelSettings: { stop: ["END"] },
      messages: request.messages.map((it) => new it.constructor({ ...it, content: it.text.replace("1234", "****") })),
    }),
  }, clientToolsMiddleware()] })`),
});
const { model } = b4;

test("the example graph classifies a thread once, unseen, and keeps the topic", async () => {
  const page = b4.page("triage", []);
  model.script({ text: "billing" });
  expect((await page.say("My invoice is wrong")).text).toBe("Done.");
  await page.say("Thanks");
  expect(model.requests).toHaveLength(3);
  expect(model.lastHistory[0]).toBe("system: You are our expert on billing.");
});

test("the example agent gives its own tool the browser's answer", async () => {
  const page = b4.page("assistant");
  model.script(asks("a"), { calls: [{ name: "current_time", args: { timeZone: "Europe/Paris" } }] });
  expect((await page.say("What time is it?")).pending).toEqual(["a"]);
  expect(await page.send(result("a", "Europe/Paris"))).toMatchObject({
    results: [{ content: expect.stringMatching(/\d\d:\d\d/) }],
    text: "Done.",
  });
});

test("the example shop refunds once that is approved, and keeps the staff's note from the page", async () => {
  const page = b4.page("shop", []);
  model.script({ calls: [{ name: "refund", args: { orderId: "7" } }] });
  const done = await page.run(answers(await page.say("Refund order 7"), { approved: true }));
  expect(done.results).toMatchObject([{ content: "Refunded order 7" }]);
  expect(model.lastHistory.at(-1)).toContain("staffNote");
});

test("the example workflow asks the browser and then the user, with no model", async () => {
  const page = b4.page("workflow", [clientTool("get_time_zone")]);
  const [id] = (await page.say("Book a delivery")).pending;
  const asked = await page.send(result(id, "Europe/Paris"));
  expect((await page.run(answers(asked, { slot: "morning" }))).text).toBe(
    "Booked for tomorrow morning, Europe/Paris time.",
  );
  expect(model.requests).toEqual([]);
});

test("state that a tool sets beside a client's call outlives the park", async () => {
  const page = b4.page();
  model.script(
    { calls: [...asks("a").calls, { name: "write", args: { note: "mine" } }] },
    { calls: [{ name: "read" }] },
  );
  await page.say("Hi");
  expect((await page.send(result("a", "42"))).results).toMatchObject([{ content: "mine" }]);
});

test("what earlier middleware does to a request reaches the model, and not the transcript", async () => {
  const page = b4.page("redacted");
  model.script(asks("a"));
  await page.say("My PIN is 1234");
  await page.send(result("a", "Yes, 1234"));
  expect(model.lastHistory).toEqual([
    "system: Be discreet.",
    "user: My PIN is ****",
    "assistant: client_ask({})",
    "tool: Yes, ****",
  ]);
  expect(model.requests[1].stop).toEqual(["END"]);
  expect(page.messages[0].content).toBe("My PIN is 1234");
});

test("a subagent with the middleware leaves the thread alone", async () => {
  model.script({ calls: [{ name: "delegate" }] });
  expect(await b4.thread().say("Hi")).toMatchObject({ results: [{ content: "Inner reply" }], text: "Done." });
});

test("the agent's own tools fail safely: thrown, denied, or called with wrong arguments", async () => {
  model.script({ calls: [{ name: "broken" }, { name: "denied" }, { name: "write", args: { note: 1 } }] });
  const reply = await b4.thread().say("Hi");
  expect(reply.text).toBe("Done.");
  expect(reply.calls.map(({ name }) => name)).toEqual(["broken", "write"]);
  expect(model.lastHistory.slice(2)).toEqual([
    expect.stringMatching(/failed/),
    expect.stringMatching(/not permitted/),
    expect.stringMatching(/schema/),
  ]);
  expect(reply.body + model.lastHistory.join()).not.toMatch(/SECRET|node_modules/);
});

test.each([
  ["malformed_tool_input", { name: "client_ask", args: '{"cut": "of' }, 2],
  ["max_iterations", { name: "read" }, 3],
])("a run stops with %s, and the thread goes on", async (code, call, modelCalls) => {
  const thread = b4.thread();
  model.respondWith(() => ({ calls: [call] }));
  const stopped = await thread.say("Hi");
  expect(stopped.code).toBe(code);
  expect(stopped.calls.map(({ name }) => name)).not.toContain("ask");
  expect(model.requests).toHaveLength(modelCalls);
  model.script();
  expect((await thread.say("Hello?")).text).toBe("Done.");
});

test("the check names each graph that cannot be served, and why", async () => {
  const mistakes = {
    "new lg.StateGraph(State)": /compile\(\)/,
    "inTurn({ ask }, lg.Annotation.Root({ text: lg.Annotation() })).compile()": /`messages` channel/,
    "inTurn({ ask }).compile({ checkpointer: false })": /checkpointer: false/,
    "inTurn({ ask }).compile(), { title: 1 }": /Unknown key `title`/,
    "createAgent({ model, middleware: [clientToolsMiddleware(), { name: 'late', wrapModelCall: (r, h) => h(r) }] })":
      /last/,
    "createAgent({ model, middleware: [clientToolsMiddleware({ maxIterations: 0 })] })": /maxIterations/,
    "inTurn({ tools: toolNode({ maxIterations: 0 }) }).compile()": /toolNode.*maxIterations/,
    "createAgent({ model, tools: [tool(() => '', { name: 'Client_x' })], middleware: [clientToolsMiddleware()] })":
      /reserved/,
    "inTurn({ ask }).compile()": /brings its own tools/,
  };
  const files = Object.keys(mistakes).map((it, index) => [`src/app/r${index}/index.ts`, graphFile(it)]);
  await using app = new TestApp(
    { ...Object.fromEntries(files), "src/app/r8/tools/stray.ts": toolFile("run: () => ''") },
    model.env,
  );
  const { problems } = JSON.parse((await app.run(["check", "--json"])).stdout);
  expect(problems).toMatchObject(
    Object.values(mistakes).map((pattern, index) => ({
      file: files[index][0],
      message: expect.stringMatching(pattern),
    })),
  );
});
