import type { Storage } from "@b4run/sdk";
import { B4Error, fromStorage } from "../errors.ts";
import { reportThread, type ThreadReport } from "../public/thread-report.ts";
import { findThread } from "./access.ts";
import { deleteThread } from "./manage-threads.ts";
import { prune, type Pruned } from "./prune.ts";
import { closeRuntime, openRuntime, type ResolvedConfig } from "./runtime.ts";

/** What an app's operator may do to its storage, with no sign-in and no policy. */
export interface Operator {
  /** The latest first. Each holds a whole thread, so they are made one at a time. */
  list(limit: number, ownerId: string | undefined): AsyncIterable<ThreadReport>;
  show(threadId: string): Promise<ThreadReport>;
  delete(threadId: string): Promise<void>;
  prune(): Promise<Pruned>;
  close(): Promise<void>;
}

export async function openOperator(storage: Storage, config: ResolvedConfig): Promise<Operator> {
  const runtime = await openRuntime(storage, { config, logger: console });
  const { stores } = runtime;
  return {
    async *list(limit, ownerId) {
      const page = { ownerId, sortBy: "updatedAt", order: "desc", offset: 0, limit } as const;
      for (const info of await fromStorage(stores.threads.listThreads(page)))
        yield reportThread(stores, info);
    },
    async show(threadId) {
      const info = await findThread(runtime, threadId);
      if (!info) throw new B4Error("thread_not_found");
      return reportThread(stores, info);
    },
    delete: (threadId) => deleteThread(runtime, { principal: undefined }, threadId),
    prune: () => prune(runtime),
    close: () => closeRuntime(runtime),
  };
}
