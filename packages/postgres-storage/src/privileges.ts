/**
 * A host's default privileges may have opened the tables to the role of a public API. This leaves them, and
 * their sequences, to their owner. Released scripts hold it, so it never changes. A restore calls it again.
 */
export const REVOKE_GRANTS = `
  CREATE OR REPLACE FUNCTION b4_revoke_grants(tables text[] DEFAULT '{b4_migrations, b4_leases, b4_threads,
    b4_grants, b4_run_events, b4_graph_rows, b4_checkpoints, b4_tool_calls}')
  RETURNS void LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
  DECLARE
    ids oid[] := ARRAY(SELECT to_regclass(name) FROM unnest(tables) AS name);
    held record;
  BEGIN
    FOR held IN
      SELECT DISTINCT oid::regclass AS relation, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END AS role
      FROM pg_class, aclexplode(relacl)
      WHERE grantee <> relowner
        AND (oid = ANY (ids) OR relkind = 'S' AND oid IN (SELECT objid FROM pg_depend WHERE refobjid = ANY (ids)))
    LOOP
      EXECUTE format('REVOKE ALL ON %s FROM %s CASCADE', held.relation, held.role);
    END LOOP;
  END $$;`;

/** A restore calls the function without arguments, so its default gains all the tables that came after it. */
export function protect(newTables: string, laterTables = newTables): string {
  return `${REVOKE_GRANTS.replace("b4_tool_calls}", `b4_tool_calls, ${laterTables}}`)}
     SELECT b4_revoke_grants('{${newTables}}');`;
}
