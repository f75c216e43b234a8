import { setTimeout as sleep } from "node:timers/promises";
import type { Lease } from "@b4run/sdk/storage";
import { B4Error, failAs } from "../errors.ts";
import type { Runtime } from "../runtime.ts";

const WAIT_MS = 2000;
const POLL_MS = 20;

export interface HeldLease extends Lease {
  /** Aborted when the lease turns out to have lapsed. */
  lost: AbortSignal;
  /** Renews the lease now. Rejects if it has lapsed. */
  confirm: () => Promise<void>;
  /** Never rejects: a lease that cannot be released lapses by itself. */
  release: () => Promise<void>;
}

export function leaseLostError(): B4Error {
  return new B4Error("internal_error", {
    message: "The run stalled for so long that it lost its hold on the thread. Send the request again.",
  });
}

/** Takes the thread's lease, waiting briefly for a run that is about to end, and keeps it alive. */
export async function holdLease(
  { stores: { leases }, config, logger }: Runtime,
  threadId: string,
  runId?: string,
): Promise<HeldLease> {
  const { leaseMs } = config.server;
  const lease = { threadId, token: crypto.randomUUID(), runId };
  const deadline = performance.now() + WAIT_MS;
  while (!(await failAs("storage_unavailable", () => leases.acquire(lease, leaseMs)))) {
    if (performance.now() >= deadline) throw new B4Error("run_in_flight");
    await sleep(POLL_MS);
  }

  const lost = new AbortController();
  const confirm = async (): Promise<void> => {
    if (!(await failAs("storage_unavailable", () => leases.renew(lease, leaseMs))))
      lost.abort(leaseLostError());
    lost.signal.throwIfAborted();
  };
  const heartbeat = setInterval(() => {
    if (!lost.signal.aborted)
      confirm().catch((err: unknown) => logger.warn({ threadId, err }, "Could not renew a thread's lease"));
  }, leaseMs / 3).unref();

  return {
    ...lease,
    lost: lost.signal,
    confirm,
    async release() {
      clearInterval(heartbeat);
      try {
        await leases.release(lease);
      } catch (err) {
        logger.warn({ threadId, err }, "Could not release a thread's lease");
      }
    },
  };
}
