import { setMaxListeners } from "node:events";
import type { RunFinishedOutcome } from "@ag-ui/core";
import type { Lease } from "@b4run/sdk/storage";
import { B4Error } from "../errors.ts";
import { EventWriter, type RunBase } from "../events/event-writer.ts";
import { RefusedInputError } from "../history/refused-input.ts";
import { toPublicMessages } from "../public/public-messages.ts";
import type { Run, RunEvent } from "../public/run.ts";
import { RunOutput } from "../public/run-output.ts";
import { isEmptyState } from "../thread/shared-state.ts";
import { carryOut } from "./carry-out.ts";
import { createScope } from "./create-scope.ts";
import { observeRun } from "./observe-run.ts";
import type { PreparedRun } from "./prepare-run.ts";
import type { RunScope } from "./run-scope.ts";

/** A run in this process, from `RUN_STARTED` to the terminal event. */
export class ActiveRun implements Run {
  readonly id: string;
  readonly lease: Lease;
  /** Resolves once the thread is free. Never rejects. */
  readonly ended: Promise<void>;
  readonly #abort = new AbortController();
  readonly #prepared: PreparedRun;
  readonly #output: RunOutput;
  readonly #scope: RunScope;
  readonly #base: RunBase;

  constructor(prepared: PreparedRun) {
    const { request, route, lease, log, decision } = prepared;
    const { thread } = log;
    // Each of a step's tools listens to the signal, and a step can have many.
    setMaxListeners(0, this.#abort.signal);
    lease.lost.addEventListener("abort", () => this.#abort.abort(lease.lost.reason));

    this.id = request.runId;
    this.lease = lease;
    this.#prepared = prepared;
    this.#base = {
      commits: log.length,
      length: decision.kind === "branch" ? decision.keep : thread.messages.length,
      state: isEmptyState(request.state) ? thread.state : request.state,
    };
    this.#output = new RunOutput(thread, request.threadId, request.runId);
    this.#scope = createScope(prepared, this.#output, this.#abort.signal);
    this.ended = observeRun(route.id, this.#scope, () => this.#execute());
  }

  before(): ReturnType<Run["before"]> {
    const { thread } = this.#scope;
    return {
      messages: toPublicMessages(thread, thread.messages.slice(0, this.#base.length)),
      state: this.#base.state,
    };
  }

  events(): AsyncIterable<RunEvent[]> {
    return this.#output.events.read();
  }

  cancel(): void {
    this.#abort.abort();
  }

  async #execute(): Promise<RunFinishedOutcome | B4Error> {
    const { runtime, request, lease } = this.#prepared;
    const scope = this.#scope;
    const writer = new EventWriter(runtime, lease, this.#output.events, this.#base);

    const ending = await carryOut(this.#prepared, scope, this.#output).catch((error: unknown) =>
      this.#salvage(error),
    );
    const terminal = this.#output.conclude(ending, scope.usage);

    // The thread is free before the terminal event, so an instant follow-up is never refused.
    await this.#attempt("settle a run's records", () => scope.recorder.reconcile(scope.thread));
    await writer.finish(terminal, { evenIfBrief: request.outlivesConnection });
    await lease.release();
    this.#output.events.end(terminal);
    return ending;
  }

  /** Keeps the text that the client has already been shown, notes a refusal, and names the ending. */
  async #salvage(error: unknown): Promise<RunFinishedOutcome | B4Error> {
    const { identity, signal } = this.#scope;
    const { lost } = this.#prepared.lease;
    if (lost.aborted) return B4Error.from(lost.reason);

    const reply = this.#output.liveReply;
    const refused = error instanceof RefusedInputError || undefined;
    if (reply && (reply.text || refused)) {
      const message = {
        role: "assistant",
        id: reply.id,
        routeId: identity.routeId,
        content: reply.text,
        interrupted: true,
        refused,
      } as const;
      await this.#attempt("keep a cut-off reply", () => this.#scope.commit({ messages: [message] }));
    }
    return signal.aborted && !(error instanceof B4Error) ? { type: "cancelled" } : B4Error.from(error);
  }

  /** For work whose failure must not change how the run ends. */
  async #attempt(what: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (err) {
      this.#scope.logger.warn({ threadId: this.#scope.identity.threadId, err }, `Could not ${what}`);
    }
  }
}
