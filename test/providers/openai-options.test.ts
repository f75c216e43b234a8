import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { json } from "node:stream/consumers";
import { agent, memoryStorage, openai } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { TestClient } from "@b4run/testing";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";

afterEach(() => vi.unstubAllEnvs());

/** Answers every request with a 401, which is enough to see what was sent. */
async function listener(answer = (response) => response.writeHead(401).end("{}")) {
  const seen = [];
  const server = createHttpServer((request, response) => {
    void json(request).then((body) => {
      seen.push({ url: request.url, headers: request.headers, body });
      return answer(response);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { seen, url: `http://127.0.0.1:${server.address().port}` };
}

async function ask(options) {
  const logs = [];
  const log = (fields) => logs.push(fields);
  const logger = { info() {}, warn: log, error: log };
  const server = await createServer({
    routes: { "/chat": agent(options) },
    storage: memoryStorage(),
    logger,
  });
  onTestFinished(() => server.close());
  const reply = await new TestClient(server).say("My private words").catch((error) => error);
  return { reply, logs };
}

const APIS = [
  ["chat", "/chat/completions"],
  ["responses", "/responses"],
];

test.each(APIS)("on %s, the environment's key never goes to a baseUrl given in code", async (api) => {
  const { seen, url } = await listener();
  vi.stubEnv("OPENAI_API_KEY", "sk-secret");
  vi.stubEnv("OPENAI_BASE_URL", `${url}/v1`);
  await ask({ model: openai("m", { api, baseUrl: `${url}/v1` }) });
  await ask({ model: openai("m", { api, baseUrl: `${url}/v1`, apiKey: "sk-own" }) });
  await ask({ model: openai("m", { api }) });
  expect(seen.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    "Bearer sk-own",
    "Bearer sk-secret",
  ]);
});

test.each(APIS)(
  "on %s, the query, headers and body are sent, and the request stays out of the log",
  async (api, path) => {
    const { seen, url } = await listener();
    const options = { headers: { "Api-Key": "k", absent: undefined }, body: { service_tier: "flex" } };
    const { logs } = await ask({
      model: openai("m", { api, baseUrl: `${url}/v1/?api-version=2024-10-21`, ...options }),
    });
    expect(seen).toMatchObject([
      {
        url: `/v1${path}?api-version=2024-10-21`,
        headers: { "api-key": "k" },
        body: { model: "m", service_tier: "flex" },
      },
    ]);
    expect(logs).toMatchObject([{ outcome: "model_error" }]);
    expect(JSON.stringify(logs)).not.toContain("private words");
  },
);

test.each(APIS)("on %s, a redirect is not followed", async (api) => {
  const elsewhere = await listener();
  const { seen, url } = await listener((response) =>
    response.writeHead(307, { location: elsewhere.url }).end(),
  );
  await ask({ model: openai("m", { api, baseUrl: url, headers: { "api-key": "k" } }) });
  expect([seen.length > 0, elsewhere.seen]).toEqual([true, []]);
});

test.each(APIS)("on %s, a password in the address is sent as a header", async (api) => {
  const { seen, url } = await listener();
  await ask({ model: openai("m", { api, baseUrl: url.replace("//", "//bob:p%40ss@") }) });
  expect(seen[0].headers.authorization).toBe(`Basic ${btoa("bob:p@ss")}`);
});

test("a refusal that quotes a user's words costs other threads no setting", async () => {
  const { seen, url } = await listener((response) =>
    seen.at(-1).body.stream_options
      ? response.writeHead(422).end('{"loc":"stream_options","input":"what temperature is it?"}')
      : response.end('data: {"choices":[{"delta":{"content":"Hot"},"finish_reason":"stop"}]}\n\n'),
  );
  const routes = {
    "/chat": agent({ model: openai("m", { baseUrl: url }), modelSettings: { temperature: 0 } }),
  };
  const server = await createServer({
    routes,
    storage: memoryStorage(),
    logger: { info() {}, warn() {}, error() {} },
  });
  onTestFinished(() => server.close());
  for (const text of ["One", "Two"]) expect((await new TestClient(server).say(text)).text).toBe("Hot");
  expect(seen.map(({ body }) => body.temperature)).toEqual([0, undefined, undefined, 0]);
});

test("comments keep a call alive, but not for ever", async () => {
  const { url } = await listener((response) => {
    const timer = setInterval(() => response.write(": thinking\n\n"), 20);
    response.writeHead(200).on("close", () => clearInterval(timer));
  });
  const { logs } = await ask({ model: openai("m", { baseUrl: url }), modelTimeoutMs: 300 });
  expect(logs).toMatchObject([{ outcome: "model_error", durationMs: expect.toSatisfy((ms) => ms >= 1400) }]);
});

test.each([
  [{ model: openai("m", { baseURL: "http://localhost" }) }, /openai\(\) has a wrong option.*baseURL/],
  [{ model: openai("m", { baseUrl: "localhost:1" }) }, /baseUrl must be an http/],
  [{ model: openai("m", { baseUrl: " " }) }, /empty baseUrl/],
  [{ model: openai("m", { baseUrl: "https://api.openai.com/v1" }) }, /Give it an apiKey/],
  [{ model: openai("m", { apiKey: "k", headers: { "x-user": "a\nb" } }) }, /header, "x-user"/],
  [
    { model: openai("m", { apiKey: "k", headers: { Expect: "100-continue" } }) },
    /"Expect", that is the connection's/,
  ],
  [{ model: [] }, /expected a model/],
  [{ model: { specificationVersion: "v2", doStream() {} } }, /provider interface v2/],
  [{ model: "openai:m", modelSettings: { maxTokens: 1 } }, /Unknown key `modelSettings.maxTokens`/],
])("the boot names the mistake in %j", async (options, message) => {
  vi.stubEnv("OPENAI_API_KEY", "sk-secret");
  await expect(ask(options)).rejects.toThrow(message);
});
