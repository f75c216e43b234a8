import { errorResult, type OpenCall, type Turn } from "@b4run/core/turn";
import type { ToolMessage as Result } from "@b4run/toolloop";
import { NOT_RUN_RESULT, OUTCOME_UNKNOWN_RESULT, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import {
  AIMessage,
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { fromGraphMessage } from "./graph-messages.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import type { Progress } from "./progress.ts";
import type { GivenResults, ReplyStager } from "./reply-stager.ts";
import type { StepMessages } from "./run-saver.ts";
import type { ToolWatcher } from "./tool-watcher.ts";

interface Parts {
  holds: OwnGraph["holds"];
  progress: Progress;
  replies: ReplyStager;
  tools: ToolWatcher;
}

/**
 * Stages the replies and tool results that a graph adds to its `messages`. It only ever appends, so a reply that
 * the graph may still change waits until its calls are about to run, or the graph has moved on.
 */
export class TranscriptWriter {
  readonly #seen = new Set<unknown>();
  /** What the graph has added and the transcript lacks, in its latest form. */
  readonly #waiting = new Map<unknown, BaseMessage>();
  readonly #turn: Turn;
  readonly #parts: Parts;
  #releasing: Promise<boolean> | undefined;

  constructor(turn: Turn, parts: Parts) {
    this.#turn = turn;
    this.#parts = parts;
  }

  /** Takes up where the run before left off. */
  restore(): void {
    const { written, unwritten } = this.#parts.progress;
    for (const identity of written) this.#seen.add(identity);
    for (const [identity, message] of identified(unwritten)) {
      this.#seen.delete(identity);
      this.#waiting.set(identity, message);
    }
  }

  get waitingReplies(): AIMessage[] {
    return [...this.#waiting.values()].filter((it) => AIMessage.isInstance(it));
  }

  /** For messages that the transcript has already, or is never to have. */
  skip(messages: readonly unknown[]): void {
    for (const [identity] of identified(messages)) if (!this.#waiting.has(identity)) this.#seen.add(identity);
  }

  async takeStep({ messages, isWhole }: StepMessages): Promise<void> {
    if (isWhole) this.#waiting.clear();
    for (const [identity, message] of identified(messages))
      if (!this.#seen.has(identity)) this.#waiting.set(identity, message);
    this.#releasing = undefined;
    await this.#write(this.#parts.holds);
  }

  /** Stages the results among these, whose step has yet to end. */
  takeResults(messages: readonly unknown[]): void {
    const open = this.#openById();
    for (const [, message] of open.size > 0 ? identified(messages) : []) this.#stageResult(message, open);
  }

  /** Stages the replies that were waiting, and resolves to whether there were any. Each of a step's tools asks. */
  release(): Promise<boolean> {
    return (this.#releasing ??=
      this.#waiting.size > 0 ? this.#write("nothing").then(() => true) : Promise.resolve(false));
  }

  /** Stages the reply that a tool node was given. It may be a subgraph's, which the root has yet to see. */
  async admit(reply: AIMessage, given: GivenResults, maxIterations: number): Promise<void> {
    const { progress, replies } = this.#parts;
    const identity = identityOf(reply, reply);
    closeOwnCalls(this.#turn, progress);
    await replies.admit(reply, given, maxIterations);
    this.#waiting.delete(identity);
    this.#seen.add(identity);
    if (typeof identity === "string") progress.written.add(identity);
    this.#noteProgress();
  }

  async #write(holds: Parts["holds"]): Promise<void> {
    const { progress, replies } = this.#parts;
    let open: Map<string, OpenCall> | undefined;
    for (const [identity, message] of this.#waiting) {
      if (AIMessage.isInstance(message)) {
        const given = resultsIn([...this.#waiting.values()]);
        const isUndecided = message.tool_calls?.some(({ id }) => !given.has(id));
        if (holds === "replies" || (holds === "calls" && isUndecided && this.waitingReplies.length === 1))
          break;
        closeOwnCalls(this.#turn, progress);
        // Nothing may come between a client's call and its answer.
        if (this.#turn.held.thread.openCalls.length === 0) await replies.stage(message, given);
        open = undefined;
      } else {
        this.#stageResult(message, (open ??= this.#openById()));
      }
      this.#seen.add(identity);
      this.#waiting.delete(identity);
    }
    this.#noteProgress();
  }

  #noteProgress(): void {
    const { progress } = this.#parts;
    progress.unwritten = [...this.#waiting.values()];
    progress.noteInStep(this.#turn.held.thread);
  }

  #openById(): Map<string, OpenCall> {
    return new Map(ownCalls(this.#turn, this.#parts.progress).map((call) => [call.id, call]));
  }

  #stageResult(message: BaseMessage, open: Map<string, OpenCall>): void {
    const result: Result | undefined = [fromGraphMessage(message)].find((it) => it?.role === "tool");
    const call = result && open.get(this.#parts.replies.callIds.get(result.toolCallId) ?? result.toolCallId);
    if (!result || !call) return;
    open.delete(call.id);
    // The model reads what the graph wrote.
    const masked = this.#parts.tools.tellsOfError(result) && {
      isError: true,
      clientView: TOOL_FAILED_RESULT,
    };
    this.#turn.held.stage({ messages: [{ ...result, id: call.resultId, toolCallId: call.id, ...masked }] });
  }
}

/** The open server calls that the graph has not left to the turn. */
export function ownCalls({ held }: Turn, { handedOver }: Pick<Progress, "handedOver">): OpenCall[] {
  return held.thread.openCalls.filter(
    ({ id, kind }) => kind === "server" && !handedOver.has(id) && !held.records.has(id),
  );
}

/** Stages a result for each call that the graph left without one. Returns whether there were any. */
export function closeOwnCalls(turn: Turn, progress: Pick<Progress, "handedOver">): boolean {
  return closeCalls(turn, ownCalls(turn, progress));
}

/** One of the route's tools would have a record if it had begun. */
export function closeCalls({ held, toolbox }: Turn, calls: readonly OpenCall[]): boolean {
  const messages = calls.map((call) =>
    errorResult(call, toolbox.serverTool(call.name) ? NOT_RUN_RESULT : OUTCOME_UNKNOWN_RESULT),
  );
  if (messages.length > 0) held.stage({ messages });
  return messages.length > 0;
}

export function resultsIn(messages: readonly BaseMessage[]): GivenResults {
  return new Map(messages.filter((it) => ToolMessage.isInstance(it)).map((it) => [it.tool_call_id, it.text]));
}

function identified(messages: readonly unknown[]): [identity: unknown, message: BaseMessage][] {
  return messages.filter(isMessageLike).map((given) => {
    const message = coerceMessageLikeToMessage(given);
    return [identityOf(message, given), message];
  });
}

/** A reducer need not give messages ids. Then it is that of a reply's first call, or else the object itself. */
function identityOf(message: BaseMessage, given: unknown): unknown {
  return message.id ?? (AIMessage.isInstance(message) ? message.tool_calls?.[0]?.id : undefined) ?? given;
}

/** A string stands for a user's message, which is never committed. */
export function isMessageLike(value: unknown): value is BaseMessageLike {
  return typeof value === "object" && value !== null;
}
