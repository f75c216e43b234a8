import type { Lease } from "@b4run/sdk/storage";
import type { EventLog } from "../public/event-log.ts";
import type { RunEvent } from "../public/run.ts";
import type { Runtime } from "../runtime.ts";

const FLUSH_MS = 250;

/** What a run began with: the first `length` messages of the thread as it stood after `commits` commits. */
export interface RunBase {
  commits: number;
  length: number;
  state: unknown;
}

export interface StoredBatch {
  /** In the first batch only. */
  base?: RunBase;
  events: RunEvent[];
}

/** Copies a run's events to storage in batches, so that any replica can re-attach to it. */
export class EventWriter {
  readonly #runtime: Runtime;
  readonly #lease: Required<Lease>;
  readonly #log: EventLog;
  readonly #base: RunBase;
  readonly #timer: NodeJS.Timeout;
  #writing: Promise<void> | undefined;
  #sequence = 0;
  #position = 0;
  /** Retried as it was, because a write that seemed to fail may have landed. */
  #unconfirmed: string | undefined;

  constructor(runtime: Runtime, lease: Required<Lease>, log: EventLog, base: RunBase) {
    this.#runtime = runtime;
    this.#lease = lease;
    this.#log = log;
    this.#base = base;
    this.#timer = setInterval(() => {
      this.#writing ??= this.#flush([]).finally(() => (this.#writing = undefined));
    }, FLUSH_MS).unref();
  }

  /** A run that ended before the first batch was due is stored only on request: a snapshot serves as well. */
  async finish(terminal: RunEvent, { evenIfBrief }: { evenIfBrief: boolean }): Promise<void> {
    clearInterval(this.#timer);
    await this.#writing;
    if (evenIfBrief || this.#position > 0) await this.#flush([terminal]);
  }

  async #flush(last: RunEvent[]): Promise<void> {
    try {
      await this.#send();
      const fresh = this.#log.since(this.#position);
      if (fresh.length + last.length === 0) return;
      const batch: StoredBatch = {
        base: this.#sequence === 0 ? this.#base : undefined,
        events: [...fresh, ...last],
      };
      this.#position += fresh.length;
      this.#unconfirmed = JSON.stringify(batch);
      await this.#send();
    } catch (err) {
      if (last.length > 0)
        this.#runtime.logger.warn({ threadId: this.#lease.threadId, err }, "Could not store a run's events");
    }
  }

  async #send(): Promise<void> {
    if (this.#unconfirmed === undefined) return;
    await this.#runtime.stores.events.append(this.#lease, {
      sequence: this.#sequence,
      body: this.#unconfirmed,
    });
    this.#unconfirmed = undefined;
    this.#sequence += 1;
  }
}
