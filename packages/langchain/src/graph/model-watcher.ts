import { logWhatWasSaid, MeteredCall, type Prompt, type Turn } from "@b4run/core/turn";
import { ModelError, type OnBytes, ReplyBuilder } from "@b4run/models";
import type { AssistantMessage } from "@b4run/toolloop";
import { MAX_REPLY_NESTING, nestsDeeperThan } from "@b4run/toolloop/internal";
import { AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { getConfig } from "@langchain/langgraph";
import { readCalls, readContent, usageOf } from "../models/bridges/bridge.ts";
import { read } from "../read.ts";
import { type Arguments, taskOf } from "./callbacks.ts";
import { fromGraphMessage, fromGraphReply } from "./graph-messages.ts";

interface WatchedCall {
  task: string;
  reply: ReplyBuilder;
  metered: MeteredCall;
}

/** Counts the model calls that a graph makes itself, holds them to the run's limits, and knows their errors. */
export class ModelWatcher {
  readonly #turn: Turn;
  readonly #run: AbortController;
  readonly #calls = new Map<string, WatchedCall>();
  readonly #errors = new Set<unknown>();
  #isPaused = false;

  constructor(turn: Turn, run: AbortController) {
    this.#turn = turn;
    this.#run = run;
  }

  /** For a call that b4 makes, which has its own limits, retries and repair. */
  async pausedFor<Result>(call: () => Promise<Result>): Promise<Result> {
    this.#isPaused = true;
    try {
      return await call();
    } finally {
      this.#isPaused = false;
    }
  }

  async handleChatModelStart(
    ...[, [messages = []], runId, , extra, , metadata]: Arguments<"handleChatModelStart">
  ): Promise<void> {
    if (this.#isPaused) return;
    const { quotas, limits } = this.#turn;
    await quotas?.checkTokens().catch((refusal: unknown) => {
      // So that no node can catch it and try again.
      this.#run.abort(refusal);
      throw refusal;
    });
    const metered = new MeteredCall(this.#turn, namesIn(metadata), () => promptOf(messages, extra));
    const reply = new ReplyBuilder({ limits, onDelta: metered.add });
    this.#calls.set(runId, { task: taskOf(metadata), reply, metered });
  }

  handleLLMNewToken(...[token, , runId, , , fields]: Arguments<"handleLLMNewToken">): void {
    const chunk = read(fields, "chunk", "message");
    this.#measure(runId, (reply) => {
      if (AIMessageChunk.isInstance(chunk)) {
        readContent(chunk, reply);
        readCalls(chunk, reply);
      } else {
        reply.addText(token);
      }
    });
  }

  handleLLMEnd(...[{ generations }, runId, , , extra]: Arguments<"handleLLMEnd">): void {
    const given = read(generations[0]?.[0], "message");
    const message = AIMessage.isInstance(given) ? given : undefined;
    let whole: AssistantMessage | undefined;
    this.#measure(runId, ({ meter }) => {
      if (message?.tool_calls?.some(({ args }) => nestsDeeperThan(args, MAX_REPLY_NESTING)))
        throw new ModelError("unusable", { code: "arguments_too_deep" });
      if (message) meter.checkWhole((whole = fromGraphReply(message)));
    });
    // LangChain's own cache asks no provider.
    if (!extra?.cached) this.#calls.get(runId)?.metered.end(message && usageOf(message), whole);
    this.#calls.delete(runId);
    if (this.#run.signal.reason instanceof ModelError) throw this.#run.signal.reason;
  }

  handleLLMError(error: unknown, runId: string): void {
    const metered = this.#calls.get(runId)?.metered;
    if (this.#run.signal.aborted) metered?.end();
    else metered?.fail(error);
    if (this.#calls.delete(runId)) this.#errors.add(error);
  }

  /** The graph has ended. The calls that it has cut off are counted now, to commit with what they wrote. */
  stop(): void {
    for (const { metered } of this.#calls.values()) metered.end();
  }

  /** For `watchFetch`. A request is a model's if the task that makes it has a model call under way. */
  readonly listen = (): OnBytes | undefined => {
    const task = taskOf(getConfig()?.metadata);
    const [runId] = [...this.#calls].findLast(([, call]) => call.task === task) ?? [];
    return runId === undefined
      ? undefined
      : (bytes) => this.#measure(runId, ({ meter }) => meter.receive(bytes));
  };

  /** The model's failure behind an error, which a node or LangChain may have wrapped or quoted. */
  failureIn(error: unknown): ModelError | undefined {
    const chain = new Set([error]);
    for (const link of chain) {
      if (link instanceof ModelError) return link;
      if (!(link instanceof Error)) continue;
      const known = [...this.#errors].find((it) => it === link || quotes(link.message, it));
      // A parser's error quotes the reply.
      const isUnparsed = read(link, "lc_error_code") === "OUTPUT_PARSING_FAILURE";
      const failure = known
        ? ModelError.from(known)
        : isUnparsed && new ModelError("unusable", { cause: link });
      if (failure) {
        logWhatWasSaid(this.#turn, failure);
        return failure;
      }
      for (const inner of link instanceof AggregateError ? link.errors : [link.cause]) chain.add(inner);
    }
    return undefined;
  }

  /** It ends the run, rather than throw what a node could catch and try again. */
  #measure(runId: string, add: (reply: ReplyBuilder) => void): void {
    const call = this.#calls.get(runId);
    try {
      if (call) add(call.reply);
    } catch (error) {
      this.#run.abort(ModelError.from(error));
    }
  }
}

export function namesIn(metadata: Record<string, unknown> | undefined): {
  provider?: string;
  model?: string;
} {
  const [provider, model] = [metadata?.ls_provider, metadata?.ls_model_name].map((it) =>
    typeof it === "string" ? it : undefined,
  );
  return { provider, model };
}

function promptOf(messages: readonly BaseMessage[], extra: unknown): Prompt {
  const tools = read(extra, "invocation_params", "tools");
  return {
    messages: messages.map((it) => fromGraphMessage(it) ?? { role: "user", content: it.text }),
    tools: Array.isArray(tools) ? tools : [],
  };
}

export function quotes(text: string, error: unknown): boolean {
  const words = error instanceof Error ? error.message : error;
  return typeof words === "string" && words !== "" && text.includes(words);
}
