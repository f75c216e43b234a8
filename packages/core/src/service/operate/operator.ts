import type { Storage } from "@b4run/sdk";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../../errors.ts";
import { reportThread, type ThreadReport } from "../../public/thread-report.ts";
import { findThread } from "../access.ts";
import { closeRuntime, openRuntime, type ResolvedConfig, type Runtime } from "../runtime.ts";
import { appendMessage, type PersonsMessage, setPaused } from "../threads/hand-off.ts";
import { removeThread } from "../threads/manage-threads.ts";
import { erase, type Erased, exportData, type Exported, type Whose } from "./erasure.ts";
import { prune, type Pruned } from "./prune.ts";
import { reportUsage, type UsageQuery, type UsageTotal } from "./usage-report.ts";

/** What an app's operator may do to its storage, with no sign-in and no policy. Each rejects with a `B4Error`. */
export interface Operator {
  /** The latest first. Each holds a whole thread, so they are made one at a time. */
  list(limit: number, ownerId?: string, tenantId?: string): AsyncIterable<ThreadReport>;
  show(threadId: string): Promise<ThreadReport>;
  delete(threadId: string): Promise<void>;
  prune(): Promise<Pruned>;
  usage(query: UsageQuery): Promise<UsageTotal[]>;
  /** Adds a person's message in the model's place, and closes the calls that the thread waits on. */
  append(threadId: string, message: PersonsMessage): Promise<{ id: string }>;
  /** From the next run on, users' messages and answers are stored, and no model or tool runs. */
  pause(threadId: string): Promise<void>;
  /** The model replies again from the user's next request on. */
  unpause(threadId: string): Promise<void>;
  /** What `erase` would remove, as JSON. Filtered tool output stays filtered. */
  export(whose: Whose): Promise<Exported>;
  /** Stops their runs, removes their threads and grants, and takes their id off usage. Safe to repeat. */
  erase(whose: Whose): Promise<Erased>;
  close(): Promise<void>;
}

/** For a server, which closes its own storage. */
export function createOperator(runtime: Runtime): Omit<Operator, "close"> {
  async function existing(threadId: string): Promise<ThreadInfo> {
    const info = await findThread(runtime, threadId);
    if (!info) throw new B4Error("thread_not_found");
    return info;
  }

  return {
    async *list(limit, ownerId, tenantId) {
      const page = { ownerId, tenantId, sortBy: "updatedAt", order: "desc", offset: 0, limit } as const;
      for (const info of await fromStorage(runtime.stores.threads.listThreads(page)))
        yield reportThread(runtime.stores, info);
    },
    show: async (threadId) => reportThread(runtime.stores, await existing(threadId)),
    delete: async (threadId) => removeThread(runtime, await existing(threadId)),
    prune: () => prune(runtime),
    usage: (query) => reportUsage(runtime, query),
    append: (threadId, message) => appendMessage(runtime, threadId, message),
    pause: (threadId) => setPaused(runtime, threadId, true),
    unpause: (threadId) => setPaused(runtime, threadId, false),
    export: (whose) => exportData(runtime, whose),
    erase: (whose) => erase(runtime, whose),
  };
}

/** For a command, which has no server. */
export async function openOperator(storage: Storage, config: ResolvedConfig): Promise<Operator> {
  const runtime = await openRuntime(storage, { config, logger: console });
  return { ...createOperator(runtime), close: () => closeRuntime(runtime) };
}
