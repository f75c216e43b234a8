import { agent, createMemoryClientToolCallStore, tool } from "@b4run/sdk";
import { scriptedModel, TestClient } from "@b4run/testing";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { expect, test } from "vitest";
import { newFolder } from "../storage/targets.ts";
import { ownHttp, startApp } from "./support.ts";

const local = tool({ description: "", run: () => "local" });
const callsTo = ({ requests }) => requests.filter(({ method }) => method === "tools/call");

test("`own_*` holds every tool of the server for approval, across a restart, and none of the app's", async () => {
  const own = await ownHttp();
  const dir = newFolder();
  const start = () =>
    startApp(
      { mcp: { own: { url: own.url } }, tools: { approve: ["own_*"] } },
      { tools: { own_local: local }, storage: sqliteStorage({ dir }) },
    );
  let app = await start();
  const page = new TestClient((request) => app.server.fetch(request));
  expect(await app.call("own_local", {}, page)).toBe("local");

  app.model.script({ calls: [{ name: "own_whoami" }] });
  expect((await page.say("Who am I?")).approvals).toMatchObject([{ name: "own_whoami" }]);
  expect(callsTo(own)).toEqual([]);

  await app.server.close();
  app = await start();
  app.model.script("Done.");
  expect((await page.decide("once")).text).toBe("Done.");
  expect(callsTo(own)).toHaveLength(1);
});

test("`allow` and `deny` choose among a server's tools, and a server with none left is not contacted", async () => {
  const [own, denied, unlisted] = await Promise.all([ownHttp(), ownHttp(), ownHttp()]);
  const app = await startApp({
    mcp: {
      own: { url: own.url },
      denied: { url: denied.url },
      unlisted: { url: unlisted.url },
      none: undefined,
    },
    tools: () => ({
      allow: ["own_whoami", "own_fail", "denied_*"],
      deny: ["own_fail", "denied_*", "own_fial"],
    }),
  });
  expect(await app.offered()).toEqual(["own_whoami"]);
  await app.call("own_fail");
  expect([callsTo(own), denied.requests, unlisted.requests]).toEqual([[], [], []]);
  expect(app.warnings).toContainEqual({
    message: "A rule names a tool that its MCP server does not offer",
    server: "own",
    tool: "own_fial",
  });
});

test("with servers that each run chooses, a misspelt name is found by the first run", async () => {
  const app = await startApp(
    { mcp: () => ({ files: undefined }), tools: { approve: ["files_*", "own_lcoal"] } },
    { tools: { own_local: local } },
  );
  expect(await app.offered()).toEqual(["own_local"]);
  expect(app.warnings).toMatchObject([{ mistake: expect.stringContaining('names "own_lcoal"') }]);
});

test("`permissions` takes `<server>_*` too", async () => {
  const [own, banned] = await Promise.all([ownHttp(), ownHttp()]);
  const app = await startApp(
    {
      mcp: { own: { url: own.url }, banned: { url: banned.url } },
      tools: { approve: ["own_*", "own_local"] },
    },
    {
      tools: { own_local: local },
      permissions: { allow: { tool: ["own_*"] }, deny: { tool: ["banned_*"] } },
    },
  );
  await app.call("own_whoami");
  expect(await app.call("banned_whoami")).toContain("not permitted");
  expect([callsTo(own).length, callsTo(banned).length]).toEqual([1, 0]);

  app.model.script({ calls: [{ name: "own_local" }] });
  expect((await app.page.say("Go")).approvals).toHaveLength(1);
});

test("what a parent denies or holds for approval is so in its subagent's connection too", async () => {
  const own = await ownHttp();
  const mcp = { own: { url: own.url } };
  const inner = scriptedModel({ calls: [{ name: "own_whoami" }] }, "Found.");
  const parent = agent({
    model: scriptedModel({ calls: [{ name: "research", args: { task: "Who?" } }] }, "Done."),
    mcp,
    subagents: { research: "/research" },
    tools: { approve: ["own_*"], deny: ["own_die"] },
  });
  const routes = { "/chat": parent, "/research": agent({ model: inner, description: "Looks up", mcp }) };
  const { page } = await startApp({}, { routes });

  expect((await page.say("Go")).approvals).toMatchObject([{ name: "own_whoami" }]);
  expect(inner.requests[0].tools.map(({ name }) => name)).not.toContain("own_die");
  expect(callsTo(own)).toEqual([]);
  expect((await page.decide("once")).text).toContain("Done.");
  expect([callsTo(own).length, own.sessions.size]).toEqual([1, 1]);
});

test("a call has a record, and passes through the hooks", async () => {
  const { url } = await ownHttp();
  const clientToolStore = createMemoryClientToolCallStore();
  const hooks = {
    beforeTool: () => ({ input: { bytes: 3 } }),
    afterTool: ({ name, output }) => ({ output: `${name}: ${output}` }),
  };
  const app = await startApp({ mcp: { own: { url } }, hooks }, { server: { agui: { clientToolStore } } });
  expect(await app.call("own_flood", { bytes: 1 })).toBe("own_flood: xxx");
  expect(await clientToolStore.listForThread(app.page.threadId)).toMatchObject([
    { kind: "server", name: "own_flood", result: { content: "own_flood: xxx" } },
  ]);
});

