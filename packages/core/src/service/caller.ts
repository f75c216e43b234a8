import { setTimeout as sleep } from "node:timers/promises";
import type { Principal } from "@b4run/sdk";
import type { Lease } from "@b4run/sdk/storage";
import { authorisedThread } from "../access/authorise.ts";
import { failAs } from "../errors.ts";
import { followRun } from "../events/follow-run.ts";
import type { Run } from "../public/run.ts";
import type { RunRequest } from "../request.ts";
import type { RunRegistry } from "../run/run-registry.ts";
import type { Runtime } from "../runtime.ts";
import { createThread, deleteThread, type NewThread } from "../threads/manage-threads.ts";
import { searchThreads, type ThreadSearch } from "../threads/search-threads.ts";
import {
  type HistoryPage,
  type PastState,
  type ThreadView,
  viewHistory,
  viewThread,
} from "../threads/thread-view.ts";

const CANCEL_WAIT_MS = 3000;
const CANCEL_POLL_MS = 25;

interface StartedRun extends Run {
  cancel(): void;
}

/** All that one principal can do. Each method authorises it, and rejects with a `B4Error` to refuse. */
export interface Caller {
  /** Resolves once the run is under way. */
  start(request: RunRequest): Promise<StartedRun>;
  /** The run with this id, or else the one in flight. Undefined when there is none or its events are gone. */
  attach(threadId: string, runId?: string): Promise<Run | undefined>;
  /** Stops the run in flight, on any replica, and waits briefly for its end. Resolves to whether there was one. */
  cancel(threadId: string, runId?: string): Promise<boolean>;
  createThread(thread: NewThread): Promise<ThreadView>;
  getThread(threadId: string): Promise<ThreadView>;
  getHistory(threadId: string, page: HistoryPage): Promise<AsyncIterable<PastState>>;
  searchThreads(search: ThreadSearch): Promise<ThreadView[]>;
  deleteThread(threadId: string): Promise<void>;
}

export function createCaller(
  runtime: Runtime,
  runs: RunRegistry,
  principal: Principal | undefined,
  start: Caller["start"],
): Caller {
  const { leases, events } = runtime.stores;
  const runInFlight = async (threadId: string, runId: string | undefined): Promise<Lease | undefined> => {
    const lease = await failAs("storage_unavailable", () => leases.find(threadId));
    return lease?.runId !== undefined && lease.runId === (runId ?? lease.runId) ? lease : undefined;
  };

  return {
    start,

    async attach(threadId, runId) {
      await authorisedThread(runtime, principal, "read", threadId);
      const lease =
        (await runInFlight(threadId, runId)) ??
        (runId === undefined
          ? undefined
          : await failAs("storage_unavailable", () => events.findRun(threadId, runId)));
      return lease && (runs.find(lease.token) ?? followRun(runtime, lease));
    },

    async cancel(threadId, runId) {
      await authorisedThread(runtime, principal, "update", threadId);
      const lease = await runInFlight(threadId, runId);
      if (!lease) return false;
      runs.find(lease.token)?.cancel();
      await failAs("storage_unavailable", () => leases.requestCancel(lease));

      const deadline = performance.now() + CANCEL_WAIT_MS;
      while (performance.now() < deadline && (await runInFlight(threadId, runId))?.token === lease.token)
        await sleep(CANCEL_POLL_MS);
      return true;
    },

    createThread: async (thread) => viewThread(runtime, await createThread(runtime, principal, thread)),

    getThread: async (threadId) =>
      viewThread(runtime, await authorisedThread(runtime, principal, "read", threadId)),

    async getHistory(threadId, page) {
      await authorisedThread(runtime, principal, "read", threadId);
      return viewHistory(runtime, threadId, page);
    },

    searchThreads: (search) => searchThreads(runtime, principal, search),

    deleteThread: (threadId) => deleteThread(runtime, principal, threadId),
  };
}
