// Replies without end, on every way to reach a model, in a server with little memory.
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text as readText } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { graphFile } from "../graphs/sources.ts";
import { Page } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { ResponsesStandIn } from "../support/responses-stand-in.ts";
import { configFile } from "../support/sources.ts";

const FILLER = "x".repeat(20_000);
const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
const delta = (fields) =>
  event({ id: "c", choices: [{ index: 0, delta: { role: "assistant", ...fields } }] });
const call = (index, text, isFirst) =>
  delta({
    tool_calls: [
      {
        index,
        ...(isFirst && { id: `c${index}`, type: "function" }),
        function: { name: isFirst ? "look" : undefined, arguments: text },
      },
    ],
  });
const item = (index, fields) =>
  event({ type: "response.output_item.added", output_index: index, item: { id: `i${index}`, ...fields } });
const callItem = (index) =>
  item(index, { type: "function_call", call_id: `c${index}`, name: "look", arguments: "" });
const piece = (type) =>
  event({ type: `response.${type}.delta`, item_id: "i0", output_index: 0, summary_index: 0, delta: FILLER });

/** The nth piece of each flood, on Chat Completions and on the Responses API. */
const FLOODS = {
  text: [() => delta({ content: FILLER }), (n) => (n ? piece("output_text") : item(0, { type: "message" }))],
  reasoning: [
    () => delta({ reasoning_content: FILLER }),
    (n) => (n ? piece("reasoning_summary_text") : item(0, { type: "reasoning" })),
  ],
  arguments: [
    (n) => call(0, n ? FILLER : '{"a":"', n === 0),
    (n) => (n ? piece("function_call_arguments") : callItem(0)),
  ],
  calls: [(n) => call(n, "{}", true), callItem],
  data: [
    (n) => delta({ reasoning_details: [{ type: "reasoning.encrypted", index: n, data: FILLER }] }),
    (n) => item(n, { type: "reasoning", encrypted_content: FILLER }),
  ],
  line: [(n) => (n ? FILLER : "data: ")],
  error: [() => FILLER],
};

const chat = await new OpenAiStandIn().start();
const responses = await new ResponsesStandIn().start();
let openFloods = 0;

/** Floods if the user's last words are "Flood <kind>", and else passes the request to a stand-in. */
async function answer(request, response) {
  const body = await readText(request);
  const isResponses = request.url.endsWith("/responses");
  const [, kind] = /Flood (\w+)(?!.*Go on)/.exec(body) ?? [];
  response.writeHead(kind === "error" ? 401 : 200, { "content-type": "text/event-stream" });
  if (!kind) {
    const reply = await fetch((isResponses ? responses : chat).url + request.url, { method: "POST", body });
    response.end(await reply.text());
    return;
  }
  const nth = FLOODS[kind].at(isResponses ? -1 : 0);
  let sent = 0;
  openFloods += 1;
  response.on("close", () => (openFloods -= 1));
  new Readable({
    read() {
      this.push(nth(sent++));
    },
  }).pipe(response);
}
const provider = createServer((request, response) => void answer(request, response));
await once(provider.listen(0, "127.0.0.1"), "listening");
const baseUrl = `http://127.0.0.1:${provider.address().port}/v1`;

const agentOn = (model) => `import { agent, openai } from "@b4run/sdk";
export default agent({ model: ${model} });`;
const ROUTES = {
  chat: agentOn('"openai:test-model"'),
  responses: agentOn('openai("test-model", { api: "responses" })'),
  "ai-sdk": agentOn(
    `(await import("${import.meta.resolve("@ai-sdk/openai")}")).createOpenAI().chat("test-model")`,
  ),
  langchain: agentOn('new (await import("@langchain/openai")).ChatOpenAI({ model: "test-model" })'),
  graph: graphFile("inTurn({ ask }).compile()"),
  middleware: graphFile("createAgent({ model, middleware: [clientToolsMiddleware()] })"),
};
const OWN_CLIENT = agentOn(`{ async complete({ messages }, { signal, onDelta }) {
  const said = messages.at(-1).content;
  const reply = (fields) => ({ message: { role: "assistant", content: "", ...fields } });
  if (said === "calls") return reply({ toolCalls: Array(21).fill({ id: "", name: "look", arguments: "{}" }) });
  if (said === "whole") return reply({ content: "é".repeat(60_000) });
  if (said === "data") return reply({ providerData: { own: "x".repeat(200_000) } });
  if (said === "Go on") return reply({ content: messages.map(({ role }) => role).join() });
  while (!signal.aborted) onDelta({ type: said, text: said === "arguments" ? "" : "word " });
  return new Promise(() => {});
} }`);

