import { Draft, endInFailure, logWarnings, type Turn } from "@b4run/core/turn";
import { labelOf, ModelError, ReplyBuilder } from "@b4run/models";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import type { LLMResult } from "@langchain/core/outputs";
import { finishReasonIn, readContent } from "../models/bridges/bridge.ts";
import { read } from "../read.ts";
import { replaceCallIds } from "./call-ids.ts";
import type { Arguments } from "./callbacks.ts";
import { namesIn } from "./model-watcher.ts";
import type { InFlight } from "./run-saver.ts";
import { ShownReply } from "./shown-reply.ts";

/** LangGraph's own tags for a model call that is nobody's business. */
const SILENT_TAGS = new Set(["nostream", "langsmith:nostream"]);

/** Providers whose packages always pass the finish reason on. */
const REPORT_FINISH = /^(openai|azure|anthropic|google_)/;

/** Streams the model calls that a graph's nodes make. */
export class ReplyStreamer extends BaseCallbackHandler {
  readonly name = "b4_reply_streamer";
  override readonly awaitHandlers = true;
  /** So that a reply which failed fails its node. */
  override readonly raiseError = true;
  /** Makes a model stream even where the node calls `invoke`. */
  readonly lc_prefer_streaming = true;
  readonly #shown = new Map<string, ShownReply>();
  readonly #names = new Map<string, { provider?: string; model?: string }>();
  readonly #messageIds: Set<string | undefined>;
  /** Of this run. A subgraph's calls reach the transcript only when it ends. */
  readonly #callIds = new Set<string | undefined>();
  /** The texts of the replies that reached the limit on output tokens. */
  readonly #cutShort = new Set<string>();
  readonly #turn: Turn;
  readonly #inFlight: InFlight;
  readonly #isMuted: boolean;
  #unclaimed: ShownReply[] = [];

  constructor(turn: Turn, inFlight: InFlight, messages: readonly BaseMessage[], isMuted: boolean) {
    super();
    this.#isMuted = isMuted;
    this.#messageIds = new Set(messages.map(({ id }) => id));
    this.#turn = turn;
    this.#inFlight = inFlight;
  }

  override handleChatModelStart(
    ...[, , runId, , extra, tags, metadata]: Arguments<"handleChatModelStart">
  ): void {
    const { provider, model } = namesIn(metadata);
    this.#names.set(runId, { provider, model });
    // While calls are open, a model call is a tool's own work.
    const isSilent = tags?.some((tag) => SILENT_TAGS.has(tag)) || this.#turn.held.thread.openCalls.length > 0;
    const isStructured = read(extra, "options", "ls_structured_output_format") !== undefined;
    if (this.#isMuted || isSilent || isStructured || this.#inFlight.isDrained) return;
    const shown = new ShownReply(new Draft(this.#turn));
    shown.draft.model = provider && labelOf({ provider, name: model });
    this.#unclaimed.push(shown);
    this.#shown.set(runId, shown);
  }

  override handleLLMNewToken(...[token, , runId, , , fields]: Arguments<"handleLLMNewToken">): void {
    const shown = this.#shown.get(runId);
    const chunk = read(fields, "chunk", "message");
    if (shown && AIMessageChunk.isInstance(chunk)) readContent(chunk, shown);
    else shown?.addText(token);
  }

  override handleLLMEnd({ generations }: LLMResult, runId: string): void {
    const message = read(generations[0]?.[0], "message");
    if (!AIMessage.isInstance(message)) return;
    // Some providers repeat ids, and the reducer would then put this reply in an earlier one's place.
    // LangChain copies a message from its `lc_kwargs`, and has no public setter that reaches them.
    if (this.#messageIds.has(message.id)) message.id = message.lc_kwargs.id = crypto.randomUUID();
    this.#messageIds.add(message.id);
    replaceCallIds(message, (id) => this.#callIds.has(id) || this.#turn.held.thread.hasCalled(id));
    for (const { id } of message.tool_calls ?? []) this.#callIds.add(id);

    const names = this.#names.get(runId) ?? {};
    const ending = new ReplyBuilder();
    const metadata = {
      ...generations[0]?.[0]?.generationInfo,
      ...message.additional_kwargs,
      ...message.response_metadata,
    };
    // The Responses API has a status instead.
    const { incomplete_details: details, status } = message.response_metadata;
    ending.finishReason = [read(details, "reason"), finishReasonIn(metadata), status].find(
      (it) => typeof it === "string",
    );
    if (ending.finishReason === undefined && REPORT_FINISH.test(names.provider ?? ""))
      throw new ModelError("incomplete");
    const response = ending.build({});
    logWarnings(this.#turn, names, response);
    if (response.finishReason === "length") this.#cutShort.add(message.text);
  }

  /** Ends the draft with this text, of which a node may have made a new message. Without one, it streams the text now. */
  claim(text: string): ReturnType<Draft["end"]> {
    const shown = this.#unclaimed.find((it) => it.text === text);
    this.#unclaimed = this.#unclaimed.filter((it) => it !== shown);
    const draft = shown?.draft ?? new Draft(this.#turn);
    return { ...draft.end(text), ...(this.#cutShort.has(text) && { reachedLimit: true }) };
  }

  /** Takes back what a step streamed and did not keep. */
  endStep(): void {
    const dropped = this.#unclaimed.splice(0).map(({ draft }) => draft);
    for (const draft of dropped) draft.end();
    if (dropped.some(({ hasBegun }) => hasBegun)) this.#turn.emit({ type: "draft-withdrawn" });
  }

  /** Keeps the latest text. A refusal is noted on a reply, even if the model call was a silent one. */
  cutOff(error: unknown): void {
    const latest = this.#unclaimed.pop()?.draft ?? new Draft(this.#turn);
    this.endStep();
    endInFailure(this.#turn, latest, error);
  }
}
