// What a graph or a provider says that is not for the page, or not for the log.
import { describe, expect, onTestFinished, test } from "vitest";
import { asks, useApp } from "../agui/harness.ts";
import { result, user } from "../support/agui.ts";
import { agentFile, configFile, LANGCHAIN_OPENAI } from "../support/sources.ts";
import { graphFile } from "./sources.ts";

const TOOLS = `[
  tool(() => { throw new Error("SECRET"); }, { name: "broken", schema: z.object({}) }),
  tool((_, { toolCall }) => new ToolMessage({ tool_call_id: toolCall.id, status: "error", content: "Sold out" }), { name: "buy", schema: z.object({}) }),
  tool(({ text }) => "Got " + text, { name: "echo", schema: z.object({ text: z.string() }) }),
  tool(() => "x".repeat(2000), { name: "big", schema: z.object({}) }),
  tool((_, { context, signal }) => new Promise(() => signal.addEventListener("abort", () => fs.appendFileSync(context.threadId + ".journal", "aborted\\n"))), { name: "hang", schema: z.object({}) }),
  tool(async () => (await Array.fromAsync(await model.stream("Inner"))).length, { name: "consult", schema: z.object({}) }),
]`;
const MASK = `((it) => new AIMessage({ id: it.id, content: it.text.replaceAll("SECRET", "***"),
  tool_calls: JSON.parse(JSON.stringify(it.tool_calls).replaceAll("SECRET", "***")) }))`;
const REDACTORS = {
  "after-model": `{ name: "mask", afterModel: ({ messages }) => ({ messages: [${MASK}(messages.at(-1))] }) }`,
  "after-agent": `{ name: "mask", afterAgent: ({ messages }) => ({ messages: [${MASK}(messages.at(-1))] }) }`,
  wrap: `{ name: "mask", wrapModelCall: async (request, handler) => ${MASK}({ ...(await handler(request).then(({ text, tool_calls }) => ({ text, tool_calls }))) }) }`,
  pii: `lc.piiMiddleware("word", { detector: "SECRET", strategy: "redact", applyToInput: false, applyToOutput: true })`,
};
const AGENTS = {
  ...REDACTORS,
  block: REDACTORS.pii.replace('"redact"', '"block"'),
  streams: `lc.todoListMiddleware(), keepsReplies({ name: "pass", wrapModelCall: (request, handler) => handler(request) })`,
};
const verdict = (method) => `inTurn({
  guard: async ({ messages }) => void (await model.withStructuredOutput(z.object({ why: z.string() }), { name: "verdict", method: "${method}" }).invoke(messages)),
  ask }).compile()`;
const GRAPHS = {
  "tool-node": `inTurn({ ask, tools: new ToolNode(${TOOLS}) }).compile()`,
  agent: `createAgent({ model, tools: ${TOOLS} })`,
  "agent-b4": `createAgent({ model, tools: ${TOOLS}, middleware: [clientToolsMiddleware()] })`,
  "by-hand": `inTurn({ ask, tools: async ({ messages }) => {
    const content = await ${TOOLS}[0].invoke({}).catch((error) => "Oops: " + error.message);
    return { messages: [new ToolMessage({ tool_call_id: messages.at(-1).tool_calls[0].id, content })] };
  } }).compile()`,
  schema: verdict("jsonSchema"),
  function: verdict("functionCalling"),
  prompted: `inTurn({ guard: async ({ messages }) => void (await model.invoke(messages)), ask }).compile()`,
  quoting: `inTurn({ ask: (state) => ask(state).catch((error) => { throw new Error("No reply: " + error.message); }) }).compile()`,
  ...Object.fromEntries(
    Object.entries(AGENTS).flatMap(([name, list]) => [
      [name, `createAgent({ model, tools: ${TOOLS}, middleware: [${list}] })`],
      [
        `${name}-b4`,
        `createAgent({ model, tools: ${TOOLS}, middleware: [${list}, clientToolsMiddleware()] })`,
      ],
    ]),
  ),
};
const IMPORTS = `import { keepsReplies } from "@b4run/langchain";
import { AIMessage, ToolMessage } from "@langchain/core/messages";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import * as lc from "langchain";
`;
const b4 = useApp({
  "b4.config.ts": configFile({
    server: { agui: { clientTools: ["/after-model-b4"], limits: { toolMs: 1500, serverResultBytes: 1000 } } },
  }),
  "src/app/chat/index.ts": agentFile(),
  "src/app/langchain/index.ts": agentFile({}, LANGCHAIN_OPENAI),
  "src/app/fallback/index.ts": agentFile({}, `["openai:test-model", "openai:other-model"]`),
  ...Object.fromEntries(
    Object.entries(GRAPHS).map(([id, it]) => [`src/app/${id}/index.ts`, IMPORTS + graphFile(it)]),
  ),
  ".env": "LOG_LEVEL=debug",
});
const { model } = b4;
const stored = async ({ threadId }) => (await fetch(`${b4.server.url}/threads/${threadId}/state`)).text();
const DEBUG = 20;

describe("a tool's thrown error", () => {
  test.each(["tool-node", "agent", "by-hand"])(
    "is a fixed text for the page, and is logged (%s)",
    async (route) => {
      model.script({ calls: [{ name: "broken" }] });
      const thread = b4.thread(route, []);
      const { results, body } = await thread.say("Hi");
      expect(results).toMatchObject([{ content: "Error: the tool failed." }]);
      expect(body + (await stored(thread))).not.toContain("SECRET");
      expect(await b4.logsAfter(1, thread.threadId)).toContainEqual(
        expect.objectContaining({ msg: "A tool threw", err: expect.objectContaining({ message: "SECRET" }) }),
      );
    },
  );

  test("is not a failure that the tool returns", async () => {
    model.script({ calls: [{ name: "buy" }] });
    expect((await b4.thread("tool-node", []).say("Hi")).results).toMatchObject([{ content: "Sold out" }]);
  });
});

