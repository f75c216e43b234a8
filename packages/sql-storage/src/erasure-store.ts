import { setImmediate as letOthersRun } from "node:timers/promises";
import {
  checkSubject,
  ERASED_BODY,
  type ErasureStore,
  markOf,
  marksOf,
  type Subject,
  type UsageRow,
  withoutErasedIds,
} from "@b4run/sdk/storage";
import { type Database, digestOf, fromKey, Parameters, type SqlValue } from "./database.ts";
import { grantsOfPrincipals } from "./grants.ts";
import { liveLeases } from "./lease-store.ts";
import { within } from "./scope.ts";

const BATCH_SIZE = 500;

interface Rows {
  table: string;
  /** The columns of its primary key. */
  key: readonly string[];
  /** Picks one of its partial indexes. */
  where: string;
}

const NEW_USAGE: Rows = { table: "b4_usage", key: ["called_at", "call_id"], where: "is_folded = 0" };
const FOLDED_USAGE: Rows = { ...NEW_USAGE, where: "is_folded = 1" };
const GROUPS: Rows = { table: "b4_usage_groups", key: ["group_id"], where: "true" };

export function createSqlErasureStore(database: Database & Required<Pick<Database, "scrub">>): ErasureStore {
  /** Takes turns with folding, which locks the same rows in another order. Resolves to how many. */
  async function update({ table, key, where }: Rows, subject: Subject, assignments: string): Promise<number> {
    const parameters = new Parameters();
    const select = `SELECT ${key.join()} FROM ${table} WHERE ${where} AND ${within(subject, parameters)} LIMIT ${BATCH_SIZE}`;
    const sql = `UPDATE ${table} AS stored SET ${assignments} FROM given
                 WHERE ${key.map((column) => `stored.${column} = given.${column}`).join(" AND ")}`;
    for (let count = 0; ; await letOthersRun()) {
      const rows = await database.query<Record<string, SqlValue>>(select, parameters.values);
      if (rows.length === 0) return count;
      await database.transact(database.lockQuery, [], [{ sql, rows }]);
      count += rows.length;
    }
  }

  function remove(rows: string, subject: Subject): Promise<number> {
    const parameters = new Parameters();
    return database.execute(`DELETE FROM ${rows} AND ${within(subject, parameters)}`, parameters.values);
  }

  return {
    async tenantsOf(principalId) {
      const parameters = new Parameters();
      const isTheirs = within({ principalId }, parameters);
      const rows = await database.query<{ tenant_id: string | null }>(
        `SELECT tenant_id FROM b4_threads WHERE ${within({ principalId }, parameters, "owner_id")}
         UNION SELECT tenant_id FROM b4_grants WHERE ${isTheirs}
         UNION SELECT tenant_id FROM b4_wake_ups WHERE ${isTheirs}
         UNION SELECT tenant_id FROM b4_usage WHERE is_folded = 0 AND ${isTheirs}
         UNION SELECT tenant_id FROM b4_usage_groups WHERE ${isTheirs}`,
        parameters.values,
      );
      return rows.map(({ tenant_id }) => tenant_id && fromKey(tenant_id));
    },

    grantsOf: async (subject) => grantsOfPrincipals(database, checkSubject(subject)),

    async leasesOf(subject) {
      const parameters = new Parameters();
      return liveLeases(database, within(checkSubject(subject), parameters), parameters.values);
    },

    async clearWakeUps(subject) {
      const parameters = new Parameters();
      const cleared = await database.execute(
        `UPDATE b4_wake_ups SET due_at = 0, attempts = 0, principal_id = NULL, tenant_id = NULL,
           body = ${parameters.add(ERASED_BODY)}, stamp = ${parameters.add(crypto.randomUUID())}
         WHERE needs_thread = 1 AND ${within(checkSubject(subject), parameters)}`,
        parameters.values,
      );
      return cleared + (await remove("b4_wake_ups WHERE needs_thread = 0", subject));
    },

    async forget(subject) {
      await database.execute(
        "INSERT INTO b4_erasures (mark, erased_at) VALUES ($1, $2) ON CONFLICT (mark) DO UPDATE SET erased_at = $2",
        [digestOf(markOf(checkSubject(subject))), Date.now()],
      );
      await remove(`b4_leases WHERE lapses_at <= ${database.now}`, subject);
      const grants = await remove("b4_grants WHERE principal_id IS NOT NULL", subject);
      const noIds =
        subject.principalId === undefined ? "principal_id = NULL, tenant_id = NULL" : "principal_id = NULL";
      // In the order in which a fold moves an id, so none gets past. A group's key is a digest of its ids.
      const usageRows =
        (await update(NEW_USAGE, subject, noIds)) + (await update(FOLDED_USAGE, subject, noIds));
      await update(GROUPS, subject, `${noIds}, group_key = NULL`);
      return { grants, usageRows };
    },

    scrub: () => database.scrub(),

    async prune(before) {
      await database.execute("DELETE FROM b4_erasures WHERE erased_at < $1", [before], { isTransient: true });
    },
  };
}

/** The rows, less the ids that have been erased since this time. */
export async function honourErasures(
  database: Database,
  rows: readonly UsageRow[],
  since: number,
): Promise<UsageRow[]> {
  const found = await database.query<{ mark: string }>(
    `SELECT mark FROM b4_erasures WHERE erased_at >= $1 AND mark IN (${database.elementsOf("$2")})`,
    [since, JSON.stringify(rows.flatMap(marksOf).map(digestOf))],
  );
  return rows.map((row) => withoutErasedIds(row, (it) => found.some(({ mark }) => mark === digestOf(it))));
}
