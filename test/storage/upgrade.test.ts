import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createSqliteClientToolCallStore, sqliteStorage } from "@b4run/sqlite-storage";
import connect from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { runSql } from "../../scripts/postgres/server.ts";
import { emptyDatabase, postgres } from "../support/postgres.ts";
import { RESULT } from "./contract/fixtures.ts";
import { startReplica } from "./contract/processes.ts";
import { call, info, newFolder, open, postgresRecipe, sqliteRecipe } from "./targets.ts";

const FIXTURE = join(import.meta.dirname, "../fixtures/0.1.0");
const THREADS = "threads.sqlite";
const CALLS = "client-tool-calls.sqlite";

// Each kind of write that 0.1.0 makes, with values in place of its parameters and its clock.
const HELD = "b4_leases WHERE thread_id = 't' AND token = 'old' AND expires_at > 0";
const THREAD_WRITES = [
  `INSERT INTO b4_leases (thread_id, token, run_id, cancel_requested, expires_at) VALUES ('t', 'old', 'r', 0, 1)`,
  "UPDATE b4_leases SET expires_at = 2 WHERE thread_id = 't' AND token = 'old' AND expires_at > 0",
  "UPDATE b4_leases SET cancel_requested = 1 WHERE thread_id = 't' AND token = 'old'",
  `INSERT INTO b4_threads (thread_id, owner_id, created_at, updated_at, info) SELECT thread_id, 'o', 1, 1, '{}' FROM ${HELD}`,
  `INSERT INTO b4_checkpoints (thread_id, sequence, body) SELECT thread_id, 0, '{}' FROM ${HELD}`,
  `INSERT INTO b4_run_events (thread_id, token, run_id, sequence, body, written_at) SELECT thread_id, token, 'r', 0, '[]', 1 FROM ${HELD}`,
  `INSERT INTO b4_graph_rows (thread_id, row_key, body) SELECT thread_id, 'k', '{}' FROM (SELECT thread_id FROM ${HELD}) AS held`,
  `DELETE FROM b4_graph_rows WHERE thread_id IN (SELECT thread_id FROM ${HELD}) AND row_key IN ('k')`,
  `DELETE FROM b4_run_events WHERE (thread_id, token) IN (SELECT thread_id, token FROM b4_run_events
     WHERE token NOT IN (SELECT token FROM b4_leases WHERE expires_at > 0) GROUP BY thread_id, token HAVING max(written_at) <= 0 LIMIT 1)`,
  `DELETE FROM b4_threads WHERE thread_id IN (SELECT thread_id FROM ${HELD})`,
  "INSERT INTO b4_grants (grant_key, thread_id) VALUES ('g', NULL) ON CONFLICT DO NOTHING",
  "DELETE FROM b4_leases WHERE NOT expires_at > 0 AND thread_id IN (SELECT thread_id FROM b4_leases WHERE NOT expires_at > 0 LIMIT 1)",
  "DELETE FROM b4_leases WHERE thread_id = 't' AND token = 'old'",
];
const issue = (id) =>
  `INSERT INTO b4_tool_calls (thread_id, call_id, call, status) VALUES ('t', '${id}', '${JSON.stringify(call(id))}', 'outstanding') ON CONFLICT DO NOTHING`;
const CALL_WRITES = [
  issue("a"),
  "UPDATE b4_tool_calls SET status = 'answered', result = '{}' WHERE thread_id = 't' AND call_id = 'a' AND status = 'outstanding'",
  "UPDATE b4_tool_calls SET status = 'voided' WHERE thread_id = 't' AND call_id = 'a' AND status = 'outstanding'",
  "UPDATE b4_tool_calls SET settled_at = 1 WHERE thread_id = 't' AND call_id = 'a' AND status <> 'outstanding' AND settled_at IS NULL",
  "DELETE FROM b4_tool_calls WHERE id IN (SELECT id FROM b4_tool_calls WHERE settled_at < 2 LIMIT 1)",
  "DELETE FROM b4_tool_calls WHERE thread_id = 't'",
];

function copyOf(folder = join(FIXTURE, "sqlite")) {
  const dir = newFolder();
  cpSync(folder, dir, { recursive: true });
  return dir;
}

function connectTo(dir, file) {
  const database = new DatabaseSync(join(dir, file));
  onTestFinished(() => database.close());
  return database;
}

function rowsIn(dir, file) {
  using database = new DatabaseSync(join(dir, file));
  return database.prepare("SELECT call, status, result, settled_at FROM b4_tool_calls ORDER BY rowid").all();
}

