// A queued run begins and ends in the commits of the turn itself, so its record never disagrees with the transcript.
import type { StoredThread } from "@b4run/sdk/storage";
import type { RunRequest } from "../../decide/request.ts";
import { B4Error } from "../../errors.ts";
import type { Ending } from "../../public/events.ts";
import { nothingPending } from "../../public/pending.ts";
import type { Keeper, Write } from "../../turn/change.ts";
import type { Agenda } from "../../turn/next-step.ts";
import {
  ended,
  isPending,
  isRunRecord,
  type RunRecord,
  started,
  type Writes,
  writesFor,
} from "./run-records.ts";

type Request = Partial<Pick<RunRequest, "runId" | "queuedAs" | "caller">>;

/** What a request does to the thread's turn. */
type Part = "starts-turn" | "goes-on" | "none";

export function threadTaken(): B4Error {
  const message =
    "This thread has a run that has not ended. Wait for it, cancel it, or queue this one behind it.";
  return new B4Error("run_in_flight", { message });
}

/** Keeps the records of a thread's queued runs while one lease is held. */
export class RunKeeper implements Keeper {
  /** Set before the release, unless the turn is left for another run to take up. */
  ending: Ending | undefined;
  /** A run may first finish an earlier call. Until its own messages are staged, a crash must leave it queued. */
  readonly #agenda: Pick<Agenda, "input">;
  readonly #runId: string | undefined;
  readonly #part: Part;
  #entries: number;
  /** Those that have not ended, as storage has them. */
  #stored: RunRecord[];
  /** The same, once the input is stored. */
  readonly #current: RunRecord[];
  #written: RunRecord[] = [];

  /** Throws if the request may not run now. A browser's may: a person does not queue behind a back end. */
  constructor(
    { runs, entries }: StoredThread,
    { runId, queuedAs, caller }: Request,
    part: Part,
    agenda: Pick<Agenda, "input"> = {},
  ) {
    this.#agenda = agenda;
    this.#runId = runId;
    this.#part = part;
    this.#entries = entries.length;
    this.#stored = runs.filter(isRunRecord);
    const next = this.#stored.find(isPending);
    const isQueued = queuedAs !== undefined;
    if (isQueued ? next?.runId !== runId : next && caller === "backend" && part === "starts-turn")
      throw threadTaken();

    const overtakes = isQueued || part === "starts-turn";
    this.#current = this.#stored.map((run) => {
      if (isPending(run)) return isQueued && run === next ? started(run) : run;
      if (!overtakes) return run;
      // One that was not waiting has been cut off by a crash, and will not be taken up now.
      const ending: Ending = run.data.isWaiting
        ? { kind: "done", ...nothingPending() }
        : { kind: "cancelled" };
      return ended(run, { ending, entries: this.#entries });
    });
  }

  extrasFor({ release, entry }: Write): Writes | undefined {
    if (this.#stored.length === 0) return undefined;
    const ending = release ? this.ending : undefined;
    if (entry) this.#entries = entry.sequence + 1;
    if (ending) this.#written = this.#current.map((run) => this.#after(run, ending));
    else this.#written = this.#agenda.input ? this.#stored : this.#current;
    const changes = this.#written.map((to, index) => ({ from: this.#stored[index], to }));
    const changed = changes.filter(({ from, to }) => from !== to);
    return changed.length > 0 ? writesFor(changed) : undefined;
  }

  noteCommitted(): void {
    this.#stored = this.#written;
  }

  #after(run: RunRecord, ending: Ending): RunRecord {
    const hasPart = run.runId === this.#runId || this.#part !== "none";
    if (isPending(run) || run.data.end || !hasPart) return run;
    if (ending.kind !== "done" || !ending.goesOn) return ended(run, { ending, entries: this.#entries });
    return run.data.isWaiting ? run : { ...run, data: { ...run.data, isWaiting: true } };
  }
}
