// What a sidebar, a quota and a bill cost beside few threads and beside many. In process, so that HTTP hides nothing.
import assert from "node:assert/strict";
import { join } from "node:path";
import { postgresStorage } from "@b4run/postgres-storage";
import { agent } from "@b4run/sdk";
import { openStorage } from "@b4run/sdk/storage";
import { type B4Server, createServer } from "@b4run/server";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { z } from "zod";
import { inputOf, newThread, user } from "../lib/client.ts";
import { format, median, sum } from "../lib/measure.ts";
import { withPostgres } from "../lib/postgres.ts";
import { newDataDir } from "../lib/processes.ts";
import { addThreads, addUsage, BUSY_USER, type Database, DAY_MS, DAYS } from "./population.ts";
import { runOnPostgres, runOnSqlite } from "./sql.ts";
import type { Row, Study } from "./study.ts";

const SIZES = [1000, 100_000];
const PAGE = 20;
const WARM_UP = 10;
const SAMPLES = 50;
const NOW = Date.now();
const LAST_30_DAYS = { since: NOW - 30 * DAY_MS, until: NOW };
const SIDEBAR = { select: ["thread_id", "name", "updated_at"], sort_by: "updated_at", archived: false };

const OPERATIONS: Record<string, (b4: B4Server, size: number) => Promise<void>> = {
  "A page of a user's threads": (b4) => page(b4, { ...SIDEBAR, owner_id: BUSY_USER.id }),
  "A page of a tenant's threads": (b4) => page(b4, SIDEBAR),
  "The same, from 25 days back": (b4) =>
    page(b4, { ...SIDEBAR, after: { thread_id: "0", updated_at: new Date(NOW - 25 * DAY_MS) } }),
  "A page with its transcripts": (b4) => page(b4, {}),
  "A quota check that refuses": async (b4) => assert.match(await say(b4, "/agui/spent"), /quota_exceeded/),
  "A turn within its quotas": async (b4) => assert.match(await say(b4, "/agui/chat"), /RUN_FINISHED/),
  "Usage by tenant, all time": (b4, size) => usage(b4, { by: "tenant" }, size),
  "Usage by tenant, 30 days": (b4, size) => usage(b4, { by: "tenant", ...LAST_30_DAYS }, (size * 30) / DAYS),
  "Usage by principal, 30 days": (b4, size) =>
    usage(b4, { by: "principal", ...LAST_30_DAYS }, (size * 30) / DAYS),
};

/** The study's own turns make a few calls more. */
async function usage(b4: B4Server, query: Parameters<B4Server["usage"]>[0], seeded: number): Promise<void> {
  const extra = sum((await b4.usage(query)).map(({ calls }) => calls)) - seeded;
  assert.ok(extra >= 0 && extra <= 1 + WARM_UP + SAMPLES, `The usage is off by ${extra} calls.`);
}

async function post(b4: B4Server, path: string, body: object): Promise<Response> {
  const headers = { "content-type": "application/json" };
  return b4.request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

async function page(b4: B4Server, search: object): Promise<void> {
  const response = await post(b4, "/threads/search", { ...search, limit: PAGE });
  z.array(z.unknown())
    .length(PAGE)
    .parse(await response.json());
}

async function say(b4: B4Server, path: string, thread = newThread()): Promise<string> {
  return (await post(b4, path, { ...inputOf({ ...thread, messages: [user("Hi")] }), tools: [] })).text();
}

function serve({ storage }: Database): Promise<B4Server> {
  const chat = agent({
    model: { complete: async () => ({ message: { role: "assistant", content: "Hello." } }) },
  });
  return createServer({
    routes: { "/chat": chat, "/spent": chat },
    storage,
    logger: { info() {}, warn() {}, error: console.error },
    authenticate: () => BUSY_USER,
    tenantOf: () => BUSY_USER.tenant,
    threadAccess: () => true,
    quotas: ({ principal, tenantId, routeId }) => [
      { key: `user:${principal?.id}`, runs: 1e6, tokens: 1e12, per: "month" },
      { key: `tenant:${tenantId}`, tokens: routeId === "/spent" ? 1 : 1e12, per: "month" },
    ],
  });
}

async function populate(database: Database, size: number): Promise<B4Server> {
  const original = newThread();
  const first = await serve(database);
  await say(first, "/agui/chat", original);
  // Two copies of SQLite in one process cannot see each other's locks.
  await first.close();
  await addThreads(database, original.threadId, size, NOW);
  await addUsage(database, original.threadId, NOW);
  // As a running server would have done by now.
  const stores = await openStorage(database.storage);
  await stores.usage.fold(Infinity);
  await stores.close();
  await database.analyse?.();
  return serve(database);
}

/** The sizes take turns, so that a busy moment of the machine falls on both. */
async function compareSizes(name: string, newDatabase: () => Database | Promise<Database>): Promise<Row[]> {
  const servers: { b4: B4Server; size: number }[] = [];
  for (const size of SIZES) servers.push({ b4: await populate(await newDatabase(), size), size });

  const rows: Row[] = [];
  for (const [label, operation] of Object.entries(OPERATIONS)) {
    const subjects = servers.map((server) => ({ ...server, timesMs: new Array<number>() }));
    for (let round = 0; round < WARM_UP + SAMPLES; round++) {
      for (const { b4, size, timesMs } of subjects) {
        const began = performance.now();
        await operation(b4, size);
        timesMs.push(performance.now() - began);
      }
    }
    const [few = 0, many = 0] = subjects.map(({ timesMs }) => median(timesMs.slice(WARM_UP)));
    rows.push([`${label}, ${name}`, `${format(few)} ms, ${format(many)} ms (${(many / few).toFixed(2)} ×)`]);
  }
  for (const { b4 } of servers) await b4.close();
  return rows;
}

function onSqlite(dir: string): Database {
  return { storage: sqliteStorage({ dir }), run: (sql) => runOnSqlite(join(dir, "threads.sqlite"), sql) };
}

function onPostgres(url: string): Database {
  const run = (sql: string): Promise<number> => runOnPostgres(url, sql);
  return { storage: postgresStorage({ url }), run, analyse: () => run("VACUUM ANALYZE") };
}

export const manyTenants: Study = async () => [
  ...(await compareSizes("SQLite", () => onSqlite(newDataDir("tenants")))),
  ...(await withPostgres((newUrl) => compareSizes("Postgres", async () => onPostgres(await newUrl())))),
];
