// Making and deleting threads.
import type { ThreadInfo } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../errors.ts";
import { HeldLease, leaseLostError } from "../thread/lease.ts";
import { type Asker, authorise, authorisedThread, findThread } from "./access.ts";
import type { Runtime } from "./runtime.ts";

export interface NewThread {
  id: string;
  metadata: Record<string, unknown>;
  ifExists: "refuse" | "reuse";
}

export async function createThread(
  runtime: Runtime,
  asker: Asker,
  { id, metadata, ifExists }: NewThread,
): Promise<ThreadInfo> {
  if (Buffer.byteLength(JSON.stringify(metadata)) > runtime.config.server.agui.limits.metadataBytes) {
    const message = "The metadata is too large. Send less, or raise server.agui.limits.metadataBytes.";
    throw new B4Error("payload_too_large", { message });
  }
  const reuse = async (info: ThreadInfo): Promise<ThreadInfo> => {
    await authorise(runtime, { action: "update", asker, info });
    if (ifExists === "refuse") throw new B4Error("thread_exists");
    await authorise(runtime, { action: "read", asker, info });
    return info;
  };

  const existing = await findThread(runtime, id);
  if (existing) return reuse(existing);
  await authorise(runtime, { action: "create", asker, info: undefined });

  return underLease(runtime, id, async (lease) => {
    const rival = await findThread(runtime, id);
    if (rival) return reuse(rival);
    const now = Date.now();
    const info = { id, ownerId: asker.principal?.id, metadata, createdAt: now, updatedAt: now };
    await lease.commit({ info, release: true });
    return info;
  });
}

export async function deleteThread(runtime: Runtime, asker: Asker, threadId: string): Promise<void> {
  await removeThread(runtime, await authorisedThread(runtime, asker, "delete", threadId));
}

/** Checks no access. It removes this very thread, and never one that has taken its id since. */
export function removeThread(runtime: Runtime, info: ThreadInfo): Promise<void> {
  return underLease(runtime, info.id, async (lease) => {
    const current = await findThread(runtime, info.id);
    if (current?.createdAt !== info.createdAt || current.ownerId !== info.ownerId)
      throw new B4Error("thread_not_found");
    if (!(await fromStorage(runtime.stores.threads.deleteThread(lease.key)))) throw leaseLostError();
  });
}

export async function underLease<Result>(
  runtime: Runtime,
  threadId: string,
  work: (lease: HeldLease) => Promise<Result>,
  options?: { patienceMs: number },
): Promise<Result> {
  const lease = await HeldLease.acquire(runtime, { threadId }, options);
  if (!lease) throw new B4Error("run_in_flight");
  try {
    return await work(lease);
  } finally {
    await lease.release();
  }
}
