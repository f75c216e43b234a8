import { isDeepStrictEqual } from "node:util";
import type { RunEvent } from "./events.ts";
import type { PublicWait } from "./pending.ts";

/** The waits for the world that a client shows, by their call. */
export class ShownWaits {
  readonly #byCall: Map<string, PublicWait[]>;

  constructor(waits: readonly PublicWait[] = []) {
    this.#byCall = byCall(waits);
  }

  note({ toolCallId, waits }: Omit<Extract<RunEvent, { type: "waiting" }>, "type">): void {
    if (waits.length > 0) this.#byCall.set(toolCallId, waits);
    else this.#byCall.delete(toolCallId);
  }

  /** The events that bring the client to these waits. */
  changesTo(current: readonly PublicWait[]): RunEvent[] {
    const next = byCall(current);
    return [...new Set([...this.#byCall.keys(), ...next.keys()])]
      .filter((id) => !isDeepStrictEqual(this.#byCall.get(id), next.get(id)))
      .map((toolCallId) => ({ type: "waiting", toolCallId, waits: next.get(toolCallId) ?? [] }));
  }
}

function byCall(waits: readonly PublicWait[]): Map<string, PublicWait[]> {
  return Map.groupBy(waits, ({ toolCallId }) => toolCallId);
}
