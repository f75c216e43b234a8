// What threads cost while they wait for the world, beside a server that has none.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runSql } from "../../postgres/server.ts";
import { format, printTable, sum } from "../lib/measure.ts";
import { withPostgres } from "../lib/postgres.ts";
import { type Server, usage } from "../lib/processes.ts";
import { checkWaits, reload, setAlarms, startWaiter } from "./alarms.ts";
import { DAY_MS } from "./population.ts";
import { runOnPostgres, runOnSqlite } from "./sql.ts";
import { liveMiB, type Row, type Study } from "./study.ts";

const WAITING = 100_000;
const THROUGH_THE_SERVER = 1000;
/** V8 shrinks its heap once or twice, within half a minute of a server falling idle. */
const CALM_DOWN_MS = 40_000;
const IDLE_MS = 30_000;

/** `named` is JSON that may hold the thread's id. */
const TABLES = [
  {
    table: "b4_threads",
    key: "thread_id",
    named: "info",
    rest: "owner_id, route_id, created_at, updated_at, metadata",
  },
  { table: "b4_checkpoints", key: "thread_id", named: "body", rest: "sequence" },
  { table: "b4_tool_calls", key: "thread_key", named: "call", rest: "call_id, status" },
  {
    table: "b4_wake_ups",
    key: "thread_id",
    named: "body",
    rest: "wake_key, due_at, needs_thread, attempts, stamp, principal_id",
  },
];

interface Subject {
  name: string;
  server: Server;
  url: string | undefined;
}

const idOf = (copy: number): string => String((copy * 2_654_435_761) % 2 ** 32);

/** Makes one thread wait through a server, then copies its rows under scattered ids, which is far quicker. */
async function populate(model: Server, url: string | undefined): Promise<string> {
  const server = await startWaiter(model, url);
  const [original = ""] = await setAlarms(server, 1, Date.now() + DAY_MS);
  await server.stop();

  for (const { table, key, named, rest } of TABLES) {
    const copy = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${WAITING - 1}),
      copies AS (SELECT CAST(n * 2654435761 % 4294967296 AS TEXT) AS id FROM numbers)
      INSERT INTO ${table} (${key}, ${named}, ${rest})
      SELECT copies.id, replace(${named}, '${original}', copies.id), ${rest} FROM copies, ${table}
      WHERE ${key} = '${original}' ORDER BY 1`;
    const copied = url
      ? await runOnPostgres(url, copy)
      : runOnSqlite(join(server.dir, "threads.sqlite"), copy);
    if (copied < WAITING - 1) throw new Error(`Only ${copied} rows of ${table} were copied.`);
  }
  return server.dir;
}

async function startPair(
  model: Server,
  database: string,
  newUrl?: () => Promise<string>,
): Promise<[none: Subject, many: Subject]> {
  const [empty, full] = [await newUrl?.(), await newUrl?.()];
  const dir = await populate(model, full);
  return [
    { name: `${database}, none`, url: empty, server: await startWaiter(model, empty) },
    { name: `${database}, 100,000`, url: full, server: await startWaiter(model, full, dir) },
  ];
}

/** Of all its threads. The ticks of `usage` are too coarse for a server that does next to nothing. */
function cpuMsOf({ pid }: Server): number {
  const nanoseconds = (task: string): number =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"));
  return sum(readdirSync(`/proc/${pid}/task`).map(nanoseconds)) / 1e6;
}

/** Asked from another database, so that the question does not count. */
async function statementMsOf(url: string | undefined, observer: string): Promise<number> {
  if (!url) return Number.NaN;
  const name = new URL(url).pathname.slice(1);
  const [row] = await runSql(observer, `SELECT active_time FROM pg_stat_database WHERE datname = '${name}'`);
  return Number(row?.active_time);
}

async function watchIdle({ server, url }: Subject, observer: string): Promise<number[]> {
  await sleep(CALM_DOWN_MS);
  const before = { statements: await statementMsOf(url, observer), cpu: cpuMsOf(server) };
  await sleep(IDLE_MS);
  const perMinute = 60_000 / IDLE_MS;
  const cpu = (cpuMsOf(server) - before.cpu) * perMinute;
  const statements = ((await statementMsOf(url, observer)) - before.statements) * perMinute;
  const { rssMiB } = usage(server);
  return [await liveMiB(server), rssMiB, cpu, statements];
}

/** The copies never passed through a server, so this shows that a turn leaves nothing behind in one. */
async function memoryOfWaiting(server: Server): Promise<Row> {
  await setAlarms(server, THROUGH_THE_SERVER / 2, Date.now() + DAY_MS);
  const before = await liveMiB(server);
  await setAlarms(server, THROUGH_THE_SERVER, Date.now() + DAY_MS);
  return [
    "Live memory before and after 1,000 turns come to wait, SQLite",
    `${format(before)}, ${format(await liveMiB(server))} MiB`,
  ];
}

export const waitingThreads: Study = (model) =>
  withPostgres(async (newUrl) => {
    const [onPostgres, onSqlite] = await Promise.all([
      startPair(model, "Postgres", newUrl),
      startPair(model, "SQLite"),
    ]);
    const subjects = [...onSqlite, ...onPostgres];
    const observer = await newUrl();
    const rows = await Promise.all(subjects.map(async (it) => [it.name, ...(await watchIdle(it, observer))]));
    printTable(
      [
        "Waiting threads",
        "Live memory (MiB)",
        "Resident (MiB)",
        "Idle CPU (ms a minute)",
        "Postgres's time (ms a minute)",
      ],
      rows,
    );

    for (const [, full] of [onSqlite, onPostgres]) checkWaits(await reload(full.server, idOf(WAITING - 1)));
    const memory = await memoryOfWaiting(onSqlite[0].server);
    for (const { server } of subjects) await server.stop();
    return [memory];
  });
