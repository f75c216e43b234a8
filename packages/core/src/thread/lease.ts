import { setTimeout as sleep } from "node:timers/promises";
import type { Lease, Stores, Transaction } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../errors.ts";
import type { Logger } from "../telemetry.ts";

/** Long enough for a run that is about to end. */
const PATIENCE_MS = 2000;
const POLL_MS = 20;

interface LeaseOptions {
  stores: Stores;
  config: { server: { leaseMs: number } };
  logger: Logger;
}

export function leaseLostError(): B4Error {
  return new B4Error("internal_error", {
    message: "The run stalled for so long that it lost its hold on the thread. Send the request again.",
  });
}

/** The right to write one thread, kept alive until it is given up. */
export class HeldLease {
  readonly key: Lease;
  readonly #options: LeaseOptions;
  readonly #lost = new AbortController();
  readonly #heartbeat: NodeJS.Timeout;
  #isReleased = false;

  /** Undefined if the thread stays taken for `patienceMs`, or until `signal` aborts. */
  static async acquire(
    options: LeaseOptions,
    { threadId, runId }: Omit<Lease, "token">,
    { patienceMs = PATIENCE_MS, signal }: { patienceMs?: number; signal?: AbortSignal } = {},
  ): Promise<HeldLease | undefined> {
    const key = { threadId, runId, token: crypto.randomUUID() };
    const deadline = performance.now() + patienceMs;
    while (!(await fromStorage(options.stores.leases.acquire(key, options.config.server.leaseMs)))) {
      if (signal?.aborted || performance.now() >= deadline) return undefined;
      await sleep(POLL_MS);
    }
    return new HeldLease(options, key);
  }

  private constructor(options: LeaseOptions, key: Lease) {
    this.key = key;
    this.#options = options;
    this.#heartbeat = setInterval(() => {
      this.confirm().catch((err: unknown) => this.#warn(err, "Could not renew a thread's lease"));
    }, options.config.server.leaseMs / 3).unref();
  }

  /** Aborted when the lease turns out to have lapsed. */
  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  /** Renews the lease now. Rejects if it has lapsed, which a stalled process may not have noticed. */
  async confirm(): Promise<void> {
    const { stores, config } = this.#options;
    if (await fromStorage(stores.leases.renew(this.key, config.server.leaseMs))) return;
    clearInterval(this.#heartbeat);
    if (!this.#isReleased) this.#lost.abort(leaseLostError());
    throw leaseLostError();
  }

  /** All or nothing. Resolves to false if a record was not as the transaction expects. */
  async commit(transaction: Transaction): Promise<boolean> {
    const outcome = await fromStorage(this.#options.stores.threads.commit(this.key, transaction));
    if (outcome === "lease_lost") throw leaseLostError();
    if (outcome === "committed" && transaction.release) this.#letGo();
    return outcome === "committed";
  }

  /** For when no commit has freed the thread. Never rejects: the lease would lapse by itself. */
  async release(): Promise<void> {
    if (this.#isReleased) return;
    try {
      await this.#options.stores.leases.release(this.key);
    } catch (err) {
      this.#warn(err, "Could not release a thread's lease");
    } finally {
      this.#letGo();
    }
  }

  #letGo(): void {
    this.#isReleased = true;
    clearInterval(this.#heartbeat);
  }

  #warn(err: unknown, message: string): void {
    if (!this.#isReleased) this.#options.logger.warn({ threadId: this.key.threadId, err }, message);
  }
}
