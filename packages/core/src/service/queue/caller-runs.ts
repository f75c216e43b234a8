// What a principal can do with a thread's runs, queued or not.
import type { RunRequest } from "../../decide/request.ts";
import { B4Error } from "../../errors.ts";
import type { Run } from "../../public/events.ts";
import { standingRun } from "../../public/standing.ts";
import type { ThreadView } from "../../public/thread-view.ts";
import { type Asker, authorisedThread } from "../access.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { acceptRun, type QueueOptions } from "./accept-run.ts";
import { awaitRun } from "./await-run.ts";
import { viewDirectRuns } from "./direct-runs.ts";
import { interruptTurn } from "./interrupt-turn.ts";
import { endPending, isPending, loadRuns, reloadRun, type RunRecord } from "./run-records.ts";
import { endedRun, type RunView, viewRun } from "./run-view.ts";
import { discardIfDone } from "./temporary-threads.ts";

/** A run that has been queued. The methods that wait resolve to nothing once `signal` aborts. */
export interface QueuedRun {
  readonly view: RunView;
  /** Waits until the run has begun, and gives its events. */
  begun(signal: AbortSignal): Promise<Run | undefined>;
  /** Waits for its end, also through a crash, and gives the thread as it left it. A wait for the world is followed for `followWaitsMs`. */
  ended(signal: AbortSignal): Promise<Run | undefined>;
  /** Deletes a temporary thread now, if its run has ended and left nothing to answer or to send. */
  discard(): Promise<void>;
}

export interface CallerRuns {
  /** Resolves once the run is on disk. */
  queue(request: RunRequest, options: QueueOptions): Promise<QueuedRun>;
  findQueued(threadId: string, runId: string): Promise<QueuedRun | undefined>;
  get(threadId: string, runId: string): Promise<RunView>;
  /** Newest first. */
  list(threadId: string): Promise<RunView[]>;
  /** Resolves to whether the run had yet to end. */
  cancel(threadId: string, runId: string): Promise<boolean>;
}

/** Each of these checks access by itself. */
interface Threads {
  attach(threadId: string, runId?: string): Promise<Run | undefined>;
  cancel(threadId: string, runId?: string): Promise<boolean>;
  getThread(threadId: string): Promise<ThreadView>;
}

export function callerRuns(waker: Waker, asker: Asker, threads: Threads): CallerRuns {
  const { runtime, host } = waker;
  const { stores, config } = runtime;

  /** They are read first. While a policy thinks, the thread's id can pass to someone else and their runs. */
  async function authorisedRuns(action: "read" | "update", threadId: string): Promise<RunRecord[]> {
    const runs = await loadRuns(stores, threadId);
    await authorisedThread(runtime, asker, action, threadId);
    if (action === "read" && runs.some(({ data }) => !data.end)) host.queue.lend(asker, threadId);
    return runs;
  }

  const viewDirect = (threadId: string, wanted: Parameters<typeof viewDirectRuns>[3]): Promise<RunView[]> =>
    viewDirectRuns(runtime, threadId, (runId) => threads.attach(threadId, runId), wanted);

  function toQueued(record: RunRecord): QueuedRun {
    const { threadId, runId } = record;
    const standing = async (): Promise<Run> => ({ ...standingRun(await threads.getThread(threadId)), runId });

    async function asLeft({ data: { end } }: RunRecord): Promise<Run | undefined> {
      const run = end && (await endedRun(runtime, record, end));
      if (run) await authorisedThread(runtime, asker, "read", threadId);
      return run;
    }

    return {
      view: viewRun(record),

      begun: (signal) =>
        awaitRun(waker, { asker, signal }, record, async (run) => {
          if (isPending(run)) return undefined;
          const events = await threads.attach(threadId, runId);
          return events ?? (await asLeft(run)) ?? (run.data.isWaiting ? standing() : undefined);
        }),

      ended(signal) {
        let deadline: number | undefined;
        return awaitRun(waker, { asker, signal }, record, async (run) => {
          if (run.data.end || !run.data.isWaiting) return asLeft(run);
          deadline ??= performance.now() + config.server.followWaitsMs;
          return performance.now() >= deadline ? standing() : undefined;
        });
      },

      async discard() {
        const ending = record.data.isTemporary && (await reloadRun(stores, record))?.data.end?.ending;
        if (!ending || (ending.kind === "done" && ending.interrupts.length > 0)) return;
        await discardIfDone(runtime, threadId);
      },
    };
  }

  return {
    async queue(request, options) {
      if (host.runs.closing.aborted) throw new B4Error("shutting_down");
      const record = await acceptRun(waker, asker, request, options);
      if (options.strategy === "interrupt") await interruptTurn(waker, record);
      runtime.nudge();
      if (host.runs.holds(record.threadId)) void nudgeOnceFree(waker, record.threadId);
      host.queue.lend(asker, record.threadId);
      return toQueued(record);
    },

    async findQueued(threadId, runId) {
      const record = (await authorisedRuns("read", threadId)).find((it) => it.runId === runId);
      return record && toQueued(record);
    },

    async get(threadId, runId) {
      const record = (await authorisedRuns("read", threadId)).find((it) => it.runId === runId);
      const [view] = record ? [viewRun(record)] : await viewDirect(threadId, { id: runId });
      if (!view) throw new B4Error("run_not_found");
      return view;
    },

    async list(threadId) {
      const views = (await authorisedRuns("read", threadId)).map(viewRun);
      const direct = await viewDirect(threadId, { except: new Set(views.map(({ runId }) => runId)) });
      // The queue's own order stands, since replicas' clocks differ.
      for (const view of direct) {
        const before = views.findLastIndex(({ createdAt }) => createdAt <= view.createdAt);
        views.splice(before + 1, 0, view);
      }
      return views.toReversed();
    },

    async cancel(threadId, runId) {
      let record = (await authorisedRuns("update", threadId)).find((it) => it.runId === runId);
      if (!record) return threads.cancel(threadId, runId);
      if (isPending(record)) {
        const wasInTime = await endPending(stores, record, { kind: "cancelled" });
        runtime.nudge();
        if (wasInTime) return true;
        record = await reloadRun(stores, record);
      }
      return !!record && !record.data.end && threads.cancel(threadId, runId);
    },
  };
}

/** A run that began before this one was queued does not know of it. Without this, the next look finds it. */
async function nudgeOnceFree({ runtime, host }: Waker, threadId: string): Promise<void> {
  const lease = await runtime.stores.leases.find(threadId).catch(() => undefined);
  if (lease) await host.runs.find(lease.token)?.ended;
  runtime.nudge();
}
