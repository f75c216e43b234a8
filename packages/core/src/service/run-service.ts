import type { Principal } from "@b4run/sdk";
import { B4Error, failAs } from "../errors.ts";
import { startPruning } from "../prune/background-pruning.ts";
import type { RunRequest } from "../request.ts";
import { createRouter, type Route, type RouteMatch } from "../routes.ts";
import { ActiveRun } from "../run/active-run.ts";
import { isolateIfOneOff } from "../run/one-off.ts";
import { prepareRun } from "../run/prepare-run.ts";
import { RunRegistry } from "../run/run-registry.ts";
import { createStrayWarner } from "../run/stray-warnings.ts";
import { type Runtime, withConfiguredCallStore } from "../runtime.ts";
import { type Caller, createCaller } from "./caller.ts";

/** What a client may know of a route. */
export interface RouteInfo {
  id: string;
  description: string | undefined;
  suggestedPrompts: readonly string[];
  takesClientTools: boolean;
  asksForApprovals: boolean;
}

/** The one way in: every protocol reaches threads through this. */
export interface RunService {
  readonly routes: readonly RouteInfo[];
  /** The route that serves a concrete path. Throws a `B4Error` if none does. */
  route(path: string): RouteInfo;
  /** The principal is undefined only in an app that has no sign-in. */
  as(principal: Principal | undefined): Caller;
  /** Rejects unless runs can be served. */
  checkReady(): Promise<void>;
  /** Refuses new runs, lets the others go on for `graceMs`, then cancels them. Frees every thread. */
  close(graceMs: number): Promise<void>;
}

export function createRunService({ routes, ...given }: Runtime & { routes: readonly Route[] }): RunService {
  const { agui } = given.config.server;
  const runtime = { ...given, stores: withConfiguredCallStore(given.stores, given.config) };
  const findRoute = createRouter(routes);
  const warnOfStrays = createStrayWarner(runtime.logger);
  const runs = new RunRegistry(runtime);
  const stopPruning = startPruning(runtime);
  let isClosing = false;

  function matchRoute(path: string): RouteMatch {
    const match = findRoute(path);
    if (!match) throw new B4Error("route_not_found");
    return match;
  }

  async function launch(principal: Principal | undefined, request: RunRequest): Promise<ActiveRun> {
    if (isClosing) throw new B4Error("shutting_down");
    const routeExists = (path: string): boolean => findRoute(path) !== undefined;
    const order = { runtime, principal, request, match: matchRoute(request.route), routeExists };
    const prepared = await prepareRun(await isolateIfOneOff(order));
    try {
      if (prepared.decision.kind !== "branch") warnOfStrays(request.threadId, prepared.decision.strays);
      return new ActiveRun(prepared);
    } catch (error) {
      await prepared.lease.release();
      throw error;
    }
  }

  const describe = ({ id, description, suggestedPrompts = [], engine, serverTools }: Route): RouteInfo => ({
    id,
    description,
    suggestedPrompts,
    takesClientTools: agui.clientTools.includes(id) && engine.supportsClientTools,
    asksForApprovals: serverTools.some(({ needsApproval }) => needsApproval),
  });

  return {
    routes: routes.map(describe),

    route: (path) => describe(matchRoute(path).route),

    as: (principal) =>
      createCaller(runtime, runs, principal, (request) => {
        const starting = launch(principal, request);
        runs.track(starting);
        return starting;
      }),

    async checkReady() {
      if (isClosing) throw new B4Error("shutting_down");
      await failAs("storage_unavailable", () => given.stores.ping());
      await failAs("client_tool_store_unavailable", async () =>
        agui.clientToolStore?.get("readyz", "readyz"),
      );
    },

    async close(graceMs) {
      isClosing = true;
      await Promise.all([runs.drain(graceMs), stopPruning()]);
    },
  };
}
