import { tool } from "@b4run/sdk";
import { describe, expect, test } from "vitest";
import { TOOLS, UNUSABLE } from "./own-server.ts";
import { ownChild, ownHttp, startApp } from "./support.ts";

const TOKEN = "secret-token";
const UNAVAILABLE = "An MCP server is unavailable, so this run goes without its tools";
const FAILED = "A call to an MCP server failed";
const named = (...names) => names.map((name) => ({ name, inputSchema: { type: "object" } }));

describe.for([
  ["stdio", async () => ownChild({ TOKEN })],
  ["HTTP", async () => ({ url: (await ownHttp()).url, headers: { authorization: TOKEN } })],
])("over %s, it costs one call when a server", ([, start]) => {
  test("dies in the middle of it", async () => {
    const app = await startApp({ mcp: { own: await start() } });
    expect(await app.call("own_die")).toContain("The outcome is unknown");
    expect(app.warnings).toMatchObject([
      {
        message: FAILED,
        server: "own",
        tool: "die",
        reason: expect.stringMatching(/Out of memory|no answer/),
      },
    ]);
    expect(JSON.stringify(app.warnings)).not.toContain(TOKEN);
    expect(await app.call("own_whoami")).toContain(TOKEN);
  });

  test("hangs", async () => {
    const own = await start();
    const app = await startApp({ mcp: ({ props }) => ({ own: { ...own, ...props } }) });
    const before = await app.call("own_whoami");
    app.model.script({ calls: [{ name: "own_hang" }] }, "Done.");
    await app.server.run("/chat", { input: "Go", props: { timeoutMs: 50 } });
    expect(app.read()).toContain("timed out after 50 ms");
    expect(app.warnings).toMatchObject([{ message: "A tool timed out", tool: "own_hang" }]);
    expect(await app.call("own_whoami")).toBe(before);
  });

  test("returns megabytes", async () => {
    const limits = { serverResultBytes: 1_000_000 };
    const app = await startApp({ mcp: { own: await start() } }, { server: { agui: { limits } } });
    expect(await app.call("own_flood", { bytes: 2_000_000 })).toContain("larger than 1000000 bytes");
    // This one is not even read to its end.
    expect(await app.call("own_flood", { bytes: 5_000_000 })).toContain("no usable result");
    expect(app.warnings).toMatchObject([
      { message: expect.stringContaining("too large"), tool: "own_flood" },
      { message: FAILED, reason: expect.stringContaining("maximum size of 4000000 bytes") },
    ]);
    expect(await app.call("own_whoami")).toContain(TOKEN);
  });

  test("gives an error or nonsense, and the connection stays", async () => {
    const app = await startApp({ mcp: { own: await start() } });
    const before = await app.call("own_whoami");
    expect(await app.call("own_fail")).toBe("No account 4111");
    expect(app.model.requests.at(-1).messages.at(-1).isError).toBe(true);
    expect(await app.call("own_refuse")).toContain("Not on Sundays");
    expect(await app.call("own_garble")).toContain("no usable result");
    expect(app.warnings).toMatchObject([{ message: FAILED, tool: "garble" }]);
    expect(await app.call("own_whoami")).toBe(before);
  });
});

test("a tool with an unusable name or schema is left out, and named once in the log", async () => {
  const { url } = await ownHttp([...UNUSABLE, ...TOOLS]);
  const app = await startApp({ mcp: { own: { url } } });
  await app.offered();
  expect(await app.offered()).toEqual(TOOLS.map(({ name }) => `own_${name}`));
  expect(app.warnings.map(({ tool: name, reason }) => `${name}: ${reason}`)).toEqual(
    [
      "own_has space: its name",
      "xxx: its name",
      "own_no_schema: its inputSchema has the wrong form",
      "own_of_a_string: its inputSchema does not describe an object",
      "own_bad_type: its inputSchema is not valid at /properties/a",
      "own_remote_ref: its inputSchema is not valid at /properties/a",
      "own_deep: its inputSchema nests deeper",
      "own_wordy: its definition is longer",
      "own_: it has no name",
    ].map((line) => expect.stringContaining(line)),
  );
});

test("a name that is taken or reserved is left out", async () => {
  const { url } = await ownHttp(named("read", "read", "mine", "denied", "old_read"));
  const mine = tool({ description: "", run: () => "the app's own" });
  const app = await startApp(
    {
      mcp: { files: { url }, files_old: { url: `${url}?old` }, client: { url } },
      tools: { deny: ["files_denied", "files_old_*"] },
    },
    { tools: { files_mine: mine, files_denied: mine } },
  );
  expect(await app.offered()).toEqual(["files_mine", "files_read"]);
  expect(await app.call("files_mine")).toBe("the app's own");
  expect(Object.fromEntries(app.warnings.map((it) => [it.tool, it.reason]))).toMatchObject({
    files_read: "its name is taken",
    files_mine: "its name is taken",
    files_denied: "its name is taken",
    files_old_read: "its name belongs to another server",
    client_read: "its name is reserved for the browser's tools",
  });
});

test("a run has no more tools than a provider takes", async () => {
  const { url } = await ownHttp(named(...Array.from({ length: 130 }, (_, index) => `t${index}`)));
  const app = await startApp({ mcp: { own: { url } } });
  expect(await app.offered()).toHaveLength(128);
  expect(app.warnings).toMatchObject([
    { from: "own_t128", count: 2, message: expect.stringContaining("tools.allow") },
  ]);
});

test("a server that is down costs the run its tools, and no other server's", async () => {
  const [up, down, locked] = await Promise.all([ownHttp(named("a")), ownHttp(named("a")), ownHttp()]);
  locked.intercept = (_, response) => response.writeHead(401).end(`Bad token ${TOKEN}`);
  const app = await startApp({
    mcp: {
      up: { url: up.url },
      down: { url: down.url },
      locked: { url: locked.url, headers: { authorization: `Bearer ${TOKEN}` } },
      missing: { command: "no-such-mcp-server" },
    },
  });
  expect(await app.offered()).toEqual(["up_a", "down_a"]);
  down.stop();
  expect(await app.offered()).toEqual(["up_a"]);

  expect(new Set(app.warnings.map(({ message }) => message))).toEqual(new Set([UNAVAILABLE]));
  expect(Object.fromEntries(app.warnings.map((it) => [it.server, it.reason]))).toEqual({
    down: expect.stringContaining("ECONNREFUSED"),
    locked: expect.stringContaining("401"),
    missing: expect.stringContaining("ENOENT"),
  });
  expect(JSON.stringify(app.warnings)).not.toContain(TOKEN);
});

test("a server that never answers holds up one run, and is then left alone", async () => {
  const silent = Object.assign(await ownHttp(), { isSilent: true });
  const app = await startApp({ mcp: { own: { url: silent.url, connectTimeoutMs: 100 } } });
  expect([await app.offered(), await app.offered()]).toEqual([[], []]);
  expect(app.warnings).toMatchObject([
    { message: UNAVAILABLE, reason: expect.stringContaining("within connectTimeoutMs, 100 ms") },
    { message: UNAVAILABLE, reason: expect.stringContaining("left alone") },
  ]);
});

test("a list that never ends is given up", async () => {
  const own = await ownHttp();
  own.intercept = ({ id, method }, response) =>
    method === "tools/list" &&
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ jsonrpc: "2.0", id, result: { tools: [], nextCursor: "more" } }));
  const app = await startApp({ mcp: { own: { url: own.url } } });
  expect(await app.offered()).toEqual([]);
  expect(app.warnings).toMatchObject([{ reason: expect.stringContaining("more than 100 pages") }]);
});
