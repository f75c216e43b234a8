import { isPassing, toError } from "./error.ts";
import { newId } from "./ids.ts";
import type { Mirror } from "./mirror.ts";
import type { Shelf } from "./shelf.ts";
import { backOffMs, pause, whenAborted } from "./timing.ts";
import { type Outcome, runTool, type Tool, toOutcome } from "./tools.ts";

/** The tab that the user is typing in gets to claim first. */
const COURTESY_MS = 400;
const CUT_OFF = "The page was reloaded or closed while this tool ran, so its outcome is unknown.";

/** On the shelf from before the server is asked, so that a reloaded page knows how far it got. */
export interface Claim {
  /** The call's. */
  id: string;
  claimant: string;
  hasStarted?: boolean;
}

interface Host {
  mirror: Mirror;
  shelf: Shelf<Claim>;
  closed: AbortSignal;
  toolOf(name: string): Tool | undefined;
  /** Resolves to whether the call is the claimant's. */
  claim(claim: Claim): Promise<boolean>;
  hasResult(callId: string): boolean;
  onResult(callId: string, outcome: Outcome, wasStopped: boolean): void;
  /** With an error, the server has refused a claim. */
  onChange(error?: unknown): void;
}

/** Runs the handler of each call that this page wins. */
export class Handlers {
  /** By the call's id. */
  readonly states = new Map<string, "running" | "elsewhere" | "ended" | "refused">();
  /** For each call that this page has taken on, until the call is closed. */
  readonly #jobs = new Map<string, { stop: AbortController; over: AbortController }>();
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  get running(): string[] {
    return [...this.states].flatMap(([id, state]) => (state === "running" ? [id] : []));
  }

  get wasRefused(): boolean {
    return [...this.states.values()].includes("refused");
  }

  /** Ends the jobs of closed calls, and starts those of new ones. */
  review(hasSpoken: boolean): void {
    const { mirror, shelf } = this.#host;
    for (const id of this.#jobs.keys()) if (!mirror.isPending(id)) this.#forget(id);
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

  /** The next review asks again for the claims that the server refused. */
  forgetRefusals(): void {
    for (const [id, state] of this.states) if (state === "refused") this.#forget(id);
  }

  stop(): void {
    for (const id of this.running) {
      this.states.set(id, "ended");
      this.#jobs.get(id)?.stop.abort();
    }
  }

  #forget(callId: string): void {
    this.#jobs.get(callId)?.over.abort();
    this.#jobs.delete(callId);
    this.states.delete(callId);
  }

  #start(id: string, delayMs: number, takesOver = false): void {
    const host = this.#host;
    const { name = "", arguments: text = "" } =
      host.mirror.replyOf(id)?.toolCalls?.find((it) => it.id === id)?.function ?? {};
    const tool = host.toolOf(name);
    if (!tool?.run) return;

    const job = { stop: new AbortController(), over: new AbortController() };
    const over = AbortSignal.any([job.over.signal, host.closed]);
    const signal = AbortSignal.any([job.stop.signal, over]);
    const stored = (): Claim | undefined => host.shelf.read().find((it) => it.id === id);
    const claimant = stored()?.claimant ?? newId();
    this.#jobs.set(id, job);
    this.states.set(id, "running");

    const work = async (): Promise<"ended" | "elsewhere"> => {
      if (delayMs > 0) await pause(delayMs, signal);
      if (signal.aborted || host.hasResult(id)) return "ended";
      const claim = stored() ?? { id, claimant };
      host.shelf.put(claim);
      if (!takesOver && !(await this.#win(claim, signal))) return signal.aborted ? "ended" : "elsewhere";
      const wasCutOff = claim.hasStarted && !tool.idempotent && !takesOver;
      host.shelf.put({ ...claim, hasStarted: true });
      // The page may have rendered since, and its newest handler sees its newest state.
      const run = (): Promise<Outcome> => runTool(host.toolOf(name) ?? tool, text, { callId: id, signal });
      const outcome = wasCutOff ? toOutcome(new Error(CUT_OFF)) : await run();
      // A handler that gave up because it was told to has nothing to report.
      if (!signal.aborted || outcome.toolError === undefined)
        host.onResult(id, outcome, job.stop.signal.aborted);
      return "ended";
    };
    const end = (state: "ended" | "elsewhere" | "refused", error?: unknown): void => {
      if (this.#jobs.get(id) === job) this.states.set(id, state);
      host.onChange(error);
    };
    void whileAlive(claimant, async () => {
      void work().then(end, (error: unknown) => end("refused", error));
      await whenAborted(over);
    });
  }

  /** Asking twice is safe: the server knows the claimant. */
  async #win(claim: Claim, signal: AbortSignal): Promise<boolean> {
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        return (await this.#host.claim(claim)) && !signal.aborted;
      } catch (thrown) {
        if (!isPassing(toError(thrown))) throw thrown;
        await pause(backOffMs(failures), signal);
      }
    }
    return false;
  }
}

/**
 * A duplicated tab has a copy of the shelf, and would take a claim there for one that a reload cut off. The browser
 * frees this lock only once the claim's own tab is done or dead. Pages served over plain HTTP have no locks.
 */
function whileAlive(claimant: string, work: () => Promise<void>): Promise<void> {
  return globalThis.navigator?.locks?.request(`b4:${claimant}`, work) ?? work();
}
