// Takes a turn or a call up with no request. The wake-up is only a hint: under the lease, `decide` says what is due.
import type { StoredWakeUp } from "@b4run/sdk/storage";
import { decide } from "../../decide/decide.ts";
import type { RunRequest } from "../../decide/request.ts";
import { B4Error, fromStorage } from "../../errors.ts";
import { withholdOldResults } from "../../public/withheld-results.ts";
import { HeldLease } from "../../thread/lease.ts";
import { HeldThread } from "../../turn/held-thread.ts";
import { suspendedCalls } from "../../turn/suspended-calls.ts";
import { type Asker, runAccess } from "../access.ts";
import { LiveRun } from "../run/live-run.ts";
import { checkNobodysRun, orderRun, withSettings } from "../run/start-run.ts";
import type { Handled } from "../scheduler.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { isOutage } from "./cut-off.ts";
import { endWork } from "./end-work.ts";
import {
  callIdOf,
  isOfCurrentTurn,
  readOrigin,
  TURN,
  type TurnOrigin,
  withNote,
  WOKEN_PREFIX,
} from "./origin.ts";
import { restoreAsker } from "./restore.ts";
import { bareWakeUp, forgetTakeUps, listWork } from "./stored-work.ts";

/** A turn that gets no further in this many take-ups may be what kills its process. */
const MAX_TAKE_UPS = 3;
const REFUSED_RETRY_MS = 900_000;

export async function wakeTurn(waker: Waker, wakeUp: StoredWakeUp): Promise<Handled> {
  try {
    const woken = await wake(waker, wakeUp);
    if (!(woken instanceof LiveRun)) return woken;
    await woken.ended;
    return "kept";
  } catch (thrown) {
    const { config, logger } = waker.runtime;
    const { threadId, attempts } = wakeUp;
    const { code, cause: err } = B4Error.from(thrown);
    if (code === "run_in_flight" || code === "shutting_down") return { retryInMs: 0, attempts: attempts - 1 };

    logger.warn({ threadId, code, err }, "Could not take a turn up, and will try again");
    // Only a refusal counts against the work.
    if (isOutage(thrown) || code === "internal_error" || err !== undefined)
      return { retryInMs: config.server.leaseMs, attempts: attempts - 1 };
    // A refusal may not last either: a route can come back, and a policy that throws denies.
    if (attempts < MAX_TAKE_UPS) return { retryInMs: config.server.leaseMs };
    return { retryInMs: REFUSED_RETRY_MS, attempts: MAX_TAKE_UPS - 1 };
  }
}

/** In an app with no `restore`, starts the work that waits for a request of this principal's. */
export async function takeUp(waker: Waker, asker: Asker, threadId: string): Promise<LiveRun | undefined> {
  const { principal, tenantId } = asker;
  if (waker.runtime.restore || !principal) return undefined;
  for (const wakeUp of await listWork(waker.runtime, threadId)) {
    if (wakeUp.principalId !== principal.id || wakeUp.tenantId !== tenantId) continue;
    if (wakeUp.dueAt === undefined ? !readOrigin(wakeUp)?.awaitsRequest : wakeUp.dueAt > Date.now()) continue;
    const woken = await wake(waker, wakeUp, asker).catch((error: unknown) => {
      // The request only came to look, and may do that all the same.
      if (B4Error.from(error).cause !== undefined) throw error;
    });
    if (woken instanceof LiveRun) return woken;
    if (woken === "finished") await fromStorage(waker.runtime.stores.wakeUps.finish(wakeUp));
  }
  return undefined;
}

/** Resolves with the run's first commit, or with what becomes of the wake-up if there is nothing to run. */
function wake(waker: Waker, wakeUp: StoredWakeUp, atHand?: Asker): Promise<LiveRun | Handled> {
  const { runtime, host } = waker;
  if (host.runs.closing.aborted) return Promise.reject(new B4Error("shutting_down"));
  const { threadId, key, principalId, tenantId } = wakeUp;
  // A run that a crash cut off is still the same run to its client.
  const runId = (key === TURN && readOrigin(wakeUp)?.runId) || WOKEN_PREFIX + crypto.randomUUID();

  async function underLease(): Promise<LiveRun | Handled> {
    const lease = await HeldLease.acquire(
      runtime,
      { threadId, runId, principalId, tenantId },
      { patienceMs: 0 },
    );
    if (!lease) throw new B4Error("run_in_flight");
    let woken: LiveRun | Handled | undefined;
    try {
      const held = new HeldThread(lease, await fromStorage(runtime.stores.threads.read(threadId)), runtime);
      woken = await wakeHeld(waker, held, { wakeUp, runId, atHand });
      return woken;
    } finally {
      if (!(woken instanceof LiveRun)) await lease.release();
    }
  }
  return host.runs.expect(underLease());
}

