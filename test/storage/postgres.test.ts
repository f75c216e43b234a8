import { createPostgresClientToolCallStore, postgresStorage } from "@b4run/postgres-storage";
import connect from "postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { startRelay } from "../../scripts/postgres/relay.ts";
import { runSql } from "../../scripts/postgres/server.ts";
import { emptyDatabase, postgres } from "../support/postgres.ts";
import { PostgresDatabase } from "../../packages/postgres-storage/src/postgres-database.ts";
import {
  counter,
  HOUR,
  insert,
  outstanding,
  RESULT,
  startIdle,
  startRun,
  wakeUp,
  stillOutstanding,
  modelCall,
} from "./contract/fixtures.ts";
import {
  expectIndexedPages,
  expectIndexedWaits,
  MANY_THREADS,
  MANY_WAITS,
  sourceOf,
} from "./contract/plans.ts";
import { hostedContract } from "./contract/hosted.ts";
import { call, info, open, postgresRecipe } from "./targets.ts";

const failureOf = (url) =>
  postgresStorage({ url })
    .open()
    .then(() => "opened", String);

async function relayed() {
  const relay = await startRelay(await emptyDatabase());
  onTestFinished(() => relay.close());
  return relay;
}

/** Runs `sql` in a transaction that stays open until something waits for its locks, and resolves as that does. */
async function behindRival(url, sql, start, meanwhile = "") {
  const rival = connect(url, { max: 1 });
  onTestFinished(() => rival.end());
  await rival.unsafe(`BEGIN; ${sql}`);
  const waiting = start();
  await expect
    .poll(async () => (await rival.unsafe("SELECT 1 FROM pg_locks WHERE NOT granted")).length)
    .toBeGreaterThan(0);
  await rival.unsafe(`${meanwhile}; COMMIT`);
  return waiting;
}

describe("Postgres as it is hosted", () => {
  hostedContract((url) => url);
});

