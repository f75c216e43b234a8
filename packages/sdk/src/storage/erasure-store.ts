import type { Grant, Lease } from "./thread-store.ts";
import type { Scope, UsageRow } from "./usage-store.ts";

/** A principal in every tenant, in one, or in none (null). Or a whole tenant. */
export type Subject = (Scope & { principalId: string }) | { principalId?: undefined; tenantId: string };

/** What is kept of someone outside their threads. Those are listed and deleted as any thread is. */
export interface ErasureStore {
  /** The tenants in which this id has a thread, a grant, a wake-up or usage, in no order. Null stands for no tenant. */
  tenantsOf(principalId: string): Promise<(string | null)[]>;
  /** The grants that `forget` would delete. */
  grantsOf(subject: Subject): Promise<(Grant & { id: string })[]>;
  /** The live leases of their runs, also on a thread that is someone else's or yet to be made. */
  leasesOf(subject: Subject): Promise<Lease[]>;
  /**
   * Deletes their wake-ups, also on a thread that is someone else's. One that needs its thread stays instead,
   * due at once, as nobody's and with the body `ERASED_BODY`, so that its work is ended. Resolves to how many.
   */
  clearWakeUps(subject: Subject): Promise<number>;
  /**
   * Deletes their grants and lapsed leases, and takes the principal's id off their usage: for a whole tenant, its id too.
   * The amounts stay. It works in batches, and a second call finishes one that failed.
   */
  forget(subject: Subject): Promise<{ grants: number; usageRows: number }>;
  /**
   * Resolves once no byte that has been deleted is left in the database's files, if the driver can reach
   * those. It may rebuild them, so it is for the end of an erasure.
   */
  scrub(): Promise<void>;
  /** `forget` leaves a mark for `UsageStore.record`. This deletes those made before this time. */
  prune(before: number): Promise<void>;
}

/** As a scope, one that names nobody would match everybody. */
export function checkSubject(subject: Subject): Subject {
  if (typeof (subject.principalId ?? subject.tenantId) !== "string")
    throw new TypeError("Name a principal or a tenant.");
  return subject;
}

/** Stands for an erasure in the mark that it leaves. */
export function markOf({ principalId, tenantId }: Scope): string {
  return JSON.stringify({ principalId, tenantId });
}

/** The marks of the erasures that cover a row, the one of its whole tenant first. */
export function marksOf({ principalId, tenantId }: UsageRow): [ofTenant: string, ...ofPrincipal: string[]] {
  return [markOf({ tenantId }), markOf({ principalId }), markOf({ principalId, tenantId: tenantId ?? null })];
}

export function withoutErasedIds(row: UsageRow, isMarked: (mark: string) => boolean): UsageRow {
  const [ofTenant, ...ofPrincipal] = marksOf(row);
  if (isMarked(ofTenant)) return { ...row, principalId: undefined, tenantId: undefined };
  return ofPrincipal.some(isMarked) ? { ...row, principalId: undefined } : row;
}
