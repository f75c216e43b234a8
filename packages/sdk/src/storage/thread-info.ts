// What is known of a thread without its transcript, and how threads are found by it.
import type { Scope } from "./usage-store.ts";

/** Times are milliseconds since the epoch. */
export interface ThreadInfo {
  id: string;
  ownerId?: string;
  /** Once it is set, it never changes. */
  tenantId?: string;
  metadata: Record<string, unknown>;
  isArchived?: true;
  /** A person has taken over, so messages are stored and not answered. */
  isPaused?: true;
  /** The concrete path of the route that last ran on it. */
  routeId?: string;
  /** The start of its first message. 0.1.0 stored none. */
  name?: string;
  /** Its last run left an interrupt open. */
  isInterrupted?: true;
  /** Its last run ended in an error. */
  hasFailed?: true;
  createdAt: number;
  updatedAt: number;
}

/** What may change while a run holds the lease. A field that is left out stays as it is. */
export interface ThreadEdit {
  /** All of it. */
  metadata?: Record<string, unknown>;
  isArchived?: boolean;
  isPaused?: boolean;
  /** Ignored if the thread has a tenant. */
  tenantId?: string;
  /** Ignored if the thread has a name. This and `updatedAt` last only until a run sets its own. */
  name?: string;
  updatedAt?: number;
}

export function applyEdit(thread: ThreadInfo, edit: ThreadEdit): ThreadInfo {
  const { isArchived, isPaused, tenantId = edit.tenantId, name = edit.name, ...rest } = thread;
  return {
    ...rest,
    metadata: edit.metadata ?? thread.metadata,
    updatedAt: edit.updatedAt ?? thread.updatedAt,
    ...(name !== undefined && { name }),
    ...(tenantId !== undefined && { tenantId }),
    ...((edit.isArchived ?? isArchived) && { isArchived: true }),
    ...((edit.isPaused ?? isPaused) && { isPaused: true }),
  };
}

export interface ListedThread extends ThreadInfo {
  /** The run that holds its lease. */
  activeRunId?: string;
}

export type ThreadStatus = "busy" | "interrupted" | "error" | "idle";

export function statusOfThread({ activeRunId, isInterrupted, hasFailed }: ListedThread): ThreadStatus {
  if (activeRunId !== undefined) return "busy";
  if (isInterrupted) return "interrupted";
  return hasFailed ? "error" : "idle";
}

/** A thread must match every field that is given. */
export interface ThreadFilter {
  /** Null for the threads that have no tenant. Left out, an owner's threads are sorted rather than read in order. */
  tenantId?: string | null;
  ownerId?: string;
  /** Beside the threads of `tenantId` and `ownerId`, those of this owner that have no tenant yet. */
  orUntenantedOf?: string;
  ids?: readonly string[];
  routeId?: string;
  isArchived?: boolean;
  status?: ThreadStatus;
  /**
   * Last updated before this time, and neither busy, interrupted nor paused. It has no wake-up that will be
   * due, and no outstanding record with a `lookup`.
   */
  idleSince?: number;
}

/** Whose threads a filter selects. No thread is in two of them. */
export function scopesOf({ tenantId, ownerId, orUntenantedOf }: ThreadFilter): Scope[] {
  const scope = { tenantId, principalId: ownerId };
  if (orUntenantedOf === undefined || typeof tenantId !== "string") return [scope];
  return [scope, { tenantId: null, principalId: orUntenantedOf }];
}

/** The last thread of the page before, which need not exist any more. */
export interface ThreadCursor {
  /** Its value of `sortBy`. */
  time: number;
  id: string;
}

export interface ThreadPage extends ThreadFilter {
  /** Ties are in the order of their ids. */
  sortBy: "createdAt" | "updatedAt";
  order: "asc" | "desc";
  after?: ThreadCursor;
  /** Counts from `after`. Unlike that, it costs the threads that it skips. */
  offset: number;
  limit: number;
}
