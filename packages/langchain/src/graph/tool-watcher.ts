import { B4Error, type Turn } from "@b4run/core/turn";
import type { ToolMessage } from "@b4run/toolloop";
import { isGraphBubbleUp } from "@langchain/langgraph";
import type { Arguments } from "./callbacks.ts";
import { type ModelWatcher, quotes } from "./model-watcher.ts";

const TOO_SLOW =
  "One of the graph's tools took too long, so the run was stopped. Send a new message to go on, or raise server.agui.limits.toolMs.";

interface Running {
  toolCallId: string | undefined;
  tool: string | undefined;
  deadline: NodeJS.Timeout | undefined;
}

/** Follows the tools that a graph runs itself, to tell their results from what they threw. */
export class ToolWatcher {
  readonly #turn: Turn;
  readonly #models: ModelWatcher;
  readonly #run: AbortController | undefined;
  readonly #running = new Map<string, Running>();
  readonly #returned = new Set<string | undefined>();
  readonly #thrown = new Set<unknown>();

  /** A tool that does not end in time aborts `run`: a callback cannot end only its call. */
  constructor(turn: Turn, models: ModelWatcher, run: AbortController | undefined) {
    this.#turn = turn;
    this.#models = models;
    this.#run = run;
  }

  handleToolStart(...[, , runId, , , , tool, toolCallId]: Arguments<"handleToolStart">): void {
    const timeOut = (): void => this.#run?.abort(new B4Error("internal_error", { message: TOO_SLOW }));
    const deadline = this.#run && setTimeout(timeOut, this.#turn.limits.toolMs).unref();
    this.#running.set(runId, { toolCallId, tool, deadline });
  }

  handleToolEnd(_output: unknown, runId: string): void {
    this.#returned.add(this.#end(runId)?.toolCallId);
  }

  handleToolError(error: unknown, runId: string): void {
    const { toolCallId, tool } = this.#end(runId) ?? {};
    this.noteThrown(error, { toolCallId, tool });
  }

  /** For a result in b4's own words. */
  vouchFor(toolCallId: string): void {
    this.#returned.add(toolCallId);
  }

  /** Logs it, once. */
  noteThrown(error: unknown, call: Omit<Running, "deadline">): void {
    const { run, logger, signal } = this.#turn;
    if (this.#thrown.has(error) || isGraphBubbleUp(error) || signal.aborted) return;
    this.#thrown.add(error);
    const err = this.#models.failureIn(error)?.summary ?? error;
    logger.error({ threadId: run.threadId, ...call, err }, "A tool threw");
  }

  /** Whether a node wrote this result from an error. A failure that the tool itself returned is meant to be read. */
  tellsOfError({ toolCallId, content, isError }: ToolMessage): boolean {
    if (this.#returned.has(toolCallId)) return false;
    if (isError) return true;
    const texts =
      typeof content === "string" ? [content] : content.map((it) => ("text" in it ? it.text : ""));
    return [...this.#thrown].some((error) => texts.some((text) => quotes(text, error)));
  }

  stop(): void {
    for (const runId of this.#running.keys()) this.#end(runId);
  }

  #end(runId: string): Running | undefined {
    const running = this.#running.get(runId);
    this.#running.delete(runId);
    clearTimeout(running?.deadline);
    return running;
  }
}
