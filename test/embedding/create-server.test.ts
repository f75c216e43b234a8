import { route } from "@b4run/langchain";
import { agent, graph, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient } from "@b4run/testing";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { Client } from "@langchain/langgraph-sdk";
import { Hono } from "hono";
import { describe, expect, test, vi } from "vitest";

const lookup = tool({ description: "Looks up", run: () => "found" });
const serve = (model, options = {}) =>
  createServer({
    routes: { "/chat": route(agent({ model }), { lookup }) },
    storage: memoryStorage(),
    server: { agui: { clientTools: ["/chat"] } },
    ...options,
  });
const json = (body, headers = {}) => ({
  method: "POST",
  headers: { "content-type": "application/json", ...headers },
  body: JSON.stringify(body),
});
const RUN = { route: "/chat", input: { messages: [{ role: "user", content: "Hi" }] } };

test("a call that one server issued is answered on the next, through a plain fetch handler", async () => {
  const storage = memoryStorage();
  const model = scriptedModel({ calls: [{ name: "lookup" }, { name: "pick" }] }, "Blue it is.");
  let server = await serve(model, { storage });
  const browser = new TestClient((request) => server.fetch(request), { tools: { pick: {} } });
  const { pending } = await browser.say("Pick a colour");

  await server.close();
  expect((await server.request("/readyz")).status).toBe(503);
  server = await serve(model, { storage });

  expect((await browser.answer(pending[0].id, "blue")).text).toBe("Blue it is.");
  expect(model.requests[1].messages.slice(-2).map(({ content }) => content)).toEqual(["found", "blue"]);
});

test("closing lets a run finish, then closes storage once", async () => {
  const stores = await memoryStorage().open();
  const close = vi.fn(async () => {});
  const reply = Promise.withResolvers();
  const model = scriptedModel(() => reply.promise);
  const server = await serve(model, { storage: { open: async () => ({ ...stores, close }) } });
  const turn = new TestClient(server).say("Hi");
  await expect.poll(() => model.requests.length).toBe(1);

  const closing = Promise.all([server.close(), server.close()]);
  await expect(new TestClient(server).say("Hi")).rejects.toMatchObject({ code: "shutting_down" });
  expect(close).not.toHaveBeenCalled();
  reply.resolve("Bye.");
  expect((await turn).text).toBe("Bye.");
  await closing;
  expect(close).toHaveBeenCalledOnce();
});

test("an agent is a route by itself, or with its tools", async () => {
  const model = scriptedModel("Hello.", { calls: [{ name: "lookup" }] }, "Found it.");
  const routes = { "/bare": agent({ model }), "/chat": { agent: agent({ model }), tools: { lookup } } };
  const server = await createServer({ routes, storage: memoryStorage() });
  expect((await new TestClient(server, { route: "/bare" }).say("Hi")).text).toBe("Hello.");
  expect(await new TestClient(server).say("Hi")).toMatchObject({
    calls: [{ result: "found" }],
    text: "Found it.",
  });
});

test("a graph is a route too", async () => {
  const greeter = new StateGraph(MessagesAnnotation)
    .addNode("greet", () => ({ messages: [{ role: "assistant", content: "Hello." }] }))
    .addEdge(START, "greet")
    .compile();
  const server = await createServer({ routes: { "/chat": route(graph(greeter)) }, storage: memoryStorage() });
  const browser = new TestClient(server);
  await browser.say("Hi");
  expect(browser.messages.at(-1)).toMatchObject({ role: "assistant", content: "Hello." });
});

