// A run's events in storage, so that any replica can re-attach to it.
import { setTimeout as sleep } from "node:timers/promises";
import type { EventBatch, Lease, Stores } from "@b4run/sdk/storage";
import { isJsonObject } from "@b4run/toolloop/internal";
import { fromStorage } from "../../errors.ts";
import { type EventLog, type Run, type RunEvent, unwrapped } from "../../public/events.ts";
import { toPublicMessages } from "../../public/messages.ts";
import type { Viewer } from "../../public/thread-view.ts";
import { withholdOldResults } from "../../public/withheld-results.ts";
import { WITHHELD_RESULT } from "../../thread/fixed-results.ts";
import { parseEntries, replay } from "../../thread/log.ts";

const FLUSH_MS = 250;
const POLL_MS = 100;

const BROKE_OFF: RunEvent = {
  type: "ended",
  ending: {
    kind: "failed",
    code: "internal_error",
    message: "The run's events broke off. Load the thread to see how far it got.",
  },
  usage: [],
};

/** What a run began with: the first `length` messages of the thread as it stood after so many `entries`. */
export interface RunBase {
  entries: number;
  length: number;
  state: unknown;
}

interface StoredBatch {
  /** In the first batch only. */
  base?: RunBase;
  events: RunEvent[];
}

const parseBatch: (body: string, revive?: (key: string, value: unknown) => unknown) => StoredBatch =
  JSON.parse;

/** Copies a run's events to storage in batches, until it is paused. */
export class EventWriter {
  readonly #append: (batch: EventBatch) => Promise<void>;
  readonly #log: EventLog;
  readonly #base: RunBase;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> | undefined;
  #sequence = 0;
  #position = 0;
  /** Sent again as it was, because a write that seemed to fail may have landed. */
  #unconfirmed: EventBatch | undefined;

  constructor(append: (batch: EventBatch) => Promise<void>, log: EventLog, base: RunBase) {
    this.#append = append;
    this.#log = log;
    this.#base = base;
  }

  get hasWritten(): boolean {
    return this.#sequence > 0;
  }

  resume(): void {
    this.#timer = setInterval(() => {
      this.#writing ??= this.#flush().finally(() => (this.#writing = undefined));
    }, FLUSH_MS).unref();
  }

  async pause(): Promise<void> {
    clearInterval(this.#timer);
    await this.#writing;
  }

  /** All that storage still lacks, once `last` has joined the log. */
  rest(last: readonly RunEvent[]): EventBatch[] {
    const batch = this.#batchOf([...this.#log.since(this.#position), ...last]);
    return this.#unconfirmed ? [this.#unconfirmed, batch] : [batch];
  }

  async #flush(): Promise<void> {
    const fresh = this.#unconfirmed ? [] : this.#log.since(this.#position);
    if (fresh.length > 0) {
      this.#unconfirmed = this.#batchOf(fresh);
      this.#position += fresh.length;
      this.#sequence += 1;
    }
    // A database that is down is reported by the run's own commits.
    if (this.#unconfirmed)
      this.#unconfirmed = await this.#append(this.#unconfirmed).then(
        () => undefined,
        () => this.#unconfirmed,
      );
  }

  #batchOf(all: RunEvent[]): EventBatch {
    const events = all.filter((it) => unwrapped(it).type !== "progress");
    const batch: StoredBatch = { base: this.#sequence === 0 ? this.#base : undefined, events };
    return { sequence: this.#sequence, body: JSON.stringify(batch) };
  }
}

/** A run that is going on in another process, or has just ended. Undefined if it left no events. */
export async function followRun({ stores, isFiltered }: Viewer, lease: Lease): Promise<Run | undefined> {
  const { threadId, runId = "" } = lease;
  const opening = await fromStorage(nextBatches(stores, lease, 0));
  const base = opening[0] === undefined ? undefined : parseBatch(opening[0]).base;
  if (!base) return undefined;
  const entries = parseEntries((await fromStorage(stores.threads.read(threadId))).entries);
  const end = entries.findLastIndex((it) => it.runId === runId) + 1 || entries.length;
  // The run may be from before a tool had its `clientOutput`.
  const withheld = isFiltered && withholdOldResults(isFiltered, replay(entries.slice(0, end)));
  const withhold = (_key: string, value: unknown): unknown =>
    isJsonObject(value) && value.role === "tool" && withheld?.has(String(value.toolCallId))
      ? { ...value, content: WITHHELD_RESULT }
      : value;
  // A later run may have forked the thread.
  const thread = replay(entries.slice(0, base.entries));
  withholdOldResults(isFiltered, thread);
  const messages = toPublicMessages(thread, thread.messages.slice(0, base.length));

  return {
    threadId,
    runId,
    before: () => ({ messages, state: base.state }),

    async *events() {
      for (let batches = opening, count = 0; batches.length > 0;) {
        const events = batches.flatMap(
          (body) => parseBatch(body, withheld?.size ? withhold : undefined).events,
        );
        yield events;
        if (events.at(-1)?.type === "ended") return;
        count += batches.length;
        batches = await nextBatches(stores, lease, count).catch(() => []);
      }
      yield [BROKE_OFF];
    },
  };
}

/** Waits for more. None means that no more will come. */
async function nextBatches(stores: Stores, lease: Lease, from: number): Promise<string[]> {
  for (;;) {
    // The lease is read first: a run's last batch is committed with its release.
    const isRunning = (await stores.leases.find(lease.threadId))?.token === lease.token;
    const batches = await stores.events.read(lease, from);
    if (batches.length > 0 || !isRunning) return batches.map(({ body }) => body);
    await sleep(POLL_MS);
  }
}
