// From a decision to the turn that carries it out.
import type { RunContext } from "@b4run/sdk";
import { NO_PROGRESS } from "@b4run/toolloop/internal";
import type { Accepted } from "../../decide/decide.ts";
import { reachesPage, type RunRequest } from "../../decide/request.ts";
import { fromStorage } from "../../errors.ts";
import { nameOf } from "../../thread/name.ts";
import { modelNameOf } from "../../tools/client-tool.ts";
import type { PageTool } from "../../tools/declared-tools.ts";

import { Toolbox, type ToolRules } from "../../tools/toolbox.ts";
import type { HeldThread, TurnThread } from "../../turn/held-thread.ts";
import { bindHooks } from "../../turn/hooks.ts";
import type { Input } from "../../turn/next-step.ts";
import { Quotas } from "../../turn/quotas.ts";
import { contextOf } from "../../turn/run-context.ts";
import type { Outcome, RunInfo, Turn } from "../../turn/turn.ts";
import { grantFor } from "../../waits/approvals.ts";
import type { Asker } from "../access.ts";
import { approvalRules } from "../answer/approvers.ts";
import type { RouteMatch } from "../routes.ts";
import type { Runtime } from "../runtime.ts";

export interface RunOrder {
  runtime: Runtime;
  asker: Asker;
  request: RunRequest;
  match: RouteMatch;
  clientTools: readonly PageTool[];
  /** Finds those that are not exposed too. */
  findRoute: (path: string) => RouteMatch | undefined;
}

/** The turn of the thread itself, and not of a subagent. */
export interface OwnTurn extends Turn {
  readonly held: HeldThread;
}

export type { Accepted };

export function describeRun({ asker, request, match, clientTools }: RunOrder): RunInfo {
  const { threadId, runId, context, props = {} } = request;
  const { principal, tenantId } = asker;
  const forced = clientTools.find(({ name }) => name === request.toolChoice);
  const forcedTool = forced && modelNameOf(forced.name);
  return {
    threadId,
    runId,
    routeId: match.path,
    params: match.params,
    principal,
    tenantId,
    props,
    context,
    forcedTool,
  };
}

export function createTurn(
  order: RunOrder,
  held: HeldThread,
  decision: Accepted,
  { signal, emit }: Pick<Turn, "signal" | "emit">,
): OwnTurn {
  const { config, stores, logger } = order.runtime;
  const { declaredTools, declaredBelow } = order.match.route;
  const declaredNames = [...declaredTools, ...declaredBelow].map(({ name }) => name);
  const turn = {
    ...equip(order, held, signal, { declaredNames }),
    held,
    agenda: { input: inputOf(decision), mayCallModel: !held.info?.isPaused },
    spent: { usage: [], progress: NO_PROGRESS },
    limits: config.server.agui.limits,
    signal,
    logger,
    emit,
    publicUrl: () => config.server.publicUrl,
    equipSubagent({ path, bounds }, inner) {
      const below = orderSubagent(order, path);
      return { ...equip(below, inner, signal, { declaredNames, bounds }), engine: below.match.route.engine };
    },
  } satisfies OwnTurn;
  return config.quotas ? { ...turn, quotas: new Quotas(config.quotas, stores.quotas, turn) } : turn;
}

/** The same request on a subagent's route. It has the page's tools that the request brought, and those that it declares. */
export function orderSubagent(order: RunOrder, path: string): RunOrder {
  // Only a call that was made before a deploy can name a route that is gone.
  const match = order.findRoute(path) ?? order.match;
  const { declaredTools, supportsClientTools } = match.route;
  const brought = supportsClientTools ? order.clientTools.filter(({ declared }) => !declared) : [];
  const clientTools = reachesPage(order.request) ? [...declaredTools, ...brought] : brought;
  return { ...order, match, clientTools, request: { ...order.request, toolChoice: undefined } };
}

/** What a turn has from its route. */
function equip(
  order: RunOrder,
  held: TurnThread,
  signal: AbortSignal,
  fromAbove: Pick<ToolRules, "bounds" | "declaredNames">,
): Pick<Turn, "run" | "toolbox" | "hooks"> {
  const { runtime, match, clientTools } = order;
  const { config, stores, logger } = runtime;
  const run = describeRun(order);
  const { threadId } = run;
  const { clientToolTtlMs, streamArguments, limits } = config.server.agui;
  const runContext = (): RunContext => contextOf({ run, held, signal });
  const toolbox = new Toolbox(match.route.serverTools, clientTools, held.thread, {
    ...fromAbove,
    permissions: config.permissions,
    clientToolTtlMs,
    streamArguments,
    signal,
    toolMs: limits.toolMs,
    hookMs: limits.hookMs,
    runContext,
    isGranted: (tool) => fromStorage(stores.threads.hasGrant(grantFor(run, tool))),
    ...approvalRules(runtime, match.route, run.tenantId),
    onSchemaError: (tool, err) => logger.error({ threadId, tool, err }, "A tool's inputSchema threw"),
  });
  return { run, toolbox, hooks: bindHooks(order, runContext) };
}

function inputOf(decision: Accepted): Input | undefined {
  if (decision.kind === "empty") return undefined;
  if (decision.kind === "branch") return { approved: [], keep: decision.keep, messages: decision.messages };
  const { approved, closes, messages, resumesGraph } = decision;
  return { approved, messages: [...closes, ...messages], resumesGraph };
}

/** Creates the thread, or notes that it is in use. A list shows this alone, and reads no transcript. */
export function stageThreadInfo({ run, held, agenda: { input } }: Turn): void {
  const now = Date.now();
  const { threadId: id, principal, tenantId } = run;
  const { info = { id, ownerId: principal?.id, tenantId, metadata: {}, createdAt: now } } = held;
  const name = nameOf([...held.thread.messages.slice(0, input?.keep), ...(input?.messages ?? [])]);
  held.stage({ info: { ...info, routeId: run.routeId, updatedAt: now, name, hasFailed: undefined } });
}

export function stageOutcome(held: HeldThread, { kind }: Outcome): void {
  const hasFailed = kind === "failed" || undefined;
  if (held.info && hasFailed !== held.info.hasFailed) held.stage({ info: { ...held.info, hasFailed } });
}