test("a graph's tool that never returns does not hold the thread", async () => {
  model.script({ calls: [{ name: "hang" }] });
  const thread = b4.thread("agent", []);
  expect((await thread.say("Hi")).last.message).toMatch(/toolMs/);
  expect((await thread.say("Hello?")).text).toBe("Done.");
});

test("with the middleware, a tool that hangs or returns too much costs only its call", async () => {
  model.script({ calls: [{ name: "hang" }, { name: "big" }] });
  const thread = b4.thread("agent-b4", []);
  expect((await thread.say("Hi")).text).toBe("Done.");
  expect(model.lastHistory.slice(2)).toEqual([
    expect.stringMatching(/timed out/),
    expect.stringMatching(/larger than 1000/),
  ]);
  expect(b4.journal(thread.threadId)).toEqual(["aborted"]);
});

test.each([
  ["schema", { reasoning: "SECRET", text: ['{"why":', '"SECRET"}'] }],
  ["function", { text: "It is SECRET.", calls: [{ name: "verdict", args: { why: "SECRET" } }] }],
  ["prompted", { text: ["\n``", "`json\n", '{"why":"SECRET"}\n```'] }],
])("nothing of a guard's structured output reaches the page (%s)", async (route, reply) => {
  model.script(reply, { text: ["{", '"answer":1}'] });
  const { text, body } = await b4.thread(route, []).say("Hi");
  expect(text).toBe('{"answer":1}');
  expect(body).not.toContain("SECRET");
});

describe.each(["", "-b4"])("middleware that redacts a reply (agent%s)", (suffix) => {
  test.each(Object.keys(REDACTORS))("changes what the page, storage and the model get (%s)", async (name) => {
    model.script({ calls: [{ name: "echo", args: { text: "a" } }] }, { text: ["It is SEC", "RET."] });
    const thread = b4.thread(name + suffix, []);
    const { text, body, results } = await thread.say("Hi");
    expect([text, results]).toMatchObject([
      expect.stringMatching(/^It is (\*|\[RED)/),
      [{ content: "Got a" }],
    ]);
    expect(await stored(thread)).toContain(text);
    await thread.post({ route: "chat", messages: [user("And?")] });
    expect(model.lastHistory).toContain(`assistant: ${text}`);
    expect(body).not.toContain("SEC");
  });

  test.each(["after-model", "wrap"])("changes a call before it is shown or run (%s)", async (name) => {
    model.script({ text: "SECRET", calls: [{ name: "echo", args: { text: "SECRET" } }] });
    const { body, calls, results } = await b4.thread(name + suffix, []).say("Hi");
    expect([calls, results]).toMatchObject([[{ args: { text: "***" } }], [{ content: "Got ***" }]]);
    expect(body).not.toContain("SECRET");
  });

  test("can block it", async () => {
    model.script({ text: "SECRET" });
    const thread = b4.thread(`block${suffix}`, []);
    const { code, body } = await thread.say("Hi");
    expect(code).toBe("internal_error");
    expect(body + (await stored(thread))).not.toContain("SECRET");
  });

  test("is all that stops a reply from streaming", async () => {
    const { promise: hold, resolve: release } = Promise.withResolvers();
    onTestFinished(release);
    model.script({ text: "So far", hold });
    const run = await b4.thread(`streams${suffix}`, []).open(user("Hi"));
    expect(await run.until(/So far/)).not.toContain("RUN_FINISHED");
    run.hangUp();
  });
});

test("a client's call is redacted too, and a malformed one is still repaired", async () => {
  const ask = asks("a").calls[0];
  model.script(
    { calls: [{ ...ask, id: "bad", args: '{"q": "cut' }] },
    { calls: [{ ...ask, args: { q: "SECRET" } }] },
  );
  const page = b4.page("after-model-b4");
  expect(await page.say("Hi")).toMatchObject({ calls: [{ id: "a", args: { q: "***" } }], pending: ["a"] });
  expect((await page.send(result("a", "42"))).text).toBe("Done.");
  expect(model.lastHistory.slice(2)).toEqual([
    expect.stringMatching(/valid JSON/),
    'assistant: client_ask({"q":"***"})',
    "tool: 42",
  ]);
});

describe("what a provider says in an error is logged only at debug", () => {
  const failure = { error: { status: 401, message: "You sent SECRET", fields: { code: "bad_key" } } };

  async function logsOf(route) {
    const thread = b4.thread(route, []);
    await thread.say("Hi");
    const lines = await b4.logsAfter(1, thread.threadId);
    const usual = lines.filter(({ level }) => level > DEBUG);
    expect(JSON.stringify(usual)).not.toContain("SECRET");
    expect(JSON.stringify(lines)).toContain("SECRET");
    return usual.flatMap(({ err }) => err ?? []);
  }

  test.each([
    ["chat", [failure]],
    ["langchain", [failure]],
    ["fallback", [failure]],
    ["agent", [failure]],
    ["agent-b4", [failure]],
    ["quoting", [failure]],
    ["agent", [{ calls: [{ name: "consult" }] }, failure]],
    ["agent-b4", [{ calls: [{ name: "consult" }] }, failure]],
  ])("and its status and code by default (%s, %#)", async (route, replies) => {
    model.script(...replies);
    expect(await logsOf(route)).toMatchObject([{ kind: "auth", status: 401, code: "bad_key" }]);
  });

  test("as is a reply that a parser could not read", async () => {
    model.script({ calls: [{ name: "verdict", args: { other: "SECRET" } }] });
    expect(await logsOf("function")).toMatchObject([{ kind: "unusable" }]);
  });
});
