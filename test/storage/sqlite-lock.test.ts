// A run's lease and its first step are one transaction, so the file is locked between them.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { agent, createMemoryClientToolCallStore, graph, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { scriptedModel, TestClient } from "@b4run/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { commitsIn } from "../../packages/sqlite-storage/test/commits.ts";
import { inTurn, says } from "../graphs/served.ts";
import { postTo, user } from "../support/agui.ts";
import { newFolder } from "./targets.ts";

/** Each request comes to a server at rest, as a lease with company is committed before it is answered. */
async function serve(dir, options) {
  const server = await createServer({ storage: sqliteStorage({ dir }), ...options });
  onTestFinished(() => server.close());
  const fetch = async (request) => (await sleep(50), server.fetch(request));
  return { fetch, request: (path, init) => fetch(new Request(`http://localhost${path}`, init)) };
}

function anotherProcessCanWrite(dir) {
  const script = `new (require("node:sqlite").DatabaseSync)(process.argv[1]).exec("BEGIN IMMEDIATE")`;
  return spawnSync(process.execPath, ["-e", script, join(dir, "threads.sqlite")]).status === 0;
}

test.each([
  ["an agent", () => agent({ model: scriptedModel("1", "2", "3", "4") })],
  ["a graph", () => graph(inTurn({ reply: () => says("Hello") }).compile())],
])("a lone run of %s takes two commits", async (_name, route) => {
  const dir = newFolder();
  const server = await serve(dir, { routes: { "/chat": route() } });
  const counts = [];
  for (const threadId of ["a", "b", "c", "d"]) {
    const before = commitsIn(dir);
    expect((await postTo(server, { threadId, messages: [user("Hi")] })).last.type).toBe("RUN_FINISHED");
    counts.push(commitsIn(dir) - before);
  }
  // Not all, since the server's timed work commits too.
  expect(counts.filter((it) => it === 2).length).toBeGreaterThanOrEqual(3);
});

/** Each calls `probe` from one kind of an app's code. */
const APPS = {
  "a hook": (probe) => ({ hooks: { onMessage: () => void probe() } }),
  quotas: (probe) => ({ quotas: () => (probe(), []) }),
  "a call store": (probe) => {
    const store = createMemoryClientToolCallStore();
    const listForThread = (...args) => (probe(), store.listForThread(...args));
    return { server: { agui: { clientToolStore: { ...store, listForThread } } } };
  },
  "a function of the run": (probe) => ({ shape: { systemPrompt: () => (probe(), "Be brief.") } }),
  "a tool and its rule": (probe) => ({ inTool: probe }),
};

test.each(Object.keys(APPS))("the file is not locked while it runs %s", async (kind) => {
  const dir = newFolder();
  const found = [];
  const { shape, inTool, ...config } = APPS[kind](() => found.push(anotherProcessCanWrite(dir)));
  const pay = tool({
    description: "Pay",
    inputSchema: z.object({}),
    approval: { when: () => (inTool?.(), true) },
    run: () => (inTool?.(), "paid"),
  });
  const model = scriptedModel({ calls: [{ name: "pay" }] }, "Paid.");
  const routes = { "/chat": { agent: agent({ model, ...shape }), tools: { pay } } };
  const page = new TestClient(await serve(dir, { routes, ...config }));

  await page.say("Pay");
  expect((await page.decide("once")).text).toBe("Paid.");
  expect(new Set(found)).toEqual(new Set([true]));
});

test("the file is not locked while a policy is asked again, of a thread that a rival has just made", async () => {
  const dir = newFolder();
  const found = [];
  const say = () => postTo(server, { threadId: "t", messages: [user("Hi")] });
  let hasRival = false;
  const server = await serve(dir, {
    routes: { "/chat": agent({ model: scriptedModel("First", "Second") }) },
    authenticate: () => ({ id: "ada" }),
    async threadAccess({ action }) {
      if (action !== "create") found.push(anotherProcessCanWrite(dir));
      if (hasRival) return true;
      hasRival = true;
      return (await say()).text === "First";
    },
  });

  expect((await say()).text).toBe("Second");
  expect(new Set(found)).toEqual(new Set([true]));
});
