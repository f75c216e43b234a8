import type { Waker } from "../wake-up-handlers.ts";
import { readOrigin, TURN, withNote } from "../wake/origin.ts";
import type { RunRecord } from "./run-records.ts";

/**
 * Stops the turn that is under way, for this run to go next. It does not wait, and leaves earlier waits for the
 * world alone. Never rejects: the run is queued by now, and at worst waits for the one that it was to stop.
 */
export async function interruptTurn({ runtime, host }: Waker, { threadId, runId }: RunRecord): Promise<void> {
  const { leases, wakeUps } = runtime.stores;
  try {
    const [lease, turn] = await Promise.all([leases.find(threadId), wakeUps.get(threadId, TURN)]);
    const origin = turn && readOrigin(turn);
    if (lease?.runId === runId || origin?.runId === runId) return;
    // The holder may be dead, and its turn would then be taken up.
    if (turn && origin)
      await wakeUps.change(threadId, { put: [withNote(turn, origin, { isCancelled: true }, Date.now())] });
    if (lease?.runId === undefined) return;
    host.runs.find(lease.token)?.cancel();
    await leases.requestCancel(lease);
  } catch (err) {
    runtime.logger.warn({ threadId, runId, err }, "Could not interrupt the run in flight");
  }
}
