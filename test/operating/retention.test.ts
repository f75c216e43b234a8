import { App } from "@b4run/core/setup";
import { memoryStorage } from "@b4run/sdk";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { user } from "../support/agui.ts";
import { ASK, DANA, deciding, heldStep, REFUND, startApp } from "./support.ts";

const HOUR = 3_600_000;
const pass = (ms: number) => vi.setSystemTime(Date.now() + ms);
beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

/** A server that keeps everything, and `b4 prune` on its storage with an hour's retention. */
async function setUp(server = {}) {
  const storage = memoryStorage();
  const app = await startApp({ storage, server, threadAccess: () => true });
  async function prune(retention: object = { threadRetentionMs: HOUR }, through = storage) {
    const command = new App({ part: "The config", renameTool: "" });
    command.setConfig({ file: "b4.config.ts", value: { server: retention } });
    return (await (await command.operate(through)).prune()).threads;
  }
  function say(reply, threadId = "ann") {
    app.model.script(reply);
    return app.ann({ threadId, messages: [user("Hi")] });
  }
  return { ...app, storage, prune, say };
}

test("only threads that have been idle for the whole time go, and none by default", async () => {
  const { ann, b4, prune, say } = await setUp();
  for (const id of ["idle", "spoken", "appended"]) await say("Hello.", id);
  await say(new Error("down"), "failed");
  pass(HOUR - 1);
  await say("Again.", "spoken");
  await b4.append("appended", DANA);
  expect(await prune()).toBe(0);

  pass(2);
  expect(await prune({})).toBe(0);
  expect(await prune()).toBe(2);
  expect([await ann.thread("idle"), await ann.thread("failed")]).toEqual([404, 404]);
  expect((await b4.usage({ by: "principal" }))[0]).toMatchObject({ group: "ann" });
});

test("a server prunes in the background", async () => {
  const { ann, say, storage } = await setUp();
  await say("Hello.");
  pass(2 * HOUR);
  await startApp({ storage, server: { threadRetentionMs: HOUR } });
  await expect.poll(() => ann.thread()).toBe(404);
});

test("a client's call keeps its thread until it expires", async () => {
  const { prune, say } = await setUp({ agui: { clientToolTtlMs: 3 * HOUR } });
  await say(ASK);
  pass(2 * HOUR);
  expect(await prune()).toBe(0);
  pass(2 * HOUR);
  expect(await prune()).toBe(1);
});

test("an approval keeps its thread, also once someone else has decided it", async () => {
  const { bob, prune, say } = await setUp();
  const asked = await say(REFUND);
  pass(100 * HOUR);
  expect(await prune()).toBe(0);
  await bob({ threadId: "ann", resume: deciding(asked, { approved: true }) });
  pass(100 * HOUR);
  expect(await prune()).toBe(0);
});

test("a paused thread stays, and its time starts again at unpause", async () => {
  const { b4, prune, say } = await setUp();
  await say("Hello.");
  await b4.pause("ann");
  pass(2 * HOUR);
  expect(await prune()).toBe(0);
  await b4.unpause("ann");
  expect(await prune()).toBe(0);
  pass(2 * HOUR);
  expect(await prune()).toBe(1);
});

test("a long run keeps its thread, whose time starts when it ends", async () => {
  const { prune, say } = await setUp({ leaseMs: 5 * HOUR });
  const held = heldStep();
  const running = say(held.step);
  await held.began;
  pass(2 * HOUR);
  expect(await prune()).toBe(0);
  held.finish();
  expect((await running).text).toBe("Late.");
  expect(await prune()).toBe(0);
});

test.each([
  ["written to", ({ say }) => say("Again.")],
  ["paused", ({ b4 }) => b4.pause("ann")],
])("a thread that is %s just after it was listed stays", async (_name, act) => {
  const app = await setUp();
  await app.say("Hello.");
  pass(2 * HOUR);
  const stores = await app.storage.open();
  const listThreads = (page) => stores.threads.listThreads(page).finally(() => act(app));
  const racing = {
    kind: "storage",
    open: async () => ({ ...stores, threads: { ...stores.threads, listThreads } }),
  };

  expect(await app.prune(undefined, racing)).toBe(0);
});
