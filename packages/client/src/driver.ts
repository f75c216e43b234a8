import { ClientError, failure, isBehind, isPassing, toError } from "./error.ts";
import { deliver, watch } from "./exchange.ts";
import type { ClientOptions } from "./http.ts";
import type { Entry } from "./outbox.ts";
import { Session } from "./session.ts";
import type { ThreadOptions } from "./thread-api.ts";
import { backOffMs, pause } from "./timing.ts";
import type { Failure, Snapshot } from "./types.ts";

const PATIENCE_MS = 30_000;
const WATCH_MS = 55_000;
/** A handler's result or the user's next step often makes a watch needless. */
const BREATH_MS = 100;
/** A browser has six connections to a server over HTTP/1.1, so a hidden tab holds none. */
const HIDDEN_POLL_MS = 5000;

interface Waiter {
  until: "loaded" | "at rest";
  resolve: (snapshot: Snapshot) => void;
  reject: (error: ClientError) => void;
}

/** One loop, with one response open at a time: it delivers what the outbox has, or else watches the thread. */
export class Driver {
  readonly session: Session;
  readonly listeners = new Set<() => void>();
  /** Settles once the server has begun the run that is being asked for, or will not. */
  whenSent: Promise<void> = Promise.resolve();
  readonly #onSnapshot: (snapshot: Snapshot) => void;
  #waiters: Waiter[] = [];
  #isDriving = false;
  #hasRestored = false;
  /** Ends a pause, or a watch that has found no run. */
  #idle = new AbortController();

  constructor(client: ClientOptions, options: ThreadOptions, onSnapshot: (snapshot: Snapshot) => void) {
    this.#onSnapshot = onSnapshot;
    this.session = new Session(client, options, (error) => {
      if (error) this.session.problem = toError(error);
      this.wake();
    });
  }

  /** Call it after any change to the session. */
  readonly wake = (): void => {
    // Not before, so that a server's render and the page's first one agree.
    if (!this.#hasRestored) this.session.outbox.restore();
    this.#hasRestored = true;
    if (this.session.isFresh || this.session.outage) this.#idle.abort();
    this.publish();
    if (!this.#isDriving) void this.#drive();
  };

  /** Has the loop read the thread again before it goes on. */
  refresh(): void {
    if (this.session.isFresh) this.#idle.abort();
    this.session.isFresh = false;
  }

  wait(until: Waiter["until"]): Promise<Snapshot> {
    const promise = new Promise<Snapshot>((resolve, reject) =>
      this.#waiters.push({ until, resolve, reject }),
    );
    this.wake();
    return promise;
  }

  readonly publish = (): void => {
    const { isLoaded, isFresh, isWorking, problem, outage, closer, isRunning } = this.session;
    const snapshot = this.session.snapshot();
    this.#onSnapshot(snapshot);
    if (closer.signal.aborted) this.#rejectAll(failure("closed"));
    this.#waiters = this.#waiters.filter(({ until, resolve, reject }) => {
      const isIn = isFresh || (isLoaded && isRunning);
      if (outage || (until === "loaded" ? !isIn : !isFresh || isWorking)) return true;
      if (problem && until === "at rest") reject(new ClientError(problem));
      else resolve(snapshot);
      return false;
    });
    // A listener that throws must not stop the loop.
    for (const listener of this.listeners) queueMicrotask(listener);
  };

  async #drive(): Promise<void> {
    const { session } = this;
    const { signal: closed } = session.closer;
    let failures = 0;
    let firstFailedAt = 0;
    let hasGivenUp = false;
    this.#isDriving = true;
    globalThis.document?.addEventListener("visibilitychange", this.wake);

    while (
      !closed.aborted &&
      (this.listeners.size + this.#waiters.length > 0 || (session.isWorking && !hasGivenUp))
    ) {
      try {
        const { nextEntry } = session;
        await (nextEntry && session.isFresh && !session.isRunning
          ? this.#deliver(nextEntry)
          : this.#watch(failures));
        // A server may be able to show the thread, and not to take the entry.
        if (!nextEntry || nextEntry !== session.nextEntry) failures = 0;
        hasGivenUp &&= failures > 0;
      } catch (thrown) {
        const error = toError(thrown);
        const { code, message } = error;
        if (failures++ === 0) firstFailedAt = Date.now();
        session.isFresh = false;
        if (!isBehind(error)) session.outage = { code, message, isPassing: isPassing(error) };
        hasGivenUp =
          !isPassing(error) || Date.now() - firstFailedAt >= (session.client.patienceMs ?? PATIENCE_MS);
        if (hasGivenUp) this.#rejectAll(error);
      }
      this.publish();
    }

    globalThis.document?.removeEventListener("visibilitychange", this.wake);
    this.#isDriving = false;
  }

  async #deliver(entry: Entry): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.whenSent = promise;
    const onChange = (): void => {
      resolve();
      this.publish();
    };
    await deliver(this.session, entry, { signal: this.session.closer.signal, onChange }).finally(resolve);
  }

  async #watch(failures: number): Promise<void> {
    const { session, publish } = this;
    const idle = (): AbortSignal =>
      AbortSignal.any([session.closer.signal, (this.#idle = new AbortController()).signal]);
    const isHidden = globalThis.document?.hidden && !session.isRunning;
    if (failures > 0) await pause(backOffMs(failures), idle());
    const signal = idle();
    if (session.isFresh) await pause(isHidden ? HIDDEN_POLL_MS : BREATH_MS, signal);
    if (signal.aborted) return;
    await watch(session, isHidden ? 0 : WATCH_MS, { signal, onChange: publish }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  #rejectAll(cause: Failure): void {
    const error = cause instanceof ClientError ? cause : new ClientError(cause);
    for (const { reject } of this.#waiters.splice(0)) reject(error);
  }
}
