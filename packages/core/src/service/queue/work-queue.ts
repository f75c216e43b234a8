// Starts a thread's queued runs, one at a time and oldest first. Each change to a queue makes its wake-up due.
import { ERASED_BODY, type StoredWakeUp } from "@b4run/sdk/storage";
import type { RunRequest } from "../../decide/request.ts";
import { B4Error, fromStorage } from "../../errors.ts";
import type { Ending } from "../../public/events.ts";
import type { Asker } from "../access.ts";
import { startRun } from "../run/start-run.ts";
import type { Handled } from "../scheduler.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { isOutage } from "../wake/cut-off.ts";
import { TURN } from "../wake/origin.ts";
import { restoreAsker } from "../wake/restore.ts";
import { endPending, isPending, loadRuns } from "./run-records.ts";

/** A queue whose `restore` fails this often in a row loses its first run, so that the others get their turn. */
const MAX_ATTEMPTS = 20;
const BUSY_PAUSE_MS = 100;

const parseRequest: (body: string) => RunRequest = JSON.parse;

/** "moved" if the queue has changed, and "busy" if something else has the thread for now. */
type Progress = "moved" | "busy" | "idle" | { retryInMs: number };

export async function workQueue(waker: Waker, { threadId, attempts }: StoredWakeUp): Promise<Handled> {
  const progress = await startNext(waker, threadId, { givesUp: attempts >= MAX_ATTEMPTS });
  if (progress === "idle") return "finished";
  if (typeof progress === "object") return { ...progress, attempts: 0 };
  return { retryInMs: progress === "busy" ? BUSY_PAUSE_MS : 0, attempts: 0 };
}

/** A run's input is due only once an erasure has emptied it. */
export async function cancelErased(
  { runtime: { stores } }: Waker,
  { threadId, key }: StoredWakeUp,
): Promise<Handled> {
  const run = (await loadRuns(stores, threadId)).find((it) => it.toolCallId === key && isPending(it));
  if (run) await endPending(stores, run, { kind: "cancelled" });
  return "finished";
}

/** Resolves once the run has given the thread up. With `atHand`, only that principal's run is started. */
export async function startNext(
  waker: Waker,
  threadId: string,
  { atHand, givesUp = false }: { atHand?: Asker; givesUp?: boolean },
): Promise<Progress> {
  const { runtime, host } = waker;
  const { stores, config, logger } = runtime;
  const next = (await loadRuns(stores, threadId)).find(isPending);
  if (!next) return "idle";
  const retryInMs = (next.expiresAt ?? 0) - Date.now();
  if (retryInMs > 0) return { retryInMs };
  // A turn that is under way, or that a crash cut off, comes before the runs that were queued behind it.
  const turn =
    next.data.strategy === "interrupt" ? undefined : await fromStorage(stores.wakeUps.get(threadId, TURN));
  if (turn?.dueAt !== undefined) return atHand ? "busy" : { retryInMs: config.server.leaseMs };
  if (turn && atHand && turn.principalId === atHand.principal?.id) return "idle";

  const end = (ending: Ending): Promise<Progress> => endPending(stores, next, ending).then(() => "moved");
  const input = await fromStorage(stores.wakeUps.get(threadId, next.toolCallId));
  if (!input || input.body === ERASED_BODY) return end({ kind: "cancelled" });
  if (atHand && (atHand.principal?.id !== input.principalId || atHand.tenantId !== input.tenantId))
    return "idle";

  let asker: Awaited<ReturnType<typeof restoreAsker>> | undefined;
  try {
    asker = atHand ?? (await restoreAsker(runtime, input));
    if (asker === "needs-request") return "idle";
    if (asker === "gone") return await end({ kind: "cancelled" });
    const request = { ...parseRequest(input.body), queuedAs: next.toolCallId };
    if (host.runs.closing.aborted) return "busy";
    await (
      await host.runs.expect(startRun(runtime, host, asker, request))
    ).ended;
    return "moved";
  } catch (error) {
    const { code, message, cause: err } = B4Error.from(error);
    if (code === "run_in_flight") return "busy";
    // These say nothing about the run, so it keeps its place.
    if (isOutage(error) || code === "shutting_down" || (!asker && !givesUp)) throw error;
    logger.warn({ threadId, runId: next.runId, code, err }, "A queued run was refused when its turn came");
    return end({ kind: "failed", code, message });
  }
}
