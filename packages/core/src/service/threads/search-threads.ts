import { setImmediate as letOthersRun } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { ListedThread, ThreadFilter, ThreadPage } from "@b4run/sdk/storage";
import { fromStorage } from "../../errors.ts";
import { summarise, type ThreadSummary, type ThreadView, viewThreads } from "../../public/thread-view.ts";
import { type Asker, editJudged, isAllowed } from "../access.ts";
import type { Runtime } from "../runtime.ts";

/** The most rows of one statement. */
const SCAN_SIZE = 1000;

/** It cannot name a tenant: that is always the asker's. */
export interface ThreadSearch extends Omit<ThreadPage, "tenantId" | "orUntenantedOf" | "idleSince"> {
  /** Each key must be in the thread's metadata, with an equal value. */
  metadata?: Record<string, unknown>;
}

export interface FoundThreads {
  summaries(): Promise<ThreadSummary[]>;
  /** Reads their transcripts, a few at a time. */
  views(): AsyncIterable<ThreadView>;
}

/** `offset` and `limit` count the threads that match and that the principal may read. */
export async function searchThreads(
  runtime: Runtime,
  asker: Asker,
  { metadata = {}, ...search }: ThreadSearch,
): Promise<FoundThreads> {
  const scope = scopeOf(runtime, asker, search);
  const wanted = Object.entries(metadata);
  const found: ListedThread[] = [];
  let toSkip = search.offset;

  for await (const info of scope ? scan(runtime, { ...search, ...scope }) : []) {
    if (!wanted.every(([key, value]) => isDeepStrictEqual(info.metadata[key], value))) continue;
    if (!(await isAllowed(runtime, { action: "read", asker, info }))) continue;
    if (toSkip > 0) toSkip -= 1;
    else found.push(info);
    if (found.length === search.limit) break;
  }
  return { summaries: () => summariesOf(runtime, found), views: () => viewThreads(runtime, found) };
}

/** As much of access as an index can decide. Undefined if the asker can find nothing. */
function scopeOf(
  { threadAccess }: Runtime,
  { principal, tenantId, isDeveloper }: Asker,
  search: ThreadSearch,
): Pick<ThreadFilter, "tenantId" | "ownerId" | "orUntenantedOf"> | undefined {
  // Where nobody signs in, a thread's id is its only key, and a list would hand the keys out.
  if (!principal && !threadAccess && !isDeveloper && !search.ids) return undefined;

  // A policy may open any thread of the tenant.
  const onlyOwner = threadAccess ? undefined : principal?.id;
  const ownerId = search.ownerId ?? onlyOwner;
  if (onlyOwner !== undefined && ownerId !== onlyOwner) return undefined;

  const includesOwn = ownerId === undefined || ownerId === principal?.id;
  return { tenantId: tenantId ?? null, ownerId, orUntenantedOf: includesOwn ? principal?.id : undefined };
}

/** Its first statement asks for no more than the page, which is enough unless something is passed over. */
async function* scan({ stores }: Runtime, page: ThreadPage): AsyncGenerator<ListedThread> {
  let { after } = page;
  for (let limit = Math.min(page.offset + page.limit, SCAN_SIZE); ; limit = SCAN_SIZE) {
    const rows = await fromStorage(stores.threads.listThreads({ ...page, after, offset: 0, limit }));
    yield* rows;
    const last = rows[limit - 1];
    if (!last) return;
    after = { time: last[page.sortBy], id: last.id };
    // On SQLite, nothing else here would give a request or a heartbeat its turn.
    await letOthersRun();
  }
}

/** 0.1.0 stored no names, so such a thread's transcript is read the first time that it is listed. */
async function summariesOf(runtime: Runtime, threads: readonly ListedThread[]): Promise<ThreadSummary[]> {
  const unnamed = threads.filter(({ name, routeId }) => name === undefined && routeId !== undefined);
  const names = new Map<string, string>();
  for await (const view of viewThreads(runtime, unnamed)) {
    if (view.name === undefined) continue;
    names.set(view.id, view.name);
    // The list is right without it, and the next one tries again.
    await editJudged(runtime, view, () => ({ name: view.name })).catch(() => {});
  }
  return threads.map((thread) => summarise({ ...thread, name: thread.name ?? names.get(thread.id) }));
}
