import { join } from "node:path";
import { App } from "@b4run/core/setup";
import { memoryStorage } from "@b4run/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { asks, useApp } from "../agui/harness.ts";
import { result } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { agentFile, configFile } from "../support/sources.ts";
import { lapse, startRun } from "./contract/fixtures.ts";
import { call, open } from "./targets.ts";

const DAY = 86_400_000;
const storesOf = ({ dir }: TestApp) =>
  open({ from: "@b4run/sqlite-storage", factory: "sqliteStorage", options: { dir: join(dir, ".b4") } });
const idsIn = async (calls, threadId = "t") =>
  (await calls.listForThread(threadId)).map(({ toolCallId }) => toolCallId);

async function prune(storage, config = {}) {
  const app = new App({ part: "The config", renameTool: "" });
  app.setConfig({ file: "b4.config.ts", value: config });
  return (await app.operate(storage)).prune();
}

async function settled(calls, id, ageMs) {
  await calls.issue(call(id));
  await calls.voidOutstanding("t", [id]);
  await calls.settle("t", [id], Date.now() - ageMs);
}

const b4 = useApp({
  "b4.config.ts": configFile({
    server: { agui: { clientTools: ["/chat"], clientToolTtlMs: 5000, toolCallRetentionMs: 1 } },
  }),
  "src/app/chat/index.ts": agentFile(),
});

test("a server prunes an answered call by itself, and resending its result stays harmless", async () => {
  const { calls } = await storesOf(b4.app);
  const [waiting, thread] = [await b4.parked(), await b4.parked()];
  await thread.send(result("a", "42"));
  await expect.poll(() => idsIn(calls, thread.threadId)).toEqual([]);
  expect(await idsIn(calls, waiting.threadId)).toEqual(["a"]);

  b4.model.script(asks("a"));
  await thread.send(result("a", "43"));
  expect(b4.model.requests).toEqual([]);
  expect((await thread.say("Again")).pending).toEqual([expect.not.stringMatching(/^a$/)]);
  expect(b4.model.lastHistory.filter((line) => line.startsWith("tool"))).toEqual(["tool: 42"]);
});

test("b4 prune removes all that is over a week old, however much, and says what it removed", async () => {
  await using app = new TestApp({ "src/app/chat/index.ts": agentFile() });
  const stores = await storesOf(app);
  for (let index = 0; index < 1100; index++) await settled(stores.calls, `old ${index}`, 8 * DAY);
  await settled(stores.calls, "recent", 6 * DAY);
  await stores.calls.issue(call("outstanding"));
  await lapse(stores.leases, await startRun(stores));

  const { code, stdout } = await app.run(["prune"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/settled call records +1100\n.*ended runs +0\nlapsed leases +1\n/);
  expect(await idsIn(stores.calls)).toEqual(["recent", "outstanding"]);
});

test("records are pruned from the config's own call store, and never sooner than the TTL", async () => {
  const { calls } = await memoryStorage().open();
  await settled(calls, "past the TTL", 3 * DAY);
  await settled(calls, "within the TTL", DAY);
  const agui = { clientToolStore: calls, clientToolTtlMs: 2 * DAY, toolCallRetentionMs: 1 };

  await prune(memoryStorage(), { server: { agui } });
  expect(await idsIn(calls)).toEqual(["within the TTL"]);
});

test("the events of an ended run stay for a minute", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const storage = memoryStorage();
  const stores = await storage.open();
  const lease = await startRun(stores);
  await stores.events.append(lease, { sequence: 0, body: "{}" });
  await stores.leases.release(lease);

  vi.setSystemTime(Date.now() + 59_000);
  expect(await prune(storage)).toMatchObject({ eventBatches: 0 });
  vi.setSystemTime(Date.now() + 2000);
  expect(await prune(storage)).toMatchObject({ eventBatches: 1 });
});