describe("Postgres storage", () => {
  test.each(["silent", "cut"])("a boot waits for a waking database whose proxy is %s", async (state) => {
    const relay = await relayed();
    relay.set(state);
    const booting = failureOf(`${relay.url}?connect_timeout=1`);
    await expect.poll(() => relay.connections()).toBeGreaterThan(1);
    relay.set("open");
    expect(await booting).toBe("opened");
  });

  test("a misspelt setting is refused, and a limit on connections is kept under Prisma's name", async () => {
    const relay = await relayed();
    await open(postgresRecipe(relay.url));
    const before = relay.connections();
    const { leases } = await open(postgresRecipe(`${relay.url}?connection_limit=2`));
    await Promise.all(Array.from({ length: 20 }, () => leases.find("t")));
    expect(relay.connections() - before).toBe(2);
    expect(await failureOf(`${relay.url}?sslmod=verify-full`)).toContain('"sslmod"');
  });

  test("each kind of page of threads is read from its own index", async () => {
    const url = await emptyDatabase();
    const stores = await open({ ...postgresRecipe(url), from: sourceOf("postgres-storage") });
    await runSql(url, `${MANY_THREADS}; ANALYZE b4_threads, b4_leases`);
    await expectIndexedPages(stores, PostgresDatabase, "EXPLAIN");
    // As at ten times the size, where the planner expects a few rows for each owner.
    await runSql(url, "UPDATE pg_class SET reltuples = 100000 WHERE relname = 'b4_threads'");
    await expectIndexedPages(stores, PostgresDatabase, "EXPLAIN");
  });

  test("a claim passes over a wake-up that another write has locked, without waiting for it", async () => {
    const url = await emptyDatabase();
    const stores = await open(postgresRecipe(url));
    await startIdle(stores, "t", [wakeUp("locked", 1), wakeUp("free", 2)]);
    const other = connect(url, { max: 1 });
    onTestFinished(() => other.end());
    await other.unsafe("BEGIN; UPDATE b4_wake_ups SET attempts = 0 WHERE wake_key = 'locked'");
    expect(await stores.wakeUps.claim(2, { limit: 1, holdMs: 9 })).toMatchObject([{ key: "free" }]);
  });

  test.each([
    ["with", "ANALYZE b4_wake_ups, b4_tool_calls, b4_leases"],
    ["without", ""],
  ])("%s statistics, due work, tokens and inboxes are found by index", async (_, analyse) => {
    const url = await emptyDatabase();
    const stores = await open({ ...postgresRecipe(url), from: sourceOf("postgres-storage") });
    await runSql(url, `${MANY_THREADS}; ${MANY_WAITS}; ${analyse}`);
    await expectIndexedWaits(stores, PostgresDatabase, "EXPLAIN");
  });

  test("a URL that is missing, of another kind or cut short by its password is refused unquoted", async () => {
    const { host } = new URL(postgres.url);
    const urls = [
      undefined,
      `mysql://b4:SECRET@${host}/b4`,
      ...["/", "?"].map((it) => `postgres://${host}${it}SECRET@${host}/b4`),
    ];
    for (const url of urls) {
      expect(await failureOf(url)).toMatch(/^(?!.*SECRET).*must look like postgres:.*percent-encoded/);
    }
  });

  test("a URL works with the line ending that a secrets file leaves on it", async () => {
    expect(await failureOf(`${await emptyDatabase()}\r\n`)).toBe("opened");
  });

  test("a database that could not hold every message is refused", async () => {
    const url = await postgres.createDatabase("ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0");
    expect(await failureOf(url)).toContain("its encoding is LATIN1");
  });

  test("data from a newer b4 is refused and left untouched", async () => {
    const url = await emptyDatabase();
    await (await open(postgresRecipe(url))).calls.issue(call("a"));
    await runSql(url, "INSERT INTO b4_migrations VALUES ('calls', 999)");
    expect(await failureOf(url)).toMatch(/A newer b4 .* Upgrade b4/);
    expect(await runSql(url, "SELECT call_id FROM b4_tool_calls")).toEqual([{ call_id: "a" }]);
  });

  test("a migration that fails half way leaves nothing behind, and runs once it is put right", async () => {
    const url = await emptyDatabase();
    await runSql(url, "CREATE TABLE b4_checkpoints (mine text)");
    expect(await failureOf(url)).toContain('"b4_checkpoints" already exists');
    await runSql(url, "DROP TABLE b4_checkpoints");
    expect(await failureOf(url)).toBe("opened");
  });

  test("openers that race on an empty database all succeed", async () => {
    const url = await emptyDatabase();
    expect(new Set(await Promise.all(Array.from({ length: 8 }, () => failureOf(url))))).toEqual(
      new Set(["opened"]),
    );
  });

  test("a write that meets a takeover of its lease waits for it, and writes nothing", async () => {
    const url = await emptyDatabase();
    const stores = await open(postgresRecipe(url));
    const lease = await startRun(stores);
    await stores.calls.issue(call("a"));
    const step = { info: info("t"), entry: { sequence: 0, body: "{}" }, records: [stillOutstanding("a")] };

    // The successor needs the rows that the stale holder would write, so any lock on them would deadlock.
    const outcome = await behindRival(
      url,
      "UPDATE b4_leases SET holder = 'rival'",
      () => stores.threads.commit(lease, step),
      "SELECT FROM b4_threads, b4_tool_calls FOR UPDATE NOWAIT",
    );
    expect(outcome).toBe("lease_lost");
    expect((await stores.threads.read("t")).entries).toEqual([]);
  });

  test("a releasing commit waits for an answer that is being written, and notices it", async () => {
    const url = await emptyDatabase();
    const stores = await open(postgresRecipe(url));
    const lease = await startRun(stores);
    await stores.calls.issue(call("a"));

    const outcome = await behindRival(url, "UPDATE b4_tool_calls SET status = 'answered'", () =>
      stores.threads.commit(lease, { records: [stillOutstanding("a")], release: true }),
    );
    expect(outcome).toBe("record_changed");
    expect(await stores.leases.find("t")).toEqual(lease);
  });

  test("a releasing commit that meets a renewal still frees the lease", async () => {
    const url = await emptyDatabase();
    const stores = await open(postgresRecipe(url));
    const lease = await startRun(stores);

    const outcome = await behindRival(url, "UPDATE b4_leases SET lapses_at = lapses_at + 1", () =>
      stores.threads.commit(lease, { release: true }),
    );
    expect(outcome).toBe("committed");
    expect(await stores.leases.find("t")).toBeUndefined();
  });

  test("a commit waits for the database once, refused or not, and so does a read with its records", async () => {
    const relay = await relayed();
    const stores = await open(postgresRecipe(`${relay.url}?max=1`));
    const lease = await startRun(stores);
    const step = {
      info: info("t"),
      records: [
        insert(outstanding("a")),
        insert({ ...call("b"), status: "answered", result: RESULT, settledAt: 1 }),
      ],
      grants: [{ holder: { kind: "thread", id: "t" }, routeId: "/chat", tool: "refund" }],
      events: [{ sequence: 0, body: "[]" }],
    };
    const counters = [counter("user", "tokens"), counter("org", "tokens")];
    const before = relay.waits();

    expect(
      await stores.threads.commit(lease, {
        ...step,
        entry: { sequence: 0, body: "{}" },
        usage: [modelCall({ counters })],
      }),
    ).toBe("committed");
    expect(await stores.threads.commit(lease, { ...step, release: true })).toBe("record_changed");
    const stored = await stores.threads.read("t");
    expect(await stored.unsettledRecords()).toEqual([outstanding("a")]);
    expect([await stored.findRecord("a"), await stored.findRecord("c")]).toEqual([
      outstanding("a"),
      undefined,
    ]);
    expect(relay.waits() - before).toBe(3);

    expect(await stores.quotas.read(counters)).toEqual([11, 11]);
    expect(await stores.quotas.take(["user", "org"].map((key) => ({ ...counter(key), limit: 1 })))).toEqual(
      [],
    );
    expect(relay.waits() - before).toBe(5);
  });

  test("a database that goes silent fails its callers, and serves them again when it is back", async () => {
    const relay = await relayed();
    const { leases, ping } = await open(postgresRecipe(relay.url));
    relay.set("silent");
    const impatient = postgresStorage({ url: `${relay.url}?boot_timeout=1` });
    const outcomes = await Promise.allSettled([ping(), ping(), impatient.open()]);
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);

    relay.set("open");
    await expect.poll(() => leases.acquire({ threadId: "t", token: "mine" }, HOUR)).toBe(true);
  });

  test("a call store of its own connects on first use, tries again if that fails, and shares its records", async () => {
    const relay = await relayed();
    relay.set("cut");
    const store = createPostgresClientToolCallStore({ url: `${relay.url}?boot_timeout=0` });
    onTestFinished(() => store.close());
    await expect(store.issue(call("a"))).rejects.toThrow("Cannot open the Postgres database");

    relay.set("open");
    expect(await store.issue(call("a"))).toBe(true);
    expect(await (await open(postgresRecipe(relay.url))).calls.listOutstanding("t")).toHaveLength(1);
  });
});