/** The folder as `kill -9` leaves it: the last three records are only in the log. */
function killedFolder() {
  const dir = copyOf();
  connectTo(dir, CALLS).exec(["z", "a", "m"].map(issue).join(";"));
  return { dir: copyOf(dir), rows: rowsIn(dir, CALLS) };
}

const boot = async (dir, options?) => (await sqliteStorage({ dir }).open(options)).close();

describe("a 0.1.0 that still runs after the upgrade", () => {
  test("writes nothing to either SQLite file", async () => {
    const dir = copyOf();
    const [threads, calls] = [connectTo(dir, THREADS), connectTo(dir, CALLS)];
    const statements = [
      ...THREAD_WRITES.map((sql) => threads.prepare(sql)),
      ...CALL_WRITES.map((sql) => calls.prepare(sql)),
    ];
    for (const statement of statements) expect(statement.run()).toHaveProperty("changes");
    threads.exec([0, 3, 5].map((index) => THREAD_WRITES[index]).join(";"));

    await boot(dir);
    for (const statement of statements) expect(() => statement.run()).toThrow(/no (such )?column/);
    expect(threads.prepare("SELECT * FROM b4_run_events").all()).toEqual([]);
  });

  test("writes nothing to Postgres", async () => {
    const url = await postgres.createDatabase();
    const old = connect(url, { max: 1 });
    onTestFinished(() => old.end());
    await old.unsafe(`${readFileSync(join(FIXTURE, "postgres.sql"), "utf8")}; RESET search_path`);
    const statements = [...THREAD_WRITES, ...CALL_WRITES];
    for (const sql of statements) await expect(old.unsafe(sql)).resolves.toHaveLength(0);
    await old.unsafe([0, 3, 5].map((index) => THREAD_WRITES[index]).join(";"));

    await open(postgresRecipe(url));
    for (const sql of statements) await expect(old.unsafe(sql)).rejects.toThrow(/column .* does not exist/);
    expect(await old.unsafe("SELECT * FROM b4_run_events")).toHaveLength(0);
  });
});

describe("what 0.1.0 stored is found by the new filters", () => {
  // Metadata that a JSON parser in the database refuses, or that looks like the thread's own fields.
  const metadata = { a: "\0\ud800", b: ',"routeId":"/decoy"}', routeId: "/decoy", hasFailed: true };
  const ODD = [info("unrun", { metadata }), info("odd", { metadata, routeId: '/a"}\0' })];
  const ADD_ODD =
    ODD.map((it) => `INSERT INTO b4_threads VALUES ('${it.id}', NULL, 1, 1, '${JSON.stringify(it)}');`).join(
      "",
    ) +
    `INSERT INTO b4_grants (grant_key) VALUES ('${JSON.stringify(["principal", 'o"dd\0', "/chat", "pay"])}');`;

  function onSqlite() {
    const dir = copyOf();
    connectTo(dir, THREADS).exec(ADD_ODD);
    return sqliteRecipe(dir);
  }
  async function onPostgres() {
    const url = await emptyDatabase();
    await runSql(
      url,
      `${readFileSync(join(FIXTURE, "postgres.sql"), "utf8")}; RESET search_path; ${ADD_ODD}`,
    );
    return postgresRecipe(url);
  }

  test.each([
    ["SQLite", onSqlite],
    ["Postgres", onPostgres],
  ])("on %s", async (_, restore) => {
    const { threads, erasure } = await open(restore());
    const list = (filter) =>
      threads.listThreads({ sortBy: "createdAt", order: "asc", offset: 0, limit: 20, ...filter });
    const grantsOf = (id) => threads.listGrants({ kind: "principal", id });

    expect(await list({ tenantId: null, ownerId: "ada" })).toHaveLength(8);
    expect(await list({ routeId: "/own" })).toMatchObject([{ id: "own" }]);
    expect(await list({ status: "interrupted" })).toMatchObject([{ id: "approval", isInterrupted: true }]);
    expect(await list({ routeId: ODD[1].routeId })).toEqual([ODD[1]]);
    expect([await list({ routeId: "/decoy" }), await list({ status: "error" })]).toEqual([[], []]);

    await threads.editThread("unrun", () => ({ tenantId: "acme" }));
    expect(await list({ tenantId: "acme" })).toEqual([{ ...ODD[0], tenantId: "acme" }]);
    expect(await grantsOf("ada")).toMatchObject([{ routeId: "/chat", tool: "notify" }]);
    expect(await grantsOf('o"dd\0')).toMatchObject([{ tool: "pay" }]);
    expect(await erasure.forget({ principalId: "ada" })).toMatchObject({ grants: 1 });
  });
});

