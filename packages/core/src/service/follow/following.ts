import { addUsage } from "@b4run/toolloop/internal";
import { B4Error } from "../../errors.ts";
import type { Ending, Run, RunEvent } from "../../public/events.ts";
import { callsBehindApprovals, withoutCalls } from "../../public/held-back.ts";
import { Shown } from "../../public/shown.ts";
import { endingOf } from "../../public/standing.ts";
import type { ThreadView } from "../../public/thread-view.ts";
import type { ModelUsage } from "../../turn/turn.ts";
import type { Watch } from "./followers.ts";

type Ended = Extract<RunEvent, { type: "ended" }>;

/** A thread, as one response may read it. */
export interface Followed {
  view(): Promise<ThreadView>;
  /** With no id, it starts work that has stalled for want of a request of this client's. */
  attach(runId?: string): Promise<Run | undefined>;
  /** Whether some replica will take the turn up, as after a crash. */
  willBeTakenUp(): Promise<boolean>;
  runsCallsAtOnce: boolean;
}

/** What a response shows once its own run has left the turn waiting for the world. */
export class Following {
  readonly #thread: Followed;
  readonly #shown: Shown;
  readonly #since = Date.now();
  readonly #seenRunIds: Set<string>;
  readonly #relayed = new WeakSet<Run>();
  /** By model. */
  readonly #usage = new Map<string, ModelUsage>();
  /** How the response ends if nothing more happens. */
  #ending: Ending;
  /** How the latest run ended, if it fell short, until the thread has been read again. */
  #failure: Ending | undefined;

  constructor(run: Run, sent: readonly RunEvent[], ended: Ended, thread: Followed) {
    this.#thread = thread;
    this.#seenRunIds = new Set([run.runId]);
    this.#ending = ended.ending;
    this.#shown = new Shown(run.before());
    this.#send(sent);
    this.#takeEnding(ended);
  }

  /** Until the turn needs its client, or is over, or the watch is. */
  async *events(watch: Watch): AsyncGenerator<RunEvent[]> {
    while (goesOn(this.#ending) && (await watch.changed())) yield* this.#showChanges(watch);
    const ending = goesOn(this.#ending) && this.#failure?.kind === "failed" ? this.#failure : this.#ending;
    yield [{ type: "ended", ending, usage: [...this.#usage.values()] }];
  }

  async *#showChanges(watch: Watch): AsyncGenerator<RunEvent[]> {
    try {
      // Before the view, or a turn that ends between the two would seem to have been given up.
      const willBeTakenUp = await this.#thread.willBeTakenUp();
      // It is read in any case, because that checks that the client may still see the thread.
      const view = await this.#thread.view();
      const noticed = watch.runs.splice(0).filter((run) => !this.#relayed.has(run));
      const runs = noticed.length > 0 ? noticed : await this.#findRun(view);
      for (const run of runs) yield* this.#relay(run);
      // Only the thread can say whether a run that fell short was the turn's last.
      if (runs.length > 0) watch.notify();
      else if (view.activeRunId === undefined) yield this.#catchUp(view, willBeTakenUp);
    } catch (error) {
      // The next look tries again.
      if (error instanceof B4Error && error.code === "storage_unavailable") watch.mark = undefined;
      else if (!(error instanceof B4Error)) throw error;
      else if (this.#ending.kind === "done") this.#ending = { ...this.#ending, goesOn: false };
    }
  }

  /** Another replica's run, which may have begun and ended between two looks. */
  async #findRun({ activeRunId, lastCommit, messages }: ThreadView): Promise<Run[]> {
    const wasMissed =
      lastCommit !== undefined &&
      lastCommit.at >= this.#since &&
      !this.#seenRunIds.has(lastCommit.runId) &&
      this.#shown.lacking(messages).length > 0;
    const runId = activeRunId ?? (wasMissed ? lastCommit.runId : undefined);
    const run = await this.#thread.attach(runId);
    return run && !this.#relayed.has(run) ? [run] : [];
  }

  async *#relay(run: Run): AsyncGenerator<RunEvent[]> {
    const shown = this.#shown;
    const before = run.before();
    this.#relayed.add(run);
    this.#seenRunIds.add(run.runId);
    if (shown.lacking(before.messages).length > 0) yield this.#send(shown.catchUp(before));

    const adapt = (event: RunEvent): RunEvent[] => {
      if (event.type === "started" || event.type === "ended") return [];
      // No event announces a user's message, since its own client has it.
      if (event.type !== "step" || !shown.lacking(event.messages).some(({ role }) => role === "user"))
        return shown.newsIn(event);
      const messages = [...before.messages, ...event.messages];
      return [event, { type: "transcript", messages, reorders: true }];
    };
    for await (const batch of run.events()) {
      yield batch.flatMap((event) => this.#send(adapt(event)));
      const last = batch.at(-1);
      if (last?.type !== "ended") continue;
      yield this.#takeEnding(last);
      if (last.ending.kind === "done") this.#ending = last.ending;
      this.#failure = last.ending.kind === "done" ? undefined : last.ending;
    }
  }

  #catchUp(view: ThreadView, willBeTakenUp: boolean): RunEvent[] {
    const heldBack = this.#thread.runsCallsAtOnce ? callsBehindApprovals(view) : new Set<string>();
    const standing = { messages: withoutCalls(view.messages, heldBack), state: view.state };
    const due = view.interrupts.length === 0 ? view.pendingCalls : [];
    const isParked = view.goesOn || view.interrupts.length + view.pendingCalls.length > 0;
    const ending = endingOf(view);
    if (isParked || !willBeTakenUp)
      this.#ending = ending.kind === "done" ? ending : (this.#failure ?? ending);
    this.#failure = undefined;
    if (view.lastCommit) this.#seenRunIds.add(view.lastCommit.runId);
    return [...this.#send(this.#shown.catchUp(standing, due)), ...this.#shown.waits.update(view.waits)];
  }

  #send(events: readonly RunEvent[]): RunEvent[] {
    for (const event of events) this.#shown.note(event);
    return [...events];
  }

  #takeEnding({ ending, usage }: Ended): RunEvent[] {
    for (const spent of usage) {
      const model = `${spent.provider}:${spent.model}`;
      this.#usage.set(model, addUsage(spent, this.#usage.get(model)));
    }
    const waits = ending.kind === "done" ? this.#shown.waits.update(ending.waits) : [];
    return [...this.#send(this.#shown.closings()), ...waits];
  }
}

export function goesOn(ending: Ending): boolean {
  return ending.kind === "done" && ending.goesOn;
}
