import { Draft, endInFailure, logWarnings, type Turn } from "@b4run/core/turn";
import { labelOf, ModelError, ReplyBuilder } from "@b4run/models";
import { AIMessage, AIMessageChunk } from "@langchain/core/messages";
import type { LLMResult } from "@langchain/core/outputs";
import { finishReasonIn, readContent } from "../models/bridges/bridge.ts";
import { read } from "../read.ts";
import { replaceCallIds } from "./call-ids.ts";
import type { Arguments } from "./callbacks.ts";
import { noteMalformedCalls } from "./graph-messages.ts";
import { namesIn } from "./model-watcher.ts";
import type { InFlight } from "./run-saver.ts";
import { ShownReply } from "./shown-reply.ts";

/** LangGraph's own tags for a model call that is nobody's business. */
const SILENT_TAGS = new Set(["nostream", "langsmith:nostream"]);

/** Providers whose packages always pass the finish reason on. */
const REPORT_FINISH = /^(openai|azure|anthropic|google_)/;

/** Streams the model calls that a graph's nodes make. */
export class ReplyStreamer {
  readonly #shown = new Map<string, ShownReply>();
  readonly #names = new Map<string, { provider?: string; model?: string }>();
  readonly #messageIds = new Set<unknown>();
  /** Of this run. A subgraph's calls reach the transcript only when it ends. */
  readonly #callIds = new Set<string | undefined>();
  /** The texts of the replies that reached the limit on output tokens. */
  readonly #cutShort = new Set<string>();
  readonly #turn: Turn;
  readonly #inFlight: InFlight;
  readonly #isMuted: boolean;
  #unclaimed: ShownReply[] = [];
  #owesWithdrawal = false;

  constructor(turn: Turn, inFlight: InFlight, isMuted: boolean) {
    this.#isMuted = isMuted;
    this.#turn = turn;
    this.#inFlight = inFlight;
  }

  /** Of the messages that the graph has already. */
  noteIds(messages: readonly unknown[]): void {
    for (const message of messages) this.#messageIds.add(read(message, "id"));
  }

  handleChatModelStart(...[, , runId, , extra, tags, metadata]: Arguments<"handleChatModelStart">): void {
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

  handleLLMNewToken(...[token, , runId, , , fields]: Arguments<"handleLLMNewToken">): void {
    const shown = this.#shown.get(runId);
    const chunk = read(fields, "chunk", "message");
    if (shown && AIMessageChunk.isInstance(chunk)) readContent(chunk, shown);
    else shown?.addText(token);
  }

  handleLLMEnd({ generations }: LLMResult, runId: string): void {
    const message = read(generations[0]?.[0], "message");
    if (!AIMessage.isInstance(message)) return;
    // Some providers repeat ids, and the reducer would then put this reply in an earlier one's place.
    // LangChain copies a message from its `lc_kwargs`, and has no public setter that reaches them.
    if (this.#messageIds.has(message.id)) message.id = message.lc_kwargs.id = crypto.randomUUID();
    this.#messageIds.add(message.id);
    replaceCallIds(message, (id) => this.#callIds.has(id) || this.#turn.held.thread.hasCalled(id));
    noteMalformedCalls(message);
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

  /** For a reply that b4's own model call has streamed. */
  adopt(draft: Draft, text: string): void {
    this.#unclaimed.push(Object.assign(new ShownReply(draft), { text }));
  }

  /** The draft with this text, of which a node may have made a new message. Without one, a new draft. */
  claim(text: string): { draft: Draft; reachedLimit: true | undefined } {
    const shown = this.#unclaimed.find((it) => it.text === text);
    this.#unclaimed = this.#unclaimed.filter((it) => it !== shown);
    return {
      draft: shown?.draft ?? new Draft(this.#turn),
      reachedLimit: this.#cutShort.has(text) || undefined,
    };
  }

  /** Ends what a step streamed and did not keep. The texts of replies that are still to be staged stay. */
  endStep(waiting: readonly string[]): void {
    const { kept = [], dropped = [] } = Object.groupBy(this.#unclaimed, ({ text }) =>
      waiting.includes(text) ? "kept" : "dropped",
    );
    this.#unclaimed = kept;
    for (const { draft } of dropped) draft.end();
    this.#owesWithdrawal ||= dropped.some(({ draft }) => draft.hasBegun);
  }

  get owesWithdrawal(): boolean {
    return this.#owesWithdrawal;
  }

  /** Takes the dropped text off the page with a snapshot, so nothing may be left uncommitted. */
  withdraw(): void {
    if (this.#owesWithdrawal) this.#turn.emit({ type: "draft-withdrawn" });
    this.#owesWithdrawal = false;
  }

  /** Keeps the latest text. A refusal is noted on a reply, even if the model call was a silent one. */
  cutOff(error: unknown): void {
    const latest = this.#unclaimed.pop()?.draft ?? new Draft(this.#turn);
    // Nothing may come between a call and its result.
    if (this.#turn.held.thread.openCalls.length > 0) this.adopt(latest, "");
    else endInFailure(this.#turn, latest, error);
  }
}
