import type { ChatDelta } from "@b4run/toolloop";
import { reasoningMessageId } from "../thread/messages.ts";
import type { EventLog } from "./events.ts";

/** What one draft has open. Each stretch of reasoning is a message of its own. */
export class ReplyStreams {
  readonly #replyId: string;
  readonly #log: Pick<EventLog, "push">;
  #hasText = false;
  #reasoningId: string | undefined;
  #stretches = 0;

  constructor(replyId: string, log: Pick<EventLog, "push">) {
    this.#replyId = replyId;
    this.#log = log;
  }

  /** A call's arguments are not its business. */
  add({ type: stream, text }: ChatDelta): void {
    if (stream !== "reasoning") this.#closeReasoning();
    if (stream === "arguments") return;

    const isOpen = stream === "text" ? this.#hasText : this.#reasoningId !== undefined;
    const messageId =
      stream === "text"
        ? this.#replyId
        : (this.#reasoningId ??= reasoningMessageId(this.#replyId, this.#stretches++));
    this.#hasText ||= stream === "text";
    if (!isOpen) this.#log.push({ type: "opened", stream, messageId });
    this.#log.push({ type: "delta", stream, messageId, text });
  }

  close(): void {
    this.#closeReasoning();
    if (this.#hasText) this.#log.push({ type: "closed", stream: "text", messageId: this.#replyId });
  }

  #closeReasoning(): void {
    if (this.#reasoningId === undefined) return;
    this.#log.push({ type: "closed", stream: "reasoning", messageId: this.#reasoningId });
    this.#reasoningId = undefined;
  }
}
