import { memoryStorage } from "@b4run/sdk";
import { openStorage, type ThreadStore } from "@b4run/sdk/storage";
import type { ResolvedConfig, Runtime } from "../runtime.ts";

/** Its threads end with the run. What the run spends is counted in the app's own storage, like any other's. */
export async function oneOffRuntime(shared: Runtime, config: ResolvedConfig): Promise<Runtime> {
  const { usage, quotas } = shared.stores;
  const startedAt = Date.now();
  const own = await openStorage(memoryStorage());
  const commit: ThreadStore["commit"] = async (lease, { usage: rows = [], ...transaction }) => {
    if (rows.length > 0) await usage.record(rows, startedAt);
    return own.threads.commit(lease, transaction);
  };
  const stores = { ...own, usage, quotas, threads: { ...own.threads, commit } };
  return { config, stores, logger: shared.logger, backlog: shared.backlog, nudge() {} };
}
