// Making, changing and deleting threads.
import { isDeepStrictEqual } from "node:util";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../../errors.ts";
import { isSameThread } from "../../public/thread-view.ts";
import { HeldLease, LeaseLost } from "../../thread/lease.ts";
import {
  type Asker,
  authorise,
  authorisedThread,
  authoriseUpdateAndRead,
  editJudged,
  findThread,
  isOwner,
} from "../access.ts";
import type { Runtime } from "../runtime.ts";

type Metadata = ThreadInfo["metadata"];

export interface NewThread {
  id: string;
  metadata: Metadata;
  ifExists: "refuse" | "reuse";
}

export interface ThreadChanges {
  /** Each of its keys replaces the thread's, and the others stay. */
  metadata?: Metadata;
  isArchived?: boolean;
}

export async function createThread(
  runtime: Runtime,
  asker: Asker,
  { id, metadata, ifExists }: NewThread,
): Promise<ThreadInfo> {
  checkMetadataSize(runtime, metadata);
  const reuse = async (info: ThreadInfo): Promise<ThreadInfo> => {
    if (ifExists === "reuse") return authoriseUpdateAndRead(runtime, { asker, info });
    await authorise(runtime, { action: "update", asker, info });
    throw new B4Error("thread_exists");
  };

  const existing = await findThread(runtime, id);
  if (existing) return reuse(existing);
  await authorise(runtime, { action: "create", asker, info: undefined });

  return underLease(runtime, id, async (lease) => {
    const rival = await findThread(runtime, id);
    if (rival) return reuse(rival);
    const now = Date.now();
    const { principal, tenantId } = asker;
    const info = { id, ownerId: principal?.id, tenantId, metadata, createdAt: now, updatedAt: now };
    await lease.commit({ info, release: true });
    return info;
  });
}

/** Takes no lease, so it works while a run is in flight. */
export async function updateThread(
  runtime: Runtime,
  asker: Asker,
  threadId: string,
  { metadata: given, isArchived }: ThreadChanges,
): Promise<ThreadInfo> {
  const info = await findThread(runtime, threadId);
  if (!info) throw new B4Error("thread_not_found");

  return editJudged(runtime, await authoriseUpdateAndRead(runtime, { asker, info }), (current) => {
    if (!given) return { isArchived };
    const metadata = { ...current.metadata, ...given };
    // Policies read the metadata, so whoever could change it could let anyone in.
    if (!isOwner(asker, current) && !differsOnlyInTitle(metadata, current.metadata)) {
      const message = "Only a thread's owner may change its metadata. Others may change `title` alone.";
      throw new B4Error("forbidden", { message });
    }
    checkMetadataSize(runtime, metadata);
    return { metadata, isArchived };
  });
}

function differsOnlyInTitle(a: Metadata, b: Metadata): boolean {
  return isDeepStrictEqual({ ...a, title: undefined }, { ...b, title: undefined });
}

export function checkMetadataSize({ config }: Runtime, metadata: Metadata): void {
  if (Buffer.byteLength(JSON.stringify(metadata)) <= config.server.agui.limits.metadataBytes) return;
  const message = "The metadata is too large. Send less, or raise server.agui.limits.metadataBytes.";
  throw new B4Error("payload_too_large", { message });
}

export async function deleteThread(runtime: Runtime, asker: Asker, threadId: string): Promise<void> {
  await removeThread(runtime, await authorisedThread(runtime, asker, "delete", threadId));
}

/** Checks no access. It removes this very thread, and never one that has taken its id since. */
export function removeThread(runtime: Runtime, info: ThreadInfo): Promise<void> {
  return underLease(runtime, info.id, async (lease) => {
    if (!isSameThread(info, await findThread(runtime, info.id))) throw new B4Error("thread_not_found");
    if (!(await fromStorage(runtime.stores.threads.deleteThread(lease.key)))) throw new LeaseLost();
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
