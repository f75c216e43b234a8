import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createSqliteClientToolCallStore } from "@b4run/sqlite-storage";
import { describe, expect, onTestFinished, test } from "vitest";
import { SqliteDatabase } from "../../packages/sqlite-storage/src/sqlite-database.ts";
import { counter, HOUR, insert, modelCall, noise, startRun } from "./contract/fixtures.ts";
import {
  expectIndexedPages,
  expectIndexedWaits,
  MANY_THREADS,
  MANY_WAITS,
  sourceOf,
} from "./contract/plans.ts";
import { serve } from "./echo-server.ts";
import { call, info, newFolder, open, sqliteRecipe } from "./targets.ts";

/** Another process reads them: closing a file here would drop the locks that SQLite holds on it. */
const filesWith = (dir: string, text: string) =>
  spawnSync("grep", ["-lF", text, ...readdirSync(dir)], { cwd: dir, encoding: "utf8" })
    .stdout.split("\n")
    .filter(Boolean);

/** Runs `sql` in another process, and leaves its transaction open until the function that this returns is called. */
async function inOtherProcess(dir: string, sql: string) {
  const script = `const database = new (require("node:sqlite").DatabaseSync)(process.argv[1]);
    database.exec(process.argv[2]);
    process.stdin.resume().on("end", () => database.close());
    console.log("ready");`;
  const child = spawn(process.execPath, ["-e", script, join(dir, "threads.sqlite"), sql]);
  const closed = once(child, "close");
  const end = async () => {
    child.stdin.end();
    await closed;
  };
  onTestFinished(end);
  await once(child.stdout, "data");
  return end;
}

