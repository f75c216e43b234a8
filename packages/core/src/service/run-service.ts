import { setTimeout as sleep } from "node:timers/promises";
import type { Principal } from "@b4run/sdk";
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
import type { Logger } from "../telemetry.ts";
import { type Asker, authorisedThread, findTenant } from "./access.ts";
import { type FollowOptions, followWaits } from "./follow-waits.ts";
import { listGrants, revokeGrant } from "./grants.ts";
import { decideApproval, type Inbox, listApprovals, type Verdict } from "./inbox.ts";
import {
  createThread,
  deleteThread,
  type NewThread,
  type ThreadChanges,
  updateThread,
} from "./manage-threads.ts";
import { createOperator, type Operator } from "./operator.ts";
import { startPruning } from "./prune.ts";
import { type Resolution, resolveWait } from "./resolve-wait.ts";
import { type CallerRuns, callerRuns } from "./queue/caller-runs.ts";
import { RunQueue } from "./queue/run-queue.ts";
import type { WebhookEncoder } from "./queue/send-webhook.ts";
import { createFilterTest, createRouter, type Route } from "./routes.ts";
import { RunRegistry } from "./run-registry.ts";
import { closeRuntime, type ResolvedConfig, type Runtime } from "./runtime.ts";
import { Scheduler } from "./scheduler.ts";
import { type FoundThreads, searchThreads, type ThreadSearch } from "./search-threads.ts";
import { type RunHost, startRun } from "./start-run.ts";
import { followRun } from "./stored-events.ts";
import { createStrayWarner } from "./stray-warnings.ts";
import { handleWakeUp, type Waker } from "./wake-up-handlers.ts";
import { cancelWork, findWork } from "./wake/cancel-work.ts";
import { takeUp } from "./wake/wake-turn.ts";

/** What a client may know of a route. */
export interface RouteInfo {
  id: string;
  description: string | undefined;
  suggestedPrompts: readonly string[];
  takesClientTools: boolean;
  asksForApprovals: boolean;
}

/** Every protocol reaches threads through this. */
export interface RunService {
  readonly config: ResolvedConfig["server"];
  readonly logger: Logger;
  readonly routes: readonly RouteInfo[];
  /** For the app's own code. It checks no access and knows no wall, so no protocol may use it. */
  readonly operator: Omit<Operator, "close">;
  /** The route that serves a concrete path. Throws a `B4Error` if none does. */
  route(path: string): RouteInfo;
  /**
   * Finds the principal's tenant, or rejects with a `B4Error`. The principal is undefined only in an app that has
   * no sign-in. There, only its developer may list threads.
   */
  as(principal: Principal | undefined, options?: Pick<Asker, "isDeveloper">): Promise<Caller>;
  /** Answers a tool's `waitFor`. The token is the credential, so it needs no principal. */
  resolveWait(token: string, value: unknown): Promise<Resolution>;
  /** From now on, this process also does the work that no request starts. */
  startBackgroundWork(): void;
  /** For the protocol whose runs take a webhook. */
  encodeWebhooksWith(encode: WebhookEncoder): void;
  /** Rejects unless runs can be served. */
  checkReady(): Promise<void>;
  /** Refuses new runs, lets the others go on for `graceMs`, then cancels them. Frees every thread. */
  drain(graceMs: number): Promise<void>;
  closeStorage(): Promise<void>;
}

/** All that one principal can do. Each method authorises it, and rejects with a `B4Error` to refuse. */
export interface Caller {
  /** Resolves with the run's first commit. */
  start(request: RunRequest): Promise<Run>;
  /** The run with this id, or else the one in flight. Undefined when there is none or its events are gone. */
  attach(threadId: string, runId?: string): Promise<Run | undefined>;
  /** Goes on past the run's end while the turn waits only for the world, for up to `server.followWaitsMs`. */
  follow(run: Run, options: FollowOptions): Run;
  /** Stops the run in flight, on any replica, and the waits for the world. Resolves to whether there was any. */
  cancel(threadId: string, runId?: string): Promise<boolean>;
  readonly runs: CallerRuns;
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

export function createRunService(opened: Runtime, routes: readonly Route[]): RunService {
  const runtime: Runtime = {
    ...opened,
    isFiltered: createFilterTest(routes),
    nudge: () => scheduler.nudge(),
  };
  const { config, stores, logger } = runtime;
  const scheduler = new Scheduler(runtime, (wakeUp) => handleWakeUp(waker, wakeUp));
  const runs = new RunRegistry(stores);
  const host: RunHost = {
    runs,
    scheduler,
    queue: new RunQueue(() => waker),
    findRoute: createRouter(routes),
    warnOfStrays: createStrayWarner(logger),
  };
  const waker: Waker = { runtime, host };
  const stopPruning = startPruning(runtime);

  const describe = ({
    id,
    description,
    suggestedPrompts = [],
    supportsClientTools,
    asksForApprovals,
  }: Route): RouteInfo => ({
    id,
    description,
    suggestedPrompts,
    takesClientTools: config.server.agui.clientTools.includes(id) && supportsClientTools,
    asksForApprovals,
  });

  async function runInFlight(threadId: string, runId: string | undefined): Promise<Lease | undefined> {
    const lease = await fromStorage(stores.leases.find(threadId));
    return lease?.runId !== undefined && lease.runId === (runId ?? lease.runId) ? lease : undefined;
  }

  const callerFor = (asker: Asker): Caller => ({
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

    async cancel(threadId, runId) {
      const work = await findWork(runtime, threadId, runId);
      await authorisedThread(runtime, asker, "update", threadId);
      return cancelWork(waker, work);
    },

    get runs() {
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
  });

  return {
    config: config.server,
    logger,
    routes: routes.map(describe),
    operator: createOperator(runtime),
    as: async (principal, options) =>
      callerFor({ ...options, principal, tenantId: await findTenant(runtime, principal) }),

    route(path) {
      const match = host.findRoute(path);
      if (!match) throw new B4Error("route_not_found");
      return describe(match.route);
    },

    resolveWait: (token, value) => resolveWait(runtime, token, value),

    encodeWebhooksWith(encode) {
      host.queue.encodeWebhook = encode;
    },

    startBackgroundWork: () => scheduler.start(),

    async checkReady() {
      if (runs.closing.aborted) throw new B4Error("shutting_down");
      await fromStorage(stores.ping());
    },

    async drain(graceMs) {
      // Work that outlasts the grace keeps its wake-up, so another process does it again.
      const outOfGrace = sleep(graceMs, undefined, { ref: false });
      await Promise.all([Promise.race([scheduler.stop(), outOfGrace]), runs.drain(graceMs), stopPruning()]);
    },

    closeStorage: () => closeRuntime(runtime),
  };
}
