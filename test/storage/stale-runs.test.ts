import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LOOKUP_TOOL, useApp } from "../agui/harness.ts";
import { user } from "../support/agui.ts";
import { agentFile } from "../support/sources.ts";

/** The real storage. A thread's id says what goes wrong for it, once. */
const CONFIG = `import { existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { sqliteStorage } from "@b4run/sqlite-storage";

const once = (name) => !existsSync(name) && (writeFileSync(name, ""), true);
async function open() {
  const stores = await sqliteStorage().open();
  const { threads, leases, calls } = stores;

  async function commit(lease, transaction) {
    const outcome = await threads.commit(lease, transaction);
    if (lease.threadId === "unconfirmed" && transaction.entry?.body.includes("approvalId") && once("unconfirmed"))
      throw new Error("The connection broke after the commit");
    return outcome;
  }

  async function read(threadId) {
    const stored = await threads.read(threadId);
    if (threadId !== "stalled" || existsSync("stalled")) return stored;
    await leases.release(await leases.find(threadId));
    once("stalled");
    while (!existsSync("wake")) await sleep(10);
    return { ...stored, unsettledRecords: () => calls.listForThread(threadId, { unsettled: true }) };
  }
  return { ...stores, threads: { ...threads, commit, read } };
}
export default { storage: { open }, server: { agui: { clientTools: ["/chat"] } } };`;

const b4 = useApp({
  "b4.config.ts": CONFIG,
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["lookup"] } }),
  "src/app/chat/tools/lookup.ts": LOOKUP_TOOL,
});

function guarded(threadId: string) {
  b4.model.script({ calls: [{ id: "a", name: "lookup" }] });
  const thread = Object.assign(b4.thread(), { threadId });
  const approve = ({ last }) =>
    thread.post({
      messages: [],
      resume: [
        { interruptId: last.outcome.interrupts?.[0].id, status: "resolved", payload: { approved: true } },
      ],
    });
  return { ask: () => thread.send(user("Hi", "hi")), approve };
}

test("an approval still waits for its user after a commit that landed but seemed to fail", async () => {
  const { ask, approve } = guarded("unconfirmed");
  expect((await ask()).last.outcome).toMatchObject({ type: "interrupt" });
  expect(existsSync(join(b4.app.dir, "unconfirmed"))).toBe(true);
  await approve(await ask());
  expect(b4.journal("unconfirmed")).toEqual(["a"]);
});

test("a run that wakes after losing its lease leaves its successor's approval alone", async () => {
  const { ask, approve } = guarded("stalled");
  const stalled = ask();
  await expect.poll(() => existsSync(join(b4.app.dir, "stalled"))).toBe(true);
  const asked = await ask();
  b4.app.write({ wake: "" });
  expect((await stalled).code).toBe("internal_error");

  await approve(asked);
  expect(b4.journal("stalled")).toEqual(["a"]);
});
