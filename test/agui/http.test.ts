import { describe, expect, test } from "vitest";
import { parseSse, result, summarise, user } from "../support/agui.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { asks, useApp } from "./harness.ts";

const envelope = (fields = {}) =>
  JSON.stringify({ threadId: crypto.randomUUID(), runId: "run", messages: [user("Hi")], ...fields });
const send = (url, body, headers = {}) =>
  fetch(url, {
    method: "POST",
    body,
    duplex: "half",
    headers: { "content-type": "application/json", ...headers },
  });
const textOf = async (response) => summarise(parseSse(await response.text())).text;
const preflight = (url, origin) =>
  fetch(url, {
    method: "OPTIONS",
    headers: {
      origin,
      "access-control-request-method": "POST",
      "access-control-request-headers": "content-type,x-run-id",
    },
  });

/** The status and code of a refusal, which must have the documented shape and repeat nothing of the request. */
async function refusal(response) {
  expect(response.headers.get("content-type")).toMatch(/^application\/json/);
  const body = await response.json();
  expect(body).toEqual({
    error: { code: expect.any(String), message: expect.not.stringContaining("SECRET") },
  });
  return [response.status, body.error.code];
}

/** A body of unknown length, cut in the middle of its multi-byte characters. */
function chunked(text, size) {
  const bytes = Buffer.from(text);
  return ReadableStream.from(
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    ),
  );
}

describe("with the default settings", () => {
  const b4 = useApp({
    "src/app/chat/index.ts": agentFile({ systemPrompt: "chat" }),
    "src/app/support/billing/index.ts": agentFile({ systemPrompt: "billing" }),
    "src/app/(internal)/admin/index.ts": agentFile({ systemPrompt: "admin" }),
    "src/app/teams/all/index.ts": agentFile({ systemPrompt: "all teams" }),
    "src/app/teams/[team]/index.ts": agentFile({ systemPrompt: "one team" }),
    "src/app/teams/[team]/tools/where.ts": toolFile(
      "inputSchema: z.object({}), run: (_input, { params, routeId }) => ({ params, routeId })",
    ),
  });
  const { model } = b4;

  test.each(["healthz", "readyz"])("/%s answers", async (path) => {
    expect((await fetch(`${b4.server.url}/${path}`)).status).toBe(200);
  });

  test.each([
    ["chat", "chat"],
    ["chat/", "chat"],
    ["%2Fchat", "chat"],
    ["%2Fchat%23agent", "chat"],
    ["support/billing", "billing"],
    ["support%2Fbilling", "billing"],
    ["admin", "admin"],
    ["teams/all", "all teams"],
    ["teams/red", "one team"],
  ])("/agui/%s reaches its route", async (route, prompt) => {
    await b4.thread(route, []).say("Hi");
    expect(model.lastHistory[0]).toBe(`system: ${prompt}`);
  });

  test.each(["red", "café 1", "100%", "a%20b"])(
    "a tool is told the parameter %s and the concrete path",
    async (team) => {
      model.script({ calls: [{ name: "where" }] });
      const { results } = await b4.thread(`teams/${encodeURIComponent(team)}`, []).say("Hi");
      expect(JSON.parse(results[0].content)).toEqual({ params: { team }, routeId: `/teams/${team}` });
    },
  );

  test.each([
    "agui/SECRET",
    "agui/",
    "agui/support",
    "agui/(internal)/admin",
    "agui/teams",
    "agui/teams/red/SECRET",
    "agui/%E0%A4%A",
    "agui/__proto__",
    "SECRET",
  ])("/%s is not found", async (path) => {
    expect(await refusal(await send(`${b4.server.url}/${path}`, envelope()))).toEqual([
      404,
      "route_not_found",
    ]);
  });

  test("the reply is an event stream of plain data lines", async () => {
    const response = await send(b4.url(), envelope(), { accept: "*/*" });
    expect(response.headers.get("content-type")).toMatch(/^text\/event-stream/);
    const body = await response.text();
    expect(body).toMatch(/^(data: \{.*\}\n\n)+$/);
    expect(body).not.toContain(":null");
  });

  test.each(["", "{SECRET", '{"threadId": "SECRET"'])("the body %j is not JSON", async (body) => {
    expect(await refusal(await send(b4.url(), body))).toEqual([400, "invalid_json"]);
  });

  test.each([
    "text/plain",
    "application/x-www-form-urlencoded",
    "text/plain; application/json",
    "application/jsonp",
  ])("a body of type %s is refused", async (type) => {
    expect(await refusal(await send(b4.url(), envelope(), { "content-type": type }))).toEqual([
      415,
      "unsupported_media_type",
    ]);
  });

  const LONG = "SECRET".padEnd(257, "x");
  const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
  const withState = (json) => envelope({ state: "STATE" }).replace('"STATE"', json);

  test.each([
    ["is null", "null"],
    ["is a list", '["SECRET"]'],
    ["is text", '"SECRET"'],
    ["has no thread id", envelope({ threadId: undefined })],
    ["has an empty run id", envelope({ runId: "" })],
    ["has text for messages", envelope({ messages: "SECRET" })],
    ["has text for tools", envelope({ tools: "SECRET" })],
    ["has a number for a role", envelope({ messages: [{ id: "SECRET", role: 7 }] })],
    ["has an image with no source", envelope({ messages: [user([{ type: "image", SECRET: 1 }])] })],
    ["has a result for no call id", envelope({ messages: [result(undefined, "SECRET")] })],
    ["has a long thread id", envelope({ threadId: LONG })],
    ["has a long run id", envelope({ runId: LONG })],
    ["has a long message id", envelope({ messages: [user("Hi", LONG)] })],
    ["has a long call id", envelope({ messages: [result(LONG, "42")] })],
    ["nests 257 levels", withState(nested(256))],
    ["nests 100,000 levels", withState(nested(100_000))],
  ])("a request that %s is an invalid envelope", async (_name, body) => {
    expect(await refusal(await send(b4.url(), body))).toEqual([400, "invalid_envelope"]);
    expect(model.requests).toEqual([]);
  });

  test.each([
    [
      "ids of 256 characters",
      envelope({ threadId: LONG.slice(1), runId: LONG.slice(1), messages: [user("Hi", LONG.slice(1))] }),
    ],
    ["256 levels of nesting", withState(nested(255))],
    ["a byte order mark and CRLF", `\uFEFF${envelope()}\r\n`],
    [
      "null for what it leaves out",
      envelope({ tools: null, context: null, state: null, resume: null, forwardedProps: null }),
    ],
    [
      "a thread id that looks like SQL or a path",
      envelope({ threadId: "../'; DROP TABLE b4_checkpoints; --\0\n" }),
    ],
  ])("a request with %s is served", async (_name, body) => {
    expect(
      await textOf(await send(b4.url(), body, { "content-type": "Application/JSON; charset=utf-8" })),
    ).toBe("Done.");
  });

  test("a chunked body is read whole", async () => {
    await textOf(await send(b4.url(), chunked(`\uFEFF${envelope({ messages: [user("😀 天気")] })}`, 2)));
    expect(model.lastHistory.at(-1)).toBe("user: 😀 天気");
  });

  test.each([
    ["declared", (text) => text],
    ["chunked", (text) => chunked(text, 1 << 16)],
  ])("a %s body may be 8 MiB and no more", async (_name, encode) => {
    const sized = (bytes) => encode(envelope().padEnd(bytes));
    expect(await textOf(await send(b4.url(), sized(8 * 1024 * 1024)))).toBe("Done.");
    expect(await refusal(await send(b4.url(), sized(8 * 1024 * 1024 + 1)))).toEqual([
      413,
      "payload_too_large",
    ]);
    for (let next = 0; next < 3; next++) expect(await textOf(await send(b4.url(), envelope()))).toBe("Done.");
  });

  test("no page on another origin may call the server", async () => {
    const { headers } = await preflight(b4.url(), "http://localhost:5173");
    expect(headers.get("access-control-allow-origin")).toBeNull();
  });
});

