import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Server } from "../lib/processes.ts";

function ask({ dir }: Server, query: string): number {
  const database = new DatabaseSync(join(dir, "threads.sqlite"), { readOnly: true, timeout: 5000 });
  const row = database.prepare(query).get();
  database.close();
  return Number(row?.n);
}

/**
 * The bytes in rows and indexes, since whole pages are too coarse for one operation. Without the runs' events,
 * which are written only if a run happens to last, and are soon pruned. And without usage's totals and indexes,
 * which a timer fills for all the operations that went before.
 */
export const storedBytes = (server: Server): number =>
  ask(
    server,
    "SELECT sum(payload) AS n FROM dbstat WHERE name NOT GLOB '*b4_run_events*' AND name NOT GLOB '*b4_usage_*'",
  );

export const storedThreads = (server: Server): number => ask(server, "SELECT count(*) AS n FROM b4_threads");
