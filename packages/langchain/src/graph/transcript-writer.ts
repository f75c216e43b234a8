import { errorResult, type HeldThread, type OpenCall, type Thread } from "@b4run/core/turn";
import type { AssistantMessage, ToolMessage } from "@b4run/toolloop";
import { OUTCOME_UNKNOWN_RESULT, planCalls } from "@b4run/toolloop/internal";
import { type BaseMessage, type BaseMessageLike, coerceMessageLikeToMessage } from "@langchain/core/messages";
import { fromGraphMessage } from "./graph-messages.ts";
import type { ReplyStreamer } from "./reply-streamer.ts";

/** Commits the replies and tool results that a graph adds to its `messages`. It only ever appends. */
export class TranscriptWriter {
  /** Ids, and the objects themselves, since a reducer need not give them ids. */
  readonly #seen = new Set<unknown>();
  /** From the graph's call ids to the transcript's, which never repeat. */
  readonly #callIds = new Map<string, string>();
  readonly #held: HeldThread;
  readonly #streamer: ReplyStreamer;

  constructor(held: HeldThread, streamer: ReplyStreamer) {
    this.#held = held;
    this.#streamer = streamer;
  }

  /** For messages that the transcript has already. */
  skip(messages: readonly BaseMessage[]): void {
    for (const message of messages) this.#seen.add(message.id ?? message);
  }

  async commitStep(messages: readonly unknown[]): Promise<void> {
    for (const given of messages.filter(isMessageLike)) {
      const graphMessage = coerceMessageLikeToMessage(given);
      const identity = graphMessage.id ?? given;
      if (this.#seen.has(identity)) continue;
      this.#seen.add(identity);

      const message = fromGraphMessage(graphMessage);
      if (message?.role === "assistant") this.#stageReply(message);
      if (message?.role === "tool") this.#stageResult(message);
    }
    await this.#held.commit();
    this.#streamer.endStep();
  }

  #stageReply(message: AssistantMessage): void {
    const { thread } = this.#held;
    closeServerCalls(this.#held);
    // Nothing may come between a client's call and its answer.
    if (thread.openCalls.length > 0) return;

    const calls = planCalls(
      { message },
      { findTool: () => true, toolNames: [], isIdTaken: (id) => thread.hasCalled(id) },
    ).map(({ call }, index) => {
      this.#callIds.set(message.toolCalls?.[index]?.id ?? "", call.id);
      return { ...call, kind: "server", publicName: call.name } as const;
    });
    const reply = { ...this.#streamer.claim(message.content), ...(calls.length > 0 && { toolCalls: calls }) };
    this.#held.stage({ messages: [reply] });
  }

  #stageResult({ toolCallId, content, isError }: ToolMessage): void {
    const id = this.#callIds.get(toolCallId) ?? toolCallId;
    const call = openServerCalls(this.#held.thread).find((it) => it.id === id);
    if (call)
      this.#held.stage({ messages: [{ role: "tool", id: call.resultId, toolCallId: id, content, isError }] });
  }
}

/** Stages a result for each call that the graph left without one. Returns whether there were any. */
export function closeServerCalls(held: HeldThread): boolean {
  const messages = openServerCalls(held.thread).map(unknownOutcome);
  if (messages.length > 0) held.stage({ messages });
  return messages.length > 0;
}

export function unknownOutcome(call: OpenCall): Thread["messages"][number] {
  return errorResult(call, OUTCOME_UNKNOWN_RESULT);
}

function openServerCalls(thread: Thread): OpenCall[] {
  return thread.openCalls.filter(({ kind }) => kind === "server");
}

/** A string stands for a user's message, which is never committed. */
function isMessageLike(value: unknown): value is BaseMessageLike {
  return typeof value === "object" && value !== null;
}
