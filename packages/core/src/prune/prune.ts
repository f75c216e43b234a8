import { setTimeout as sleep } from "node:timers/promises";
import type { Stores } from "@b4run/sdk/storage";
import type { ResolvedConfig } from "../config.ts";
import { withConfiguredCallStore } from "../runtime.ts";

/** Long enough for a client that lost its connection to come back. After that, a snapshot serves. */
const EVENT_RETENTION_MS = 60_000;
const BATCH_SIZE = 500;
/** Requests get their turn between batches, which on SQLite block the process. */
const PAUSE_MS = 10;

export interface Pruned {
  eventBatches: number;
  leases: number;
  calls: number;
}

/** A record outlives its call's TTL, however short the retention. */
export function callRetentionMs({ server: { agui } }: ResolvedConfig): number {
  return Math.max(agui.toolCallRetentionMs, agui.clientToolTtlMs);
}

/** Removes all that is past retention. Any number of processes may do so at once. */
export async function prune(stores: Stores, config: ResolvedConfig, signal?: AbortSignal): Promise<Pruned> {
  const { events, leases, calls } = withConfiguredCallStore(stores, config);
  const settledBefore = Date.now() - callRetentionMs(config);

  async function inBatches(removeBatch: () => Promise<number>): Promise<number> {
    let total = 0;
    for (;;) {
      const removed = signal?.aborted ? 0 : await removeBatch();
      total += removed;
      if (removed < BATCH_SIZE) return total;
      await sleep(PAUSE_MS);
    }
  }

  return {
    eventBatches: await inBatches(() => events.prune(EVENT_RETENTION_MS, BATCH_SIZE)),
    leases: await inBatches(() => leases.prune(BATCH_SIZE)),
    calls: await inBatches(() => calls.prune({ settledBefore, limit: BATCH_SIZE })),
  };
}
