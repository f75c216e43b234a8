import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { agent, clientTool, memoryStorage, tool, ToolError } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { toNodeHandler } from "@b4run/server/node";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { clientTool as sentTool, Page, parseSse, post, user } from "../support/agui.ts";
import { AiSdkTab } from "./ai-sdk-tab.ts";
import { AssistantUiTab } from "./assistant-ui-tab.ts";
import { B4Tab } from "./b4-tab.ts";
import { CopilotKitTab } from "./copilotkit-tab.ts";
import { APPROVAL, expectAtRest } from "./fixture.ts";
import { DONE, HI } from "./stories.ts";
import { TanStackTab } from "./tanstack-tab.ts";

const NOT_MADE = expect.stringMatching(/^ask: .*was not made/);
const inputSchema = z.object({ q: z.string().optional() });

/** Each reply is a list of calls, which ends when `after` does. The model writes arguments a character at a time. */
const script = [];
const requests = [];
const warnings = [];
const model = {
  async complete(request, { onDelta, signal }) {
    requests.push(structuredClone(request));
    const { calls, after } = script.shift() ?? {};
    if (!calls) return { message: { role: "assistant", content: "Done." } };
    const toolCalls = calls.map(([name, text]) => ({ id: "same", name, arguments: text }));
    for (const [position, { name, arguments: written }] of toolCalls.entries())
      for (const text of written) onDelta({ type: "arguments", text, call: { position, name } });
    await Promise.race([after?.(), ...(after ? [once(signal, "abort")] : [])]);
    return { message: { role: "assistant", content: "", toolCalls } };
  },
};
const ask = (text = '{"q":"x"}') => ["client_ask", text];

const sockets = new Set();
let b4, http, url;
beforeAll(async () => {
  const log = (_fields, message) => void warnings.push(message);
  const tools = {
    draw: clientTool({ description: "Draw", streamArguments: true }),
    locate: clientTool({ description: "Locate" }),
    write: tool({ description: "Write", inputSchema, streamArguments: true, run: () => "written" }),
    refund: tool({ description: "Refund", run: () => "refunded" }),
  };
  function beforeTool({ input }) {
    if (input.q === "forbidden") throw new ToolError("A private reason");
    return input.q === "rude" ? { input: { q: "polite" } } : undefined;
  }
  b4 = await createServer({
    routes: {
      "/chat": { agent: agent({ model, tools: { approve: ["refund"] }, hooks: { beforeTool } }), tools },
    },
    server: { agui: { clientTools: ["/chat"], streamArguments: true } },
    permissions: { deny: { clientTool: ["spy"] } },
    storage: memoryStorage(),
    logger: { info() {}, warn: log, error() {} },
  });
  const handle = toNodeHandler(b4);
  http = createHttpServer((request, response) => {
    sockets.add(request.socket);
    response.on("close", () => sockets.delete(request.socket));
    void handle(request, response);
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  url = `http://127.0.0.1:${http.address().port}`;
});
// The libraries print each failed run.
beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));
beforeEach(() => void [script, requests, warnings].map((list) => list.splice(0)));
afterAll(async () => {
  await b4.close({ graceMs: 0 });
  http.close().closeAllConnections();
});

