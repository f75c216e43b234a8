import { type Claim, type ClaimOutcome, withLock } from "./claims.ts";
import { newId } from "./ids.ts";
import type { Mirror } from "./mirror.ts";
import type { Shelf } from "./shelf.ts";
import { pause, whenAborted } from "./timing.ts";
import { type Outcome, runTool, type Tool, toOutcome } from "./tools.ts";
import type { WireCall } from "./wire.ts";

/** The tab that the user is typing in gets to claim first. */
const COURTESY_MS = 400;
const CUT_OFF = "This tool was cut off while it ran in the page, so its outcome is unknown.";

type State = "running" | "elsewhere" | "ended" | "stopped" | "refused";

/** A call that this page has taken on, until the call is closed. */
interface Job {
  call: WireCall;
  delayMs: number;
  takesOver: boolean;
  stop: AbortController;
  over: AbortController;
}

interface Host {
  mirror: Mirror;
  shelf: Shelf<Claim>;
  closed: AbortSignal;
  toolOf(name: string): Tool | undefined;
  claim(claim: Claim, signal: AbortSignal): Promise<ClaimOutcome>;
  hasResult(callId: string): boolean;
  onResult(callId: string, outcome: Outcome, wasStopped: boolean): void;
  /** With an error, the server has refused a claim. */
  onChange(error?: unknown): void;
}

/** Runs the handler of each call that this page wins. */
export class Handlers {
  /** By the call's id. */
  readonly states = new Map<string, State>();
  readonly #jobs = new Map<string, Job>();
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  get running(): string[] {
    return [...this.states].flatMap(([id, state]) => (state === "running" ? [id] : []));
  }

  get isHeldUp(): boolean {
    return [...this.states.values()].some((state) => state === "refused" || state === "stopped");
  }

  /** Tells the handlers of calls that have been closed. */
  endClosed(): void {
    const { mirror } = this.#host;
    for (const id of this.#jobs.keys()) if (!mirror.isPending(id) || mirror.resultOf(id)) this.#forget(id);
  }

  /** Starts a job for each new call. */
  review(hasSpoken: boolean): void {
    const { mirror, shelf } = this.#host;
    for (const { id } of shelf.read()) if (!mirror.isPending(id)) shelf.remove(id);
    // The user may yet turn the step down.
    if (mirror.standing.interrupts.length > 0) return;
    for (const { toolCallId: id } of mirror.standing.pendingCalls)
      if (!this.#jobs.has(id) && !this.#host.hasResult(id)) this.#start(id, hasSpoken ? 0 : COURTESY_MS);
  }

  takeOver(callId: string): boolean {
    if (this.states.get(callId) !== "elsewhere") return false;
    this.#forget(callId);
    this.#start(callId, 0, true);
    return true;
  }

  /** The next review takes up the calls that were stopped, or whose claim the server refused. */
  reset(): void {
    for (const [id, state] of this.states) if (state === "refused" || state === "stopped") this.#forget(id);
  }

  stop(): void {
    for (const id of this.running) {
      this.states.set(id, "stopped");
      this.#jobs.get(id)?.stop.abort();
    }
  }

  #forget(callId: string): void {
    this.#jobs.get(callId)?.over.abort();
    this.#jobs.delete(callId);
    this.states.delete(callId);
  }

  #start(id: string, delayMs: number, takesOver = false): void {
    const call = this.#host.mirror.replyOf(id)?.toolCalls?.find((it) => it.id === id);
    if (!call || !this.#host.toolOf(call.function.name)?.run) return;
    const job = { call, delayMs, takesOver, stop: new AbortController(), over: new AbortController() };
    this.#jobs.set(id, job);
    this.states.set(id, "running");
    this.#work(job).catch((error: unknown) => this.#set(job, "refused", error));
  }

  async #work(job: Job): Promise<void> {
    const host = this.#host;
    const {
      id,
      function: { name, arguments: text },
    } = job.call;
    const over = AbortSignal.any([job.over.signal, host.closed]);
    const signal = AbortSignal.any([job.stop.signal, over]);
    if (job.delayMs > 0) await pause(job.delayMs, signal);
    if (signal.aborted) return;

    const earlier = job.takesOver ? undefined : host.shelf.read().find((it) => it.id === id);
    const claim = earlier ?? { id, claimant: newId() };
    host.shelf.put(claim);

    const claimAndRun = async (): Promise<void> => {
      const verdict = job.takesOver ? "won" : await host.claim(claim, signal);
      // Taken only now, as a page's newest handler sees its newest state.
      const tool = host.toolOf(name);
      if (signal.aborted) return;
      if (verdict === "lost" || !tool?.run) {
        this.#set(job, "elsewhere");
        return;
      }
      if (!host.hasResult(id)) {
        this.#set(job, "running");
        const wasCutOff = earlier && verdict === "held" && !tool.idempotent;
        const running = wasCutOff
          ? Promise.resolve(toOutcome(new Error(CUT_OFF)))
          : runTool(tool, text, { callId: id, signal });
        void running.then((outcome) => this.#finish(job, outcome, signal));
      } else this.#set(job, "ended");
      await whenAborted(over);
    };
    await withLock(claim, () => this.#set(job, "elsewhere"), claimAndRun);
  }

  #finish(job: Job, outcome: Outcome, signal: AbortSignal): void {
    // A handler that gave up because it was told to has nothing to report.
    if (!signal.aborted || outcome.toolError === undefined)
      this.#host.onResult(job.call.id, outcome, job.stop.signal.aborted);
    this.#set(job, job.stop.signal.aborted ? "stopped" : "ended");
  }

  #set(job: Job, state: State, error?: unknown): void {
    if (this.#jobs.get(job.call.id) === job) this.states.set(job.call.id, state);
    this.#host.onChange(error);
  }
}
