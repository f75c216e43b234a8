import { beforeEach, expect, test } from "vitest";
import { result, user } from "../support/agui.ts";
import { agentFile } from "../support/sources.ts";
import { asks, useApp } from "./harness.ts";

/** Real storage, behind whatever faults the test has written to a file. */
const CONFIG = `import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { memoryStorage } from "@b4run/sdk";

const faults = () => JSON.parse(readFileSync("faults.json", "utf8"));
async function open() {
  const stores = await memoryStorage().open();
  const { threads, calls } = stores;
  async function commit(lease, transaction) {
    const { slowRelease, failsCommitOf, rival, prunes } = faults();
    const { threadId } = lease;
    const { entry, records = [], release } = transaction;
    if (failsCommitOf && entry?.body.includes(failsCommitOf)) throw new Error("The disk is full");
    if (release && slowRelease) await sleep(500);
    for (const { record } of rival ? records : [])
      await calls.answer(threadId, record.toolCallId, { messageId: "rival", content: "first" });

    const outcome = await threads.commit(lease, transaction);
    if (release) appendFileSync(threadId + ".journal", "released\\n");
    if (prunes && records.some(({ record }) => record.settledAt)) await calls.prune({ threadId });
    return outcome;
  }
  return { ...stores, threads: { ...threads, commit } };
}
// A commit that fails is tried again for as long as a lease lasts.
export default { storage: { open }, server: { leaseMs: 3000, agui: { clientTools: ["/chat"] } } };`;

const b4 = useApp({ "b4.config.ts": CONFIG, "faults.json": "{}", "src/app/chat/index.ts": agentFile() });
const { model } = b4;
const setFaults = (faults = {}) => b4.app.write({ "faults.json": JSON.stringify(faults) });
beforeEach(() => setFaults());

test("however slow the database, the thread is free by the time the client hears that the run is over", async () => {
  const thread = b4.thread();
  setFaults({ slowRelease: true });
  const run = await thread.open(user("Hi"));
  await run.until(/RUN_FINISHED/);
  expect(b4.journal(thread.threadId)).toEqual(["released"]);
});

test("a call whose step could not be committed never reaches the client", async () => {
  setFaults({ failsCommitOf: "client_ask" });
  model.script(asks("a"));
  expect(await b4.thread().say("Hi")).toMatchObject({ calls: [], code: "storage_unavailable" });
});

test("a call whose close could not be committed still takes its answer", async () => {
  const thread = await b4.parked();
  setFaults({ failsCommitOf: "abandoned" });
  expect((await thread.say("Never mind")).code).toBe("storage_unavailable");
  setFaults();
  await thread.send(result("a", "42"));
  expect(model.lastHistory.slice(2)).toEqual(["tool: 42"]);
});

test("an answer that loses its record to another is refused, and the model reads the winner", async () => {
  const thread = await b4.parked();
  setFaults({ rival: true });
  expect(await thread.send(result("a", "second"))).toMatchObject({ status: 409, code: "run_in_flight" });
  expect(model.requests).toEqual([]);
  await thread.send(result("a", "second"));
  expect(model.lastHistory.slice(2)).toEqual(["tool: first"]);
});

test("a reused call id is replaced even after the old call's record was pruned", async () => {
  const thread = await b4.parked();
  setFaults({ prunes: true });
  await thread.send(result("a", "old"));
  model.script(asks("a"));
  expect((await thread.say("Again")).pending).toEqual([expect.not.stringMatching(/^a$/)]);
});
