import { claimCall } from "./claims.ts";
import { failure } from "./error.ts";
import { Handlers } from "./handlers.ts";
import type { ClientOptions } from "./http.ts";
import { newId } from "./ids.ts";
import { Mirror } from "./mirror.ts";
import { type Action, type Entry, Outbox } from "./outbox.ts";
import { statusOfResult } from "./results.ts";
import { Shelf } from "./shelf.ts";
import type { ThreadOptions } from "./thread-api.ts";
import type { Failure, Snapshot, Status } from "./types.ts";
import { viewInterrupts, viewMessages } from "./view.ts";

/** All that a page knows of one thread. */
export class Session {
  readonly id: string;
  readonly mirror = new Mirror();
  readonly outbox: Outbox;
  readonly handlers: Handlers;
  readonly closer = new AbortController();
  /** Why a run failed, by its id. The server keeps only that it did. */
  readonly failures: Shelf<Failure & { id: string }>;
  isLoaded: boolean;
  /** The last response ran to its end, so the mirror is what the server had then. */
  isFresh: boolean;
  /** The latest run was this page's. */
  hasSpoken = false;
  /** Why the server is not answering, or not to this user. */
  outage: (Failure & { isPassing: boolean }) | undefined;
  /** What went wrong since the user last acted. */
  problem: Failure | undefined;
  /** What the page has set, until an action takes it along. */
  newState: unknown;

  constructor(
    readonly client: ClientOptions,
    public options: ThreadOptions,
    onChange: (error?: unknown) => void,
  ) {
    const threadId = (this.id = options.id ?? newId());
    const shelf = <Item extends { id: string }>(name: string): Shelf<Item> =>
      new Shelf(`b4:${name}:${client.url}:${threadId}`, client.storage);
    this.isLoaded = this.isFresh = options.id === undefined;
    this.failures = shelf("failure");
    this.outbox = new Outbox(shelf("outbox"), this.mirror);
    this.handlers = new Handlers({
      mirror: this.mirror,
      shelf: shelf("claims"),
      closed: this.closer.signal,
      toolOf: (name) => this.options.tools?.[name],
      claim: (claim, signal) => claimCall(client, threadId, claim, signal),
      hasResult: (id) => {
        this.outbox.restore(id);
        return this.outbox.find(id) !== undefined;
      },
      onResult: (id, outcome, wasStopped) => {
        const stored = this.mirror.resultOf(id);
        // The user may have answered in the handler's place.
        if (this.outbox.find(id) || (stored && statusOfResult(stored) !== "abandoned")) return;
        this.add({ kind: "result", id, ...outcome }, wasStopped ? { error: failure("stopped") } : {});
      },
      onChange,
    });
  }

  add(action: Action, marks?: Partial<Pick<Entry, "runId" | "error">>): void {
    this.outbox.put({ ...action, runId: newId(), state: this.newState, ...marks });
    this.newState = undefined;
  }

  get nextEntry(): Entry | undefined {
    return this.outbox.next(this.handlers.running);
  }

  /** On the server, where it holds the thread. */
  get isRunning(): boolean {
    return this.mirror.standing.turn === "running";
  }

  get isWorking(): boolean {
    const { turn } = this.mirror.standing;
    return (
      turn === "running" ||
      turn === "resuming" ||
      this.handlers.running.length > 0 ||
      this.nextEntry !== undefined
    );
  }

  get isUnfinished(): boolean {
    const { turn } = this.mirror.standing;
    return turn === "stopped" || turn === "failed";
  }

  snapshot(): Snapshot {
    const { mirror, outbox, outage, isWorking } = this;
    const { title, output, isPaused = false, queuedRuns = 0 } = mirror.standing;
    const interrupts = viewInterrupts(this);
    const refusal = outbox.entries.find((it) => it.error)?.error;
    const cause = outage ?? (isWorking ? undefined : (this.problem ?? this.runFailure ?? refusal));
    const error =
      cause?.code === "stopped" ? undefined : cause && { code: cause.code, message: cause.message };
    return {
      id: this.id,
      status: this.#status(error, refusal),
      error,
      canRetry:
        outage !== undefined ||
        (!isWorking && (refusal !== undefined || this.isUnfinished || this.handlers.isHeldUp)),
      title,
      messages: viewMessages(this, interrupts),
      interrupts,
      state:
        this.newState ??
        outbox.entries.findLast((it) => it.state !== undefined && !it.isSent)?.state ??
        mirror.state,
      output,
      usage: mirror.usage,
      isTruncated: mirror.isTruncated,
      isPaused,
      queuedRuns,
    };
  }

  get runFailure(): Failure | undefined {
    const { turn, runId } = this.mirror.standing;
    if (!this.isUnfinished) return undefined;
    return (
      this.failures.read().find(({ id }) => id === runId) ??
      (turn === "failed" ? failure("run_failed") : undefined)
    );
  }

  #status(error: Failure | undefined, refusal: Failure | undefined): Status {
    const { turn, waits } = this.mirror.standing;
    if (error) return this.outage?.isPassing ? "offline" : "error";
    if (!this.isLoaded) return "loading";
    if (this.isWorking) return "running";
    if (refusal || turn === "stopped" || this.handlers.isHeldUp) return "stopped";
    if (turn === "parked") return turn;
    return turn === "waiting" || waits.length > 0 ? "waiting" : "idle";
  }
}