describe.each([
  ["CopilotKit", (options) => CopilotKitTab.open(options)],
  ["assistant-ui", (options) => AssistantUiTab.open(options, { query: "?edits=fork" })],
  ["TanStack AI", (options) => TanStackTab.open(options)],
  ["the AI SDK", (options) => AiSdkTab.open(options)],
  ["@b4run/client", (options) => B4Tab.open(options)],
])("%s", (library, open) => {
  // Ours shows the stored thread once a run has ended, and a dropped call is not in that.
  const dropped = library === "@b4run/client" ? [] : [NOT_MADE];

  /** The model writes these calls, and the page shows the first. Then the model waits for `end`. */
  async function begin(...calls) {
    const handler = vi.fn((_args) => "teal");
    const tab = await open({ url, threadId: crypto.randomUUID(), handlers: { ask: handler } });
    const { promise, resolve, reject } = Promise.withResolvers();
    onTestFinished(() => (resolve(), tab.close()));
    script.push({ calls, after: () => promise });
    tab.say("Hi");
    await expect.poll(() => tab.lines).toEqual([HI, "ask: …"]);
    expect(handler).not.toHaveBeenCalled();
    return { tab, end: resolve, fail: reject, ran: () => handler.mock.calls.map(([args]) => args) };
  }

  test("the page shows a call while it is written, and runs it once it is recorded", async () => {
    const { tab, end, ran } = await begin(ask('{"q":"a \\"}\\" b"}'));
    end();
    await expectAtRest(tab, [HI, "ask: teal", DONE]);
    expect(ran()).toEqual([{ q: 'a "}" b' }]);
  });

  test.each([
    ["invalid", '{"q":5}'],
    ["malformed", '{"q":"x"'],
    ["denied", '{"q":"forbidden"}'],
  ])("a call that is %s is closed with an error, and the chat goes on", async (_how, text) => {
    const { tab, end, ran } = await begin(ask(text));
    end();
    await expectAtRest(tab, [HI, ...dropped, DONE]);
    tab.say("Again");
    await expect.poll(() => !tab.isBusy && tab.lines.slice(-2)).toEqual(["user: Again", DONE]);
    expect([ran(), requests.length, warnings]).toEqual([[], 3, []]);
  });

  test("a call is not run when the model breaks off", async () => {
    const { tab, fail, ran } = await begin(ask());
    fail(new Error("Gone"));
    await expect.poll(() => !tab.isBusy && tab.lines).toEqual([HI, ...dropped]);
    tab.say("Again");
    await expect.poll(() => !tab.isBusy && tab.lines.slice(-2)).toEqual(["user: Again", DONE]);
    expect(ran()).toEqual([]);
    expect(warnings.join()).not.toMatch(/result/i);
  });

  test("a call is not run when the connection is cut", async () => {
    const { tab, ran } = await begin(ask());
    for (const socket of sockets) socket.destroy();
    await expect.poll(() => tab.isBusy).toBe(false);
    expect(ran()).toEqual([]);
  });

  test("a call is not run when the user stops", async () => {
    const { tab, ran } = await begin(ask());
    tab.stop();
    await expect.poll(() => tab.isBusy).toBe(false);
    tab.say("Again");
    await expect.poll(() => !tab.isBusy && tab.lines.slice(-2)).toEqual(["user: Again", DONE]);
    expect(ran()).toEqual([]);
  });

  test.each([
    ['{"q":"rude"}', { q: "polite" }],
    ['{"q":null}', {}],
  ])("%s is replaced by the call that was recorded", async (text, recorded) => {
    const { tab, end, ran } = await begin(ask(text));
    end();
    await expectAtRest(tab, [HI, ...dropped, "ask: teal", DONE]);
    expect(ran()).toEqual([recorded]);
  });

  test("a call beside an approval runs once that is decided", async () => {
    const { tab, end, ran } = await begin(ask(), ["refund", "{}"]);
    end();
    await expect.poll(() => !tab.isBusy && tab.approvals).toEqual([APPROVAL]);
    expect(ran()).toEqual([]);
    tab.decide({ approved: true });
    await expect.poll(() => tab.lines.toSorted()).toEqual(["ask: teal", DONE, "refund: refunded", HI]);
    expect(ran()).toEqual([{ q: "x" }]);
  });
});

test.each([
  ["CopilotKit", CopilotKitTab],
  ["the AI SDK", AiSdkTab],
])(
  "in %s, a page that opens the thread in the middle of a call gets its arguments once",
  async (_name, Tab) => {
    const threadId = crypto.randomUUID();
    const { promise, resolve } = Promise.withResolvers();
    script.push({ calls: [ask()], after: () => promise });
    const first = post(`${url}/agui/chat`, { threadId, messages: [user("Hi")], tools: [sentTool("ask")] });
    await expect.poll(() => requests).toHaveLength(1);
    const handler = vi.fn((_args) => "teal");
    const tab = await Tab.open(
      { url, threadId, handlers: { ask: handler }, load: true },
      { tool: { reconnectBehavior: "resume-pending" } },
    );
    onTestFinished(() => tab.close());
    await expect.poll(() => tab.lines).toEqual([HI, "ask: …"]);

    resolve();
    await first;
    await expectAtRest(tab, [HI, "ask: teal", DONE]);
    expect(handler.mock.calls.map(([args]) => args)).toEqual([{ q: "x" }]);
  },
);

test("a turn whose model broke off in a call can be retried", async () => {
  const page = new Page(`${url}/agui/chat`, [sentTool("ask")]);
  script.push({ calls: [ask()], after: () => Promise.reject(new Error("Gone")) });
  page.agent.addMessage(user("Hi"));
  await page.agent.runAgent({ tools: page.tools }).catch(() => {});
  expect(page.messages.at(-1).role).toBe("tool");

  expect((await page.run()).text).toBe("Done.");
});

test("only tools that ask for it stream, all but their closing brace, and a denied one is never shown", async () => {
  const { promise, resolve } = Promise.withResolvers();
  const text = '{"q":"}","more":[{}] }';
  const names = ["client_locate", "client_spy", "refund", "client_draw", "write"];
  script.push({ calls: names.map((name) => [name, text]), after: () => promise });
  const response = await fetch(`${url}/agui/chat`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ threadId: "t", runId: "r", messages: [user("Hi")], tools: [sentTool("spy")] }),
  });
  let body = "";
  const read = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (it) => void (body += it) }));
  function argumentsByTool() {
    const events = parseSse(body);
    const of = (id) => events.flatMap((it) => (it.toolCallId === id && it.delta) || []).join("");
    return Object.fromEntries(
      events.flatMap((it) => (it.toolCallName ? [[it.toolCallName, of(it.toolCallId)]] : [])),
    );
  }

  await expect.poll(argumentsByTool).toEqual({ draw: text.slice(0, -1), write: text.slice(0, -1) });
  expect(body).not.toContain("TOOL_CALL_END");
  resolve();
  await read;
  expect(argumentsByTool()).toEqual({ locate: text, refund: text, draw: text, write: text });
});
