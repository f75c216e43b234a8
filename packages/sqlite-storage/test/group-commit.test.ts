import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { createSqlStores } from "@b4run/sql-storage";
import Sqlite from "better-sqlite3";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { sqliteStorage } from "../src/index.ts";
import { SqliteDatabase } from "../src/sqlite-database.ts";
import { commitsIn } from "./commits.ts";

const HOUR = 3_600_000;
const leaseOn = (threadId) => ({ threadId, token: `token ${threadId}`, runId: "r" });
const step = (id, body = "{}") => ({
  info: { id, metadata: {}, createdAt: 1, updatedAt: 1 },
  entry: { sequence: 0, body },
});
const call = {
  threadId: "t",
  toolCallId: "a",
  runId: "r",
  routeId: "/",
  kind: "client",
  name: "n",
  issuedAt: 1,
};

let dir: string;
beforeEach(() => void (dir = mkdtempSync(join(tmpdir(), "b4 group commit "))));
afterEach(() => rmSync(dir, { recursive: true }));

/** Stores that hold the leases of these threads, with a log of what they then ask of SQLite. */
async function holding(threadIds, synchronous = "full") {
  await (await sqliteStorage({ dir }).open()).close();
  const log = [];
  const connection = new Sqlite(join(dir, "threads.sqlite"), { verbose: (sql) => log.push(sql), timeout: 0 });
  const stores = createSqlStores(new SqliteDatabase(connection, synchronous));
  onTestFinished(() => stores.close());
  await Promise.all(threadIds.map((id) => stores.leases.acquire(leaseOn(id), HOUR)));
  log.length = 0;
  const commit = (id, transaction = step(id)) => stores.threads.commit(leaseOn(id), transaction);
  const entriesOf = async (id) => (await stores.threads.read(id)).entries;
  return { ...stores, connection, log, commit, entriesOf };
}

test("steps that are ready together are one commit, and steps in a row are one each", async () => {
  const ids = Array.from({ length: 32 }, (_, index) => `${index}`);
  const { commit } = await holding(ids);
  const before = commitsIn(dir);
  const outcomes = await Promise.all(ids.map(async (id) => [await commit(id), commitsIn(dir) - before]));
  expect(outcomes).toEqual(ids.map(() => ["committed", 1]));

  for (const id of ids.slice(0, 3)) await commit(id, { entry: { sequence: 1, body: "{}" } });
  expect(commitsIn(dir) - before).toBe(4);
});

test("a lone step needs no savepoint, and no read sees it before its commit", async () => {
  const { commit, entriesOf, log } = await holding(["t"]);
  const committing = commit("t");
  expect(await entriesOf("t")).toEqual([]);
  await committing;
  expect(await entriesOf("t")).toEqual(["{}"]);
  expect(log.join()).not.toContain("SAVEPOINT");
});

test("a step that fails or is refused takes none of its batch with it", async () => {
  const { commit, entriesOf } = await holding(["a", "refused", "failing", "b"]);
  const before = commitsIn(dir);
  const missing = { record: { ...call, status: "voided" }, was: "outstanding" };
  const outcomes = await Promise.all([
    commit("a"),
    commit("refused", { ...step("refused"), records: [missing] }),
    commit("failing", { entry: { sequence: 0, body: "of no thread" } }).catch(({ code }) => code),
    commit("b"),
  ]);
  expect(outcomes).toEqual(["committed", "record_changed", "SQLITE_CONSTRAINT_FOREIGNKEY", "committed"]);
  expect(await Promise.all(["a", "refused", "failing", "b"].map(entriesOf))).toEqual([
    ["{}"],
    [],
    [],
    ["{}"],
  ]);
  expect(commitsIn(dir) - before).toBe(1);
});

test("a write that fills the disk, and so undoes its whole batch, fails alone", async () => {
  const { commit, calls, entriesOf, connection, log } = await holding(["a", "b"]);
  connection.pragma(`max_page_count = ${connection.pragma("page_count", { simple: true }) + 4}`);
  const outcomes = await Promise.all([
    commit("a"),
    calls.issue({ ...call, name: "x".repeat(100_000) }).catch(({ code }) => code),
    commit("b"),
  ]);
  expect(outcomes).toEqual(["committed", "SQLITE_FULL", "committed"]);
  expect([await entriesOf("a"), await entriesOf("b")]).toEqual([["{}"], ["{}"]]);
  // Together, together with savepoints, and each alone.
  expect(log.filter((sql) => sql === "BEGIN IMMEDIATE")).toHaveLength(5);
});

test("a batch waits only once for a lock that another process keeps", async () => {
  const { commit } = await holding(["a", "b"]);
  const rival = new Sqlite(join(dir, "threads.sqlite")).exec("BEGIN IMMEDIATE");
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const codes = [];
  for (const id of ["a", "b"]) commit(id).catch(({ code }) => codes.push(code));
  await vi.advanceTimersByTimeAsync(4900);
  expect(codes).toEqual([]);
  await vi.advanceTimersByTimeAsync(200);
  expect(codes).toEqual(["SQLITE_BUSY", "SQLITE_BUSY"]);

  vi.useRealTimers();
  rival.close();
  expect(await commit("a")).toBe("committed");
});

