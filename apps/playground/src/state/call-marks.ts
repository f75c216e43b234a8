import type { Call } from "@b4run/client";
import type { Signal } from "@preact/signals";
import { z } from "zod";
import { stored } from "./stored.ts";

export type Mark = "issued" | "parked" | "asked" | "settled";

/** When this tab saw each thing happen to a thread's calls. The transcript holds no times. */
export class CallMarks {
  readonly #times: Signal<Record<string, number>>;

  constructor(threadId: string) {
    this.#times = stored(sessionStorage, `marks:${threadId}`, z.record(z.string(), z.number()), {});
  }

  timeOf(callId: string, mark: Mark): number | undefined {
    return this.#times.value[`${mark} ${callId}`];
  }

  note(callId: string, mark: Mark): void {
    if (this.timeOf(callId, mark) === undefined)
      this.#times.value = { ...this.#times.value, [`${mark} ${callId}`]: Date.now() };
  }

  observe({ id, status, result, expiresAt, interrupts }: Call): void {
    if (expiresAt !== undefined) this.note(id, "parked");
    if (interrupts.some(({ reason }) => reason === "approval")) this.note(id, "asked");
    if (result !== undefined && status !== "unsent" && this.timeOf(id, "issued")) this.note(id, "settled");
  }
}
