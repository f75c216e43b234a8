import type { RunFinishedOutcome } from "@ag-ui/core";
import { Link, type World } from "./link.ts";
import { type Memory, newMemory, remember, type Stored } from "./memory.ts";
import { Random } from "./random.ts";
import type { Attempt } from "./request.ts";

const TOOLS = ["ask", "ask", "ask", "ask", "charge", "lookup", "refund"];
/** Steps in which siblings are sure to meet. */
const CROWDS = [
  ["note", "note", "tally", "tally"],
  ["note", "ask", "tally", "note"],
  ["hang", "note", "ask"],
  ["hang", "charge"],
];

/** One thread's user, who retries on any replica until a request gets through. */
export class User {
  readonly memory: Memory;
  readonly #world: World;
  readonly #link: Link;
  /** Apart from `#luck`, so that what is planned does not depend on what goes wrong. */
  readonly #plans: Random;
  readonly #luck: Random;

  constructor(world: World, threadId: string) {
    this.#world = world;
    this.#plans = new Random(`${threadId} plans`);
    this.#luck = new Random(`${threadId} luck`);
    this.#link = new Link(world, threadId, this.#luck);
    this.memory = newMemory(threadId);
  }

  async takeTurn(): Promise<void> {
    const steps = this.#plans.some(2, () =>
      this.#plans.oneIn(3) ? this.#plans.pick(CROWDS) : this.#plans.some(3, () => this.#plans.pick(TOOLS)),
    );
    // A pending approval would refuse the next message.
    const isImpatient = this.#plans.oneIn(4) && !steps.flat().includes("refund");
    await this.#converse(steps, isImpatient);
  }

  /** Shows that the thread still answers, and reloads it. */
  async sayGoodbye(): Promise<Stored> {
    await this.#converse([], false);
    return this.#link.reload("chat");
  }

  async #converse(steps: string[][], isImpatient: boolean): Promise<void> {
    const { threadId, turns } = this.memory;
    const turn = { plan: { turn: `${threadId}.${turns.length}`, steps }, isFinished: false };
    const id = turn.plan.turn;
    turns.push(turn);

    // Under another run id, a message that has been answered would ask for a regeneration.
    const question = { runId: id, messages: [{ id, role: "user", content: JSON.stringify(turn.plan) }] };
    let outcome = await this.#link.persist(() => this.#race(() => this.#run(question)));

    while (outcome) {
      const interrupts = outcome.type === "interrupt" ? outcome.interrupts : [];
      const pending = outcome.type === "success" ? (outcome.pendingToolCallIds ?? []) : [];
      turn.isFinished = interrupts.length + pending.length === 0;
      if (turn.isFinished || (isImpatient && this.#luck.oneIn(4))) return;

      const calls = this.#luck.oneIn(3) ? pending.slice(-1) : pending;
      const decisions = interrupts.map((it) => ({ ...it, approved: !this.#luck.oneIn(4) }));
      outcome = await this.#answer(calls, decisions, isImpatient);
    }
  }

  /**
   * Once acknowledged, answers are resent with other content and decisions reversed. Both must be
   * ignored, and a server that had lost the originals could not heal itself from the repeats.
   */
  #answer(
    calls: string[],
    decisions: { id: string; toolCallId?: string; approved: boolean }[],
    isImpatient: boolean,
  ): Promise<RunFinishedOutcome | undefined> {
    const { answered, approved } = this.memory;
    let isAccepted = false;
    const onAccepted = (): void => {
      isAccepted = true;
      this.#world.roundTrips += calls.filter((id) => !answered.has(id)).length;
      for (const id of calls) answered.add(id);
      for (const it of decisions)
        if (!approved.has(it.toolCallId ?? "")) approved.set(it.toolCallId ?? "", it.approved);
    };
    const send = (label: string): Promise<Attempt> => {
      const messages = calls.map((toolCallId) => ({
        id: `${toolCallId} ${label}`,
        role: "tool",
        toolCallId,
        content: `${answered.has(toolCallId) ? "repeat" : label} ${toolCallId}`,
      }));
      const resume = decisions.map((it) => {
        const first = approved.get(it.toolCallId ?? "");
        return {
          interruptId: it.id,
          status: "resolved",
          payload: { approved: first === undefined ? it.approved : !first },
        };
      });
      return this.#run({ messages, resume }, onAccepted);
    };
    return this.#link.persist(
      () => this.#race(send),
      () => isImpatient && isAccepted,
    );
  }

  /** Now and then a second tab sends its own answer at the same instant. */
  async #race(send: (label: string) => Promise<Attempt>): Promise<Attempt> {
    if (!this.#luck.oneIn(5)) return send("answer");
    // The rival's reply may be about an earlier state of the thread, and so may ours. The next request tells.
    const [ours] = await Promise.all([send("answer"), send("rival")]);
    return ours;
  }

  #run(input: object, onAccepted?: () => void): Promise<Attempt> {
    const onEvent = remember(this.memory);
    return this.#link.run("/agui/chat", { tools: [{ name: "ask" }], ...input }, { onAccepted, onEvent });
  }
}
