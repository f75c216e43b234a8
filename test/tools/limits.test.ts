// A real server, under a cap on its memory, with tools that go past each default limit.
import { statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { clientTool, Page, post, user } from "../support/agui.ts";
import { TestApp, type TestServer } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";

const TOOLS = {
  count: `async run({ times }, { setState }) {
    for (let n = 0; n < times; n++) await setState((rows = []) => [...rows, "row " + n + " ".repeat(100)]);
  }`,
  nest: `run: ({ depth }, { setState }) => setState(JSON.parse("[".repeat(depth) + "]".repeat(depth))).then(() => "set", String)`,
  hoard: `async run(_input, { setState }) {
    try { for (;;) await setState((rows = []) => [...rows, "x".repeat(500_000)]); } catch (error) { return String(error); }
  }`,
  endless: `*run() { for (;;) yield "x".repeat(1000); }`,
  stuck: "timeoutMs: 50, run: () => new Promise(() => {})",
  crowd: `async run() {
    const running = (globalThis.running = (globalThis.running ?? 0) + 1);
    if (running === 64) setImmediate(globalThis.gate.resolve);
    await (globalThis.gate ??= Promise.withResolvers()).promise;
    globalThis.running -= 1;
    return running;
  }`,
  refund: `run() { fs.writeFileSync("refunded", ""); }`,
};
const config = (permissions = {}) =>
  configFile({ server: { agui: { clientTools: ["/chat"] } }, permissions });

const model = new OpenAiStandIn();
let app: TestApp;
let server: TestServer;
beforeAll(async () => {
  await model.start();
  const tools = Object.entries(TOOLS).map(([name, body]) => [`src/tools/${name}.ts`, toolFile(body)]);
  app = new TestApp(
    {
      "b4.config.ts": config(),
      "src/app/chat/index.ts": agentFile({ tools: { approve: ["refund"] } }),
      ...Object.fromEntries(tools),
    },
    { ...model.env, NODE_OPTIONS: "--max-old-space-size=128" },
  );
  server = await app.serve();
});
afterAll(() => Promise.all([app[Symbol.asyncDispose](), model[Symbol.asyncDispose]()]));

const url = () => `${server.url}/agui/chat`;

async function call(name, args = {}) {
  model.script({ calls: [{ name, args }] });
  const page = new Page(url());
  const run = await page.say("Go");
  expect(run.text).toBe("Done.");
  return { page, run, result: run.results[0].content };
}

test("thousands of changes to the state are sent in far less than their square", async () => {
  const { page, run } = await call("count", { times: 2000 });
  expect(page.agent.state).toHaveLength(2000);
  // A snapshot for each would be a thousand times the state.
  expect(JSON.stringify(run.events).length).toBeLessThan(20 * JSON.stringify(page.agent.state).length);
});

test("b4 takes back the deepest state that it sends, and sends none deeper", async () => {
  const { page, result } = await call("nest", { depth: 255 });
  expect(result).toBe("set");
  expect((await page.say("Again")).text).toBe("Done.");
  expect((await call("nest", { depth: 256 })).result).toContain("nests deeper than 255");
});

test("a state stops growing at its limit, and the thread goes on", async () => {
  const { page, result } = await call("hoard");
  expect(result).toContain("larger than 4194304 bytes");
  expect(page.agent.state).toHaveLength(8);
  expect((await page.say("Again")).text).toBe("Done.");
});

test.each([
  ["endless", "larger than 8388608 bytes"],
  ["stuck", "timed out"],
])("a tool that is %s costs only its call", async (name, cause) => {
  expect((await call(name)).result).toContain(cause);
});

test("64 calls of a step run at once, and the rest follow", async () => {
  model.script({ calls: Array.from({ length: 200 }, () => ({ name: "crowd" })) });
  const { results } = await post(url(), { threadId: "crowd", messages: [user("Go")] });
  expect(results).toHaveLength(200);
  expect(Math.max(...results.map(({ content }) => Number(content)))).toBe(64);
});

test("no format can be made to backtrack", async () => {
  const formats = [
    "url",
    "uri",
    "uri-reference",
    "uri-template",
    "email",
    "hostname",
    "duration",
    "json-pointer",
  ];
  const parameters = {
    type: "object",
    properties: { value: { anyOf: formats.map((format) => ({ format })) } },
  };
  const starts = ["http://", "a@", "{", "P", "/"];
  model.script({
    calls: starts.map((start) => ({ name: "client_ask", args: { value: `${start}${"1".repeat(5000)} ~` } })),
  });
  expect(await new Page(url(), [clientTool("ask", parameters)]).say("Go")).toMatchObject({
    calls: [],
    text: "Done.",
  });
  expect(model.lastHistory.at(-1)).toContain("does not match format");
});

test("a tool that has since been denied does not run on an old approval", async () => {
  model.script({ calls: [{ name: "refund" }] });
  const { last } = await post(url(), { threadId: "old-card", messages: [user("Go")] });
  await server.crash();
  app.write({ "b4.config.ts": config({ deny: { tool: ["refund"] } }) });
  server = await app.serve();

  const resume = [
    { interruptId: last.outcome.interrupts[0].id, status: "resolved", payload: { approved: true } },
  ];
  expect((await post(url(), { threadId: "old-card", messages: [], resume })).text).toBe("Done.");
  expect(model.lastHistory.at(-1)).toContain("not permitted");
  expect(statSync(join(app.dir, "refunded"), { throwIfNoEntry: false })).toBeUndefined();
});
