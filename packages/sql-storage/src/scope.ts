// Finding rows by principal and tenant. Their ids may be of any length and Postgres caps an index's
// entries, so indexes hold only an id's head.
import type { Scope } from "@b4run/sdk/storage";
import { type Parameters, toKey } from "./database.ts";

const HEAD_LENGTH = 128;
/** No key is a bare quote. NULL would not do: Postgres reads no order from an index past `IS NULL`. */
const NONE = `'"'`;

/** Released indexes hold this expression, so it never changes. */
export function headOf(column: string): string {
  return `coalesce(substr(${column}, 1, ${HEAD_LENGTH}), ${NONE})`;
}

/** A condition for the rows of this scope. The tenant is in `tenant_id`. */
export function within(scope: Scope, parameters: Parameters, principalColumn = "principal_id"): string {
  function has(column: string, id: string | null | undefined): string {
    if (id === undefined) return "true";
    if (id === null) return `${headOf(column)} = ${NONE}`;
    const key = toKey(id);
    const given = parameters.add(key);
    // Needlessly comparing all of it too would make Postgres expect far too few rows.
    const rest = Buffer.byteLength(key) < HEAD_LENGTH ? "IS NOT NULL" : `= ${given}`;
    return `${headOf(column)} = substr(${given}, 1, ${HEAD_LENGTH}) AND ${column} ${rest}`;
  }
  return `${has(principalColumn, scope.principalId)} AND ${has("tenant_id", scope.tenantId)}`;
}
