import type { RunFinishedOutcome } from "@ag-ui/core";
import { Link, type World } from "../link.ts";
import { Random } from "../random.ts";
import type { Attempt } from "../request.ts";
import type { Manager } from "./manager.ts";
import { messageOf, newPlan, someErrands, WITH_NO_USER } from "./scripts.ts";
import { type Promises, type Story, type Turn, unfinished } from "./story.ts";

/** A tool asked its question just before the user's next message came. */
export const QUESTION_PENDING = "resume_required";

const parseArguments: (json: string) => { key: string } = JSON.parse;

export interface Visit {
  errands: string[];
  /** What the user does while the turn waits for the world. */
  meanwhile: "leaves" | "watches" | "chats";
}

/** A user on a page. Once a run has ended in a wait for the world, they only reload, and answer what is put to them. */
export class Customer {
  readonly story: Story;
  readonly #link: Link;
  readonly #plans: Random;
  readonly #stuckAfterMs: number;
  readonly #answers: Promises["answers"];
  readonly #manager: Manager;
  /** The last one with errands. */
  #turn: Turn | undefined;

  constructor(world: World, story: Story, { answers }: Promises, manager: Manager) {
    const { threadId } = story;
    this.story = story;
    this.#link = new Link(world, threadId, new Random(`${threadId} luck`));
    this.#plans = new Random(`${threadId} plans`);
    this.#stuckAfterMs = world.stuckAfterMs;
    this.#answers = answers;
    this.#manager = manager;
  }

  async takeTurn({ errands, meanwhile }: Visit = this.#someVisit()): Promise<void> {
    if (meanwhile === "chats") {
      await this.#manager.without(this.story.threadId, async () => {
        await this.#say(errands);
        await this.#say([]);
      });
    } else await this.#say(errands, meanwhile === "watches");

    const deadline = Date.now() + this.#stuckAfterMs;
    for (;;) {
      const { messages, outcome } = await this.#link.reload(this.story.route);
      this.story.transcript = messages;
      const left = unfinished(this.story);
      if (left.length === 0) return;
      if (Date.now() > deadline) throw this.#link.stuck(`no reply to ${left.join(", ")}`);
      await this.#answer(outcome);
      await this.#link.pause();
    }
  }

  #someVisit(): Visit {
    const meanwhile = this.#plans.pick(["leaves", "watches", "chats"] as const);
    // A message abandons a call to the page, and then there is no telling which of them came first.
    const forUser = meanwhile === "chats" ? (["ask"] as const) : (["ask", "ask", "page", "page"] as const);
    return { errands: someErrands(this.#plans, [...WITH_NO_USER, ...forUser]), meanwhile };
  }

  async #say(errands: string[], followsWaits = false): Promise<void> {
    const { threadId, route, turns } = this.story;
    const plan = newPlan(threadId, errands);
    if (route === "graph" && errands.length > 0 && turns.length % 2 === 0)
      plan.question = `${plan.turn}#interrupt`;
    const turn = { plan };
    if (errands.length > 0) this.#turn = turn;
    // Under another run id, a message that has been answered would ask for a regeneration.
    const input = { runId: plan.turn, messages: [messageOf(plan)] };
    const outcome = await this.#link.persist(
      () => this.#run(input, undefined, followsWaits),
      (failure) => failure === QUESTION_PENDING && errands.length === 0,
    );
    if (outcome) turns.push(turn);
  }

  /** Once acknowledged, an answer is resent with other content, which must be ignored. */
  async #answer(outcome: RunFinishedOutcome | undefined): Promise<void> {
    const questions = outcome?.type === "interrupt" ? outcome.interrupts : [];
    const calls = this.#openPageCalls();
    const keys = [...questions.map(({ message = "" }) => message), ...calls.map(({ key }) => key)];
    if (keys.length === 0) return;

    const valueOf = (key: string): string => `${this.#answers.has(key) ? "repeat" : "answer"} ${key}`;
    const onAccepted = (): void => keys.forEach((key) => this.#answers.set(key, `answer ${key}`));
    const input = (): object => ({
      messages: calls.map(({ id, key }) => ({
        id: `${id} answer`,
        role: "tool",
        toolCallId: id,
        content: valueOf(key),
      })),
      resume: questions.map(({ id, message = "" }) => ({
        interruptId: id,
        status: "resolved",
        payload: valueOf(message),
      })),
    });
    // Another question may have been asked meanwhile. The next reload shows it.
    await this.#link.persist(
      () => this.#run(input(), onAccepted),
      (failure) => failure === QUESTION_PENDING,
    );
  }

  #openPageCalls(): { id: string; key: string }[] {
    const { transcript } = this.story;
    const closed = new Set(transcript.flatMap((it) => (it.role === "tool" ? [it.toolCallId] : [])));
    return transcript
      .flatMap((it) => (it.role === "assistant" ? (it.toolCalls ?? []) : []))
      .filter(({ id, function: { name } }) => name === "sign" && !closed.has(id))
      .map(({ id, function: call }) => ({ id, key: parseArguments(call.arguments).key }));
  }

  async #run(input: object, onAccepted?: () => void, followsWaits = false): Promise<Attempt> {
    const body = { tools: [{ name: "sign" }], ...input };
    const result = await this.#link.run(`/agui/${this.story.route}`, body, { onAccepted }, followsWaits);
    if (this.#turn && (result.failure === "connection lost" || result.failure === "stalled"))
      this.#turn.hasHungUp = true;
    return result;
  }
}
