import { failure } from "./error.ts";
import { isQuestion, type Mirror } from "./mirror.ts";
import { statusOfResult } from "./results.ts";
import { type Shelf, withItem } from "./shelf.ts";
import type { Content, Failure } from "./types.ts";

/** `id` is that of the message, the call or the interrupt. */
export type Action = { id: string } &
  /** `closes` has the interrupts and calls that the user could see while typing. */
  (
    | { kind: "message"; content: Content; closes: string[] }
    /** `known` has the user's messages that it may drop. */
    | { kind: "edit" | "again"; content: Content; known: string[] }
    | { kind: "result"; content: Content; toolError?: string }
    | { kind: "decision"; status: "resolved" | "cancelled"; payload?: unknown }
  );

export type Entry = Action & {
  /** The same each time that it is sent, which is what makes sending it twice safe. */
  runId: string;
  state?: unknown;
  /** The server has begun a run for it. */
  isSent?: boolean;
  /** It waits for the user. */
  error?: Failure;
};

/** What the user or a handler has done, until the stored thread shows it. */
export class Outbox {
  entries: Entry[] = [];
  readonly #shelf: Shelf<Entry>;
  readonly #mirror: Mirror;

  constructor(shelf: Shelf<Entry>, mirror: Mirror) {
    this.#shelf = shelf;
    this.#mirror = mirror;
  }

  /** Takes up what an earlier page left. Its user may have signed in since. */
  restore(only?: string): void {
    const left = this.#shelf.read().filter(({ id }) => id === (only ?? id) && !this.find(id));
    const revived = left.map((it) =>
      it.error?.code === "unauthenticated" ? { ...it, error: undefined } : it,
    );
    this.entries = [...revived, ...this.entries];
  }

  find(id: string): Entry | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  put(entry: Entry): void {
    this.entries = withItem(this.entries, entry);
    this.#shelf.put(entry);
  }

  /** Does nothing if the entry has been replaced or removed. */
  mark({ id, runId }: Entry, marks: Pick<Entry, "isSent" | "error">): void {
    const current = this.find(id);
    if (current?.runId === runId) this.put({ ...current, ...marks });
  }

  remove(id: string): void {
    this.entries = this.entries.filter((entry) => entry.id !== id);
    this.#shelf.remove(id);
  }

  /** Answers go first. A message never closes what its user has not seen: it waits for that to be answered. */
  next(handledCallIds: readonly string[]): Entry | undefined {
    const ready = this.entries.filter(({ error }) => !error);
    const seen = ready.flatMap((entry) => (entry.kind === "message" ? entry.closes : []));
    const open = [...this.#mirror.standing.interrupts.map(({ id }) => id), ...handledCallIds];
    return (
      ready.find(({ kind }) => kind !== "message") ??
      (open.every((id) => seen.includes(id)) ? ready[0] : undefined)
    );
  }

  /** The part of a run's input that brings the entry. */
  toInput(entry: Entry): { messages: object[]; resume?: object[]; known?: string[] } {
    const { id } = entry;
    if (entry.kind === "result") return { messages: toResults([entry]) };
    if (entry.kind === "decision")
      return { messages: [], resume: [{ interruptId: id, status: entry.status, payload: entry.payload }] };
    const message = { id, role: "user", content: entry.content };
    if (entry.kind !== "message") return { messages: [message], known: entry.known };
    return {
      // The work of a handler that was stopped is done all the same, so the model is told.
      messages: [...toResults(this.entries.filter(({ error }) => error?.code === "stopped")), message],
      resume: this.#mirror.standing.interrupts.map((it) => ({ interruptId: it.id, status: "cancelled" })),
    };
  }

  /** The ids of the user's messages from this one on. */
  knownFrom(messageId: string): string[] {
    const ids = this.#mirror.messages.filter(isQuestion).map(({ id }) => id);
    return ids.slice(ids.indexOf(messageId));
  }

  /** Lets go of what the stored thread shows, or has no more use for. */
  reconcile(): void {
    for (const entry of this.entries) {
      if (!this.#isOver(entry)) continue;
      this.remove(entry.id);
      // An answer that fits the JSON Schema can fail the tool's own, and the question is then asked anew.
      const anew = this.#mirror.standing.interrupts.find(({ metadata }) => metadata?.replaces === entry.id);
      if (anew) this.put({ ...entry, id: anew.id, isSent: false, error: failure("invalid_answer") });
    }
  }

  /** For an entry that is left after its run has ended. */
  whyLeft({ kind }: Entry): Failure {
    return failure(kind === "decision" ? "invalid_answer" : "not_taken");
  }

  #isOver(entry: Entry): boolean {
    const { id, isSent = false, error } = entry;
    const { turn, runId } = this.#mirror.standing;
    const stored = this.#mirror.find(id);
    if (entry.kind === "decision") return !this.#mirror.isAsking(id);
    if (entry.kind === "result") {
      const result = this.#mirror.resultOf(id);
      // A late one is still sent, since the server may be set to carry it to the model.
      const isLate = !result || statusOfResult(result) === "abandoned";
      return !this.#mirror.isPending(id) && (isSent || error !== undefined || !isLate);
    }
    if (entry.kind === "again") return isSent || !stored || (turn === "over" && runId === entry.runId);
    return entry.kind === "edit"
      ? JSON.stringify(stored?.content) === JSON.stringify(entry.content)
      : stored !== undefined;
  }
}

function toResults(entries: readonly Entry[]): object[] {
  return entries.flatMap((it) =>
    it.kind === "result"
      ? [{ id: it.runId, role: "tool", toolCallId: it.id, content: it.content, error: it.toolError }]
      : [],
  );
}
