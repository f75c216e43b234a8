// The one way in: bound, authorise, take the lease, load, decide. A live run then carries the decision out.
import { decide } from "../../decide/decide.ts";
import { type InputMessage, reachesPage, type RoutedRequest, type RunRequest } from "../../decide/request.ts";
import { B4Error, fromStorage } from "../../errors.ts";
import type { Run } from "../../public/events.ts";
import { withholdOldResults } from "../../public/withheld-results.ts";
import { textOf } from "../../thread/messages.ts";
import { isEmptyState } from "../../thread/state.ts";
import { parseDefinitions } from "../../tools/client-tool.ts";
import { type PageTool, undeclaredTools } from "../../tools/declared-tools.ts";
import { rebase } from "../../tools/rebase-state.ts";
import { HeldThread } from "../../turn/held-thread.ts";
import { type Asker, authorise, findThread, runAccess } from "../access.ts";
import type { RunQueue } from "../queue/run-queue.ts";
import { isPending } from "../queue/run-records.ts";
import type { RouteMatch } from "../routes.ts";
import type { Runtime } from "../runtime.ts";
import type { Scheduler } from "../scheduler.ts";
import { listWork, mayHaveWork } from "../wake/stored-work.ts";
import { takeThread } from "./busy-thread.ts";
import { LiveRun } from "./live-run.ts";
import { oneOffRuntime } from "./one-off-runtime.ts";
import type { RunOrder } from "./open-turn.ts";
import type { RunRegistry } from "./run-registry.ts";
import { screenFor } from "./screen-request.ts";
import type { StrayWarner } from "./stray-warnings.ts";

/** What a server's runs share beside the runtime. */
export interface RunHost {
  runs: RunRegistry;
  scheduler: Scheduler;
  queue: RunQueue;
  findRoute: (path: string) => RouteMatch | undefined;
  warnOfStrays: StrayWarner;
}

/** Resolves with the run's first commit, which holds the request's answers. A refusal changes nothing. */
export async function startRun(
  shared: Runtime,
  host: RunHost,
  asker: Asker,
  given: RunRequest,
): Promise<Run & Pick<LiveRun, "ended">> {
  const order = await isolateThrowaway(orderRun(shared, host, asker, given));
  const { runtime, request } = order;
  const routed = withSettings(order, host);

  const checkAccess = runAccess(runtime, asker, request);
  if (asker.principal || runtime.threadAccess) await checkAccess(await findThread(runtime, request.threadId));

  const screen = screenFor(order, host.runs.outOfGrace);
  const commitsAtOnce = request.messages.length > 0 && !screen && !consultsApp(order);
  const taken = await takeThread(runtime, host.runs, routed, { checkAccess, screen, commitsAtOnce });
  if (!taken.lease) return hasEnded(taken.left.acknowledgement);
  const { lease, left } = taken;

  try {
    const stored = await fromStorage(runtime.stores.threads.read(request.threadId));
    await checkAccess(stored.info);
    if (!stored.info && request.caller === "backend" && !request.createsThread)
      throw new B4Error("thread_not_found");

    if (stored.runs.some(isPending) && request.queuedAs === undefined)
      host.queue.lend(asker, request.threadId);

    const held = new HeldThread(lease, stored, runtime);
    checkNobodysRun(order, held);
    // The holder lived to take the answers in, and where it left the turn, as at a cancel, stands.
    if (left?.kind === "stored" && left.callIds.some((id) => held.thread.resultOf(id))) {
      await lease.release();
      return hasEnded(left.acknowledgement);
    }
    // Plain chat goes on while an app's own call store is down.
    if (held.thread.hasMadeCalls || mentionsCalls(request)) await held.loadRecords();
    const wakeUps = mayHaveWork(runtime, held) ? await listWork(runtime, request.threadId) : [];
    withholdOldResults(runtime.isFiltered, held.thread, held.records);
    // Asking again after being told of a failure is no wish for another reply.
    const inDoubt = host.runs.takeRunInDoubt(request.threadId);
    if (inDoubt !== undefined && [...held.thread.runIds].at(-1) === inDoubt)
      held.thread.runIds.add(request.runId);

    const asked = { ...routed, ownerId: stored.info?.ownerId, isPaused: stored.info?.isPaused };
    const now = Date.now();
    const decided = decide(held.thread, held.records, asked, now);
    if (decided.kind === "refuse") throw new B4Error(decided.code);
    const decision = screen ? await screen({ held, request: asked, now, decision: decided }) : decided;
    if (decision.kind !== "branch") host.warnOfStrays(request.threadId, decision.strays);

    // What the holder's tools did to the state while this request waited stays.
    if (left?.kind === "held-up" && request.caller === "browser" && !isEmptyState(request.state))
      order.request = { ...request, state: rebase(left.state, request.state, held.thread.state) };

    const run = new LiveRun(order, held, decision, { wakeUps });
    host.runs.add(run);
    await run.accepted;
    return run;
  } catch (error) {
    await lease.release();
    throw error;
  }
}

