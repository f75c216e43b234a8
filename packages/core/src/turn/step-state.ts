import type { ToolContext } from "@b4run/sdk";
import { MAX_NESTING } from "../limits.ts";
import { rebase } from "../tools/rebase-state.ts";
import { growthOf, jsonBytes } from "../tools/state-size.ts";
import { NotJsonError, toJson } from "../tools/to-json.ts";
import type { Turn } from "./turn.ts";

/** A client sends state back one level down in its request. */
const MAX_DEPTH = MAX_NESTING - 1;
/** Every protocol sends the whole state, so past a first burst, snapshots are paced by their size. */
const SNAPSHOT_BYTES_PER_MS = 64;
const BURST_MS = 1000;

interface Snapshot {
  state: unknown;
  bytes: number;
}

/** The shared state, as the tools of one step read and change it. */
export class StepState {
  readonly #turn: Turn;
  readonly #initial: unknown;
  /** Measured at the first change. */
  #bytes: number | undefined;
  #isClosed = false;
  #lastWrite: Promise<unknown> | undefined;
  /** Stored, and not yet sent. */
  #unsent: Snapshot | undefined;
  #quietUntil = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(turn: Turn) {
    this.#turn = turn;
    this.#initial = turn.held.thread.state;
  }

  /** A call changes only what differs from the state as it last saw it, so it undoes no sibling's change. */
  openFor(toolCallId: string): { read: () => unknown; write: ToolContext["setState"] } {
    const { held, run, logger } = this.#turn;
    let seen = this.#initial;

    const write = async (given: unknown): Promise<void> => {
      if (this.#isClosed) throw new Error("setState was called after its tool's call had ended.");
      const current = held.thread.state;
      const isUpdater = isFunction(given);
      const mine = isUpdater ? this.#toJson(given(freeze(current)), current) : this.#toJson(given, seen);
      const written = this.#store(isUpdater ? mine : rebase(seen, mine, current));
      seen = isUpdater ? rebase(current, mine, seen) : mine;
      await written;
    };

    return {
      read: () => structuredClone((seen = held.thread.state)),
      write(given: unknown) {
        const written = write(given);
        // A tool need not await it, and an unhandled rejection would end the process.
        written.catch((err: unknown) =>
          logger.warn({ threadId: run.threadId, toolCallId, err }, "setState failed"),
        );
        return written;
      },
    };
  }

  /** Sends the last state, once it is stored. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([this.#lastWrite]);
    this.#send();
  }

  #toJson(value: unknown, previous: unknown): unknown {
    try {
      const state = toJson(value, { maxBytes: this.#turn.limits.stateBytes, maxDepth: MAX_DEPTH }, previous);
      if (state === undefined) throw new NotJsonError("is not a JSON value");
      return state;
    } catch (error) {
      throw error instanceof NotJsonError
        ? new TypeError(`The state given to setState ${error.message}.`)
        : error;
    }
  }

  /** Staged at once, so that the next change builds on it, and changes that come together share a commit. */
  #store(state: unknown): Promise<void> {
    const { held, limits } = this.#turn;
    const current = held.thread.state;
    const bytes = (this.#bytes ??= jsonBytes(current)) + growthOf(current, state);
    if (bytes > limits.stateBytes)
      throw new TypeError(`The state given to setState is larger than ${limits.stateBytes} bytes.`);
    this.#bytes = bytes;
    held.stage({ state });
    const written = held.commit().then(() => this.#announce({ state, bytes }));
    this.#lastWrite = written;
    return written;
  }

  #announce(snapshot: Snapshot): void {
    this.#unsent = snapshot;
    const waitMs = this.#quietUntil - performance.now();
    if (waitMs <= 0) this.#send();
    else this.#timer ??= setTimeout(() => this.#send(), waitMs);
  }

  #send(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsent) return;
    const { state, bytes } = this.#unsent;
    this.#unsent = undefined;
    this.#quietUntil =
      Math.max(this.#quietUntil, performance.now() - BURST_MS) + bytes / SNAPSHOT_BYTES_PER_MS;
    this.#turn.emit({ type: "state-set", state });
  }
}

/** What is frozen is frozen throughout, so only the new parts of a state are visited. */
function freeze(value: unknown): unknown {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    for (const part of Object.values(Object.freeze(value))) freeze(part);
  return value;
}

function isFunction(value: unknown): value is (state: unknown) => unknown {
  return typeof value === "function";
}
