import type { StoredRecord, StoredThread } from "@b4run/sdk/storage";
import { fromStorage } from "../../errors.ts";
import { HeldLease } from "../../thread/lease.ts";
import { parseEntries, replay } from "../../thread/log.ts";
import { loadRecords } from "../../waits/records.ts";
import { hasExpired } from "../../waits/wait.ts";
import type { Runtime } from "../runtime.ts";
import { eachThread } from "../threads/each-thread.ts";

/** Deletes the threads that have been idle for `threadRetentionMs` and wait for nothing. Resolves to how many. */
export async function pruneThreads(runtime: Runtime, signal?: AbortSignal): Promise<number> {
  const { threadRetentionMs } = runtime.config.server;
  if (threadRetentionMs === undefined) return 0;
  const idleSince = Date.now() - threadRetentionMs;

  let removed = 0;
  for await (const { id } of eachThread(runtime.stores, { idleSince, sortBy: "updatedAt" })) {
    if (signal?.aborted) break;
    if (await removeIfIdle(runtime, id, idleSince)) removed += 1;
  }
  return removed;
}

/** The list may be out of date, so the thread is judged under its lease. */
async function removeIfIdle(runtime: Runtime, threadId: string, idleSince: number): Promise<boolean> {
  const { threads, wakeUps } = runtime.stores;
  const lease = await HeldLease.acquire(runtime, { threadId }, { patienceMs: 0 });
  if (!lease) return false;
  try {
    if (await isInUse(await fromStorage(threads.read(threadId)), idleSince)) return false;
    // These come last, since a queued run, an answer and a pause need no lease.
    if ((await fromStorage(wakeUps.list(threadId))).some(({ dueAt }) => dueAt !== undefined)) return false;
    const info = await fromStorage(threads.getThread(threadId));
    if (!info || info.isPaused || info.updatedAt >= idleSince) return false;
    return await fromStorage(threads.deleteThread(lease.key));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    runtime.logger.warn({ threadId }, "Could not read an idle thread, so it is kept");
    return false;
  } finally {
    await lease.release();
  }
}

/** An answer that is only in its record counts too: the turn has yet to go on from it, and its age is unknown. */
async function isInUse(stored: StoredThread, idleSince: number): Promise<boolean> {
  const entries = parseEntries(stored.entries);
  // `updatedAt` is when the last run began.
  if (entries.some(({ at }) => at >= idleSince)) return true;
  const thread = replay(entries);
  const records = await loadRecords(stored, thread);
  if (stored.runs.length > 0 || hasDurableWork([...records.values()])) return true;
  return thread.openCalls.some(({ id, kind, approvalId = "" }) => {
    const record = records.get(id);
    if (kind === "client") return record !== undefined && !hasExpired(record, Date.now());
    return !record && records.has(approvalId);
  });
}

/** A call's steps and waits are unsettled until it ends. Only one whose page has let a client call expire never will. */
function hasDurableWork(records: readonly StoredRecord[]): boolean {
  const inner = records.filter(({ parentId }) => parentId !== undefined);
  return [...Map.groupBy(inner, ({ parentId }) => parentId).values()].some((ofCall) => {
    const open = ofCall.filter(({ status }) => status === "outstanding");
    return (
      open.length === 0 || open.some((record) => record.kind !== "client" || !hasExpired(record, Date.now()))
    );
  });
}
