// Cancels what a thread is doing: a run on any replica, a turn that awaits its recovery, and waits for the world.
import { setTimeout as sleep } from "node:timers/promises";
import type { Lease, WakeUp } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../../errors.ts";
import type { HeldLease } from "../../thread/lease.ts";
import { HeldThread } from "../../turn/held-thread.ts";
import type { Runtime } from "../runtime.ts";
import { underLease } from "../threads/manage-threads.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { endWork } from "./end-work.ts";
import { PARKED_TURN, readOrigin, TURN, withNote } from "./origin.ts";
import { listWork } from "./stored-work.ts";

const CANCEL_WAIT_MS = 3000;
const CANCEL_POLL_MS = 25;
/** Long enough for the scheduler to end the work itself. */
const BUSY_MS = 500;

export interface Work {
  threadId: string;
  lease: Lease | undefined;
  wakeUps: readonly WakeUp[];
}

/** All of the thread's, or else what the run with this id began. */
export async function findWork(runtime: Runtime, threadId: string, runId?: string): Promise<Work> {
  const lease = await fromStorage(runtime.stores.leases.find(threadId));
  const isHolder = lease?.runId !== undefined && lease.runId === (runId ?? lease.runId);
  const wakeUps = (await listWork(runtime, threadId)).filter(
    (it) => it.key !== PARKED_TURN && (runId === undefined || readOrigin(it)?.runId === runId),
  );
  const goesOnFromIt = lease?.runId !== undefined && wakeUps.some(({ key }) => key === TURN);
  return { threadId, lease: isHolder || goesOnFromIt ? lease : undefined, wakeUps };
}

/** Checks no access, and waits briefly for the end. Resolves to whether there was anything to cancel. */
export async function cancelWork(waker: Waker, { threadId, lease, wakeUps }: Work): Promise<boolean> {
  const { runtime } = waker;
  // First, since the holder may be dead, and its turn would then be taken up.
  const put = wakeUps.flatMap((it) => {
    const origin = readOrigin(it);
    return origin ? [withNote(it, origin, { isCancelled: true }, Date.now())] : [];
  });
  if (put.length > 0) await fromStorage(runtime.stores.wakeUps.change(threadId, { put }));
  if (lease) await stopRun(waker, lease);
  if (wakeUps.length > 0) await endUnlessBusy(runtime, threadId, wakeUps);
  return lease !== undefined || wakeUps.length > 0;
}

async function stopRun({ runtime: { stores }, host }: Waker, lease: Lease): Promise<void> {
  host.runs.find(lease.token)?.cancel();
  await fromStorage(stores.leases.requestCancel(lease));
  const isHeld = async (): Promise<boolean> =>
    (await fromStorage(stores.leases.find(lease.threadId)))?.token === lease.token;
  const deadline = performance.now() + CANCEL_WAIT_MS;
  while (performance.now() < deadline && (await isHeld())) await sleep(CANCEL_POLL_MS);
}

/** On a busy thread, the scheduler finds the notes once it is free. */
async function endUnlessBusy(runtime: Runtime, threadId: string, wakeUps: readonly WakeUp[]): Promise<void> {
  async function end(lease: HeldLease): Promise<void> {
    const held = new HeldThread(lease, await fromStorage(runtime.stores.threads.read(threadId)), runtime);
    if (!held.info) return;
    if (held.thread.hasMadeCalls) await held.loadRecords();
    await endWork(runtime, held, wakeUps);
  }
  await underLease(runtime, threadId, end, { patienceMs: BUSY_MS }).catch((error: unknown) => {
    if (B4Error.from(error).code !== "run_in_flight") throw error;
  });
}
