import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";

/** In ten tenants, with ten owners in each. About one in a hundred is interrupted, and one archived. */
export const MANY_THREADS = `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 10000)
  INSERT INTO b4_threads (thread_id, tenant_id, owner_id, status, is_archived, created_at, updated_at, info)
  SELECT 't' || n, 'org' || n % 10, 'user' || n / 10 % 10, CASE n % 101 WHEN 0 THEN 'interrupted' ELSE 'idle' END,
         CASE n % 103 WHEN 0 THEN 1 ELSE 0 END, n, n, '{}' FROM numbers`;

/** A spy on a driver's class sees only a storage that is loaded from source too. */
export const sourceOf = (name: string) =>
  join(import.meta.dirname, "../../../packages", name, "src/index.ts");

const BY_KEY = "b4_threads_pkey|sqlite_autoindex_b4_threads_1";
const PAGES = [
  [{}, "b4_threads_updated"],
  [{ sortBy: "createdAt" }, "b4_threads_created"],
  [{ tenantId: "org1", after: { time: 5000, id: "t" } }, "b4_threads_tenant_updated"],
  [{ tenantId: "org1", sortBy: "createdAt", order: "asc" }, "b4_threads_tenant_created"],
  [
    { tenantId: "org1", ownerId: "user1", orUntenantedOf: "user1", isArchived: false },
    "b4_threads_owner_updated",
  ],
  [{ tenantId: null, ownerId: "user1", sortBy: "createdAt" }, "b4_threads_owner_created"],
  [{ tenantId: "org1", status: "interrupted" }, "b4_threads_status_updated"],
  [{ tenantId: "org1", status: "error", sortBy: "createdAt" }, "b4_threads_status_created"],
  [{ tenantId: "org1", isArchived: true }, "b4_threads_archived"],
  [{ tenantId: "org1", status: "busy" }, BY_KEY],
  [{ tenantId: "org1", ids: ["t1"] }, BY_KEY],
] as const;

/** Has the database explain the very statements that list threads. `Driver` is the class that sends them. */
export async function expectIndexedPages({ threads }, Driver, explain: string) {
  const query = vi.spyOn(Driver.prototype, "query");
  onTestFinished(() => query.mockRestore());
  for (const [page, index] of PAGES) {
    await threads.listThreads({ sortBy: "updatedAt", order: "desc", offset: 0, limit: 3, ...page });
    const [sql, parameters] = query.mock.lastCall;
    const plan = JSON.stringify(await query.mock.contexts.at(-1).query(`${explain} ${sql}`, parameters));
    const others = plan
      .match(/b4_threads_[a-z_]+/g)
      ?.filter((it) => it !== index && it !== "b4_threads_pkey");
    expect({ page, plan, others: others ?? [] }).toEqual({
      page,
      plan: expect.stringMatching(index),
      others: [],
    });
    expect(plan).not.toMatch(/Seq Scan on b4_threads|SCAN b4_threads"/);
  }
}