describe.each(["", "/api/b4"])("mounted at '%s/'", (prefix) => {
  const ADA = { "x-user": "ada" };
  async function mount(model, options = {}) {
    const server = await serve(model, {
      authenticate: ({ headers }) => (headers.has("x-user") ? { id: headers.get("x-user") } : null),
      ...options,
    });
    return new Hono()
      .route(prefix || "/", server)
      .post(`${prefix}/upload`, async (c) => c.text(await c.req.text()))
      .get(`${prefix}/broken`, () => Promise.reject(new Error("Mine")))
      .get(`${prefix}/forum/threads/1/runs/2`, (c) => c.text("My run"))
      .onError((_error, c) => c.text("My error page", 500))
      .notFound((c) => c.text("My 404", 404));
  }

  test("the app's own routes meet none of b4's checks", async () => {
    const app = await mount(scriptedModel(), {
      server: { allowedHosts: ["b4.example"], agui: { limits: { bodyBytes: 4 } } },
    });
    const text = async (path, init?) =>
      (await app.request(`http://app.example${prefix}${path}`, init)).text();

    expect(await text("/upload", json("a long body", { origin: "https://other.example" }))).toBe(
      '"a long body"',
    );
    expect(await text("/broken")).toBe("My error page");
    expect(await text("/forum/threads/1/runs/2")).toBe("My run");
    expect(await text("/nothing")).toBe("My 404");
    expect(await text("/healthz")).toBe('{"ok":true}');
    expect(await text("/agui/chat")).toContain("allowedHosts");
  });

  test("b4's routes keep their checks and the shape of their errors", async () => {
    const app = await mount(scriptedModel(), {
      server: { agui: { limits: { bodyBytes: 400 } } },
      threadAccess: ({ principal }) => principal.id !== "eve",
    });
    const code = async (path, init?) => (await (await app.request(prefix + path, init)).json()).error.code;

    for (const path of ["/agui/chat", "/copilotkit/info", "/threads/t"])
      expect(await code(path)).toBe("unauthenticated");
    expect(await code("/threads", json({}))).toBe("unauthenticated");
    expect(await code("/threads", json({}, { "x-user": "eve" }))).toBe("forbidden");
    expect(await code("/threads", json({}, { ...ADA, origin: "https://other.example" }))).toBe("forbidden");
    expect(await code("/threads", json("x".repeat(500), ADA))).toBe("payload_too_large");
    for (const [method, path] of [
      ["PATCH", "/threads/t"],
      ["DELETE", "/grants/g"],
    ])
      expect(await code(path, { ...json("x".repeat(500), ADA), method })).toBe("payload_too_large");
    expect(await code("/agui/chat", { ...json({}, ADA), body: "{" })).toBe("invalid_json");
    expect(await code("/threads/t/nothing", { headers: ADA })).toBe("route_not_found");
  });

  test("a run's Location leads back to it, also the way LangGraph's SDK follows it", async () => {
    const app = await mount(scriptedModel("Hello."));
    await app.request(`${prefix}/threads`, json({ thread_id: "runs" }, ADA));
    const response = await app.request(`${prefix}/threads/runs/runs/stream`, json(RUN, ADA));
    await response.text();

    const location = response.headers.get("location");
    expect(location).toMatch(new RegExp(`^${prefix}/threads/runs/runs/[\\w-]+/stream`));
    for (const path of [location, prefix + location]) {
      expect(await (await app.request(path, { headers: ADA })).text()).toContain("Hello.");
      expect((await app.request(path)).status).toBe(401);
    }
  });

  test("LangGraph's SDK re-attaches when its stream breaks", async () => {
    const reply = Promise.withResolvers();
    const app = await mount(scriptedModel(() => reply.promise));
    async function breakFirstStream(url, init) {
      const response = await app.request(String(url), init);
      if (String(url).includes("/stream?")) reply.resolve("Hello.");
      return String(url).endsWith("/runs/stream") ? new Response("", response) : response;
    }
    const client = new Client({
      apiUrl: `http://localhost${prefix}`,
      apiKey: null,
      defaultHeaders: ADA,
      callerOptions: { fetch: breakFirstStream, maxRetries: 0 },
    });

    const { thread_id: id } = await client.threads.create();
    const parts = await Array.fromAsync(client.runs.stream(id, "/chat", { input: RUN.input }));
    expect(JSON.stringify(parts)).toContain("Hello.");
  });
});

describe("mistakes", () => {
  const model = scriptedModel();
  const chat = (options = {}, tools = {}) => ({
    routes: { "/chat": route(agent({ model, ...options }), tools) },
  });

  test.each([
    ["a reserved tool name", chat({}, { Client_x: lookup }), /"\/chat": Tool "Client_x".*B4_E1001/],
    ["a name that providers refuse", chat({}, { "look up": lookup }), /B4_E1002/],
    ["a function for a tool", chat({}, { lookup: () => 1 }), /expected tool\(.*B4_E1003/],
    ...["allow", "deny", "approve"].map((list) => [
      `an unknown name in ${list}`,
      chat({ tools: { [list]: ["lokup"] } }, { lookup }),
      new RegExp(`tools.${list}. names "lokup".*B4_E1005`),
    ]),
    ["an unknown provider", chat({ model: "acme:1" }), /model must be.*B4_E2002/],
    ["a model for a route", { routes: { "/chat": "openai:gpt-4o-mini" } }, /expected agent\(/],
    [
      "a list for the tools",
      { routes: { "/chat": { agent: agent({ model }), tools: [lookup] } } },
      /tools by name/,
    ],
    ["an id without a slash", { routes: { chat: route(agent({ model })) } }, /slash first/],
    [
      "two ids for one path",
      { routes: { "/[a]": route(agent({ model })), "/[b]": route(agent({ model })) } },
      /B4_E2003/,
    ],
    ["no routes", { routes: {} }, /B4_E2001/],
    ["no storage", { storage: undefined }, /`storage`: expected a storage/],
    ["a misspelt option", { authenticat: () => null }, /Unknown key `authenticat`/],
    ["tenants without sign-in", { tenantOf: () => "acme" }, /Add `authenticate`/],
    ["a bad value", { server: { agui: { clientToolTtlMs: 0 } } }, /server.agui.clientToolTtlMs/],
    ["a listed route that is missing", { server: { agui: { clientTools: ["/cht"] } } }, /B4_E3002/],
    ["two at once", chat({ tools: { deny: ["x"] } }, { client_a: lookup }), /B4_E1001.*\n.*B4_E1005/],
  ])("%s is named before storage opens", async (_name, options, message) => {
    const open = vi.fn();
    await expect(serve(model, Object.assign({ storage: { open } }, options))).rejects.toThrow(message);
    expect(open).not.toHaveBeenCalled();
  });
});
