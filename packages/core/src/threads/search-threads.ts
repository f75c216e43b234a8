import { setImmediate as letOthersRun } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Principal } from "@b4run/sdk";
import type { ThreadInfo, ThreadPage } from "@b4run/sdk/storage";
import { isAllowed } from "../access/authorise.ts";
import { failAs } from "../errors.ts";
import type { Runtime } from "../runtime.ts";
import { type ThreadView, viewThread } from "./thread-view.ts";

/** The store sorts all threads for each page, so the pages of a long search grow. */
const SCAN_SIZE = { least: 200, most: 20_000 };

export interface ThreadSearch extends Omit<ThreadPage, "ownerId"> {
  /** Each key must be in the thread's metadata, with an equal value. */
  metadata?: Record<string, unknown>;
  ids?: readonly string[];
  routeId?: string;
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
    const page = await failAs("storage_unavailable", () =>
      runtime.stores.threads.listThreads({ ownerId, sortBy, order, offset: scanned, limit: size }),
    );
    for (const info of page) {
      if (found.length === offset + limit) break;
      if (matches(info) && (await isAllowed(runtime, { action: "read", principal, info }))) found.push(info);
    }
    if (page.length < size) break;
    scanned += size;
  }
  return Promise.all(found.slice(offset).map((info) => viewThread(runtime, info)));
}

function createFilter({ metadata = {}, ids, routeId }: ThreadSearch): (info: ThreadInfo) => boolean {
  const wantedIds = ids && new Set(ids);
  const entries = Object.entries(metadata);
  return (info) =>
    (wantedIds?.has(info.id) ?? true) &&
    (routeId === undefined || routeId === info.routeId) &&
    entries.every(([key, value]) => isDeepStrictEqual(info.metadata[key], value));
}
