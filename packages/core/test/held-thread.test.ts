// What a thread under its lease writes, and when.
import { memoryStorage } from "@b4run/sdk";
import { openStorage } from "@b4run/sdk/storage";
import { expect, onTestFinished, test, vi } from "vitest";
import { HeldLease } from "../src/thread/lease.ts";
import { HeldThread } from "../src/turn/held-thread.ts";
import { abandoned, answered, call, record, reply, step, user } from "./transcripts.ts";

const OURS = { threadId: "thread" };
const parked = [user("q"), step(call("a"), call("b"))];
const release = (held) => held.release(() => []);

/** Holds a thread that has these messages and records. `written` gives each commit's messages and records. */
async function hold(messages = [], records = []) {
  const stores = await openStorage(memoryStorage());
  const runtime = { stores, logger: console, config: { server: { leaseMs: 60_000 } } };
  const lease = await HeldLease.acquire(runtime, { ...OURS, runId: "run" });
  onTestFinished(() => lease.release());
  await lease.commit({
    entry: { sequence: 0, body: JSON.stringify({ messages }) },
    records: records.map((it) => ({ record: { ...it, ...OURS }, was: "absent" })),
  });

  const held = new HeldThread(lease, await stores.threads.read("thread"), runtime);
  await held.loadRecords();
  held.onCommit = vi.fn();
  const commit = vi.spyOn(stores.threads, "commit");
  const written = () =>
    commit.mock.calls.map(([, { entry, records: writes }]) => [
      ...(entry ? JSON.parse(entry.body).messages.map(({ id }) => id) : []),
      ...writes.map((it) => `${it.record.toolCallId} ${it.record.status}`),
    ]);
  return { held, stores, written };
}

test("a commit with nothing staged writes nothing and announces nothing", async () => {
  const { held, written } = await hold();
  await held.commit();
  expect(written()).toEqual([]);
  expect(held.onCommit).not.toHaveBeenCalled();
});

test("a change that is staged during a write goes into the next commit", async () => {
  const { held, written } = await hold();
  const writing = held.commit({ messages: [user("q")] });
  await Promise.resolve();
  held.stage({ messages: [reply("done")] });
  await writing;
  expect(written()).toEqual([["q"]]);
  await held.commit();
  expect(written()).toEqual([["q"], ["done"]]);
});

test("only the release watches records, and only those that are still open", async () => {
  const { held, written } = await hold(parked, [record("a"), answered("b")]);
  await held.commit({ state: { page: 1 } });
  await release(held);
  expect(written()).toEqual([[], ["a outstanding"]]);
});

test("a record that a crash left open behind its close is hidden, and voided by the next commit", async () => {
  const { held, written } = await hold([...parked, abandoned("a")], [record("a"), answered("b")]);
  expect([...held.records.keys()]).toEqual(["b"]);
  await release(held);
  expect(written()).toEqual([["a voided"]]);
});

test("an answer that slips into such a record fails the run", async () => {
  const { held, stores } = await hold([...parked, abandoned("a")], [record("a")]);
  await stores.calls.answer("thread", "a", { messageId: "late", content: "late" });
  await expect(release(held)).rejects.toMatchObject({ code: "run_in_flight" });
});

test("a wait that someone else has voided is no answer, and fails the run", async () => {
  const { held, stores } = await hold(parked, [record("a"), record("b")]);
  await stores.calls.voidOutstanding("thread", ["a"]);
  await expect(release(held)).rejects.toMatchObject({ code: "run_in_flight" });
});

test("a result for a tool that never started is dropped", async () => {
  const { held } = await hold([user("q"), step(call("s", "server"))]);
  await held.recordToolResult("s", { messageId: "r-s", content: "s!" });
  expect(held.records.size).toBe(0);
});

test("a release that landed unheard is confirmed, even if a renewal has since found the lease gone", async () => {
  const { held, stores } = await hold();
  held.lease.ridesOutOutages = true;
  vi.spyOn(stores.threads, "commit").mockImplementationOnce(async (lease, transaction) => {
    await stores.threads.commit(lease, transaction);
    await held.lease.confirm().catch(() => {});
    throw new Error("The connection timed out");
  });
  held.stage({ messages: [user("q")] });
  expect(await release(held)).toBe(true);
});

test.each([
  ["step", (held) => held.commit()],
  ["last step", (held) => release(held)],
])("a graph's %s is not taken for landed when the lease lapsed during the outage", async (_name, write) => {
  const { held, stores } = await hold();
  held.lease.ridesOutOutages = true;
  vi.spyOn(stores.threads, "commit").mockImplementationOnce(async (lease) => {
    await stores.leases.release(lease);
    throw new Error("The disk is full");
  });
  held.stage({ graphRows: new Map([["checkpoint", "{}"]]) });
  await expect(write(held)).rejects.toThrow("lost its hold");
});

test("a late result is not stored for a thread that is deleted as it is being recorded", async () => {
  const { held, stores } = await hold(parked, [record("a")]);
  const issue = vi.spyOn(stores.calls, "issue").mockImplementationOnce(async (late) => {
    await stores.calls.prune(OURS);
    return stores.calls.issue(late);
  });
  await held.recordLateResult(await stores.calls.get("thread", "a"), {
    messageId: "late",
    content: "PRIVATE",
  });
  expect(issue).toHaveBeenCalled();
  const left = await stores.calls.listForThread("thread");
  expect(left).toMatchObject([{ status: "voided", settledAt: expect.any(Number) }]);
  expect(JSON.stringify(left)).not.toContain("PRIVATE");
});
