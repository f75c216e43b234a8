import { join } from "node:path";
import { askForTool, newThread, roundTrip } from "../lib/client.ts";
import { type Block, format, latencies, measure, median } from "../lib/measure.ts";
import { withPostgres } from "../lib/postgres.ts";
import type { Server } from "../lib/processes.ts";
import { runOnPostgres, runOnSqlite } from "./sql.ts";
import { liveMiB, type Row, startB4, type Study } from "./study.ts";

const SIZES = [100, 100_000];

const TABLES = [
  { table: "b4_threads", key: "thread_id", columns: "created_at, updated_at, info" },
  { table: "b4_checkpoints", key: "thread_id", columns: "sequence, body" },
  { table: "b4_tool_calls", key: "thread_key", columns: "call_id, call, status" },
];

/** Parks one thread through the server, then copies its rows under scattered ids, which is far quicker. */
async function park(server: Server, url: string | undefined, count: number): Promise<void> {
  const original = newThread();
  await askForTool(server, original);

  for (const { table, key, columns } of TABLES) {
    const copy = `WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ${count - 1})
      INSERT INTO ${table} (${key}, ${columns})
      SELECT CAST(n * 2654435761 % 4294967296 AS TEXT), ${columns} FROM copies, ${table}
      WHERE ${key} = '${original.threadId}'`;
    const copied = url
      ? await runOnPostgres(url, copy)
      : runOnSqlite(join(server.dir, "threads.sqlite"), copy);
    if (copied < count - 1) throw new Error(`Only ${copied} rows of ${table} were copied.`);
  }
  // As autovacuum does while a table grows. Until then, a session checks foreign keys by its plan for an empty one.
  if (url) await runOnPostgres(url, "ANALYZE");
}

async function compareSizes(model: Server, database: string, newUrl?: () => Promise<string>): Promise<Row> {
  const subjects: { server: Server; blocks: Block[] }[] = [];
  for (const size of SIZES) {
    const url = await newUrl?.();
    const server = await startB4(model, { env: url ? { B4_DATABASE_URL: url } : {} });
    await park(server, url, size);
    subjects.push({ server, blocks: [] });
  }
  for (let round = 0; round < 6; round++) {
    for (const { server, blocks } of subjects)
      blocks.push(await measure(server, { count: 100, seconds: 10 }, roundTrip));
  }
  for (const { server } of subjects) await server.stop();

  const [few = 0, many = 0] = subjects.map(({ blocks }) => median(latencies(blocks)));
  return [
    `A round trip beside 100 and 100,000 parked threads, ${database}`,
    `${format(few)} ms, ${format(many)} ms (${(many / few).toFixed(2)} ×)`,
  ];
}

async function memoryOfParked(model: Server): Promise<Row> {
  const server = await startB4(model, { warmUp: 1000 });
  const before = await liveMiB(server);
  await measure(server, { count: 3000, seconds: 300, clients: 8 }, () => askForTool(server, newThread()));
  const after = await liveMiB(server);
  await server.stop();
  return ["Live memory before and after parking 3,000 threads", `${format(before)}, ${format(after)} MiB`];
}

export const parkedThreads: Study = async (model) => [
  await compareSizes(model, "SQLite"),
  await withPostgres((newUrl) => compareSizes(model, "Postgres", newUrl)),
  await memoryOfParked(model),
];
