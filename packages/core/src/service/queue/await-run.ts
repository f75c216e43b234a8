// A response that waits for a queued run, which any replica may be carrying out.
import { setTimeout as sleep } from "node:timers/promises";
import { B4Error } from "../../errors.ts";
import type { Asker } from "../access.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { isPending, reloadRun, type RunRecord } from "./run-records.ts";

/** It asks less often the longer it has waited. */
const POLL_MS = { least: 10, most: 1000 };

/** Reads the run's record until `look` finds what it wants. Resolves to nothing if the client hangs up first. */
export async function awaitRun<Found>(
  { runtime, host }: Waker,
  { asker, signal }: { asker: Asker; signal: AbortSignal },
  first: RunRecord,
  look: (run: RunRecord) => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const { threadId } = first;
  const startedAt = performance.now();
  for (let run: RunRecord | undefined = first; !signal.aborted;) {
    const isLastLook = host.runs.closing.aborted && !host.runs.holds(threadId);
    // An outage delays the run, and so it only delays the answer.
    run = await reloadRun(runtime.stores, first).catch(() => run);
    if (!run) throw new B4Error("run_not_found");
    const found = await look(run);
    if (found !== undefined) return found;
    if (isLastLook)
      throw new B4Error("shutting_down", {
        message: "The server is shutting down. The run goes on: join it again.",
      });

    if ((run.expiresAt ?? 0) <= Date.now()) {
      host.queue.lend(asker, threadId);
      // Whoever has the thread may be on another replica, and not know that a run has been queued since.
      if (isPending(run)) runtime.nudge();
    }
    await sleep(Math.min(Math.max((performance.now() - startedAt) / 10, POLL_MS.least), POLL_MS.most));
  }
  return undefined;
}
