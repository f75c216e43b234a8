import type { Grant } from "./thread-store.ts";
import type { Scope } from "./usage-store.ts";

/** A principal in every tenant, in one, or in none (null). Or a whole tenant. */
export type Subject = (Scope & { principalId: string }) | { principalId?: undefined; tenantId: string };

/** What is kept of someone outside their threads. Those are listed and deleted as any thread is. */
export interface ErasureStore {
  /** The tenants in which this id has a thread, a grant or usage, in no order. Null stands for no tenant. */
  tenantsOf(principalId: string): Promise<(string | null)[]>;
  /** The grants that `forget` would delete. */
  grantsOf(subject: Subject): Promise<(Grant & { id: string })[]>;
  /**
   * Deletes their grants, and takes the principal's id off their usage: for a whole tenant, its id too.
   * The amounts stay. It works in batches, and a second call finishes one that failed.
   */
  forget(subject: Subject): Promise<{ grants: number; usageRows: number }>;
  /**
   * Resolves once no byte that has been deleted is left in the database's files, if the driver can reach
   * those. It may rebuild them, so it is for the end of an erasure.
   */
  scrub(): Promise<void>;
}

/** As a scope, one that names nobody would match everybody. */
export function checkSubject(subject: Subject): Subject {
  if (typeof (subject.principalId ?? subject.tenantId) !== "string")
    throw new TypeError("Name a principal or a tenant.");
  return subject;
}
