import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { Arguments } from "./callbacks.ts";
import type { ModelWatcher } from "./model-watcher.ts";
import type { ReplyStreamer } from "./reply-streamer.ts";
import type { StepCommits } from "./step-commits.ts";
import type { ToolWatcher } from "./tool-watcher.ts";

interface Listeners {
  commits: StepCommits;
  models: ModelWatcher;
  tools: ToolWatcher;
  /** The middleware streams its own model calls. */
  streamer: ReplyStreamer | undefined;
}

/** A run's one handler. LangChain does work for each handler at each event, whether or not it listens to that. */
export class GraphCallbacks extends BaseCallbackHandler {
  readonly name = "b4";
  override readonly awaitHandlers = true;
  /** So that no node starts after a commit has failed, or is handed a reply that has ended the run. */
  override readonly raiseError = true;
  /** Makes a model stream even where the node calls `invoke`. */
  readonly lc_prefer_streaming: boolean;
  readonly #to: Listeners;

  constructor(listeners: Listeners) {
    super();
    this.#to = listeners;
    this.lc_prefer_streaming = listeners.streamer !== undefined;
  }

  override handleChainStart(...event: Arguments<"handleChainStart">): Promise<void> {
    return this.#to.commits.handleChainStart(...event);
  }

  override async handleChatModelStart(...event: Arguments<"handleChatModelStart">): Promise<void> {
    await this.#to.models.handleChatModelStart(...event);
    this.#to.streamer?.handleChatModelStart(...event);
  }

  override handleLLMNewToken(...event: Arguments<"handleLLMNewToken">): void {
    this.#to.models.handleLLMNewToken(...event);
    this.#to.streamer?.handleLLMNewToken(...event);
  }

  override handleLLMEnd(...event: Arguments<"handleLLMEnd">): void {
    this.#to.models.handleLLMEnd(...event);
    this.#to.streamer?.handleLLMEnd(event[0], event[1]);
  }

  override handleLLMError(error: unknown, runId: string): void {
    this.#to.models.handleLLMError(error, runId);
  }

  override async handleToolStart(...event: Arguments<"handleToolStart">): Promise<void> {
    await this.#to.commits.handleToolStart(...event);
    this.#to.tools.handleToolStart(...event);
  }

  override handleToolEnd(output: unknown, runId: string): void {
    this.#to.tools.handleToolEnd(output, runId);
  }

  override handleToolError(error: unknown, runId: string): void {
    this.#to.tools.handleToolError(error, runId);
  }
}
