// Making and deleting threads.
import type { Principal, Storage } from "@b4run/sdk";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../errors.ts";
import { reportThread, type ThreadReport } from "../public/thread-report.ts";
import { HeldLease, leaseLostError } from "../thread/lease.ts";
import { authorise, authorisedThread, findThread } from "./access.ts";
import { prune, type Pruned } from "./prune.ts";
import { closeRuntime, openRuntime, type ResolvedConfig, type Runtime } from "./runtime.ts";

export interface NewThread {
  id: string;
  metadata: Record<string, unknown>;
  ifExists: "refuse" | "reuse";
}

export async function createThread(
  runtime: Runtime,
  principal: Principal | undefined,
  { id, metadata, ifExists }: NewThread,
): Promise<ThreadInfo> {
  if (Buffer.byteLength(JSON.stringify(metadata)) > runtime.config.server.agui.limits.metadataBytes) {
    const message = "The metadata is too large. Send less, or raise server.agui.limits.metadataBytes.";
    throw new B4Error("payload_too_large", { message });
  }
  const reuse = async (info: ThreadInfo): Promise<ThreadInfo> => {
    await authorise(runtime, { action: "update", principal, info });
    if (ifExists === "refuse") throw new B4Error("thread_exists");
    await authorise(runtime, { action: "read", principal, info });
    return info;
  };

  const existing = await findThread(runtime, id);
  if (existing) return reuse(existing);
  await authorise(runtime, { action: "create", principal, info: undefined });

  return underLease(runtime, id, async (lease) => {
    const rival = await findThread(runtime, id);
    if (rival) return reuse(rival);
    const now = Date.now();
    const info = { id, ownerId: principal?.id, metadata, createdAt: now, updatedAt: now };
    await lease.commit({ info, release: true });
    return info;
  });
}

export async function deleteThread(
  runtime: Runtime,
  principal: Principal | undefined,
  threadId: string,
): Promise<void> {
  const judged = await authorisedThread(runtime, principal, "delete", threadId);

  await underLease(runtime, threadId, async (lease) => {
    const current = await findThread(runtime, threadId);
    if (current?.createdAt !== judged.createdAt || current.ownerId !== judged.ownerId)
      throw new B4Error("thread_not_found");
    if (!(await fromStorage(runtime.stores.threads.deleteThread(lease.key)))) throw leaseLostError();
  });
}

async function underLease<Result>(
  runtime: Runtime,
  threadId: string,
  work: (lease: HeldLease) => Promise<Result>,
): Promise<Result> {
  const lease = await HeldLease.acquire(runtime, { threadId });
  if (!lease) throw new B4Error("run_in_flight");
  try {
    return await work(lease);
  } finally {
    await lease.release();
  }
}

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
    delete: (threadId) => deleteThread(runtime, undefined, threadId),
    prune: () => prune(runtime),
    close: () => closeRuntime(runtime),
  };
}
