import { isDeepStrictEqual } from "node:util";
import type { RunEvent } from "./events.ts";
import type { PublicWait } from "./pending.ts";

type Waiting = Omit<Extract<RunEvent, { type: "waiting" }>, "type">;

/** The waits for the world that a client shows, by their call. */
export class ShownWaits {
  #byCall: Map<string, PublicWait[]>;

  constructor(waits: readonly PublicWait[] = []) {
    this.#byCall = byCall(waits);
  }

  isNews({ toolCallId, waits }: Waiting): boolean {
    return waits.length > 0 || this.#byCall.has(toolCallId);
  }

  note({ toolCallId, waits }: Waiting): void {
    if (waits.length > 0) this.#byCall.set(toolCallId, waits);
    else this.#byCall.delete(toolCallId);
  }

  get isEmpty(): boolean {
    return this.#byCall.size === 0;
  }

  /** The client may have lost them, or missed their end, so each is told again. */
  doubt(endedCallIds: readonly string[] = []): void {
    for (const id of [...this.#byCall.keys(), ...endedCallIds]) this.#byCall.set(id, []);
  }

  /** As `changesTo`, for events that are sure to be sent. */
  update(current: readonly PublicWait[]): RunEvent[] {
    const events = this.changesTo(current);
    this.#byCall = byCall(current);
    return events;
  }

  /** The events that bring the client to these waits. */
  changesTo(current: readonly PublicWait[]): RunEvent[] {
    if (this.isEmpty && current.length === 0) return [];
    const [shown, next] = [this.#byCall, byCall(current)];
    return [...new Set([...shown.keys(), ...next.keys()])]
      .filter((id) => !isDeepStrictEqual(shown.get(id), next.get(id)))
      .map((toolCallId) => ({ type: "waiting", toolCallId, waits: next.get(toolCallId) ?? [] }));
  }
}

function byCall(waits: readonly PublicWait[]): Map<string, PublicWait[]> {
  return Map.groupBy(waits, ({ toolCallId }) => toolCallId);
}