describe("with CORS and limits configured", () => {
  const ORIGIN = "https://app.example";
  const limits = { bodyBytes: 2000, resultBytes: 4, definitionChars: 100, tools: 2, schemaDepth: 2 };
  const b4 = useApp({
    "b4.config.ts": configFile({
      server: { cors: { origin: [ORIGIN], credentials: true }, agui: { clientTools: ["/chat"], limits } },
    }),
    "src/app/chat/index.ts": agentFile(),
  });

  test("the listed origin may send the headers that its client adds, and no other origin may call", async () => {
    expect(Object.fromEntries((await preflight(b4.url(), ORIGIN)).headers)).toMatchObject({
      "access-control-allow-origin": ORIGIN,
      "access-control-allow-credentials": "true",
      "access-control-allow-headers": expect.stringContaining("x-run-id"),
    });
    expect(
      (await preflight(b4.url(), `${ORIGIN}.other.example`)).headers.get("access-control-allow-origin"),
    ).toBeNull();
  });

  test.each([
    [200, "chat", envelope()],
    [400, "chat", "{"],
    [404, "missing", envelope()],
    [413, "chat", envelope().padEnd(2001)],
  ])("the page can read a reply with status %i", async (status, route, body) => {
    const response = await send(b4.url(route), body, { origin: ORIGIN });
    await response.text();
    expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([status, ORIGIN]);
  });

  test("each limit follows the config", async () => {
    const codeFor = async (...tools) => (await b4.thread("chat", tools).say("Hi")).code;
    expect(await codeFor({ name: "a" }, { name: "b" }, { name: "c" })).toBe("client_tool_budget_exceeded");
    expect(await codeFor({ name: "a".repeat(101) })).toBe("client_tool_budget_exceeded");
    expect(await codeFor({ name: "a", parameters: { properties: { b: {} } } })).toBe("client_tool_too_deep");

    const thread = b4.thread();
    b4.model.script(asks("a"));
    await thread.say("Hi");
    expect((await thread.send(result("a", "12345"))).code).toBe("client_tool_result_too_large");
    expect((await thread.send(result("a", "1234"))).text).toBe("Done.");
  });
});
