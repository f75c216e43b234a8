import {
  type OpenCall,
  type RunScope,
  type StoredAssistantMessage,
  type StoredToolMessage,
} from "@b4run/core/engine";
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
  readonly #scope: RunScope;
  readonly #streamer: ReplyStreamer;

  constructor(scope: RunScope, streamer: ReplyStreamer) {
    this.#scope = scope;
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
      if (message?.role === "assistant") await this.#commitReply(message);
      if (message?.role === "tool") await this.#commitResult(message);
    }
    this.#streamer.endStep();
    this.#scope.withdrawReplies();
  }

  async #commitReply(message: AssistantMessage): Promise<void> {
    const { thread, identity } = this.#scope;
    await closeServerCalls(this.#scope);
    // Nothing may come between a client's call and its answer.
    if (thread.openCalls.length > 0) return;

    const calls = planCalls(
      { message },
      { findTool: () => true, toolNames: [], isIdTaken: (id) => thread.hasCalled(id) },
    ).map(({ call }, index) => {
      this.#callIds.set(message.toolCalls?.[index]?.id ?? "", call.id);
      return { ...call, kind: "server", publicName: call.name } as const;
    });
    const step: StoredAssistantMessage = {
      role: "assistant",
      id: this.#streamer.claim(message.content) ?? crypto.randomUUID(),
      routeId: identity.routeId,
      content: message.content,
      ...(calls.length > 0 && { toolCalls: calls }),
    };
    await this.#scope.commit({ messages: [step] });
  }

  async #commitResult({ toolCallId, content, isError }: ToolMessage): Promise<void> {
    const id = this.#callIds.get(toolCallId) ?? toolCallId;
    const call = openServerCalls(this.#scope).find((it) => it.id === id);
    if (call) await this.#scope.commit({ messages: [resultFor(call, { content, isError })] });
  }
}

/** Gives a result to each call that the graph left without one. Resolves to whether there were any. */
export async function closeServerCalls(scope: RunScope): Promise<boolean> {
  const unknown = { content: OUTCOME_UNKNOWN_RESULT, isError: true };
  const messages = openServerCalls(scope).map((call) => resultFor(call, unknown));
  await scope.commit({ messages });
  return messages.length > 0;
}

function openServerCalls({ thread }: RunScope): OpenCall[] {
  return thread.openCalls.filter(({ kind }) => kind === "server");
}

function resultFor(call: OpenCall, result: Pick<ToolMessage, "content" | "isError">): StoredToolMessage {
  return { role: "tool", id: call.resultId, toolCallId: call.id, ...result };
}

/** A string stands for a user's message, which is never committed. */
function isMessageLike(value: unknown): value is BaseMessageLike {
  return typeof value === "object" && value !== null;
}