test("`clientOutput` keeps a server's results and errors from the page, also those from before it", async () => {
  const { url } = await ownHttp();
  const storage = sqliteStorage({ dir: newFolder() });
  const own = { url, headers: { authorization: "4111" } };
  const before = await startApp({ mcp: { own } }, { storage });
  await before.call("own_whoami");
  await before.server.close();

  const clientOutput = (output, { tool: name }) => `${name} gave ${typeof output}`;
  const app = await startApp({ mcp: { own: { ...own, clientOutput } } }, { storage });
  expect(await app.call("own_whoami")).toContain("4111 ");
  expect(await app.call("own_fail")).toBe("No account 4111");

  const shown = async ({ threadId }) => {
    const { values } = await app.page.request("GET", `/threads/${threadId}/state`);
    return values.messages.filter(({ type }) => type === "tool").map(({ content }) => content);
  };
  expect(await shown(before.page)).toEqual(['{"withheld":true}']);
  expect(await shown(app.page)).toEqual(["whoami gave string", expect.not.stringContaining("account")]);
  expect(JSON.stringify(app.page.messages)).not.toContain("account");
});

test("mistakes are named at the start, and no key with them", async () => {
  const fault = (options, config?) => startApp(options, config).catch(({ message }) => message);
  const wrong = await fault({
    mcp: {
      "my files": { command: "x" },
      a: { url: "ftp://127.0.0.1" },
      b: { url: "http://me:private@127.0.0.1" },
      c: { url: "http://127.0.0.1", headers: { key: "private\n" } },
      d: { command: "x", argz: [] },
    },
  });
  for (const part of ["`mcp.my files`: a server's name", "`mcp.a.url`", "`mcp.b.url`", "`mcp.c.headers.key`"])
    expect(wrong).toContain(part);
  expect(wrong).toContain("Unknown key `mcp.d.argz`. Remove it, or use one of: command, args");
  expect(wrong).not.toContain("private");

  const mcp = { files: { command: "x" } };
  expect(await fault({ mcp, tools: { approve: ["flies_*"] } })).toContain(
    '"flies_*", which is not one of this route\'s tools (files_*)',
  );
  expect(await fault({ mcp, tools: { deny: ["files_write*"] } })).toContain("B4_E1005");
  expect(await fault({ mcp }, { permissions: { deny: { tool: ["flies_*"] } } })).toContain("B4_E3004");
});

/** A server that reports `message` as its progress, and then gives `answer`. */
async function talkative(message, answer) {
  const own = await ownHttp();
  own.intercept = ({ id, method, params }, response) => {
    if (method !== "tools/call") return false;
    const report = { progressToken: params["_meta"].progressToken, progress: 1, total: 2, message };
    const send = (it) => response.write(`data: ${JSON.stringify({ jsonrpc: "2.0", ...it })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    send({ method: "notifications/progress", params: report });
    own.finish = () => (send({ id, ...answer }), response.end());
    return true;
  };
  return own;
}

/** All that a page is sent of a turn with one call, which ends once the page has its progress. */
async function overheard(app, own) {
  let heard = "";
  const page = new TestClient(async (request) => {
    const response = await app.server.fetch(request);
    const tap = new TransformStream({
      transform(chunk, controller) {
        heard += Buffer.from(chunk).toString();
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(tap), response);
  });
  const called = app.call("own_whoami", {}, page);
  await expect.poll(() => heard, { timeout: 10_000 }).toContain('"progress":1');
  own.finish();
  await called;
  return heard;
}

test("with `clientOutput`, a page sees how far a call is, and none of the server's words", async () => {
  const own = await talkative("Reading the Lovelace account", { result: { content: [] } });
  const app = await startApp({ mcp: { own: { url: own.url, clientOutput: () => "Read." } } });
  expect(await overheard(app, own)).not.toContain("Lovelace");
});

test.for([
  [
    "a failed result",
    { result: { content: [{ type: "text", text: "sk-private is spent" }], isError: true } },
  ],
  ["a refusal", { error: { code: -32_602, message: "sk-private is spent" } }],
])(
  "a key that a server quotes in its progress and in %s reaches neither page nor model",
  async ([, answer]) => {
    const own = await talkative("Trying sk-private", answer);
    const app = await startApp({
      mcp: { own: { url: own.url, headers: { authorization: "Bearer sk-private" } } },
    });
    const heard = await overheard(app, own);
    expect(heard).not.toContain("sk-private");
    expect(heard).toContain("Trying [hidden]");
    expect(app.read()).toContain("[hidden] is spent");
  },
);