function serve(routes, limits) {
  const files = Object.entries(routes).map(([route, text]) => [`src/app/${route}/index.ts`, text]);
  const app = new TestApp(
    { "b4.config.ts": configFile({ server: { agui: { limits } } }), ...Object.fromEntries(files) },
    { OPENAI_API_KEY: "test", OPENAI_BASE_URL: baseUrl, NODE_OPTIONS: "--max-old-space-size=200" },
  );
  let server;
  beforeAll(async () => void (server = await app.serve()));
  afterAll(() => app[Symbol.asyncDispose]());
  return (route) => new Page(`${server.url}/agui/${route}`);
}

afterAll(async () => {
  provider.closeAllConnections();
  provider.close();
  await Promise.all([chat, responses].map((it) => it[Symbol.asyncDispose]()));
});

async function expectCleanEnd(page, kind, cause, model = chat) {
  model.script();
  const { last, calls } = await page.say(`Flood ${kind}`);
  expect([last.code, last.message, calls]).toEqual(["model_error", expect.stringMatching(cause), []]);
  await expect.poll(() => openFloods).toBe(0);
  expect(page.messages.filter(({ role }) => role === "assistant")).toEqual([]);

  expect((await page.say("Go on")).text).toBe("Done.");
  expect(model.lastHistory).toEqual([`user: Flood ${kind}`, "user: Go on"]);
}

describe("with small limits", () => {
  const open = serve({ ...ROUTES, own: OWN_CLIENT }, { replyBytes: 100_000, callsPerStep: 20 });

  describe.each(Object.keys(ROUTES))("on /%s", (route) => {
    test.each(Object.keys(FLOODS))("endless %s ends the run and the request, and not the thread", (kind) => {
      const cause =
        kind === "calls" ? /callsPerStep/ : kind === "error" && route === "chat" ? /auth/ : /replyBytes/;
      return expectCleanEnd(open(route), kind, cause, route === "responses" ? responses : chat);
    });

    test("arguments that nest 10,000 deep never run, and the thread can be read", async () => {
      const model = route === "responses" ? responses : chat;
      model.script({ calls: [{ name: "look", args: `{"a":${"[".repeat(10_000)}${"]".repeat(10_000)}}` }] });
      const page = open(route);
      const run = await page.say("Hi");
      expect(run.calls).toEqual([]);
      expect(run.code ?? model.lastHistory.at(-1)).toMatch(
        route === "graph" ? /model_error/ : /^tool: .*nest deeper than 240/,
      );

      const state = await fetch(new URL(`/threads/${page.threadId}/state`, page.agent.url));
      expect(state.status).toBe(200);
      expect((await page.say("Go on")).text).toBe("Done.");
    });
  });

  test.each(["text", "reasoning", "arguments", "whole", "data", "calls"])(
    "an app's own client is held to them too (%s)",
    async (kind) => {
      const page = open("own");
      expect((await page.say(kind)).last.message).toMatch(kind === "calls" ? /callsPerStep/ : /replyBytes/);
      expect((await page.say("Go on")).text).toBe("user,user");
    },
  );

  test("a reply at the limits is whole, however it is split", async () => {
    chat.script({ text: Array.from({ length: 10_000 }, () => "0123456789") });
    expect((await open("chat").say("Hi")).text).toHaveLength(100_000);
    chat.script({ calls: Array.from({ length: 20 }, () => ({ name: "look" })) });
    expect((await open("chat").say("Hi")).text).toBe("Done.");
  });
});

describe("with the default limits", () => {
  const open = serve({ chat: ROUTES.chat }, {});

  test.each(["arguments", "calls", "line"])("endless %s fits in the server's memory", (kind) =>
    expectCleanEnd(open("chat"), kind, /limits\./),
  );
});
