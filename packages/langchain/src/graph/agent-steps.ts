import {
  callModel,
  clearCall,
  oversizedResult,
  type ServerTool,
  timedOutResult,
  type Turn,
  withinTime,
} from "@b4run/core/turn";
import { isJsonObject, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { type AIMessage, ToolMessage } from "@langchain/core/messages";
import { Runnable } from "@langchain/core/runnables";
import { isLangChainTool } from "@langchain/core/tools";
import { convertToOpenAIFunction } from "@langchain/core/utils/function_calling";
import { Command, isGraphBubbleUp } from "@langchain/langgraph";
import type { ModelRequest, ToolCallHandler, ToolCallRequest } from "langchain";
import { toGraphReply } from "./graph-messages.ts";
import type { HeldReplies } from "./held-replies.ts";
import type { ModelWatcher } from "./model-watcher.ts";
import type { InFlight } from "./run-saver.ts";
import { screenToolResult } from "./screen-tool-result.ts";
import type { ToolWatcher } from "./tool-watcher.ts";
import { closeServerCalls, type TranscriptWriter } from "./transcript-writer.ts";
import { agentModel } from "./agent-model.ts";
import { findUnsupported } from "./client-tools-middleware.ts";

interface AgentStepsOptions {
  maxIterations: number;
  modelTimeoutMs?: number;
  inFlight: InFlight;
  writer: TranscriptWriter;
  models: ModelWatcher;
  tools: ToolWatcher;
  heldReplies: HeldReplies | undefined;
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
    const { maxIterations, modelTimeoutMs, inFlight, writer, models, heldReplies } = this.#options;

    return inFlight.run(async () => {
      const problem = findUnsupported(request.tools, request.responseFormat);
      if (problem) throw new Error(problem);
      // Other middleware can route past the tools.
      closeServerCalls(held);
      if (held.thread.openCalls.length > 0) return this.#stop();

      const settings = await agentModel(turn, request);
      const ownTools = request.tools.flatMap((tool) => (isLangChainTool(tool) ? [describe(tool)] : []));
      await held.commit();
      const step = { ...turn, toolbox: turn.toolbox.withServerTools(ownTools) };
      const agent = { ...settings, modelTimeoutMs, maxIterations };
      if (heldReplies) return models.pausedFor(() => heldReplies.ask(step, agent));
      await models.pausedFor(() => callModel(step, agent));
      await held.commit();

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

    const kind = thread.call(toolCallId)?.kind;
    if (kind === "client") return this.#stop();
    if (kind === "rejected") {
      this.#mustStop ||= thread.lastReply?.stoppedBy !== undefined;
      const error = thread.resultOf(toolCallId)?.content;
      return failure(typeof error === "string" ? error : TOOL_FAILED_RESULT);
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

  #stop(): Command {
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

/** Enough for b4 to offer the tool and admit its calls. The agent validates and runs them. */
function describe(tool: Parameters<typeof convertToOpenAIFunction>[0]): ServerTool {
  const { name, description, parameters } = convertToOpenAIFunction(tool);
  const run = (): never => {
    throw new Error("An agent's own tools are run by the agent.");
  };
  return {
    definition: { name, description, parameters },
    tool: { kind: "tool", description: description ?? "", run },
  };
}
