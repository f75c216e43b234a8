// The threads and usage of a product with many tenants, written straight into storage.
import type { Storage } from "@b4run/sdk";

export const DAY_MS = 86_400_000;
const TENANTS = 50;
const USERS = 500;
export const DAYS = 60;

export interface Database {
  storage: Storage;
  run: (statement: string) => number | Promise<number>;
  /** What the database does by itself while its tables grow. */
  analyse?: () => Promise<unknown>;
}

/** Owns every twentieth thread, so that their pages are full at either size. */
export const BUSY_USER = { id: "user-0", tenant: "tenant-0" };

/** Gives each thread the transcript of `original`. Threads' ids are scattered, as random ones are. */
export async function addThreads(
  { run }: Database,
  original: string,
  count: number,
  now: number,
): Promise<void> {
  const threads = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count}),
    copies AS (
      SELECT CAST(n * 2654435761 % 4294967296 AS TEXT) AS id,
        CASE n % 20 WHEN 0 THEN 0 ELSE n % ${USERS} END AS owner,
        ${now} - CAST(n AS BIGINT) * ${(DAYS * DAY_MS) / count} AS made
      FROM numbers)`;
  const added = await run(`${threads}
    INSERT INTO b4_threads (thread_id, owner_id, tenant_id, route_id, created_at, updated_at, metadata, info)
    SELECT id, 'user-' || owner, 'tenant-' || (owner % ${TENANTS}), '/chat', made, made, '{}',
      '{"id":"' || id || '","ownerId":"user-' || owner || '","metadata":{},"routeId":"/chat","name":"Hi","createdAt":'
        || made || ',"updatedAt":' || made || '}'
    FROM copies`);
  const entries = await run(`${threads}
    INSERT INTO b4_checkpoints (thread_id, sequence, body)
    SELECT id, sequence, body FROM copies, b4_checkpoints WHERE thread_id = '${original}'`);
  if (added !== count || entries < count)
    throw new Error(`Only ${added} threads and ${entries} entries were added.`);
}

/** One model call and one quota count for each thread. */
export async function addUsage({ run }: Database, original: string, now: number): Promise<void> {
  const amounts = `calls, estimated_calls, input_tokens, output_tokens, cached_input_tokens,
    cache_write_input_tokens, reasoning_tokens`;
  await run(`INSERT INTO b4_usage (called_at, call_id, principal_id, tenant_id, route_id, model, ${amounts})
    SELECT created_at, thread_id, owner_id, tenant_id, route_id, 'seeded', 1, 0, 900, 100, 0, 0, 0
    FROM b4_threads WHERE thread_id <> '${original}' ORDER BY created_at`);
  await run(`INSERT INTO b4_quota_counts (counter, shard, ends_at, used)
    SELECT thread_id, 0, ${now + DAY_MS}, 1000 FROM b4_threads`);
}
