// Gives a run its place in its thread's queue. Once that is on disk, some replica will carry it out.
import { setTimeout as sleep } from "node:timers/promises";
import type { ThreadInfo } from "@b4run/sdk/storage";
import type { JsonObject } from "@b4run/toolloop/internal";
import type { RunRequest } from "../../decide/request.ts";
import { B4Error, fromStorage } from "../../errors.ts";
import { type Asker, findThread, runAccess } from "../access.ts";
import type { RunOrder } from "../run/open-turn.ts";
import type { Runtime } from "../runtime.ts";
import { checkMetadataSize, underLease } from "../threads/manage-threads.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { admitRun } from "./admit-run.ts";
import { threadTaken } from "./run-keeper.ts";
import {
  ended,
  isPending,
  loadRuns,
  lookupOf,
  nextId,
  type RunRecord,
  type Strategy,
  type Writes,
  writesFor,
} from "./run-records.ts";
import { checkAddress } from "./webhook-address.ts";

/** A queue's inputs together may be this many times `bodyBytes`. */
const MAX_BODIES = 4;
/** Runs that race for a place draw their pauses from a range that grows by this much each time. */
const JITTER_MS = 10;

export interface QueueOptions {
  strategy: Strategy;
  delayMs: number;
  /** Shown with the run, and read by nothing. */
  metadata: JsonObject;
  webhook?: string;
  /** The thread is made for this run, and deleted after it. */
  isTemporary?: boolean;
}

/** A refusal stores nothing. */
export async function acceptRun(
  { runtime, host }: Waker,
  asker: Asker,
  given: RunRequest,
  { delayMs, webhook, ...options }: QueueOptions,
): Promise<RunRecord> {
  const { threadId, runId } = given;
  const match = host.findRoute(given.route);
  if (!match?.route.isExposed) throw new B4Error("route_not_found");
  const address =
    webhook === undefined ? undefined : checkAddress(webhook, runtime.config.server.webhooks.allow);
  checkMetadataSize(runtime, options.metadata);
  const order: RunOrder = {
    runtime,
    asker,
    request: given,
    match,
    clientTools: [],
    findRoute: host.findRoute,
  };
  const checkAccess = runAccess(runtime, asker, given);
  const inputBytes = Buffer.byteLength(JSON.stringify(given));
  let input: string | undefined;

  for (let attempt = 1; ; attempt++) {
    const info = await findThread(runtime, threadId);
    await checkAccess(info);
    if (!info && !given.createsThread) throw new B4Error("thread_not_found");
    const runs = info ? await loadRuns(runtime.stores, threadId) : [];
    const displaced = await makeRoom(runtime, threadId, runs, options.strategy, inputBytes);
    // The thread exists by the time the run starts, and must not be made again if it has been deleted.
    input ??= JSON.stringify({ ...(await admitRun(order, host.runs.outOfGrace)), createsThread: false });

    const now = Date.now();
    const run: RunRecord = {
      kind: "run",
      name: "run",
      threadId,
      runId,
      routeId: match.path,
      toolCallId: nextId(runs),
      lookup: lookupOf(threadId),
      status: "outstanding",
      issuedAt: now,
      expiresAt: now + delayMs,
      data: { ...options, webhook: address, inputBytes },
    };
    const cancelled = { ending: { kind: "cancelled" }, entries: 0 } as const;
    const writes = writesFor([
      ...displaced.map((it) => ({ from: it, to: ended(it, cancelled) })),
      { to: run },
    ]);
    const whose = { principalId: asker.principal?.id, tenantId: asker.tenantId };
    writes.wakeUps.put = [
      ...writes.wakeUps.put,
      { key: run.toolCallId, needsThread: true, body: input, ...whose },
    ];

    if (await (info ? addToThread(runtime, threadId, writes) : addWithThread(order, run, writes))) return run;
    await sleep(Math.random() * JITTER_MS * attempt);
  }
}

/** Resolves to the runs that must be cancelled for the new one, or rejects if there is no room for it. */
async function makeRoom(
  { stores, config }: Runtime,
  threadId: string,
  runs: readonly RunRecord[],
  strategy: Strategy,
  inputBytes: number,
): Promise<RunRecord[]> {
  const pending = runs.filter(isPending);
  if (strategy === "interrupt") return pending;
  if (strategy === "reject") {
    const hasOthers = runs.some(({ data }) => !data.end && !data.isWaiting);
    if (hasOthers || (await fromStorage(stores.leases.find(threadId)))?.runId !== undefined)
      throw threadTaken();
    return [];
  }
  const bytes = pending.reduce((sum, { data }) => sum + data.inputBytes, inputBytes);
  const isTooLarge = pending.length > 0 && bytes > MAX_BODIES * config.server.agui.limits.bodyBytes;
  if (pending.length >= config.server.maxQueuedRuns || isTooLarge) throw new B4Error("queue_full");
  return [];
}

async function addToThread({ stores }: Runtime, threadId: string, writes: Writes): Promise<boolean> {
  return (await fromStorage(stores.records.write(threadId, writes))) === "committed";
}

/** Resolves to false if a rival has made the thread, or is making it. */
async function addWithThread({ runtime, asker }: RunOrder, run: RunRecord, writes: Writes): Promise<boolean> {
  const { threadId: id, routeId, issuedAt: now } = run;
  const info: ThreadInfo = {
    id,
    routeId,
    ownerId: asker.principal?.id,
    tenantId: asker.tenantId,
    metadata: {},
    createdAt: now,
    updatedAt: now,
    isArchived: run.data.isTemporary || undefined,
  };
  return underLease(
    runtime,
    id,
    async (lease) => !(await findThread(runtime, id)) && lease.commit({ info, ...writes, release: true }),
  ).catch((error: unknown) => {
    if (B4Error.from(error).code === "run_in_flight") return false;
    throw error;
  });
}
