import { signal } from "@preact/signals";

export interface LogEntry {
  key: number;
  direction: "sent" | "received";
  label: string;
  /** One payload, or those of a row of deltas. */
  payloads: unknown[];
}

const MAX_ENTRIES = 500;

/** Each run's request and AG-UI events, newest last. */
export class EventLog {
  readonly entries = signal<LogEntry[]>([]);
  #isInRun = false;

  addRequest({ path, body }: { path: string; body: unknown }): void {
    this.#add("sent", `POST ${decodeURIComponent(path)}`, body);
  }

  /** Leaves out what only keeps the client's copy of the thread current. */
  addEvent(event: { type: string; name?: unknown }): void {
    const { type, name } = event;
    if (type === "RUN_STARTED") this.#isInRun = true;
    if (this.#isInRun && !(type === "CUSTOM" && String(name).startsWith("b4.")))
      this.#add("received", type, event);
    if (type === "RUN_FINISHED" || type === "RUN_ERROR") this.#isInRun = false;
  }

  #add(direction: LogEntry["direction"], label: string, payload: unknown): void {
    const entries = this.entries.peek();
    const last = entries.at(-1);
    this.entries.value =
      last?.label === label && /_(CONTENT|ARGS)$/.test(label)
        ? entries.with(entries.length - 1, { ...last, payloads: [...last.payloads, payload] })
        : [
            ...entries.slice(1 - MAX_ENTRIES),
            { key: (last?.key ?? 0) + 1, direction, label, payloads: [payload] },
          ];
  }
}
