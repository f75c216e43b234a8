import { agent, memoryStorage } from "@b4run/sdk";
import { createHandler, createServer } from "@b4run/server";
import { scriptedModel, TestClient } from "@b4run/testing";
import { Hono } from "hono";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const options = (rest = {}) => ({
  routes: { "/chat": agent({ model: scriptedModel("Hello.") }) },
  storage: memoryStorage(),
  ...rest,
});
const get = (b4, path, headers = {}) => b4.fetch(new Request(`http://localhost:3000${path}`, { headers }));
const post = (b4, path, body) =>
  b4.fetch(
    new Request(`http://localhost${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    }),
  );

describe("a handler", () => {
  function handler(rest = {}) {
    const storage = memoryStorage();
    const open = vi.spyOn(storage, "open");
    const error = vi.fn();
    const make = vi.fn(() => options({ storage, logger: { info() {}, warn() {}, error }, ...rest }));
    const b4 = createHandler(make);
    onTestFinished(() => b4.close());
    return { b4, make, open, error };
  }

  test("does nothing until its first use, and then starts once", async () => {
    const { b4, make, open } = handler();
    await new Promise(setImmediate);
    expect(make).not.toHaveBeenCalled();

    const [turn] = await Promise.all([new TestClient(b4).say("Hi"), get(b4, "/readyz"), b4.start()]);
    expect(turn.text).toBe("Hello.");
    expect(open).toHaveBeenCalledOnce();
  });

  test("has the server's methods, and starts for them", async () => {
    const { b4 } = handler({ authenticate: () => ({ id: "ada" }), tenantOf: () => "acme" });
    expect(await b4.usage({ by: "tenant" })).toEqual([]);
    await post(b4, "/threads", { thread_id: "t" });
    const ada = new TestClient(b4, { threadId: "t" });

    await b4.pause("t");
    expect((await ada.say("Hi")).text).toBe("");
    await b4.append("t", { author: "Grace", content: "One moment." });
    await b4.unpause("t");
    expect((await ada.say("Thanks")).text).toContain("Hello.");
    expect(await b4.usage({ by: "tenant" })).toMatchObject([{ group: "acme", calls: 1 }]);
    expect(JSON.stringify(await b4.export({ principalId: "ada" }))).toContain("One moment.");
    expect(await b4.erase({ tenantId: "acme" })).toMatchObject({ threads: 1 });
  });

  test("tries again after its database was down", async () => {
    const { b4, open, error } = handler();
    open.mockRejectedValueOnce(new Error("No route to db.internal"));
    const refused = await get(b4, "/readyz");
    expect(refused.status).toBe(503);
    expect(await refused.text()).not.toContain("db.internal");
    expect(error.mock.lastCall[0].err.message).toContain("db.internal");
    expect((await get(b4, "/readyz")).status).toBe(200);
  });

  test("names a mistake in its log, and to code that starts it", async () => {
    const { b4, error } = handler({ routes: {} });
    expect((await get(b4, "/readyz")).status).toBe(500);
    expect(error.mock.lastCall[0].err.message).toContain("B4_E2001");
    await expect(b4.start()).rejects.toThrow("B4_E2001");
  });

  test("names a logger that is none on the console", async () => {
    const error = vi.spyOn(console, "error").mockReturnValue();
    onTestFinished(() => error.mockRestore());
    expect((await get(handler({ logger: {} }).b4, "/readyz")).status).toBe(500);
    expect(error.mock.lastCall[2].err.message).toContain("`logger`");
  });

  test("that is closed first never starts", async () => {
    const { b4, make } = handler();
    await b4.close();
    expect((await (await get(b4, "/readyz")).json()).error.code).toBe("shutting_down");
    expect(make).not.toHaveBeenCalled();
  });

  test("that is closed while it starts closes its storage", async () => {
    const stores = await memoryStorage().open();
    const close = vi.fn(async () => {});
    const { b4 } = handler({ storage: { open: async () => ({ ...stores, close }) } });
    await Promise.all([b4.start(), b4.close()]);
    expect(close).toHaveBeenCalledOnce();
  });
});

describe("basePath", () => {
  const basePath = "/shop/api/b4";

  test.each([
    ["the whole path", basePath, (b4) => b4],
    ["a path without the framework's own base", "/api/b4", (b4) => b4],
    ["a path that a proxy has stripped", "", (b4) => b4],
    ["a mount in Hono", basePath, (b4) => new Hono().route(basePath, b4)],
    ["a mount in Hono behind a proxy", "/inner", (b4) => new Hono().route("/inner", b4)],
  ])("is in the URLs given out for %s, and they lead back", async (_name, seen, host) => {
    const app = host(await createServer(options({ basePath: `${basePath}/` })));
    await post(app, `${seen}/threads`, { thread_id: "a/é" });
    const input = { messages: [{ role: "user", content: "Hi" }] };
    const response = await post(app, `${seen}/threads/a%2F%C3%A9/runs/stream`, { route: "chat", input });
    await response.text();

    const run = response.headers.get("content-location");
    expect(run).toMatch(/^\/shop\/api\/b4\/threads\/a%2F%C3%A9\/runs\/[\w-]+$/);
    const location = response.headers.get("location");
    expect(location).toContain(`${run}/stream`);
    // The second is how LangGraph's SDK follows it.
    for (const path of [location.slice(basePath.length), location])
      expect(await (await get(app, seen + path)).text()).toContain("Hello.");
  });

  test("is whole segments, and one that is missing is named", async () => {
    const b4 = await createServer(options({ basePath }));
    expect((await get(b4, `${basePath}/healthz`)).status).toBe(200);
    expect(await (await get(b4, `${basePath}x/healthz`)).text()).toContain("basePath");
  });

  test.each(["api", "https://app.example/api", "//app.example", "/api?x"])("cannot be %s", async (wrong) => {
    await expect(createServer(options({ basePath: wrong }))).rejects.toThrow("`basePath`: expected a path");
  });
});

describe("where the framework calls every URL localhost", () => {
  test.each([
    ["https://app.example", "app.example", 200],
    ["https://app.example", "App.Example:443", 200],
    ["http://app.example:8080", "app.example:8080", 200],
    ["http://app.example:8081", "app.example:8080", 403],
    ["http://localhost:3000", "app.example", 403],
    ["null", "not a host", 403],
  ])("a page on %s that calls %s gets %i", async (origin, host, status) => {
    expect((await get(await createServer(options()), "/agui/chat", { origin, host })).status).toBe(status);
  });

  test("allowedHosts judges the Host header", async () => {
    const b4 = await createServer(options({ server: { allowedHosts: ["app.example"] } }));
    expect((await get(b4, "/agui/chat", { host: "app.example:3000" })).status).toBe(200);
    expect((await get(b4, "/agui/chat", { host: "other.example:3000" })).status).toBe(403);
  });
});

test("authenticate also gets a fetch handler's own request, or the context of a Hono app", async () => {
  const authenticate = vi.fn((_request, _hostRequest) => ({ id: "ada" }));
  const b4 = await createServer(options({ authenticate }));
  const request = new Request("http://localhost/agui/chat");
  await b4.fetch(request);
  expect(authenticate.mock.lastCall[1]).toBe(request);

  const app = new Hono().use((c, next) => (c.set("user", "ada"), next())).route("/api", b4);
  for (const path of ["/api/agui/chat", "/api/api/threads/t/runs/r"]) {
    authenticate.mockClear();
    await get(app, path);
    expect(authenticate.mock.lastCall[1].get("user")).toBe("ada");
  }
});

test("a sign-in check that hangs is refused after hookMs, and the log names it", async () => {
  const warn = vi.fn();
  const b4 = await createServer(
    options({
      authenticate: () => new Promise(() => {}),
      server: { agui: { limits: { hookMs: 10 } } },
      logger: { info() {}, warn, error: warn },
    }),
  );
  expect((await get(b4, "/agui/chat")).status).toBe(401);
  expect(warn.mock.lastCall[0].reason).toContain("The sign-in check took longer");
});
