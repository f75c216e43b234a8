// Making, finding and deleting threads.
import { setImmediate as letOthersRun } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Principal } from "@b4run/sdk";
import type { ThreadInfo, ThreadPage } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../errors.ts";
import { type ThreadView, viewThread } from "../public/thread-view.ts";
import { HeldLease, leaseLostError } from "../thread/lease.ts";
import { authorise, authorisedThread, findThread, isAllowed } from "./access.ts";
import type { Runtime } from "./runtime.ts";

/** The store sorts all threads for each page, so the pages of a long search grow. */
const SCAN_SIZE = { least: 200, most: 20_000 };

export interface ThreadSearch extends Omit<ThreadPage, "ownerId"> {
  /** Each key must be in the thread's metadata, with an equal value. */
  metadata?: Record<string, unknown>;
  ids?: readonly string[];
  routeId?: string;
}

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

/** `offset` and `limit` count the threads that match and that the principal may read. */
export async function searchThreads(
  runtime: Runtime,
  principal: Principal | undefined,
  search: ThreadSearch,
): Promise<ThreadView[]> {
  const { sortBy, order, offset, limit } = search;
  // A policy may let anyone read any thread, so only the default can be left to the database.
  const ownerId = runtime.threadAccess ? undefined : principal?.id;
  const matches = createFilter(search);
  const found: ThreadInfo[] = [];

  for (let scanned = 0; found.length < offset + limit;) {
    // On SQLite, nothing else here would give a request or a heartbeat its turn.
    if (scanned > 0) await letOthersRun();
    const size = Math.min(SCAN_SIZE.least + scanned * 3, SCAN_SIZE.most);
    const page = await fromStorage(
      runtime.stores.threads.listThreads({ ownerId, sortBy, order, offset: scanned, limit: size }),
    );
    for (const info of page) {
      if (found.length === offset + limit) break;
      if (matches(info) && (await isAllowed(runtime, { action: "read", principal, info }))) found.push(info);
    }
    if (page.length < size) break;
    scanned += size;
  }
  return Promise.all(found.slice(offset).map((info) => viewThread(runtime.stores, info)));
}

function createFilter({ metadata = {}, ids, routeId }: ThreadSearch): (info: ThreadInfo) => boolean {
  const wantedIds = ids && new Set(ids);
  const entries = Object.entries(metadata);
  return (info) =>
    (wantedIds?.has(info.id) ?? true) &&
    (routeId === undefined || routeId === info.routeId) &&
    entries.every(([key, value]) => isDeepStrictEqual(info.metadata[key], value));
}
