// The `messages` channel: one reply at a time, as numbered blocks of text, reasoning and calls.
import { replyIdOf, type RunEvent } from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import { toToolCall } from "../agent-protocol/thread-shapes.ts";

export class ReplyBlocks {
  /** The id of every reply that has been begun. */
  readonly streamed = new Set<string>();
  #replyId: string | undefined;
  #count = 0;
  /** By the id of the run's message. */
  readonly #open = new Map<string, { index: number; text: string }>();

  take(event: RunEvent): JsonObject[] {
    if (event.type === "opened") {
      const { stream, messageId } = event;
      const begun = this.#begin(stream === "text" ? messageId : replyIdOf(messageId));
      const index = this.#count++;
      this.#open.set(messageId, { index, text: "" });
      return [...begun, { event: "content-block-start", index, content: { type: stream, [stream]: "" } }];
    }
    if (event.type === "delta" || event.type === "closed") return this.#write(event);
    if (event.type === "call") {
      const begun = this.#begin(event.messageId);
      const block = { index: this.#count++, content: toToolCall(event.call) };
      return [
        ...begun,
        { event: "content-block-start", ...block },
        { event: "content-block-finish", ...block },
      ];
    }
    const isStored = event.type === "step" && event.messages.some(({ id }) => id === this.#replyId);
    return isStored || event.type === "transcript" || event.type === "ended" ? this.#finish() : [];
  }

  #write(event: Extract<RunEvent, { stream: string }>): JsonObject[] {
    const { stream, messageId } = event;
    const block = this.#open.get(messageId);
    if (!block) return [];
    const { index } = block;
    if (event.type !== "delta")
      return [{ event: "content-block-finish", index, content: { type: stream, [stream]: block.text } }];
    block.text += event.text;
    return [
      { event: "content-block-delta", index, delta: { type: `${stream}-delta`, [stream]: event.text } },
    ];
  }

  #begin(id: string): JsonObject[] {
    if (id === this.#replyId) return [];
    const finished = this.#finish();
    this.#replyId = id;
    this.streamed.add(id);
    return [...finished, { event: "message-start", role: "ai", id }];
  }

  #finish(): JsonObject[] {
    if (this.#replyId === undefined) return [];
    this.#replyId = undefined;
    this.#count = 0;
    this.#open.clear();
    return [{ event: "message-finish" }];
  }
}
