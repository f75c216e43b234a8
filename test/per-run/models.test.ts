import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { createAnthropic } from "@ai-sdk/anthropic";
import { openai } from "@b4run/sdk";
import { scriptedModel } from "@b4run/testing";
import { ChatAnthropic } from "@langchain/anthropic";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { newLessons } from "../../packages/models/src/lessons.ts";
import { AnthropicStandIn } from "../support/anthropic-stand-in.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { ResponsesStandIn } from "../support/responses-stand-in.ts";
import { serve } from "./app.ts";

afterEach(() => vi.unstubAllEnvs());

const model = "claude-test";
const providers = new Map();

test.for([
  [
    "openai()",
    OpenAiStandIn,
    (url, apiKey) => openai("m", { baseUrl: `${url}/v1`, apiKey, body: { user: crypto.randomUUID() } }),
  ],
  [
    "a LangChain instance",
    AnthropicStandIn,
    (url, apiKey) => new ChatAnthropic({ model, anthropicApiUrl: url, apiKey }),
  ],
  [
    "an AI SDK model",
    AnthropicStandIn,
    (url, apiKey) => {
      if (!providers.has(apiKey)) providers.set(apiKey, createAnthropic({ baseURL: `${url}/v1`, apiKey }));
      return providers.get(apiKey)(model);
    },
  ],
])(
  "%s that is made for each run is skipped after an outage, for that key alone",
  async ([, StandIn, make]) => {
    await using provider = await new StandIn().start();
    provider.script({ error: { status: 503 } });
    const { as } = await serve({
      model: ({ tenantId }) => [make(provider.url, tenantId), scriptedModel("Fallback")],
    });
    const texts = [];
    for (const who of ["ann@acme", "ann@zeta", "bob@acme"]) texts.push((await as(who).say("Hi")).text);
    expect([texts, provider.requests.length]).toEqual([["Fallback", "Done.", "Fallback"], 2]);
  },
);

test("the switch to the Responses API outlasts the run that made it", async () => {
  class ResponsesOnly extends ResponsesStandIn {
    findViolation(body, request) {
      return request.url.endsWith("/responses") ? undefined : "Use /v1/responses instead.";
    }
  }
  await using provider = await new ResponsesOnly().start();
  const { as } = await serve({ model: () => openai("m", { baseUrl: `${provider.url}/v1` }) });
  for (const text of ["One", "Two"]) expect((await as().say(text)).text).toBe("Done.");
  expect(provider.heads.map(({ url }) => url)).toEqual([
    "/v1/chat/completions",
    "/v1/responses",
    "/v1/responses",
  ]);
});

test("a refused setting is learnt once, and costs no tenant a value that the model takes", async () => {
  await using provider = await new OpenAiStandIn().start();
  const error = { status: 400, message: "Unsupported value: 'reasoning_effort' does not support 'max'." };
  provider.respondWith(({ reasoning_effort }) =>
    reasoning_effort === "max" ? { error } : { text: "Done." },
  );
  const { as } = await serve({
    model: () => openai("m", { baseUrl: `${provider.url}/v1` }),
    modelSettings: ({ tenantId }) => ({ reasoningEffort: tenantId }),
  });
  for (const who of ["ann@max", "ann@low", "bob@max"]) await as(who).say("Hi");
  expect(provider.requests.map((body) => body.reasoning_effort)).toEqual([
    "max",
    undefined,
    "low",
    undefined,
  ]);
});

test.for([
  ["chat", OpenAiStandIn, false],
  ["chat", OpenAiStandIn, true],
  ["responses", ResponsesStandIn, true],
])("runs on %s share their connections (%#)", async ([api, StandIn, hasProxy]) => {
  await using provider = await new StandIn().start();
  // Loopback goes around the proxy, but through the pool that was made for it.
  for (const name of ["http_proxy", "HTTP_PROXY"]) vi.stubEnv(name, hasProxy ? provider.url : "");
  vi.stubEnv("no_proxy", "127.0.0.1");
  const sockets = [];
  const onSocket = ({ socket }) => sockets.push(socket);
  subscribe("net.server.socket", onSocket);
  onTestFinished(() => void unsubscribe("net.server.socket", onSocket));

  const { as } = await serve({
    model: ({ tenantId: apiKey }) => openai("m", { api, baseUrl: `${provider.url}/v1`, apiKey }),
  });
  for (const org of ["a", "b", "c", "d", "e"]) expect((await as(`ann@${org}`).say("Hi")).text).toBe("Done.");
  expect(sockets.length).toBeOneOf([1, 2]);
});

test("a model that takes no tools refuses a run with client tools", async () => {
  const textOnly = { stream() {}, _llmType: () => "plain" };
  const { as } = await serve({ model: () => textOnly }, { agui: { clientTools: ["/chat"] } });
  expect((await as().say("Hi", { tools: [{ name: "pick" }] })).code).toBe("client_tools_not_supported");
});

test("what is learnt does not grow with the tenants, and what is in use stays", () => {
  const lessons = newLessons();
  const keys = Array.from({ length: 30_000 }, (_, index) => `tenant ${index}`);
  for (const key of keys) {
    lessons.set(key, true);
    lessons.get(keys[0]);
  }
  const kept = keys.filter((key) => lessons.has(key));
  expect(kept.length).toBeLessThanOrEqual(20_000);
  expect([kept[0], kept.at(-1)]).toEqual([keys[0], keys.at(-1)]);
});
