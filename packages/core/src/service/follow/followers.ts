// The responses of this process that wait for their turn to go on. None holds a lease, and one look serves them all.
import type { ListedThread, Stores } from "@b4run/sdk/storage";
import type { Run } from "../../public/events.ts";

const LOOK_MS = 250;
const THREADS_PER_LOOK = 500;

/** One response's interest in a thread. */
export class Watch {
  /** The runs that have begun in this process, for the response to take. */
  readonly runs: Run[] = [];
  /** How the thread stood at the last look. */
  mark: string | undefined;
  readonly #until: AbortSignal;
  #change = Promise.withResolvers<void>();

  constructor(until: AbortSignal) {
    this.#until = until;
    until.addEventListener("abort", () => this.notify(), { once: true });
  }

  add(run: Run): void {
    this.runs.push(run);
    this.notify();
  }

  notify(): void {
    this.#change.resolve();
  }

  /** Waits until the thread may have changed since the last call. Resolves to false once the watch is over. */
  async changed(): Promise<boolean> {
    if (!this.#until.aborted) await this.#change.promise;
    this.#change = Promise.withResolvers();
    return !this.#until.aborted;
  }
}

export class Followers {
  readonly #stores: Stores;
  readonly #byThread = new Map<string, Set<Watch>>();
  #isLooking = false;

  constructor(stores: Stores) {
    this.#stores = stores;
  }

  /** The first look counts as a change, so none is missed that came before the watch began. */
  watch(threadId: string, until: AbortSignal): Watch {
    const watch = new Watch(until);
    if (until.aborted) return watch;
    const watches = this.#byThread.get(threadId) ?? new Set();
    this.#byThread.set(threadId, watches.add(watch));
    until.addEventListener("abort", () => {
      watches.delete(watch);
      if (watches.size === 0) this.#byThread.delete(threadId);
    });
    this.#scheduleLook();
    return watch;
  }

  /** A run of this process needs no look to be found, and is read as it happens. */
  notice(run: Run & { accepted: Promise<void> }): void {
    for (const watch of this.#byThread.get(run.threadId) ?? []) {
      // A refusal is its own client's business.
      void run.accepted.then(
        () => watch.add(run),
        () => {},
      );
    }
  }

  #scheduleLook(): void {
    if (this.#isLooking) return;
    this.#isLooking = true;
    setTimeout(() => void this.#lookAtAll(), LOOK_MS).unref();
  }

  async #lookAtAll(): Promise<void> {
    const ids = [...this.#byThread.keys()];
    // A database that is down is reported by the runs, and the next look makes up for this one.
    for (let start = 0; start < ids.length; start += THREADS_PER_LOOK)
      await this.#lookAt(ids.slice(start, start + THREADS_PER_LOOK)).catch(() => {});
    this.#isLooking = false;
    if (this.#byThread.size > 0) this.#scheduleLook();
  }

  async #lookAt(ids: readonly string[]): Promise<void> {
    const page = { ids, sortBy: "createdAt", order: "asc", offset: 0, limit: ids.length } as const;
    const marks = new Map((await this.#stores.threads.listThreads(page)).map((it) => [it.id, markOf(it)]));
    for (const id of ids) {
      const mark = marks.get(id) ?? "deleted";
      for (const watch of this.#byThread.get(id) ?? []) {
        if (watch.mark !== mark) watch.notify();
        watch.mark = mark;
      }
    }
  }
}

function markOf({ updatedAt, activeRunId }: ListedThread): string {
  return JSON.stringify([updatedAt, activeRunId]);
}