/** Whether more of the app's code than its screen may run between the lease and the run's first commit. */
function consultsApp({ runtime: { config, threadAccess }, match }: RunOrder): boolean {
  const { engine } = match.route;
  if (engine.isShapedPerRun || engine.around) return true;
  return Boolean(threadAccess ?? config.quotas ?? config.server.agui.clientToolStore);
}

function hasEnded(run: Run): Run & Pick<LiveRun, "ended"> {
  return Object.assign(run, { ended: Promise.resolve() });
}

export function orderRun(runtime: Runtime, host: RunHost, asker: Asker, request: RunRequest): RunOrder {
  const { findRoute } = host;
  const match = findRoute(request.route);
  const isFromInside = request.isInProcess ?? request.caller === "waker";
  if (!match || !(match.route.isExposed || isFromInside)) throw new B4Error("route_not_found");
  return { runtime, asker, request, match, findRoute, clientTools: clientToolsOf(runtime, match, request) };
}

/** Where users sign in, the app's own code may run for nobody, but never go on with a user's turn or calls. */
export function checkNobodysRun({ runtime, asker }: RunOrder, { info, thread }: HeldThread): void {
  if (!runtime.hasSignIn || asker.principal) return;
  const users = [info?.ownerId, ...[thread.origin, ...thread.liveCalls].map((it) => it.requesterId)];
  if (users.every((id) => id === undefined)) return;
  throw new B4Error("forbidden", { message: "This thread is a user's. Give the run a `principal`." });
}

function clientToolsOf(runtime: Runtime, match: RouteMatch, request: RunRequest): PageTool[] {
  const { declaredTools, declaredBelow } = match.route;
  const own = undeclaredTools(request.tools, [...declaredTools, ...declaredBelow], (it) =>
    checkClientTools(runtime, match, it),
  );
  return reachesPage(request) ? [...declaredTools, ...own] : own;
}

function checkClientTools({ config }: Runtime, { route }: RouteMatch, tools: readonly unknown[]): PageTool[] {
  const { clientTools: listed, limits } = config.server.agui;
  if (!listed.includes(route.id)) {
    const message = `This route does not take client tools. To allow them, add this to b4.config.ts: server: { agui: { clientTools: [${JSON.stringify(route.id)}] } }`;
    throw new B4Error("client_tools_not_allowed", { message });
  }
  if (!route.supportsClientTools) throw new B4Error("client_tools_not_supported");
  return parseDefinitions(tools, limits);
}

export function withSettings(
  { runtime, asker, request, match }: RunOrder,
  { findRoute }: RunHost,
): RunRequest & RoutedRequest & Pick<Asker, "tenantId"> {
  const { declaredTools, declaredBelow } = match.route;
  const { clientTools, lateResults, importHistory, limits } = runtime.config.server.agui;
  return {
    ...request,
    principalId: asker.principal?.id,
    tenantId: asker.tenantId,
    routeId: match.path,
    routeExists: (path) => findRoute(path)?.route.isExposed === true,
    takesClientTools: clientTools.includes(match.route.id) || declaredTools.length + declaredBelow.length > 0,
    maxResultBytes: limits.resultBytes,
    lateResults,
    importHistory,
  };
}

function mentionsCalls({ tools, resume, messages }: RunRequest): boolean {
  return tools.length > 0 || resume.length > 0 || messages.some(({ role }) => role === "tool");
}

/** A throwaway run gets the client's text as its history, no server tools, and storage that ends with it. */
async function isolateThrowaway(order: RunOrder): Promise<RunOrder> {
  const { runtime, asker, request, match } = order;
  if (!request.isThrowaway || (await findThread(runtime, request.threadId))) return order;
  await authorise(runtime, { action: "create", asker, info: undefined, routeId: match.path });

  const { config } = runtime;
  const agui = { ...config.server.agui, importHistory: true, clientToolStore: undefined };
  const server = { ...config.server, agui };
  const messages = request.messages.flatMap(({ role, id, content }): InputMessage[] =>
    role === "tool" ? [] : [{ role, id, content: textOf(content) }],
  );
  return {
    ...order,
    runtime: await oneOffRuntime(runtime, { ...config, server }),
    request: { ...request, messages, resume: [] },
    clientTools: order.clientTools.filter(({ declared }) => !declared),
    match: { ...match, route: { ...match.route, serverTools: [] } },
  };
}
