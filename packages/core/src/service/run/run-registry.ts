import type { Stores } from "@b4run/sdk/storage";
import QuickLRU from "quick-lru";
import { B4Error } from "../../errors.ts";
import { SHUTTING_DOWN } from "../../turn/turn.ts";
import { Followers } from "../follow/followers.ts";
import type { LiveRun } from "./live-run.ts";
import { Roster } from "./roster.ts";

const CANCEL_POLL_MS = 250;

/** The runs of this process. While it has any, it watches for cancellations made by other replicas. */
export class RunRegistry {
  readonly followers: Followers;
  readonly #stores: Stores;
  readonly #starting = new Roster<Promise<unknown>>();
  readonly #live = new Roster<LiveRun>();
  readonly #unreported = new Roster<Promise<void>>();
  readonly #inDoubt = new QuickLRU<string, string>({ maxSize: 10_000 });
  readonly #closing = new AbortController();
  readonly #outOfGrace = new AbortController();
  #isPolling = false;

  constructor(stores: Stores) {
    this.followers = new Followers(stores);
    this.#stores = stores;
  }

  /** Aborted when a drain begins. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** Aborted when a drain has waited long enough. */
  get outOfGrace(): AbortSignal {
    return this.#outOfGrace.signal;
  }

  find(token: string): LiveRun | undefined {
    return this.#live.members.find((run) => run.token === token);
  }

  holds(threadId: string): boolean {
    return this.#live.members.some((run) => run.threadId === threadId);
  }

  /** The thread's last run here, if its client was told that it failed although it may not have. Said once. */
  takeRunInDoubt(threadId: string): string | undefined {
    const runId = this.#inDoubt.get(threadId);
    this.#inDoubt.delete(threadId);
    return runId;
  }

  /** Takes a request from before it has its lease, so that a shutdown cannot miss its run. */
  expect<Started>(starting: Promise<Started>): Promise<Started> {
    this.#starting.keep(starting, starting);
    return starting;
  }

  add(run: LiveRun): void {
    if (this.outOfGrace.aborted) run.cancel(SHUTTING_DOWN);
    this.#live.keep(run, run.ended);
    this.#unreported.keep(run.reported, run.reported);
    this.followers.notice(run);
    void run.ended.then(() => run.isInDoubt && this.#inDoubt.set(run.threadId, run.runId));
    this.#schedulePoll();
  }

  /** Lets the runs go on for `graceMs`, then cancels them. It also waits for their `afterRun` hooks. */
  async drain(graceMs: number): Promise<void> {
    this.#closing.abort();
    const deadline = setTimeout(() => {
      this.#outOfGrace.abort(new B4Error("shutting_down"));
      for (const run of this.#live.members) run.cancel(SHUTTING_DOWN);
    }, graceMs);
    await Promise.allSettled(this.#starting.members);
    await Promise.allSettled(this.#unreported.members);
    clearTimeout(deadline);
  }

  #schedulePoll(): void {
    if (this.#isPolling) return;
    this.#isPolling = true;
    setTimeout(() => void this.#applyCancellations(), CANCEL_POLL_MS).unref();
  }

  async #applyCancellations(): Promise<void> {
    // A database that is down is reported by the runs themselves.
    const tokens =
      this.#live.members.length > 0 ? await this.#stores.leases.listCancelRequests().catch(() => []) : [];
    const asked = new Set(tokens);
    for (const run of this.#live.members) if (asked.has(run.token)) run.cancel();
    this.#isPolling = false;
    if (this.#live.members.length > 0) this.#schedulePoll();
  }
}
