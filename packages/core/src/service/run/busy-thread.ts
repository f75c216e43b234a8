// A client's results need no lease. The commit that releases one notices them, and the turn goes on.
import { isDeepStrictEqual } from "node:util";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { decide, withAnswers } from "../../decide/decide.ts";
import type { RoutedRequest, RunRequest } from "../../decide/request.ts";
import { B4Error, fromStorage } from "../../errors.ts";
import { emptyRun } from "../../public/empty-run.ts";
import type { Run } from "../../public/events.ts";
import { withholdOldResults } from "../../public/withheld-results.ts";
import { HeldLease } from "../../thread/lease.ts";
import { parseEntries, replay } from "../../thread/log.ts";
import { isEmptyState } from "../../thread/state.ts";
import { loadRecords } from "../../waits/records.ts";
import type { Runtime } from "../runtime.ts";
import type { RunRegistry } from "./run-registry.ts";
import type { Screen } from "./screen-request.ts";

interface StoredAnswers {
  kind: "stored";
  callIds: string[];
  acknowledgement: Run;
}

/** Those that are `held-up` need the lease, and the holder will park on them. `state` is the thread's as they came. */
type LeftAnswers = StoredAnswers | { kind: "held-up"; state: unknown };

type CheckAccess = (info: ThreadInfo | undefined) => Promise<void>;

interface Taking {
  checkAccess: CheckAccess;
  screen: Screen | undefined;
  commitsAtOnce: boolean;
}

/** Takes the thread's lease, or leaves the request's answers for whoever has it. */
export async function takeThread(
  runtime: Runtime,
  runs: RunRegistry,
  request: RunRequest & RoutedRequest,
  { checkAccess, screen, commitsAtOnce }: Taking,
): Promise<{ lease: HeldLease; left?: LeftAnswers } | { lease?: undefined; left: StoredAnswers }> {
  const free = await HeldLease.acquire(runtime, request, { commitsAtOnce });
  if (free) return { lease: free };

  const left = await leaveAnswers(runtime, request, checkAccess, screen);
  if (left.kind === "stored" && runs.holds(request.threadId)) return { left };
  // A holder in another process may be dead, so its lease is waited out. A live one ends with its tools.
  const { leaseMs, agui } = runtime.config.server;
  const patienceMs = leaseMs + (left.kind === "held-up" ? agui.limits.toolMs : 0);
  const signal = AbortSignal.any([runs.closing, ...(request.hangUp ? [request.hangUp] : [])]);
  const lease = await HeldLease.acquire(runtime, request, { patienceMs, signal });
  if (lease) return { lease, left };
  if (left.kind === "stored") return { left };
  throw new B4Error("run_in_flight");
}

/** Refuses a request that brings anything but answers, or whose answers all lose to earlier ones. */
async function leaveAnswers(
  { stores, config, isFiltered }: Runtime,
  request: RunRequest & RoutedRequest,
  checkAccess: CheckAccess,
  screen: Screen | undefined,
): Promise<LeftAnswers> {
  const { threadId, messages, resume, state } = request;
  const busy = new B4Error("run_in_flight");

  const stored = await fromStorage(stores.threads.read(threadId));
  await checkAccess(stored.info);
  const thread = replay(parseEntries(stored.entries));
  if (thread.liveCalls.length === 0) throw busy;
  const records = await loadRecords(stored, thread);
  withholdOldResults(isFiltered, thread, records);
  const asked = { ...request, ownerId: stored.info?.ownerId, isPaused: stored.info?.isPaused };
  const now = Date.now();
  const decision = decide(thread, records, asked, now);
  if (decision.kind === "refuse" && decision.code === "client_tool_result_too_large")
    throw new B4Error(decision.code);
  if (decision.kind !== "empty" && (decision.kind !== "run" || decision.messages.length > 0)) throw busy;

  const needsLease =
    // A commit cannot watch the records of an app's own call store.
    config.server.agui.clientToolStore !== undefined ||
    resume.length > 0 ||
    (!isEmptyState(state) && !isDeepStrictEqual(state, thread.state)) ||
    // An approval may have come with a new message, which closes the open calls once the tool has run.
    [...records.values()].some(({ kind, result }) => kind === "approval" && result);
  const heldUp = { kind: "held-up", state: thread.state } as const;
  if (needsLease && decision.answers.length > 0) return heldUp;

  const held = { info: stored.info, thread, records };
  const screened = (await screen?.({ held, request: asked, now, decision })) ?? decision;
  // Only a run can end in a hook's failure, so the hook is asked again under the lease.
  if (screened.kind === "branch" || (screened.kind === "empty" && screened.failure)) return heldUp;
  const { answers } = screened;

  const last = messages.at(-1);
  const isResent = last?.role === "tool" && records.get(last.toolCallId)?.result?.messageId === last.id;
  const callIds = isResent && !needsLease ? [last.toolCallId] : [];
  for (const { toolCallId, result } of answers) {
    const outcome = await fromStorage(stores.calls.answer(threadId, toolCallId, result));
    if (outcome === "answered") callIds.push(toolCallId);
  }
  if (callIds.length === 0) throw busy;
  const acknowledgement = emptyRun(request, thread, withAnswers(records, answers));
  return { kind: "stored", callIds, acknowledgement };
}
