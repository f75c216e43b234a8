import { setTimeout as sleep } from "node:timers/promises";
import type { Lease, LeaseStore } from "@b4run/sdk/storage";

const RETRY_MS = 200;
/** A long outage strands one for each request. Those past this many lapse by themselves. */
const MOST_KEPT = 10_000;
const AT_ONCE = 4;

/** Leases that this process may hold and has no use for, because the database failed to answer. */
export class StrandedLeases {
  readonly #store: LeaseStore;
  /** Each is released twice: the statement that takes it may have been held up, and land after the first. */
  readonly #releasesDue = new Map<Lease, number>();
  #isReleasing = false;

  constructor(store: LeaseStore) {
    this.#store = store;
  }

  /** Frees the thread as soon as the database is back. */
  add(lease: Lease): void {
    if (this.#releasesDue.size < MOST_KEPT) this.#releasesDue.set(lease, 2);
    if (!this.#isReleasing) void this.#releaseAll();
  }

  stop(): void {
    this.#releasesDue.clear();
  }

  async #releaseAll(): Promise<void> {
    this.#isReleasing = true;
    while (this.#releasesDue.size > 0) {
      await sleep(RETRY_MS, undefined, { ref: false });
      const due = [...this.#releasesDue].values();
      await Promise.allSettled(Array.from({ length: AT_ONCE }, () => this.#releaseEach(due)));
    }
    this.#isReleasing = false;
  }

  /** Stops at the first failure, which spares a database that is down. */
  async #releaseEach(due: Iterable<[Lease, number]>): Promise<void> {
    for (const [lease, count] of due) {
      if (!this.#releasesDue.has(lease)) return;
      await this.#store.release(lease);
      if (count === 1) this.#releasesDue.delete(lease);
      else if (this.#releasesDue.has(lease)) this.#releasesDue.set(lease, count - 1);
    }
  }
}
