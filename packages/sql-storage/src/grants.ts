import { type Grant, type GrantHolder, keyOfGrant, type Scope, type ThreadStore } from "@b4run/sdk/storage";
import { type Database, digestOf, Parameters, toKey, toNullableKey, type Write } from "./database.ts";
import { within } from "./scope.ts";

const parseKey: (
  json: string,
) => [GrantHolder["kind"], id: string, routeId: string, tool: string, tenantId?: string] = JSON.parse;

/** In one order, so that two threads that give a principal the same grants cannot deadlock. */
export function addGrants(grants: readonly Grant[]): Write {
  return {
    sql: `INSERT INTO b4_grants (scope, thread_id, principal_id, tenant_id)
          SELECT scope, thread, principal_id, tenant_id FROM given WHERE true ORDER BY scope ON CONFLICT DO NOTHING`,
    rows: grants.map((grant) => {
      const { kind, id, tenantId } = grant.holder;
      return {
        scope: keyOfGrant(grant),
        thread: kind === "thread" ? toKey(id) : null,
        principal_id: kind === "principal" ? toKey(id) : null,
        tenant_id: toNullableKey(tenantId),
      };
    }),
  };
}

async function select(
  database: Database,
  where: string,
  { values }: Parameters,
): Promise<(Grant & { id: string })[]> {
  const rows = await database.query<{ scope: string }>(
    `SELECT scope FROM b4_grants WHERE ${where} ORDER BY scope`,
    values,
  );
  return rows.map(({ scope }) => {
    const [kind, id, routeId, tool, tenantId] = parseKey(scope);
    return {
      id: digestOf(scope),
      holder: { kind, id, ...(tenantId !== undefined && { tenantId }) },
      routeId,
      tool,
    };
  });
}

export function grantsOfPrincipals(database: Database, scope: Scope): Promise<(Grant & { id: string })[]> {
  const parameters = new Parameters();
  return select(database, `principal_id IS NOT NULL AND ${within(scope, parameters)}`, parameters);
}

export function createGrantStore(
  database: Database,
): Pick<ThreadStore, "hasGrant" | "listGrants" | "revokeGrant"> {
  function grantsOf({ kind, id, tenantId }: GrantHolder): Promise<(Grant & { id: string })[]> {
    const scope = { tenantId: tenantId ?? null };
    if (kind === "principal") return grantsOfPrincipals(database, { ...scope, principalId: id });
    const parameters = new Parameters();
    return select(
      database,
      `thread_id = ${parameters.add(toKey(id))} AND ${within(scope, parameters)}`,
      parameters,
    );
  }

  return {
    hasGrant: async (grant) =>
      (await database.query("SELECT 1 FROM b4_grants WHERE scope = $1", [keyOfGrant(grant)])).length > 0,

    listGrants: async (holder) =>
      (await grantsOf(holder)).map(({ id, routeId, tool }) => ({ id, routeId, tool })),

    async revokeGrant(holder, id) {
      const grant = (await grantsOf(holder)).find((it) => it.id === id);
      if (!grant) return false;
      return (await database.execute("DELETE FROM b4_grants WHERE scope = $1", [keyOfGrant(grant)])) === 1;
    },
  };
}
