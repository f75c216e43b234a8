// The one loop over the wake-up table. It holds one timer, however many threads wait.
import { AsyncLocalStorage } from "node:async_hooks";
import type { StoredWakeUp } from "@b4run/sdk/storage";
import type { Runtime } from "./runtime.ts";

/** What other replicas have written is seen this often. */
const LOOKS_PER_LEASE = 3;
/** Work that is due may be in the middle of another replica's claim. */
const LEAST_SLEEP_MS = 10;
const AFTERMATH_LEASES = 4;
const BACK_OFF_MS = { first: 1000, most: 300_000 };

/** Woken work belongs to no request, so it must not inherit the trace or the graph of the one that nudged. */
const detached = AsyncLocalStorage.snapshot();

/** What becomes of a wake-up that has been handled. None of these undoes a change made since its claim. */
export type Handled =
  /** It is deleted. */
  | "finished"
  /** The handler's own commit has replaced or deleted it. If not, it comes again. */
  | "kept"
  /** It is not due until something re-arms it. */
  | "parked"
  /** With `attempts`, the count of its claims is set back. */
  | { retryInMs: number; attempts?: number };

/** Holds one of `maxBackgroundRuns` slots until it settles. If it rejects, the wake-up comes again, with back-off. */
export type WakeUpHandler = (wakeUp: StoredWakeUp) => Promise<Handled>;

export class Scheduler {
  readonly #runtime: Pick<Runtime, "config" | "stores" | "logger">;
  readonly #handle: WakeUpHandler;
  /** None rejects. */
  readonly #inFlight = new Set<Promise<void>>();
  #timer: NodeJS.Timeout | undefined;
  #looking: Promise<void> | undefined;
  #isNudged = false;
  #isOn = false;
  #isFailing = false;
  #failedAt = -Infinity;

  constructor(runtime: Pick<Runtime, "config" | "stores" | "logger">, handle: WakeUpHandler) {
    this.#runtime = runtime;
    this.#handle = handle;
    runtime.stores.wakeUps.watch?.(() => this.#runDue());
  }

  start(): void {
    this.#isOn = this.#runtime.config.server.maxBackgroundRuns > 0;
    this.nudge();
  }

  /** Whether a look has failed so recently that what the outage cut off may only now be claimed again. */
  get hasJustMetOutage(): boolean {
    return performance.now() - this.#failedAt < AFTERMATH_LEASES * this.#runtime.config.server.leaseMs;
  }

  /** Claims no more. Resolves once the work in flight has ended. */
  async stop(): Promise<void> {
    this.#isOn = false;
    clearTimeout(this.#timer);
    await this.#looking;
    await Promise.all(this.#inFlight);
  }

  /** Looks at the table now. Nudges that come during a look share the next one. */
  nudge(): void {
    this.#isNudged = true;
    if (this.#isOn) this.#looking ??= detached(() => this.#lookWhileNudged());
  }

  /** For background work that a request drives. It waits for a slot, and what it throws is logged. */
  async inSlot(work: () => Promise<unknown>): Promise<void> {
    const slots = Math.max(this.#runtime.config.server.maxBackgroundRuns, 1);
    while (this.#inFlight.size >= slots) await Promise.race(this.#inFlight);
    await this.#occupySlot(work);
  }

  /** Resolves once nothing is due and no woken work is going on. */
  async #runDue(): Promise<void> {
    this.nudge();
    while (this.#isOn && (this.#looking || this.#inFlight.size > 0))
      await Promise.all([this.#looking, ...this.#inFlight]);
  }

  async #lookWhileNudged(): Promise<void> {
    const { config, logger } = this.#runtime;
    clearTimeout(this.#timer);
    let nextDue: number;
    do {
      this.#isNudged = false;
      nextDue = await this.#look().catch((err: unknown) => {
        if (!this.#isFailing) logger.warn({ err }, "Could not look for work that is due");
        this.#isFailing = true;
        this.#failedAt = performance.now();
        return Infinity;
      });
    } while (this.#isNudged && this.#isOn);
    this.#looking = undefined;

    const untilDueMs = Math.max(nextDue - Date.now(), LEAST_SLEEP_MS);
    const sleepMs = Math.min(untilDueMs, config.server.leaseMs / LOOKS_PER_LEASE);
    if (this.#isOn) this.#timer = setTimeout(() => this.nudge(), sleepMs).unref();
  }

  /** Starts what is due, and resolves to when more will be. Work that ends nudges, so a full process need not ask. */
  async #look(): Promise<number> {
    const { config, stores } = this.#runtime;
    const { maxBackgroundRuns, leaseMs: holdMs } = config.server;
    if (this.#inFlight.size >= maxBackgroundRuns) return Infinity;
    const nextDue = (await stores.wakeUps.nextDue()) ?? Infinity;
    this.#isFailing = false;
    const limit = maxBackgroundRuns - this.#inFlight.size;
    if (nextDue > Date.now() || limit <= 0 || !this.#isOn) return nextDue;

    const claimed = await stores.wakeUps.claim(Date.now(), { limit, holdMs });
    for (const wakeUp of claimed) void this.#occupySlot(() => this.#carryOut(wakeUp));
    return nextDue;
  }

  #occupySlot(work: () => Promise<unknown>): Promise<void> {
    const working = detached(work)
      .catch((err: unknown) => this.#runtime.logger.warn({ err }, "Could not finish some background work"))
      .then(() => {
        this.#inFlight.delete(working);
        this.nudge();
      });
    this.#inFlight.add(working);
    return working;
  }

  async #carryOut(wakeUp: StoredWakeUp): Promise<void> {
    const { stores, logger } = this.#runtime;
    const letGo = this.#hold(wakeUp);
    const handled = await this.#handle(wakeUp).catch((err: unknown): Handled => {
      const { threadId, key, attempts } = wakeUp;
      logger.error({ threadId, work: key, attempts, err }, "Background work failed, and will be tried again");
      return { retryInMs: Math.min(BACK_OFF_MS.first * 2 ** (attempts - 1), BACK_OFF_MS.most) };
    });
    await letGo();

    if (handled === "finished") await stores.wakeUps.finish(wakeUp);
    else if (handled === "parked") await stores.wakeUps.postpone(wakeUp, { dueAt: undefined, attempts: 0 });
    else if (handled !== "kept")
      await stores.wakeUps.postpone(wakeUp, {
        dueAt: Date.now() + handled.retryInMs,
        attempts: handled.attempts,
      });
  }

  /** Keeps a slow handler's claim from lapsing, until the function that it returns is called. */
  #hold(wakeUp: StoredWakeUp): () => Promise<void> {
    const { config, stores } = this.#runtime;
    const { leaseMs } = config.server;
    let renewing: Promise<void> | undefined;
    const renew = async (): Promise<void> => {
      // A database that is down is reported by the looks.
      const isHeld = await stores.wakeUps.postpone(wakeUp, { dueAt: Date.now() + leaseMs }).catch(() => true);
      if (!isHeld) clearInterval(timer);
      renewing = undefined;
    };
    const timer = setInterval(() => void (renewing ??= renew()), leaseMs / LOOKS_PER_LEASE).unref();
    return async () => {
      clearInterval(timer);
      await renewing;
    };
  }
}
