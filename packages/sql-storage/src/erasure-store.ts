import { setImmediate as letOthersRun } from "node:timers/promises";
import { checkSubject, type ErasureStore, type Subject } from "@b4run/sdk/storage";
import { type Database, fromKey, Parameters, type SqlValue } from "./database.ts";
import { grantsOfPrincipals } from "./grants.ts";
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
const TOTALS: Rows = { table: "b4_usage_totals", key: ["id"], where: "true" };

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

  return {
    async tenantsOf(principalId) {
      const parameters = new Parameters();
      const isTheirs = within({ principalId }, parameters);
      const rows = await database.query<{ tenant_id: string | null }>(
        `SELECT tenant_id FROM b4_threads WHERE ${within({ principalId }, parameters, "owner_id")}
         UNION SELECT tenant_id FROM b4_grants WHERE ${isTheirs}
         UNION SELECT tenant_id FROM b4_usage WHERE is_folded = 0 AND ${isTheirs}
         UNION SELECT tenant_id FROM b4_usage_totals WHERE ${isTheirs}`,
        parameters.values,
      );
      return rows.map(({ tenant_id }) => tenant_id && fromKey(tenant_id));
    },

    grantsOf: async (subject) => grantsOfPrincipals(database, checkSubject(subject)),

    async forget(subject) {
      const parameters = new Parameters();
      const grants = await database.execute(
        `DELETE FROM b4_grants WHERE principal_id IS NOT NULL AND ${within(checkSubject(subject), parameters)}`,
        parameters.values,
      );
      const noIds =
        subject.principalId === undefined ? "principal_id = NULL, tenant_id = NULL" : "principal_id = NULL";
      // In the order in which a fold moves an id, so none gets past. A total's key is a digest of its ids.
      const usageRows =
        (await update(NEW_USAGE, subject, noIds)) + (await update(FOLDED_USAGE, subject, noIds));
      await update(TOTALS, subject, `${noIds}, group_key = NULL`);
      return { grants, usageRows };
    },

    scrub: () => database.scrub(),
  };
}
