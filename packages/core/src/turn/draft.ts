import { ModelError } from "@b4run/models";
import type { ChatDelta } from "@b4run/toolloop";
import type { Reasoning, StoredAssistantMessage } from "../thread/messages.ts";
import type { DraftedCalls } from "./drafted-calls.ts";
import type { Turn } from "./turn.ts";

/** A reply while it streams. The message that is committed for it has its id. */
export class Draft {
  readonly id: string = crypto.randomUUID();
  /** The model that is writing it, if that is known. */
  model: string | undefined;
  /** Without it, no call is shown before it is committed. */
  readonly calls: DraftedCalls | undefined;
  readonly #turn: Pick<Turn, "run" | "held" | "emit">;
  readonly #reasoning: Reasoning[] = [];
  /** The stretch of reasoning that the next piece of it continues. */
  #thought: Reasoning | undefined;
  #text = "";
  #hasBegun = false;
  #hasEnded = false;

  constructor(turn: Pick<Turn, "run" | "held" | "emit">, calls?: DraftedCalls) {
    this.#turn = turn;
    this.calls = calls;
  }

  get text(): string {
    return this.#text;
  }

  /** Whether the client has been shown any of it. */
  get hasBegun(): boolean {
    return this.#hasBegun;
  }

  readonly add = (delta: ChatDelta): void => {
    if (this.#hasEnded || delta.text === "") return;
    const shown = this.calls?.add(delta);
    this.#hasBegun ||= delta.type !== "arguments" || shown !== undefined;
    if (delta.type === "text") this.#text += delta.text;
    this.#thought = delta.type === "reasoning" ? (this.#thought ?? this.#beginThought()) : undefined;
    if (this.#thought) this.#thought.text += delta.text;
    this.#turn.emit({ type: "drafted", replyId: this.id, delta });
    if (shown) this.#turn.emit({ type: "drafted-call", replyId: this.id, arguments: shown });
  };

  /** Streams what is left of the whole text, which is all of it for some models. */
  end(content: string = this.#text): StoredAssistantMessage {
    this.add({ type: "text", text: content.slice(this.#text.length) });
    if (!this.#hasEnded) this.#turn.emit({ type: "draft-ended", replyId: this.id });
    this.#hasEnded = true;
    const reasoning = this.#reasoning.length > 0 ? this.#reasoning : undefined;
    const { id, model } = this;
    return { role: "assistant", id, routeId: this.#turn.run.routeId, model, content, reasoning };
  }

  /** Stages what the client has been shown, and notes a refusal, which later turns must go around. */
  cutOff(error: unknown): void {
    const reply = this.end();
    const refusal =
      isRefusal(error) && ({ refused: true, unexplained: !error.blamesContent || undefined } as const);
    if (reply.content || reply.reasoning || refusal)
      this.#turn.held.stage({ messages: [{ ...reply, interrupted: true, ...refusal }] });
  }

  #beginThought(): Reasoning {
    const thought: Reasoning = { text: "", followsText: this.#text !== "" || undefined };
    this.#reasoning.push(thought);
    return thought;
  }
}

/** Whether the provider would turn the same input down again. */
function isRefusal(error: unknown): error is ModelError {
  if (!(error instanceof ModelError)) return false;
  return error.kind === "refused" || (error.kind === "context_length" && !error.isPassing);
}