describe("git add", () => {
  async function addedAfterBoot(dir: string, files: Record<string, string>) {
    const project = newFolder();
    mkdirSync(join(project, dir), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
    await open(sqliteRecipe(join(project, dir)));
    await startRun(await open(sqliteRecipe(join(project, dir))));
    const git = (...args) =>
      execFileSync("git", args, { cwd: project, env: { PATH: process.env.PATH }, stdio: "pipe" });
    git("init");
    git("add", ".");
    return { project, added: String(git("ls-files")).trim().split("\n") };
  }

  test("takes nothing from .b4", async () => {
    expect((await addedAfterBoot(".b4", { "mine.ts": "" })).added).toEqual(["mine.ts"]);
  });

  test("takes all but the database from a folder of the user's, whose own rules stay", async () => {
    const files = { "data/.gitignore": "*.log", "data/a.log": "", "data/mine.sqlite": "" };
    const { project, added } = await addedAfterBoot("data", files);
    expect(added).toEqual(["data/.gitignore", "data/mine.sqlite"]);
    expect(readFileSync(join(project, "data/.gitignore"), "utf8")).toBe(
      "*.log\n/threads.sqlite\n/threads.sqlite-*\n",
    );
  });
});

describe("a deleted thread's text is in no file", () => {
  test("of a running server", async () => {
    const dir = newFolder();
    const { say, server } = await serve(sqliteRecipe(dir));
    await say(`PRIVATE ${noise(20_000)} PRIVATE`, "t");
    await say("Kept");
    expect(filesWith(dir, "PRIVATE")).not.toEqual([]);
    expect((await server.request("/threads/t", { method: "DELETE" })).ok).toBe(true);
    expect(filesWith(dir, "PRIVATE")).toEqual([]);
    expect(filesWith(dir, "Kept")).toEqual(["threads.sqlite"]);
  });

  test("though its events and records were pruned before", async () => {
    const dir = newFolder();
    const stores = await open(sqliteRecipe(dir));
    const text = "PRIVATE".repeat(5000);
    await stores.threads.commit(await startRun(stores), {
      events: [{ sequence: 0, body: text }],
      records: [insert({ ...call("a"), name: text, status: "voided", settledAt: 1 })],
      release: true,
    });
    expect(await stores.events.prune(0, 1)).toBe(1);
    expect(await stores.calls.prune({ settledBefore: 2, limit: 1 })).toBe(1);
    expect(await stores.threads.deleteThread(await startRun(stores))).toBe(true);
    expect(filesWith(dir, "PRIVATE")).toEqual([]);
  });

  test("once a backup that was reading it has ended", async () => {
    const dir = newFolder();
    const stores = await open(sqliteRecipe(dir));
    const lease = await startRun(stores, "t", { metadata: { title: "PRIVATE" } });
    const endBackup = await inOtherProcess(dir, "BEGIN; SELECT * FROM b4_threads");
    expect(await stores.threads.deleteThread(lease)).toBe(true);
    expect(filesWith(dir, "PRIVATE")).not.toEqual([]);
    await endBackup();
    await expect.poll(() => filesWith(dir, "PRIVATE")).toEqual([]);
  });

  test("if an older b4 deleted it", async () => {
    const dir = newFolder();
    cpSync(join(import.meta.dirname, "../fixtures/0.1.0/sqlite"), dir, { recursive: true });
    {
      using old = new DatabaseSync(join(dir, "threads.sqlite"));
      old.exec(`PRAGMA secure_delete = OFF; INSERT INTO b4_threads VALUES ('t', NULL, 1, 1, '${"PRIVATE".repeat(30_000)}');
        DELETE FROM b4_threads WHERE thread_id = 't'`);
    }
    expect(filesWith(dir, "PRIVATE")).not.toEqual([]);
    await open(sqliteRecipe(dir));
    expect(filesWith(dir, "PRIVATE")).toEqual([]);
  });

  test("of a separate call store", async () => {
    const dir = newFolder();
    const store = createSqliteClientToolCallStore({ path: join(dir, "calls.sqlite") });
    onTestFinished(() => store.close());
    await store.issue({ ...call("a"), name: "PRIVATE" });
    expect(await store.prune({ threadId: "t" })).toBe(1);
    expect(filesWith(dir, "PRIVATE")).toEqual([]);
  });
});

describe("after an erasure", () => {
  test("no file holds the ids, or a stray copy of a deleted row", async () => {
    const dir = newFolder();
    const stores = await open(sqliteRecipe(dir));
    const [principalId, tenantId] = ["PRIVATE ann", "PRIVATE acme"];
    const lease = await startRun(stores, "t", { ownerId: principalId, tenantId });
    const used = () => [modelCall({ principalId, tenantId, counters: [counter(principalId, "tokens")] })];
    const grants = [
      { holder: { kind: "principal", id: principalId, tenantId }, routeId: "/chat", tool: "refund" },
    ];
    await stores.threads.commit(lease, { grants, usage: used() });
    await stores.usage.fold(10);
    await stores.usage.record(used());
    await startRun(stores, "kept", { name: "Kept" });
    // What SQLite leaves by chance as it moves rows, this leaves for certain.
    const plant = `PRAGMA secure_delete = OFF; INSERT INTO b4_checkpoints VALUES ('kept', 0, 'STRAY${" ".repeat(99)}');
      DELETE FROM b4_checkpoints WHERE thread_id = 'kept'`;
    await (
      await inOtherProcess(dir, plant)
    )();

    await stores.threads.deleteThread(lease);
    await stores.erasure.forget({ tenantId });
    expect(filesWith(dir, "STRAY")).not.toEqual([]);
    await stores.erasure.scrub();
    expect([filesWith(dir, "PRIVATE"), filesWith(dir, "STRAY")]).toEqual([[], []]);
    expect(await stores.threads.getThread("kept")).toMatchObject({ name: "Kept" });
  });

  test("the scrub waits for a backup that is reading, while writes go on", async () => {
    const dir = newFolder();
    const stores = await open(sqliteRecipe(dir));
    await stores.usage.record([modelCall({ principalId: "PRIVATE" })]);
    const endBackup = await inOtherProcess(dir, "BEGIN; SELECT * FROM b4_usage");
    await stores.erasure.forget({ principalId: "PRIVATE" });
    const logSize = () => statSync(join(dir, "threads.sqlite-wal")).size;
    const before = logSize();

    const left = stores.erasure.scrub().then(() => filesWith(dir, "PRIVATE"));
    await expect.poll(logSize).toBeGreaterThan(before);
    await startRun(stores);
    await endBackup();
    expect(await left).toEqual([]);
  });

  test("a scrub that fails says that the bytes may remain", async () => {
    const dir = newFolder();
    const { erasure } = await open(sqliteRecipe(dir));
    renameSync(dir, `${dir} moved`);
    await expect(erasure.scrub()).rejects.toThrow(/may still be in .*threads.sqlite: unable to open/);
  });
});

test("while another process holds the write lock, only the writes wait", async () => {
  const dir = newFolder();
  const stores = await open(sqliteRecipe(dir));
  await startRun(stores);
  const unlock = await inOtherProcess(dir, "BEGIN IMMEDIATE");

  // Had the write slept, it would have timed out before anything below could free the lock.
  const writing = stores.leases.acquire({ threadId: "other", token: "mine" }, HOUR);
  await new Promise(setImmediate);
  expect(await (await open(sqliteRecipe(dir))).threads.getThread("t")).toEqual(info("t"));
  await unlock();
  expect(await writing).toBe(true);
});

test("the log shrinks again after a long read has made it grow", async () => {
  const dir = newFolder();
  const stores = await open(sqliteRecipe(dir));
  const lease = await startRun(stores);
  const logSize = () => statSync(join(dir, "threads.sqlite-wal")).size;
  const endRead = await inOtherProcess(dir, "BEGIN; SELECT * FROM b4_threads");
  await stores.threads.commit(lease, { entry: { sequence: 0, body: "x".repeat(8_000_000) } });
  expect(logSize()).toBeGreaterThan(8_000_000);
  await endRead();
  await expect.poll(() => stores.ping().then(logSize)).toBeLessThan(5_000_000);
});

test("each kind of page of threads is read from its own index", async () => {
  const dir = newFolder();
  await expectIndexedPages(
    await open({ ...sqliteRecipe(dir), from: sourceOf("sqlite-storage") }),
    SqliteDatabase,
    "EXPLAIN QUERY PLAN",
  );
});

test("due work, tokens and inboxes are found by index, however many threads wait", async () => {
  const dir = newFolder();
  const stores = await open({ ...sqliteRecipe(dir), from: sourceOf("sqlite-storage") });
  using file = new DatabaseSync(join(dir, "threads.sqlite"));
  file.exec(`${MANY_THREADS}; ${MANY_WAITS}`);
  await expectIndexedWaits(stores, SqliteDatabase, "EXPLAIN QUERY PLAN");
});
