import { errorResult, type TurnThread, type OpenCall, type Thread } from "@b4run/core/turn";
import type { AssistantMessage, ToolMessage } from "@b4run/toolloop";
import { OUTCOME_UNKNOWN_RESULT, planCalls, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { type BaseMessage, type BaseMessageLike, coerceMessageLikeToMessage } from "@langchain/core/messages";
import { fromGraphMessage } from "./graph-messages.ts";
import type { HeldReplies } from "./held-replies.ts";
import type { ReplyStreamer } from "./reply-streamer.ts";
import type { StepMessages } from "./run-saver.ts";
import type { ToolWatcher } from "./tool-watcher.ts";

interface Sources {
  streamer: ReplyStreamer;
  tools: ToolWatcher;
  /** Set where middleware may still change a reply after its step. Such a reply waits for `release`. */
  heldReplies: HeldReplies | undefined;
}

/** Commits the replies and tool results that a graph adds to its `messages`. It only ever appends. */
export class TranscriptWriter {
  /** Ids, and the objects themselves, since a reducer need not give them ids. */
  readonly #seen = new Set<unknown>();
  /** What the graph has added and the transcript lacks, in its latest form. */
  readonly #waiting = new Map<unknown, BaseMessage>();
  /** From the graph's call ids to the transcript's, which never repeat. */
  readonly #callIds = new Map<string, string>();
  readonly #held: TurnThread;
  readonly #sources: Sources;
  #releasing: Promise<void> | undefined;

  constructor(held: TurnThread, sources: Sources) {
    this.#held = held;
    this.#sources = sources;
  }

  /** For messages that the transcript has already. */
  skip(messages: readonly BaseMessage[]): void {
    for (const message of messages) this.#seen.add(message.id ?? message);
  }

  commitStep({ messages, isWhole }: StepMessages): Promise<void> {
    if (isWhole) this.#waiting.clear();
    for (const given of messages.filter(isMessageLike)) {
      const message = coerceMessageLikeToMessage(given);
      const identity = message.id ?? given;
      if (!this.#seen.has(identity)) this.#waiting.set(identity, message);
    }
    this.#releasing = undefined;
    return this.#commit({ withReplies: !this.#sources.heldReplies });
  }

  /** Commits the replies that were waiting. Each of a step's tools asks for it, and it is done once. */
  release(): Promise<void> {
    return (this.#releasing ??= this.#commit({ withReplies: true }));
  }

  async #commit({ withReplies }: { withReplies: boolean }): Promise<void> {
    let open: Map<string, OpenCall> | undefined;
    for (const [identity, graphMessage] of this.#waiting) {
      const message = fromGraphMessage(graphMessage);
      if (message?.role === "assistant") {
        if (!withReplies) break;
        await this.#stageReply(identity, message);
        open = undefined;
      } else if (message?.role === "tool") {
        open ??= new Map(openServerCalls(this.#held.thread).map((call) => [call.id, call]));
        this.#stageResult(message, open);
      }
      this.#seen.add(identity);
      this.#waiting.delete(identity);
    }
    await this.#held.commit();
    this.#sources.streamer.endStep();
  }

  async #stageReply(identity: unknown, message: AssistantMessage): Promise<void> {
    const { thread } = this.#held;
    const { streamer, heldReplies } = this.#sources;
    closeServerCalls(this.#held);
    // Nothing may come between a client's call and its answer.
    if (thread.openCalls.length > 0 || (await heldReplies?.stage(identity, message))) return;

    const calls = planCalls(
      { message },
      { findTool: () => true, toolNames: [], isIdTaken: (id) => thread.hasCalled(id) },
    ).map(({ call }, index) => {
      this.#callIds.set(message.toolCalls?.[index]?.id ?? "", call.id);
      return { ...call, kind: "server", publicName: call.name } as const;
    });
    const reply = { ...streamer.claim(message.content), ...(calls.length > 0 && { toolCalls: calls }) };
    this.#held.stage({ messages: [reply] });
  }

  #stageResult(result: ToolMessage, open: Map<string, OpenCall>): void {
    const toolCallId = this.#callIds.get(result.toolCallId) ?? result.toolCallId;
    const call = open.get(toolCallId);
    if (!call) return;
    open.delete(toolCallId);
    // The model reads what the graph wrote.
    const masked = this.#sources.tools.tellsOfError(result) && {
      isError: true,
      clientView: TOOL_FAILED_RESULT,
    };
    this.#held.stage({ messages: [{ ...result, id: call.resultId, toolCallId, ...masked }] });
  }
}

/** Stages a result for each call that the graph left without one. Returns whether there were any. */
export function closeServerCalls(held: TurnThread): boolean {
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
export function isMessageLike(value: unknown): value is BaseMessageLike {
  return typeof value === "object" && value !== null;
}
