import {
  callModel,
  clearCall,
  oversizedResult,
  timedOutResult,
  type Turn,
  withinTime,
} from "@b4run/core/turn";
import { isDeepStrictEqual } from "node:util";
import { isJsonObject, parseArguments, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { type AIMessage, ToolMessage } from "@langchain/core/messages";
import { Runnable } from "@langchain/core/runnables";
import { isLangChainTool } from "@langchain/core/tools";
import { convertToOpenAIFunction } from "@langchain/core/utils/function_calling";
import { Command, isGraphBubbleUp } from "@langchain/langgraph";
import type { ModelRequest, ToolCallHandler, ToolCallRequest } from "langchain";
import { toGraphReply, toGraphResult } from "./graph-messages.ts";
import { park } from "./interrupts.ts";
import type { ModelWatcher } from "./model-watcher.ts";
import type { Progress } from "./progress.ts";
import type { Recorder } from "./recorder.ts";
import { withOwnTools } from "./reply-stager.ts";
import { askForResponse } from "./response-format.ts";
import { screenToolResult } from "./screen-tool-result.ts";
import type { ToolWatcher } from "./tool-watcher.ts";
import { closeOwnCalls } from "./transcript-writer.ts";
import { agentModel } from "./agent-model.ts";
import { findUnsupported } from "./client-tools-middleware.ts";

const CHANGED_TOO_LATE =
  "Error: this call was changed after it had been checked and recorded, so it did not run. Make it again.";

interface AgentStepsOptions {
  maxIterations: number;
  modelTimeoutMs?: number;
  /** Other middleware may change a reply or its calls, so it is staged only after that. */
  holdsReplies: boolean;
  recorder: Recorder;
  progress: Progress;
  models: ModelWatcher;
  tools: ToolWatcher;
}

/** One run's side of `clientToolsMiddleware`. The model step is the one that b4's own agent takes. */
export class AgentSteps {
  readonly #turn: Turn;
  readonly #options: AgentStepsOptions;
  #mustStop = false;

  constructor(turn: Turn, options: AgentStepsOptions) {
    this.#turn = turn;
    this.#options = options;
  }

  /** The thread has parked, or the run has hit a limit or been failed by a hook, so the graph ends with the step that is running. */
  get mustStop(): boolean {
    return this.#mustStop || this.#turn.agenda.failure !== undefined;
  }

  callModel(request: ModelRequest): Promise<AIMessage | Command> {
    const turn = this.#turn;
    const { held } = turn;
    const { maxIterations, modelTimeoutMs, holdsReplies, recorder, progress, models } = this.#options;
    const { inFlight, writer, heldReplies } = recorder;

    return inFlight.run(async () => {
      const problem = findUnsupported(request.tools);
      if (problem) throw new Error(problem);
      // Other middleware can route past the tools.
      closeOwnCalls(turn, progress);
      for (const { id } of held.thread.openCalls) progress.handedOver.add(id);
      // A user who has moved on gets a reply to what they said last.
      if (held.thread.openCalls.length > 0 || turn.agenda.input) park();

      const settings = await agentModel(turn, request);
      const ownTools = request.tools.flatMap((tool) =>
        isLangChainTool(tool) ? [convertToOpenAIFunction(tool)] : [],
      );
      const step = withOwnTools(turn, ownTools);
      const agent = { ...settings, modelTimeoutMs, maxIterations };
      const { responseFormat } = request;
      if (responseFormat)
        return models.pausedFor(() => askForResponse(step, heldReplies, agent, responseFormat));
      if (holdsReplies) return models.pausedFor(() => heldReplies.ask(step, agent));
      await models.pausedFor(() => callModel(step, agent));

      const { lastReply } = held.thread;
      if (!lastReply) throw new Error("A model call ends with its reply.");
      const reply = toGraphReply(lastReply, lastReply.id);
      writer.skip([reply]);
      return reply;
    });
  }

  async callTool(request: ToolCallRequest, handler: ToolCallHandler): Promise<ToolMessage | Command> {
    const turn = this.#turn;
    const { held, hooks, limits, signal } = turn;
    const { tools } = this.#options;
    const { thread } = held;
    const { id: toolCallId = "", name, args } = request.toolCall;
    const failure = (content: string): ToolMessage => {
      tools.vouchFor(toolCallId);
      return new ToolMessage({ content, name, tool_call_id: toolCallId, status: "error" });
    };

    const call = thread.call(toolCallId);
    const kind = call?.kind;
    if (kind === "rejected") {
      this.#mustStop ||= thread.lastReply?.stoppedBy !== undefined;
      const error = thread.resultOf(toolCallId)?.content;
      return failure(typeof error === "string" ? error : TOOL_FAILED_RESULT);
    }
    // It has ended, or been closed, since a crash cut this step off.
    const stored = thread.resultOf(toolCallId);
    if (stored) return toGraphResult(stored, { id: toolCallId, name });
    if (kind === "client") return this.#handOver(toolCallId);
    if (call && turn.toolbox.serverTool(call.name)) {
      const isUnchanged = name === call.name && isDeepStrictEqual(args, parseArguments(call.arguments));
      return isUnchanged ? this.#handOver(toolCallId) : failure(CHANGED_TOO_LATE);
    }

    const cleared = await clearCall(turn, { id: toolCallId, name, input: args });
    if ("error" in cleared) return failure(cleared.error);
    const { input } = cleared;

    await held.lease.confirm();
    const ending = await withinTime(limits.toolMs, signal, async (own) => {
      const result = await handler(
        withSignal({ ...request, toolCall: { ...request.toolCall, args: input } }, own),
      );
      return hooks?.afterTool ? screenToolResult(turn, { id: toolCallId, name, input }, result) : result;
    });
    if (ending.kind === "abandoned") throw signal.reason;
    if (ending.kind === "timed-out") return failure(timedOutResult(limits.toolMs));
    if (ending.kind === "returned") {
      const { value } = ending;
      const refusal = ToolMessage.isInstance(value) && oversizedResult(value.text, limits.serverResultBytes);
      return refusal ? failure(refusal) : value;
    }

    const { error } = ending;
    if (isGraphBubbleUp(error) || signal.aborted) throw error;
    // The arguments did not fit the tool's schema. LangChain's own message has a stack in it.
    if (isJsonObject(error) && error.toolError instanceof Error)
      return failure(`Error: ${error.toolError.message}`);
    tools.noteThrown(error, { toolCallId, tool: name });
    return failure(TOOL_FAILED_RESULT);
  }

  /** The step ends without this call's result, and the graph is given that when it goes on. */
  #handOver(toolCallId: string): Command {
    this.#options.progress.handedOver.add(toolCallId);
    this.#mustStop = true;
    return new Command({ update: { messages: [] } });
  }
}

/** LangChain hands a tool the run's signal, and takes no other with the request. */
function withSignal(request: ToolCallRequest, signal: AbortSignal): ToolCallRequest {
  const { tool } = request;
  if (!Runnable.isRunnable(tool)) return request;
  const invoke: Runnable["invoke"] = (input, config) => tool.invoke(input, { ...config, signal });
  return { ...request, tool: Object.assign(Object.create(tool), { invoke }) };
}