describe("the records of client-tool-calls.sqlite", () => {
  /** What a boot has done by the time that it has copied the records, and removed these files. */
  const copiedThenRemoved =
    (...suffixes) =>
    async (dir) => {
      const before = copyOf(dir);
      await boot(dir);
      for (const suffix of ["", "-wal", "-shm"].filter((it) => !suffixes.includes(it)))
        cpSync(join(before, CALLS + suffix), join(dir, CALLS + suffix));
    };
  const migrateCallsFile = async (dir) => {
    const store = createSqliteClientToolCallStore({ path: join(dir, CALLS) });
    await store.get("t", "a").finally(() => store.close());
  };

  test.each([
    ["nothing was done", async () => {}],
    ["only the old file was migrated", migrateCallsFile],
    ["only threads.sqlite was migrated", (dir) => boot(dir, { hasOwnCallStore: true })],
    ["they were copied", copiedThenRemoved()],
    [
      "they were copied from the migrated file",
      (dir) =>
        migrateCallsFile(dir).then(async () => {
          const migrated = readFileSync(join(dir, CALLS));
          await boot(dir);
          writeFileSync(join(dir, CALLS), migrated);
        }),
    ],
    ["the old file was removed but not its log", copiedThenRemoved("")],
    ["only its index is left", copiedThenRemoved("", "-wal")],
  ])("end up in threads.sqlite, once and in order, if %s", async (_, interrupt) => {
    const { dir, rows } = killedFolder();
    await interrupt(dir);
    await boot(dir);
    expect(readdirSync(dir)).toEqual([".gitignore", THREADS]);
    expect(rowsIn(dir, THREADS)).toEqual(rows);
    expect(rows.slice(-3).map((row) => JSON.parse(row.call).toolCallId)).toEqual(["z", "a", "m"]);
  });

  test("are moved once by processes that boot together", async () => {
    const { dir, rows } = killedFolder();
    const replicas = await Promise.all(Array.from({ length: 6 }, () => startReplica(sqliteRecipe(dir))));
    const lists = await Promise.all(replicas.map(({ ask }) => ask("calls", "listOutstanding", "t")));
    expect(lists.map(({ length }) => length)).toEqual([3, 3, 3, 3, 3, 3]);
    expect(readdirSync(dir).filter((file) => file.startsWith(CALLS))).toEqual([]);
    expect(rowsIn(dir, THREADS)).toEqual(rows);
  });

  test("stay where they are for an app's own call store, and move with its answers once it has gone", async () => {
    const { dir } = killedFolder();
    await copiedThenRemoved()(dir);
    const before = readFileSync(join(dir, CALLS));
    await boot(dir, { hasOwnCallStore: true });
    expect(readFileSync(join(dir, CALLS)).equals(before)).toBe(true);

    const own = createSqliteClientToolCallStore({ path: join(dir, CALLS) });
    expect(await own.answer("t", "a", RESULT).finally(() => own.close())).toBe("answered");
    await boot(dir);
    expect(existsSync(join(dir, CALLS))).toBe(false);
    const moved = createSqliteClientToolCallStore({ path: join(dir, THREADS) });
    expect(await moved.get("t", "a").finally(() => moved.close())).toMatchObject({ result: RESULT });
  });

  const fromNewer = (dir, file) => {
    using database = new DatabaseSync(join(dir, file));
    database.exec("INSERT INTO b4_migrations SELECT name, 999 FROM b4_migrations");
  };
  test.each([
    [CALLS, "A newer b4", fromNewer],
    [THREADS, "A newer b4", fromNewer],
    [CALLS, "file is not a database", (dir, file) => writeFileSync(join(dir, file), "My notes")],
  ])("stay, with both files untouched, when %s is refused with: %s", async (file, reason, spoil) => {
    const dir = copyOf();
    spoil(dir, file);
    const contents = () => readdirSync(dir).map((name) => [name, readFileSync(join(dir, name), "base64")]);
    const before = contents();
    await expect(boot(dir)).rejects.toThrow(`Cannot open ${join(dir, file)}: ${reason}`);
    expect(contents()).toEqual(before);
  });
});

test("an old file that was killed as it was made is removed", async () => {
  const dir = copyOf();
  rmSync(join(dir, THREADS));
  writeFileSync(join(dir, CALLS), "");
  await boot(dir);
  expect(readdirSync(dir)).toEqual([".gitignore", THREADS]);
});
