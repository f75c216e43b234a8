import { setTimeout as sleep } from "node:timers/promises";

const RETRY_MS = 200;
/** A long outage adds one for each request. Those past this many are dropped. */
const MOST_KEPT = 10_000;
const AT_ONCE = 4;

type Write = () => Promise<unknown>;

/** Writes that the database failed to answer, and that nobody waits for. Each must be safe to repeat. */
export class Backlog {
  /** How many more times each has to succeed. */
  readonly #due = new Map<Write, number>();
  #isWorking = false;
  #isStopped = false;

  /** Makes the write as soon as the database is back. */
  add(write: Write, times = 1): void {
    if (this.#isStopped || this.#due.size >= MOST_KEPT) return;
    this.#due.set(write, times);
    if (!this.#isWorking) void this.#writeAll();
  }

  stop(): void {
    this.#isStopped = true;
    this.#due.clear();
  }

  async #writeAll(): Promise<void> {
    this.#isWorking = true;
    while (this.#due.size > 0) {
      await sleep(RETRY_MS, undefined, { ref: false });
      const due = [...this.#due].values();
      await Promise.allSettled(Array.from({ length: AT_ONCE }, () => this.#writeEach(due)));
    }
    this.#isWorking = false;
  }

  /** Stops at the first failure, which spares a database that is down. */
  async #writeEach(due: Iterable<[Write, number]>): Promise<void> {
    for (const [write, times] of due) {
      if (!this.#due.delete(write)) return;
      let left = times;
      try {
        await write();
        left -= 1;
      } finally {
        // At the back, so that one which always fails holds up no other.
        if (left > 0) this.add(write, left);
      }
    }
  }
}
