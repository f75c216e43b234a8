import { setImmediate as letOthersRun } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { ThreadInfo, ThreadPage } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { type ThreadView, viewThreads } from "../public/thread-view.ts";
import { type Asker, findThread, isAllowed } from "./access.ts";
import type { Runtime } from "./runtime.ts";

/** A page costs the rows that it skips too, so the pages of a long search grow. */
const SCAN_SIZE = { least: 200, most: 5000 };

export interface ThreadSearch extends Omit<ThreadPage, "ownerId"> {
  /** Each key must be in the thread's metadata, with an equal value. */
  metadata?: Record<string, unknown>;
  ids?: readonly string[];
  routeId?: string;
}

export interface FoundThreads {
  threads: ThreadInfo[];
  /** Reads their transcripts, a few at a time. */
  views(): AsyncIterable<ThreadView>;
}

/** `offset` and `limit` count the threads that match and that the principal may read. */
export async function searchThreads(
  runtime: Runtime,
  asker: Asker,
  search: ThreadSearch,
): Promise<FoundThreads> {
  const { offset, limit, metadata = {}, routeId } = search;
  const wanted = Object.entries(metadata);
  const matches = (info: ThreadInfo): boolean =>
    (routeId === undefined || routeId === info.routeId) &&
    wanted.every(([key, value]) => isDeepStrictEqual(info.metadata[key], value));

  const found: ThreadInfo[] = [];
  for await (const info of candidates(runtime, asker, search)) {
    if (matches(info) && (await isAllowed(runtime, { action: "read", asker, info }))) found.push(info);
    if (found.length === offset + limit) break;
  }
  const threads = found.slice(offset);
  return { threads, views: () => viewThreads(runtime, threads) };
}

async function* candidates(
  runtime: Runtime,
  { principal, isDeveloper }: Asker,
  { ids, sortBy, order }: ThreadSearch,
): AsyncGenerator<ThreadInfo> {
  const { stores, threadAccess } = runtime;
  if (ids) {
    const named: ThreadInfo[] = [];
    for (const id of new Set(ids)) {
      const info = await findThread(runtime, id);
      if (info) named.push(info);
    }
    named.sort((a, b) => a[sortBy] - b[sortBy] || (a.id < b.id ? -1 : 1));
    yield* order === "asc" ? named : named.toReversed();
    return;
  }
  // Where nobody signs in, a thread's id is its only key, and a list would hand the keys out.
  if (!principal && !threadAccess && !isDeveloper) return;

  // A policy may let anyone read any thread, so only the default can be left to the database.
  const ownerId = threadAccess ? undefined : principal?.id;
  for (let offset = 0; ;) {
    const limit = Math.min(SCAN_SIZE.least + offset * 3, SCAN_SIZE.most);
    const page = await fromStorage(stores.threads.listThreads({ ownerId, sortBy, order, offset, limit }));
    yield* page;
    if (page.length < limit) return;
    offset += limit;
    // On SQLite, nothing else here would give a request or a heartbeat its turn.
    await letOthersRun();
  }
}
