import { setTimeout as sleep } from "node:timers/promises";
import type { ResolvedConfig, Runtime } from "../runtime.ts";
import { pruneThreads } from "./retention.ts";

/** Long enough for a client that lost its connection to come back. After that, a snapshot serves. */
const EVENT_RETENTION_MS = 60_000;
/** Replicas' clocks differ, so a quota's window outlives its end. */
const QUOTA_RETENTION_MS = 3_600_000;
/** For this long after an erasure, a stalled run cannot put the id back on usage. */
const TOMBSTONE_RETENTION_MS = 86_400_000;
const BATCH_SIZE = 500;
/** Requests get their turn between batches, which on SQLite block the process. */
const PAUSE_MS = 10;
const INTERVAL_MS = { least: 1000, most: 30_000 };

export interface Pruned {
  eventBatches: number;
  leases: number;
  calls: number;
  threads: number;
}

/** A record outlives its call's TTL, however short the retention. */
function callRetentionMs({ server: { agui } }: ResolvedConfig): number {
  return Math.max(agui.toolCallRetentionMs, agui.clientToolTtlMs);
}

/** Removes all that is past retention. Any number of processes may do so at once. */
export async function prune(runtime: Runtime, signal?: AbortSignal): Promise<Pruned> {
  const { stores, config } = runtime;
  const { events, leases, calls } = stores;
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

  // Housekeeping that removes nothing of a user's, so it is not reported.
  await inBatches(() => stores.usage.fold(BATCH_SIZE));
  await inBatches(() => stores.quotas.prune(Date.now() - QUOTA_RETENTION_MS, BATCH_SIZE));
  await stores.erasure.prune(Date.now() - TOMBSTONE_RETENTION_MS);
  return {
    eventBatches: await inBatches(() => events.prune(EVENT_RETENTION_MS, BATCH_SIZE)),
    leases: await inBatches(() => leases.prune(BATCH_SIZE)),
    calls: await inBatches(() => calls.prune({ settledBefore, limit: BATCH_SIZE })),
    threads: await pruneThreads(runtime, signal),
  };
}

/** Prunes at once and then now and again, until the function that it returns is called. */
export function startPruning(runtime: Runtime): () => Promise<void> {
  const { config, logger } = runtime;
  const stopped = new AbortController();
  let passing: Promise<unknown> | undefined;

  const pass = (): void => {
    passing ??= prune(runtime, stopped.signal)
      .catch((err: unknown) => logger.warn({ err }, "Could not prune old records"))
      .finally(() => (passing = undefined));
  };
  const shortestMs = Math.min(callRetentionMs(config), config.server.threadRetentionMs ?? Infinity);
  const intervalMs = Math.min(Math.max(shortestMs, INTERVAL_MS.least), INTERVAL_MS.most);
  const timer = setInterval(pass, intervalMs).unref();
  pass();

  return async () => {
    clearInterval(timer);
    stopped.abort();
    await passing;
  };
}
