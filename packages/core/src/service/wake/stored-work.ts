// The wake-ups of a thread's turns and calls, as storage has them.
import type { StoredWakeUp, ThreadInfo, WakeUp } from "@b4run/sdk/storage";
import { fromStorage } from "../../errors.ts";
import type { Origin } from "../../thread/thread.ts";
import type { HeldThread } from "../../turn/held-thread.ts";
import { nextStep } from "../../turn/next-step.ts";
import { suspendedCalls } from "../../turn/suspended-calls.ts";
import type { Runtime } from "../runtime.ts";
import { holdsOrigin, type TurnOrigin, WOKEN_PREFIX } from "./origin.ts";

export async function listWork({ stores }: Runtime, threadId: string): Promise<StoredWakeUp[]> {
  return (await fromStorage(stores.wakeUps.list(threadId))).filter(holdsOrigin);
}

/** Only then can a turn that waits for its user go on without them. */
export function othersMayAnswer({ restore, threadAccess }: Runtime): boolean {
  return restore !== undefined && threadAccess !== undefined;
}

/** False for an ordinary turn, which is spared the read. */
export function mayHaveWork(runtime: Runtime, { thread, records }: HeldThread): boolean {
  const now = Date.now();
  const { kind } = nextStep(thread, records, now);
  const wasCutOff = kind !== "finish" && kind !== "wait";
  const mayBeKept = kind === "wait" && othersMayAnswer(runtime);
  return wasCutOff || mayBeKept || suspendedCalls(thread, records, now).length > 0;
}

/** For work whose request was not kept. The transcript still says where it runs, and as whom. */
export function bareWakeUp(
  key: string,
  { routeId, requesterId }: Origin,
  info: ThreadInfo | undefined,
  turnId?: string,
): WakeUp {
  const route = routeId ?? info?.routeId ?? "";
  const origin: TurnOrigin = {
    route,
    runId: WOKEN_PREFIX + crypto.randomUUID(),
    tools: [],
    context: [],
    turnId,
  };
  const whose = { principalId: requesterId ?? info?.ownerId, tenantId: info?.tenantId };
  return { key, needsThread: true, body: JSON.stringify(origin), ...whose };
}

/** Has the scheduler look at all of a thread's work again, after a change that no run made. */
export async function rearmWork(runtime: Runtime, threadId: string): Promise<void> {
  const rearm = (await listWork(runtime, threadId)).map(({ key }) => ({ key, dueAt: Date.now() }));
  if (rearm.length === 0) return;
  await fromStorage(runtime.stores.wakeUps.change(threadId, { rearm }));
  runtime.nudge();
}

/** For when it is storage that has kept a thread's work from getting on. Resolves to that work. */
export async function forgetTakeUps(runtime: Runtime, threadId: string): Promise<StoredWakeUp[]> {
  const work = await listWork(runtime, threadId);
  for (const wakeUp of work.filter(({ attempts }) => attempts > 0))
    await fromStorage(runtime.stores.wakeUps.postpone(wakeUp, { dueAt: wakeUp.dueAt, attempts: 0 }));
  return work.map((wakeUp) => ({ ...wakeUp, attempts: 0 }));
}
