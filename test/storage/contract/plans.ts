import { hash } from "node:crypto";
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
    await threads.listThreads({ sortBy: "updatedAt", order: "desc", offset: 0, limit: 20, ...page });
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

/** Each of `MANY_THREADS` is asleep, and has a decided review and a token. */
export const MANY_WAITS = `INSERT INTO b4_wake_ups (thread_id, wake_key, due_at, needs_thread, attempts, stamp, principal_id, tenant_id, body)
  SELECT thread_id, 'call', 1000 + created_at, 1, 0, '', thread_id, thread_id, '{}' FROM b4_threads;
  INSERT INTO b4_tool_calls (thread_key, call_id, call, status, lookup)
  SELECT thread_id, 'review', '{}', 'answered', '${hash("sha256", "inbox").slice(0, 32)}' FROM b4_threads
  UNION ALL SELECT thread_id, 'signal', '{}', 'outstanding', thread_id FROM b4_threads`;

/** As `expectIndexedPages`, for the statements whose cost must not grow with the threads that wait. */
export async function expectIndexedWaits({ wakeUps, records, erasure }, Driver, explain: string) {
  const spies = ["query", "take", "execute", "transact"].map((method) => vi.spyOn(Driver.prototype, method));
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  const [query, take, execute] = spies;

  expect(await wakeUps.nextDue()).toBe(1001);
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0, 0]);
  expect(query.mock.lastCall[0]).toMatch(/^SELECT(?!.*FOR UPDATE)/s);

  for (const [act, spy, index] of [
    [() => wakeUps.nextDue(), query, "b4_wake_ups_due"],
    [() => wakeUps.claim(9000, { limit: 64, holdMs: 1 }), take, "b4_wake_ups_due"],
    [() => records.find("token", { limit: 1 }), query, "b4_tool_calls_lookup"],
    [() => records.find("inbox", { status: "outstanding", limit: 100 }), query, "b4_tool_calls_lookup"],
    [() => erasure.clearWakeUps({ principalId: "t1" }), execute, "b4_wake_ups_principal"],
    [() => erasure.clearWakeUps({ tenantId: "t2" }), execute, "b4_wake_ups_tenant"],
  ]) {
    await act();
    const [sql, parameters] = spy.mock.lastCall;
    const plan = JSON.stringify(await spy.mock.contexts.at(-1).query(`${explain} ${sql}`, parameters));
    expect(plan).toContain(index);
    expect(plan).not.toMatch(/Seq Scan on b4_(wake_ups|tool_calls)|SCAN (armed|b4_wake_ups|b4_tool_calls)"/);
    if (index === "b4_wake_ups_due") expect(plan).not.toMatch(/Sort|B-TREE FOR ORDER BY/);
  }
}
