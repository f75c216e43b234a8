import type { Principal } from "@b4run/sdk";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { authorise, authorisedThread, findThread } from "../access/authorise.ts";
import { B4Error, failAs } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { type HeldLease, holdLease, leaseLostError } from "../thread/thread-lease.ts";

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
    if (!(await failAs("storage_unavailable", () => runtime.stores.threads.saveThread(lease, info))))
      throw leaseLostError();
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
    const { calls, threads } = runtime.stores;
    const current = await findThread(runtime, threadId);
    if (current?.createdAt !== judged.createdAt || current.ownerId !== judged.ownerId)
      throw new B4Error("thread_not_found");
    // Records go first. Left behind by a crash, they would belong to whoever next used the id.
    await failAs("client_tool_store_unavailable", () => calls.prune({ threadId }));
    if (!(await failAs("storage_unavailable", () => threads.deleteThread(lease)))) throw leaseLostError();
  });
}

async function underLease<Result>(
  runtime: Runtime,
  threadId: string,
  work: (lease: HeldLease) => Promise<Result>,
): Promise<Result> {
  const lease = await holdLease(runtime, threadId);
  try {
    return await work(lease);
  } finally {
    await lease.release();
  }
}
