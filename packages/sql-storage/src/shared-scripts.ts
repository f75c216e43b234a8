// What both databases spell alike. Released scripts hold these, so they never change.
import { headOf } from "./scope.ts";

const [OWNER, PRINCIPAL, TENANT] = ["owner_id", "principal_id", "tenant_id"].map(headOf);

/** Partial, so that an app pays for none that it has no use for. */
export const TENANT_INDEXES: string = `
  CREATE INDEX b4_threads_owner_updated ON b4_threads (${OWNER}, ${TENANT}, updated_at, thread_id) WHERE owner_id IS NOT NULL;
  CREATE INDEX b4_threads_owner_created ON b4_threads (${OWNER}, ${TENANT}, created_at, thread_id) WHERE owner_id IS NOT NULL;
  CREATE INDEX b4_threads_tenant_updated ON b4_threads (${TENANT}, updated_at, thread_id) WHERE tenant_id IS NOT NULL;
  CREATE INDEX b4_threads_tenant_created ON b4_threads (${TENANT}, created_at, thread_id) WHERE tenant_id IS NOT NULL;
  CREATE INDEX b4_grants_principal ON b4_grants (${PRINCIPAL}) WHERE principal_id IS NOT NULL;
  CREATE INDEX b4_grants_tenant ON b4_grants (${TENANT}) WHERE tenant_id IS NOT NULL;`;

/** A commit writes only to the first. The others gain a row when it is folded. */
export const USAGE_INDEXES: string = `
  CREATE INDEX b4_usage_new ON b4_usage (called_at) WHERE is_folded = 0;
  CREATE INDEX b4_usage_principal ON b4_usage (${PRINCIPAL}, called_at) WHERE is_folded = 1 AND principal_id IS NOT NULL;
  CREATE INDEX b4_usage_tenant ON b4_usage (${TENANT}, called_at) WHERE is_folded = 1 AND tenant_id IS NOT NULL;
  CREATE INDEX b4_usage_groups_kind ON b4_usage_groups (has_principal, last_span);
  CREATE INDEX b4_usage_groups_principal ON b4_usage_groups (${PRINCIPAL}) WHERE principal_id IS NOT NULL;
  CREATE INDEX b4_usage_groups_tenant ON b4_usage_groups (${TENANT}, has_principal) WHERE tenant_id IS NOT NULL;
  CREATE INDEX b4_quota_counts_ends ON b4_quota_counts (ends_at);`;

/**
 * For the few of a tenant's threads that a list may single out. The others are in none of these. The tests of time
 * always hold. They keep Postgres from taking the index of the other order, and sorting.
 */
export const RARE_THREAD_INDEXES: string = `
  CREATE INDEX b4_threads_status_updated ON b4_threads (${TENANT}, status, updated_at, thread_id) WHERE status <> 'idle' AND updated_at >= 0;
  CREATE INDEX b4_threads_status_created ON b4_threads (${TENANT}, status, created_at, thread_id) WHERE status <> 'idle' AND created_at >= 0;
  CREATE INDEX b4_threads_archived ON b4_threads (${TENANT}, is_archived, updated_at, thread_id) WHERE is_archived = 1;`;

/** A wake-up that is never due is not in the first, so a look for due work never reads it. */
export const WAKE_UP_INDEXES: string = `
  CREATE INDEX b4_wake_ups_due ON b4_wake_ups (due_at) WHERE due_at IS NOT NULL;
  CREATE INDEX b4_wake_ups_principal ON b4_wake_ups (${PRINCIPAL}) WHERE principal_id IS NOT NULL;
  CREATE INDEX b4_wake_ups_tenant ON b4_wake_ups (${TENANT}) WHERE tenant_id IS NOT NULL;`;

/** The records of ordinary calls have no lookup, and are not in its index. */
export const lookupColumn = (type: string): string => `
  ALTER TABLE b4_tool_calls ADD COLUMN lookup ${type};
  CREATE INDEX b4_tool_calls_lookup ON b4_tool_calls (lookup, status, ordinal) WHERE lookup IS NOT NULL;`;

/** For an upgrade from when no status was stored. */
export const MARK_INTERRUPTED = `UPDATE b4_threads SET status = 'interrupted' WHERE thread_id IN (
  SELECT thread_key FROM b4_tool_calls WHERE status = 'outstanding' AND call LIKE '%"kind":"approval"%');`;
