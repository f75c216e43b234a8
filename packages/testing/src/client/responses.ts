import type { HttpAgent, ResumeEntry } from "@ag-ui/client";
import type { Approver, Replier } from "./options.ts";
import { callOf, isQuestion, toQuestion } from "./turn.ts";

/** The user's responses to a page's interrupts. AG-UI takes them only all together, so they gather here. */
export class Responses {
  readonly #agent: HttpAgent;
  readonly #given = new Map<string, ResumeEntry>();

  constructor(agent: HttpAgent) {
    this.#agent = agent;
  }

  get isComplete(): boolean {
    return this.#agent.pendingInterrupts.every(({ id }) => this.#given.has(id));
  }

  async decide(approver: Approver): Promise<void> {
    for (const interrupt of this.#unanswered.filter((it) => !isQuestion(it))) {
      const call = { ...callOf(interrupt, this.#agent.messages), message: interrupt.message };
      const decision = typeof approver === "function" ? await approver(call) : approver;
      const payload = typeof decision === "string" ? { decision } : decision;
      this.#given.set(interrupt.id, { interruptId: interrupt.id, status: "resolved", payload });
    }
  }

  async reply(replier: Replier): Promise<void> {
    for (const interrupt of this.#unanswered.filter(isQuestion)) {
      const question = toQuestion(interrupt, this.#agent.messages);
      const payload = typeof replier === "function" ? await replier(question) : replier;
      this.#given.set(interrupt.id, { interruptId: interrupt.id, status: "resolved", payload });
    }
  }

  dismiss(): void {
    for (const { id } of this.#unanswered.filter(isQuestion))
      this.#given.set(id, { interruptId: id, status: "cancelled" });
  }

  take(): ResumeEntry[] {
    const entries = [...this.#given.values()];
    this.#given.clear();
    return entries;
  }

  get #unanswered(): HttpAgent["pendingInterrupts"] {
    return this.#agent.pendingInterrupts.filter(({ id }) => !this.#given.has(id));
  }
}