async function wakeHeld(
  { runtime, host }: Waker,
  held: HeldThread,
  { wakeUp: claimed, runId, atHand }: { wakeUp: StoredWakeUp; runId: string; atHand?: Asker },
): Promise<LiveRun | Handled> {
  const { threadId, key, stamp } = claimed;
  const { thread, info } = held;
  // An outage cuts take-ups off as a crash does, and nobody can note that at the time.
  const wakeUps = await (host.scheduler.hasJustMetOutage ? forgetTakeUps : listWork)(runtime, threadId);
  const own = wakeUps.find((it) => it.key === key && it.stamp === stamp);
  // A run has had the thread since the claim, or an answer has made it due again.
  if (!info || !own) return "kept";
  if (thread.hasMadeCalls) await held.loadRecords();

  const now = Date.now();
  const call = suspendedCalls(thread, held.records, now).find(({ id }) => id === callIdOf(claimed));
  if (!call && !isOfCurrentTurn(claimed, thread)) return "finished";
  const wakeUp = readOrigin(claimed) ? claimed : bareWakeUp(key, call ?? thread.origin, info);
  const origin = readOrigin(wakeUp);
  const end = (failure?: B4Error): Promise<Handled> =>
    endWork(runtime, held, [wakeUp], failure).then(() => "kept");
  if (!origin || origin.isCancelled) return end();

  if (!call && key !== TURN) return thread.liveCalls.length > 0 ? "parked" : "finished";
  if (info.isPaused || (call && call.dueAt === undefined)) return "parked";
  if (call?.dueAt !== undefined && call.dueAt > now) return { retryInMs: call.dueAt - now, attempts: 0 };

  if (own.attempts > MAX_TAKE_UPS) {
    const failure = new B4Error("recovery_failed");
    runtime.logger.error({ threadId, runId: origin.runId, outcome: failure.code }, "Run failed");
    return end(failure);
  }

  const nobody = { principal: undefined, tenantId: undefined };
  const asker = atHand ?? (origin.isAppsOwn ? nobody : await restoreAsker(runtime, wakeUp));
  if (asker === "gone") {
    runtime.logger.warn(
      { threadId, principalId: wakeUp.principalId },
      "Cancelled work whose principal is gone",
    );
    return end();
  }
  if (asker === "needs-request") {
    const put = [withNote(wakeUp, origin, { awaitsRequest: true })];
    // A response that follows the thread is such a request, and goes by `updatedAt`.
    await held.lease.commit({ info: { ...info, updatedAt: now }, wakeUps: { put }, release: true });
    return "kept";
  }

  const order = orderRun(runtime, host, asker, requestOf(origin, threadId, runId));
  await runAccess(runtime, asker, order.request)(info);
  checkNobodysRun(order, held);
  withholdOldResults(runtime.isFiltered, thread, held.records);
  const asked = {
    ...withSettings(order, host),
    ownerId: info.ownerId,
    isPaused: info.isPaused,
    isForCall: call !== undefined,
  };
  const decision = decide(thread, held.records, asked, now);
  if (decision.kind === "refuse") throw new B4Error(decision.code);

  const theirs = wakeUps.filter((it) => it.key === key || it.principalId === wakeUp.principalId);
  const takeUps = Math.max(...theirs.map(({ attempts }) => attempts));
  const run = new LiveRun(order, held, decision, { wakeUps, woken: { key, origin, takeUps } });
  host.runs.add(run);
  await run.accepted;
  return run;
}

function requestOf(origin: TurnOrigin, threadId: string, runId: string): RunRequest {
  const { route, tools, context, props, runsCallsAtOnce, hasPage } = origin;
  const kept = { route, tools, context, props, runsCallsAtOnce, hasPage };
  return { ...kept, threadId, runId, messages: [], resume: [], caller: "waker", isRejoinable: true };
}
