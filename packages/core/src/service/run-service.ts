import { setTimeout as sleep } from "node:timers/promises";
import type { Principal } from "@b4run/sdk";
import type { ToolDefinition } from "@b4run/toolloop";
import { B4Error, fromStorage } from "../errors.ts";
import type { Logger } from "../telemetry.ts";
import { type Asker, findTenant } from "./access.ts";
import { type Resolution, resolveWait } from "./answer/resolve-wait.ts";
import { type Caller, callerFor } from "./caller.ts";
import { createOperator, type Operator } from "./operate/operator.ts";
import { startPruning } from "./operate/prune.ts";
import { RunQueue } from "./queue/run-queue.ts";
import type { WebhookEncoder } from "./queue/send-webhook.ts";
import { createFilterTest, createRouter, type Route } from "./routes.ts";
import { RunRegistry } from "./run/run-registry.ts";
import type { RunHost } from "./run/start-run.ts";
import { createStrayWarner } from "./run/stray-warnings.ts";
import { closeRuntime, type ResolvedConfig, type Runtime } from "./runtime.ts";
import { Scheduler } from "./scheduler.ts";
import { handleWakeUp, type Waker } from "./wake-up-handlers.ts";

export type { Caller };

/** What a client may know of a route. */
export interface RouteInfo {
  id: string;
  description: string | undefined;
  suggestedPrompts: readonly string[];
  /** Whether a request may bring tools of its own. */
  takesClientTools: boolean;
  /** The client tools that the route declares, which need no opt-in. */
  clientTools: readonly ToolDefinition[];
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
    declaredTools,
    asksForApprovals,
  }: Route): RouteInfo => ({
    id,
    description,
    suggestedPrompts,
    takesClientTools: config.server.agui.clientTools.includes(id) && supportsClientTools,
    clientTools: declaredTools.map((it) => ({
      name: it.name,
      description: it.description,
      parameters: it.parameters,
    })),
    asksForApprovals,
  });

  return {
    config: config.server,
    logger,
    routes: routes.filter(({ isExposed }) => isExposed).map(describe),
    operator: createOperator(runtime),
    as: async (principal, options) =>
      callerFor(waker, { ...options, principal, tenantId: await findTenant(runtime, principal) }),

    route(path) {
      const match = host.findRoute(path);
      if (!match?.route.isExposed) throw new B4Error("route_not_found");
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
