import type { Lease, ListedGrant } from "@b4run/sdk/storage";
import type { RunRequest } from "../decide/request.ts";
import { B4Error, fromStorage } from "../errors.ts";
import type { Run } from "../public/events.ts";
import {
  type HistoryPage,
  type PastState,
  type ThreadView,
  viewHistory,
  viewThread,
} from "../public/thread-view.ts";
import { type Asker, authorisedThread } from "./access.ts";
import { type Claim, claimCall, type ClaimOutcome } from "./answer/claim-call.ts";
import { listGrants, revokeGrant } from "./answer/grants.ts";
import { decideApproval, type Inbox, listApprovals, type Verdict } from "./answer/inbox.ts";
import { type FollowOptions, followWaits } from "./follow/follow-waits.ts";
import { threadChanges, type WatchedThread } from "./follow/thread-changes.ts";
import { type WatchedRun, type WatchOptions, watchThread } from "./follow/watch-thread.ts";
import { type CallerRuns, callerRuns } from "./queue/caller-runs.ts";
import { startRun } from "./run/start-run.ts";
import { followRun } from "./run/stored-events.ts";
import {
  createThread,
  deleteThread,
  type NewThread,
  type ThreadChanges,
  updateThread,
} from "./threads/manage-threads.ts";
import { type FoundThreads, searchThreads, type ThreadSearch } from "./threads/search-threads.ts";
import type { Waker } from "./wake-up-handlers.ts";
import { cancelWork, findWork } from "./wake/cancel-work.ts";
import { takeUp } from "./wake/wake-turn.ts";

/** All that one principal can do. Each method authorises it, and rejects with a `B4Error` to refuse. */
export interface Caller {
  /** Resolves with the run's first commit. */
  start(request: RunRequest): Promise<Run>;
  /** The run with this id, or else the one in flight. Undefined when there is none or its events are gone. */
  attach(threadId: string, runId?: string): Promise<Run | undefined>;
  /** Goes on past the run's end while the turn waits only for the world, for up to `server.followWaitsMs`. */
  follow(run: Run, options: FollowOptions): Run;
  /** The thread's latest run and each later one, whoever starts them. */
  watch(threadId: string, options: WatchOptions): Promise<AsyncIterable<WatchedRun>>;
  /** Stops the run in flight, on any replica, and the waits for the world. Resolves to whether there was any. */
  cancel(threadId: string, runId?: string): Promise<boolean>;
  /** Of all the pages that show a client call, the one that wins this runs its handler. */
  claim(claim: Claim): Promise<ClaimOutcome>;
  /** The thread now, and whenever it may have changed. Undefined while there is none that the principal may read. */
  changes(threadId: string, until: AbortSignal): AsyncGenerator<WatchedThread | undefined, void>;
  runs(): CallerRuns;
  createThread(thread: NewThread): Promise<ThreadView>;
  getThread(threadId: string): Promise<ThreadView>;
  getHistory(threadId: string, page: HistoryPage): Promise<AsyncIterable<PastState>>;
  searchThreads(search: ThreadSearch): Promise<FoundThreads>;
  /** Reads no transcript, unless `view` is called. */
  updateThread(threadId: string, changes: ThreadChanges): Promise<{ view(): Promise<ThreadView> }>;
  deleteThread(threadId: string): Promise<void>;
  /** The principal's own, within their tenant. */
  listGrants(): Promise<ListedGrant[]>;
  revokeGrant(id: string): Promise<void>;
  /** The calls, in any thread of their tenant, whose `approval.by` accepts the principal. */
  listApprovals(after?: string): Promise<Inbox>;
  decideApproval(id: string, verdict: Verdict): Promise<void>;
}

export function callerFor(waker: Waker, asker: Asker): Caller {
  const { runtime, host } = waker;
  const { stores } = runtime;
  const { runs } = host;

  async function runInFlight(threadId: string, runId: string | undefined): Promise<Lease | undefined> {
    const lease = await fromStorage(stores.leases.find(threadId));
    return lease?.runId !== undefined && lease.runId === (runId ?? lease.runId) ? lease : undefined;
  }

  return {
    async start(request) {
      if (runs.closing.aborted) throw new B4Error("shutting_down");
      return runs.expect(startRun(runtime, host, asker, request));
    },

    // Both find the run first. While a policy thinks, the thread's id can pass to someone else and their run.
    async attach(threadId, runId) {
      const live = await runInFlight(threadId, runId);
      const lease =
        live ?? (runId === undefined ? undefined : await fromStorage(stores.events.findRun(threadId, runId)));
      await authorisedThread(runtime, asker, "read", threadId);
      const woken = live ? undefined : await takeUp(waker, asker, threadId);
      if (woken && woken.runId === (runId ?? woken.runId)) return woken;
      return lease && (runs.find(lease.token) ?? followRun(runtime, lease));
    },

    follow(run, options) {
      return followWaits(runtime, runs, this, run, options);
    },

    watch(threadId, options) {
      return watchThread(runs, this, threadId, options);
    },

    async cancel(threadId, runId) {
      const work = await findWork(runtime, threadId, runId);
      await authorisedThread(runtime, asker, "update", threadId);
      return cancelWork(waker, work);
    },

    claim: (claim) => claimCall(runtime, asker, claim),

    changes: (threadId, until) => threadChanges(waker, asker, threadId, until),

    runs() {
      return callerRuns(waker, asker, this);
    },

    createThread: async (thread) => viewThread(runtime, await createThread(runtime, asker, thread)),

    getThread: async (threadId) =>
      viewThread(runtime, await authorisedThread(runtime, asker, "read", threadId)),

    getHistory: async (threadId, page) =>
      viewHistory(runtime, await authorisedThread(runtime, asker, "read", threadId), page),

    searchThreads: (search) => searchThreads(runtime, asker, search),

    async updateThread(threadId, changes) {
      const info = await updateThread(runtime, asker, threadId, changes);
      return { view: () => viewThread(runtime, info) };
    },

    deleteThread: (threadId) => deleteThread(runtime, asker, threadId),

    listGrants: () => listGrants(runtime, asker),

    revokeGrant: (id) => revokeGrant(runtime, asker, id),

    listApprovals: (after) => listApprovals(runtime, host.findRoute, asker, after),

    decideApproval: (id, verdict) => decideApproval(runtime, host.findRoute, asker, id, verdict),
  };
}
