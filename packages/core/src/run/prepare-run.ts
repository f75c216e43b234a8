import type { Principal } from "@b4run/sdk";
import type { ThreadInfo } from "@b4run/sdk/storage";
import type { ToolDefinition } from "@b4run/toolloop";
import { RunAccess } from "../access/run-access.ts";
import { parseDefinitions } from "../client-tools/parse-definitions.ts";
import { decide } from "../decide/decide.ts";
import type { Answer, Decision, Refusal } from "../decide/decision.ts";
import { B4Error, failAs } from "../errors.ts";
import { grantFor } from "../records/approvals.ts";
import { CallRecorder } from "../records/call-recorder.ts";
import type { RunRequest } from "../request.ts";
import type { Route, RouteMatch } from "../routes.ts";
import type { Runtime } from "../runtime.ts";
import { mergeState } from "../thread/shared-state.ts";
import { type HeldLease, holdLease, leaseLostError } from "../thread/thread-lease.ts";
import { readCommits, ThreadLog } from "../thread/thread-log.ts";
import type { RunScope } from "./run-scope.ts";

export interface RunOrder {
  runtime: Runtime;
  principal: Principal | undefined;
  request: RunRequest;
  match: RouteMatch;
  routeExists: (routeId: string) => boolean;
}

/** A request that will not be refused any more. Its answers are durable, and it holds the lease. */
export interface PreparedRun {
  runtime: Runtime;
  request: RunRequest;
  identity: RunScope["identity"];
  route: Route;
  clientTools: readonly ToolDefinition[];
  lease: HeldLease & { runId: string };
  log: ThreadLog;
  recorder: CallRecorder;
  decision: Exclude<Decision, Refusal>;
}

/** Bound, authorise, lease, load, decide, write the answers. Throws a `B4Error` to refuse. */
export async function prepareRun({
  runtime,
  principal,
  request,
  match,
  routeExists,
}: RunOrder): Promise<PreparedRun> {
  const { stores, config } = runtime;
  const { agui } = config.server;
  const { route, path: routeId, params } = match;
  const { threadId, runId, messages, tools, resume } = request;

  const takesClientTools = agui.clientTools.includes(route.id);
  if (tools.length > 0) assertTakesClientTools(route, takesClientTools);
  const clientTools = parseDefinitions(tools, agui.limits);
  const access = new RunAccess(runtime, principal, request);
  await access.beforeLease();

  const lease = { ...(await holdLease(runtime, threadId, runId)), runId };
  try {
    const info = await access.underLease();
    if (!info && request.caller === "backend" && !request.createsThread)
      throw new B4Error("thread_not_found");
    const log = new ThreadLog(stores.threads, lease, info ? await readCommits(stores.threads, threadId) : []);
    const { thread } = log;

    const isCurrent = async (): Promise<boolean> => !log.isInDoubt && lease.confirm().then(() => true);
    const recorder = new CallRecorder(
      stores.calls,
      { threadId, runId, routeId },
      agui.clientToolTtlMs,
      isCurrent,
    );
    // Plain chat goes on while the call store is down.
    if (
      tools.length > 0 ||
      resume.length > 0 ||
      thread.hasMadeCalls ||
      messages.some(({ role }) => role === "tool")
    ) {
      await recorder.load(thread);
      await recorder.reconcile(thread);
    }

    const { lateResults, importHistory, limits } = agui;
    const settings = {
      routeId,
      routeExists,
      takesClientTools,
      lateResults,
      importHistory,
      maxResultBytes: limits.resultBytes,
    };
    const decision = decide(thread, recorder.records, { ...request, ...settings }, Date.now());
    if (decision.kind === "refuse") throw new B4Error(decision.code);

    const identity = { threadId, runId, routeId, params, principal };
    const state = request.caller === "backend" ? mergeState(thread.state, request.state) : request.state;
    const prepared = {
      runtime,
      request: { ...request, state },
      identity,
      route,
      clientTools,
      lease,
      log,
      recorder,
      decision,
    };
    if (decision.kind !== "wait") await touchThread(prepared, info);
    if (decision.kind !== "branch")
      for (const answer of decision.answers) await writeAnswer(prepared, answer);
    return prepared;
  } catch (error) {
    await lease.release();
    throw error;
  }
}

function assertTakesClientTools(route: Route, isListed: boolean): void {
  if (!isListed) {
    const message = `This route does not take client tools. To allow them, add this to b4.config.ts: server: { agui: { clientTools: [${JSON.stringify(route.id)}] } }`;
    throw new B4Error("client_tools_not_allowed", { message });
  }
  if (!route.engine.supportsClientTools) throw new B4Error("client_tools_not_supported");
}

async function touchThread(
  { runtime, identity, lease }: PreparedRun,
  existing: ThreadInfo | undefined,
): Promise<void> {
  const { threadId: id, principal, routeId } = identity;
  const now = Date.now();
  const info = {
    ...(existing ?? { id, ownerId: principal?.id, metadata: {}, createdAt: now }),
    routeId,
    updatedAt: now,
  };
  if (!(await failAs("storage_unavailable", () => runtime.stores.threads.saveThread(lease, info))))
    throw leaseLostError();
}

async function writeAnswer(
  { runtime, identity, recorder }: PreparedRun,
  { toolCallId, result }: Answer,
): Promise<void> {
  // The grant goes first: once the answer is in, a resent decision is ignored.
  const tool = result.decision === "always" && recorder.records.get(toolCallId)?.name;
  if (tool)
    await failAs("storage_unavailable", () => runtime.stores.threads.addGrant(grantFor(identity, tool)));
  if (!(await recorder.answer(toolCallId, result))) throw new B4Error("run_in_flight");
}
