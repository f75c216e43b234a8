import type { StoredRecord } from "./record-store.ts";
import type { ThreadInfo } from "./thread-info.ts";
import type { EventBatch, Grant, Lease } from "./thread-store.ts";
import type { Scope, UsageRow } from "./usage-store.ts";
import type { StoredWakeUp } from "./wake-up-store.ts";

/** No store awaits between a check and the write that it guards, which makes each write atomic. */
export class Tables {
  readonly leases = new Map<
    string,
    { lease: Lease; runner: Pick<Lease, "principalId" | "tenantId">; expiresAt: number; isCancelled: boolean }
  >();
  readonly threads = new Map<string, ThreadInfo>();
  readonly entries = new Map<string, Map<number, string>>();
  readonly records = new Map<string, Map<string, StoredRecord>>();
  /** The order in which records were made, across threads. */
  readonly ordinals = new WeakMap<StoredRecord, number>();
  lastOrdinal = 0;
  readonly wakeUps = new Map<string, Map<string, StoredWakeUp>>();
  readonly graphRows = new Map<string, Map<string, string>>();
  readonly grants = new Map<string, Grant & { id: string }>();
  readonly usage = new Map<string, UsageRow>();
  /** When each was made, by its mark. */
  readonly erasures = new Map<string, number>();
  readonly counters = new Map<string, { endsAt: number; count: number }>();
  /** By the token of the run's lease. */
  readonly runs = new Map<string, { lease: Lease; batches: Map<number, string>; writtenAt: number }>();

  liveLease(threadId: string): Lease | undefined {
    const row = this.leases.get(threadId);
    return row && row.expiresAt > Date.now() ? row.lease : undefined;
  }

  holds({ threadId, token }: Lease): boolean {
    return this.liveLease(threadId)?.token === token;
  }
}

export function appendBatch(
  { runs }: Tables,
  { threadId, token, runId }: Lease,
  { sequence, body }: EventBatch,
): void {
  const batches = runs.get(token)?.batches ?? new Map<number, string>();
  if (runId === undefined || batches.has(sequence)) return;
  batches.set(sequence, body);
  runs.set(token, { lease: { threadId, token, runId }, batches, writtenAt: Date.now() });
}

export function rowsOf<Key, Row>(table: Map<string, Map<Key, Row>>, threadId: string): Map<Key, Row> {
  const rows = table.get(threadId) ?? new Map<Key, Row>();
  table.set(threadId, rows);
  return rows;
}

export function inSequence(bodies: Map<number, string> = new Map()): { sequence: number; body: string }[] {
  return Array.from(bodies, ([sequence, body]) => ({ sequence, body })).toSorted(
    (a, b) => a.sequence - b.sequence,
  );
}

export function isWithin(
  scope: Scope,
  principalId: string | undefined,
  tenantId: string | undefined,
): boolean {
  return (
    (scope.principalId === undefined || scope.principalId === principalId) &&
    (scope.tenantId === undefined || scope.tenantId === (tenantId ?? null))
  );
}