test.each(["full", "normal"])(
  "with %s, a batch syncs only if that is asked for and it must outlive its process",
  async (mode) => {
    const { commit, leases, events, calls, connection } = await holding(["t"], mode);
    const lease = leaseOn("t");
    const record = { ...call, status: "outstanding" };
    const syncs = async (...writes) => {
      await Promise.all(writes);
      return connection.pragma("synchronous", { simple: true }) === 2;
    };
    const isFull = mode === "full";

    expect(await syncs(commit("t"))).toBe(isFull);
    expect(await syncs(leases.renew(lease, HOUR), leases.requestCancel(lease))).toBe(false);
    expect(
      await syncs(leases.renew(lease, HOUR), commit("t", { records: [{ record, was: "absent" }] })),
    ).toBe(isFull);
    expect(await syncs(events.append(lease, { sequence: 0, body: "[]" }))).toBe(false);
    expect(await syncs(commit("t", { graphRows: { put: [{ key: "k", body: "{}" }], remove: [] } }))).toBe(
      isFull,
    );
    expect(await syncs(commit("t", { records: [{ record, was: "outstanding" }], release: true }))).toBe(
      false,
    );
    expect(await syncs(calls.answer("t", "a", { messageId: "m", content: "" }))).toBe(isFull);
    expect(await syncs(leases.acquire(lease, HOUR))).toBe(false);
    const settled = { ...record, status: "answered", settledAt: 1 };
    expect(await syncs(commit("t", { records: [{ record: settled, was: "answered" }] }))).toBe(isFull);
  },
);

describe("a lease whose holder commits at once", () => {
  const lead = ({ leases }, id = "t") => leases.acquire(leaseOn(id), HOUR, { commitsAtOnce: true });

  /** It throws if the file is locked. */
  const lockAsRival = () => new Sqlite(join(dir, "threads.sqlite"), { timeout: 0 }).exec("BEGIN IMMEDIATE");

  function storedLeases() {
    const rival = lockAsRival();
    const threadIds = rival.prepare("SELECT thread_id FROM b4_leases").pluck().all();
    rival.close();
    return threadIds;
  }

  test("is one synced commit with the first step, which no read sees early", async () => {
    const stores = await holding(["other"]);
    const before = commitsIn(dir);
    expect(await lead(stores)).toBe(true);
    const committing = stores.commit("t");
    expect(await stores.entriesOf("t")).toEqual([]);

    expect(await committing).toBe("committed");
    expect(commitsIn(dir) - before).toBe(1);
    expect(stores.connection.pragma("synchronous", { simple: true })).toBe(2);
    expect(storedLeases()).toEqual(["other", "t"]);
  });

  test("is committed before any other work if no step follows", async () => {
    const leading = lead(await holding([]));
    const seenNext = setImmediate().then(storedLeases);
    expect([await leading, await seenNext]).toEqual([true, ["t"]]);
  });

  test("is refused while another is live, and leaves the file unlocked", async () => {
    const { leases } = await holding(["t"]);
    const rival = { threadId: "t", token: "rival" };
    expect(await leases.acquire(rival, HOUR, { commitsAtOnce: true })).toBe(false);
    expect(storedLeases()).toEqual(["t"]);
    expect(await leases.find("t")).toEqual(leaseOn("t"));
  });

  test("stores none of what follows it, if SQLite has undone it meanwhile", async () => {
    const stores = await holding([]);
    await lead(stores);
    stores.connection.exec("ROLLBACK");
    await expect(stores.calls.issue(call)).rejects.toThrow("undid the transaction");
    expect([storedLeases(), await stores.calls.get("t", "a")]).toEqual([[], undefined]);
  });

  test("outlasts a first step that is refused", async () => {
    const stores = await holding([]);
    const missing = { record: { ...call, status: "voided" }, was: "outstanding" };
    await lead(stores);
    expect(await stores.commit("t", { ...step("t"), records: [missing] })).toBe("record_changed");
    expect([storedLeases(), await stores.entriesOf("t")]).toEqual([["t"], []]);
  });

  test("goes with a first step that fills the disk, and the thread is free at once", async () => {
    const stores = await holding([]);
    const { connection } = stores;
    connection.pragma(`max_page_count = ${connection.pragma("page_count", { simple: true }) + 4}`);
    await lead(stores);
    const filling = stores.calls.issue({ ...call, name: "x".repeat(100_000) });
    const outcomes = await Promise.allSettled([stores.commit("t"), filling]);

    expect(outcomes.map(({ reason }) => reason?.code)).toEqual(["SQLITE_FULL", "SQLITE_FULL"]);
    expect([storedLeases(), await stores.entriesOf("t")]).toEqual([[], []]);
    expect(await stores.commit("t")).toBe("lease_lost");
    expect([await lead(stores), await stores.commit("t")]).toEqual([true, "committed"]);
  });

  test("is committed before its answer if other writes are waiting", async () => {
    const stores = await holding(["other"]);
    const leading = lead(stores).then(storedLeases);
    expect(await Promise.all([leading, stores.commit("other")])).toEqual([["other", "t"], "committed"]);
  });

  test("waits for another process's lock, and sees the lease that it took", async () => {
    const stores = await holding([]);
    const rival = lockAsRival().exec(`INSERT INTO b4_leases (thread_id, holder, cancel_requested, lapses_at)
                VALUES ('t', 'rival', 0, ${Date.now() + HOUR})`);
    const leading = lead(stores);
    await setImmediate();
    rival.exec("COMMIT").close();
    expect(await leading).toBe(false);
  });
});

test("closing finishes the writes that are queued", async () => {
  const stores = await holding(["t"]);
  const committing = stores.commit("t");
  await stores.close();
  expect(await committing).toBe("committed");
  expect(await (await holding([])).entriesOf("t")).toEqual(["{}"]);
});
