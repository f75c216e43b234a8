import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { EventType, type RunFinishedOutcome } from "@ag-ui/core";
import { type Memory, newMemory, remember, type Stored } from "./memory.ts";
import { Random } from "./random.ts";
import type { Replica } from "./replica.ts";
import { type Attempt, attempt, type Listener } from "./request.ts";

const TOOLS = ["ask", "ask", "ask", "ask", "charge", "lookup", "refund"];
/** Steps in which siblings are sure to meet. */
const CROWDS = [
  ["note", "note", "tally", "tally"],
  ["note", "ask", "tally", "note"],
  ["hang", "note", "ask"],
  ["hang", "charge"],
];

/** What the users of one run share. */
export interface World {
  replicas: readonly Replica[];
  /** A thread is stuck once a request and its retries have taken this long. */
  stuckAfterMs: number;
  /** Client calls whose answer was acknowledged. */
  roundTrips: number;
  /** How often each kind of failure was met. */
  failures: Record<string, number>;
}

/** One thread's user, who retries on any replica until a request gets through. */
export class User {
  readonly memory: Memory;
  readonly #world: World;
  /** Apart from `#luck`, so that what is planned does not depend on what goes wrong. */
  readonly #plans: Random;
  readonly #luck: Random;

  constructor(world: World, threadId: string) {
    this.#world = world;
    this.#plans = new Random(`${threadId} plans`);
    this.#luck = new Random(`${threadId} luck`);
    this.memory = newMemory(threadId);
  }

  async takeTurn(): Promise<void> {
    const some = <Item>(most: number, make: () => Item): Item[] =>
      Array.from({ length: 1 + this.#plans.below(most) }, make);
    const steps = some(2, () =>
      this.#plans.oneIn(3) ? this.#plans.pick(CROWDS) : some(3, () => this.#plans.pick(TOOLS)),
    );
    // A pending approval would refuse the next message.
    const isImpatient = this.#plans.oneIn(4) && !steps.flat().includes("refund");
    await this.#converse(steps, isImpatient);
  }

  /** Shows that the thread still answers, and reloads it. */
  async sayGoodbye(): Promise<Stored> {
    await this.#converse([], false);
    const stored: Stored = { messages: [] };
    await this.#persist(() =>
      this.#send(
        "/copilotkit/agent/chat/connect",
        { messages: [] },
        {
          onEvent(event) {
            if (event.type === EventType.MESSAGES_SNAPSHOT) stored.messages = event.messages;
            if (event.type === EventType.STATE_SNAPSHOT) stored.state = event.snapshot;
          },
        },
      ),
    );
    return stored;
  }

  async #converse(steps: string[][], isImpatient: boolean): Promise<void> {
    const { threadId, turns } = this.memory;
    const turn = { plan: { turn: `${threadId}.${turns.length}`, steps }, isFinished: false };
    const id = turn.plan.turn;
    turns.push(turn);

    // Under another run id, a message that has been answered would ask for a regeneration.
    const question = { runId: id, messages: [{ id, role: "user", content: JSON.stringify(turn.plan) }] };
    let outcome = await this.#persist(() => this.#race(() => this.#run(question)));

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
    return this.#persist(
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

  async #persist(
    send: () => Promise<Attempt>,
    movesOn = (): boolean => false,
  ): Promise<RunFinishedOutcome | undefined> {
    const tooLate = AbortSignal.timeout(this.#world.stuckAfterMs);
    const silence = once(tooLate, "abort").then((): Attempt => ({ failure: "a response that does not end" }));
    for (;;) {
      const { outcome, failure = "cancelled" } = await Promise.race([send(), silence]);
      if (outcome && outcome.type !== "cancelled") return outcome;
      if (!tooLate.aborted && movesOn()) return undefined;
      await sleep(50 + this.#luck.below(200));
      if (tooLate.aborted) throw new Error(`The thread ${this.memory.threadId} is stuck: ${failure}`);
    }
  }

  #run(input: object, onAccepted?: () => void): Promise<Attempt> {
    const onEvent = remember(this.memory);
    return this.#send("/agui/chat", { tools: [{ name: "ask" }], ...input }, { onAccepted, onEvent });
  }

  async #send(path: string, input: object, listener: Listener): Promise<Attempt> {
    const { replicas, failures } = this.#world;
    const replica = this.#luck.pick(replicas.filter(({ url }) => url));
    const envelope = { threadId: this.memory.threadId, runId: crypto.randomUUID(), ...input };
    const result = await attempt(replica, path, envelope, listener);
    if (result.failure) failures[result.failure] = (failures[result.failure] ?? 0) + 1;
    return result;
  }
}
