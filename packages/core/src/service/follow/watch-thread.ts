// For a client that keeps one stream open to its thread, whoever starts the runs and on whichever replica.
import { B4Error } from "../../errors.ts";
import type { Run } from "../../public/events.ts";
import { standingRun } from "../../public/standing.ts";
import { isSameThread, type ThreadView } from "../../public/thread-view.ts";
import type { RunRegistry } from "../run/run-registry.ts";
import type { Watch } from "./followers.ts";

/** A client that comes back is signed in again, so no stream outlasts its credentials by more than this. */
const MAX_WATCH_MS = 10 * 60_000;

export interface WatchOptions {
  signal: AbortSignal;
  /** How long to wait for further runs. The one in flight is always shown to its end. */
  forMs?: number;
}

export interface WatchedRun {
  run: Run;
  /** Once the run has ended: the thread as it stands, unless a later run has it. */
  settled: () => Promise<ThreadView | undefined>;
}

/** Each checks that the client may still read the thread. */
interface Reader {
  getThread(threadId: string): Promise<ThreadView>;
  attach(threadId: string, runId?: string): Promise<Run | undefined>;
}

/** The thread's latest run, and then each later one. A change that left no events comes as a run with none. */
export async function watchThread(
  { followers, closing }: RunRegistry,
  reader: Reader,
  threadId: string,
  { signal, forMs = Infinity }: WatchOptions,
): Promise<AsyncIterable<WatchedRun>> {
  const watcher = new Watcher(reader, await reader.getThread(threadId));

  async function* runs(): AsyncGenerator<WatchedRun> {
    const over = new AbortController();
    const deadline = setTimeout(() => over.abort(), Math.min(forMs, MAX_WATCH_MS)).unref();
    const watch = followers.watch(threadId, AbortSignal.any([signal, closing, over.signal]));
    try {
      for (let news = await watcher.look(watch); news; news = await watcher.look(watch)) {
        yield* news;
        if (news.length > 0) watch.notify();
        if (!(await watch.changed())) return;
      }
    } finally {
      clearTimeout(deadline);
      over.abort();
    }
  }
  return runs();
}

class Watcher {
  readonly #reader: Reader;
  readonly #thread: ThreadView;
  readonly #relayed = new WeakSet<Run>();
  readonly #seenRunIds = new Set<string>();
  /** How the thread stood when the client was last told. */
  #shown: string | undefined;

  constructor(reader: Reader, thread: ThreadView) {
    this.#reader = reader;
    this.#thread = thread;
  }

  /** Undefined once the thread is gone, or closed to this client. */
  async look(watch: Watch): Promise<WatchedRun[] | undefined> {
    try {
      // Taken before the view, which says whether the id is still this thread's.
      const noticed = watch.runs.splice(0).filter((run) => !this.#relayed.has(run));
      const view = await this.#reader.getThread(this.#thread.id);
      if (!isSameThread(this.#thread, view)) return undefined;
      const runs = noticed.length > 0 ? noticed : await this.#find(view);
      return runs.map((run) => ({ run, settled: () => this.#settle(run) }));
    } catch (error) {
      if (!(error instanceof B4Error)) throw error;
      // The next look tries again.
      watch.mark = undefined;
      return error.code === "storage_unavailable" ? [] : undefined;
    }
  }

  async #find(view: ThreadView): Promise<Run[]> {
    const { id, activeRunId, lastCommit, goesOn } = view;
    const runId = activeRunId ?? (this.#hasSeenLastRun(view) ? undefined : lastCommit?.runId);
    // With no id, this starts work that has stalled for want of a request of this client's.
    const run = runId !== undefined || goesOn ? await this.#reader.attach(id, runId) : undefined;
    if (run) return this.#relayed.has(run) ? [] : [run];
    const isNews = activeRunId === undefined && lastCommit !== undefined && markOf(view) !== this.#shown;
    return isNews ? [standingRun(view)] : [];
  }

  async #settle(run: Run): Promise<ThreadView | undefined> {
    this.#relayed.add(run);
    this.#seenRunIds.add(run.runId);
    // The next look meets the same failure, and deals with it.
    const view = await this.#reader.getThread(this.#thread.id).catch(() => undefined);
    const isAsLeft = view && view.activeRunId === undefined && this.#hasSeenLastRun(view);
    if (!isAsLeft || !isSameThread(this.#thread, view)) return undefined;
    this.#shown = markOf(view);
    return view;
  }

  #hasSeenLastRun({ lastCommit }: ThreadView): boolean {
    return !lastCommit || this.#seenRunIds.has(lastCommit.runId);
  }
}

function markOf({ lastCommit, messages, interrupts, pendingCalls, waits }: ThreadView): string {
  const asked = interrupts.map(({ id }) => id);
  return JSON.stringify([lastCommit?.sequence, messages.length, asked, pendingCalls, waits]);
}
