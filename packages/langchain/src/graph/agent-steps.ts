import { callModel, type ServerTool, type Turn } from "@b4run/core/turn";
import { isJsonObject, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { type AIMessage, ToolMessage } from "@langchain/core/messages";
import { isLangChainTool } from "@langchain/core/tools";
import { convertToOpenAIFunction } from "@langchain/core/utils/function_calling";
import { Command, isGraphBubbleUp } from "@langchain/langgraph";
import type { ModelRequest, ToolCallHandler, ToolCallRequest } from "langchain";
import { toGraphReply } from "./graph-messages.ts";
import type { InFlight } from "./run-saver.ts";
import { closeServerCalls, type TranscriptWriter } from "./transcript-writer.ts";
import { agentModel } from "./agent-model.ts";
import { findUnsupported } from "./client-tools-middleware.ts";

interface AgentStepsOptions {
  maxIterations: number;
  modelTimeoutMs?: number;
  inFlight: InFlight;
  writer: TranscriptWriter;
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

  /** The thread has parked or hit a limit, so the graph ends with the step that is running. */
  get mustStop(): boolean {
    return this.#mustStop;
  }

  callModel(request: ModelRequest): Promise<AIMessage | Command> {
    const turn = this.#turn;
    const { held } = turn;
    const { maxIterations, modelTimeoutMs, inFlight, writer } = this.#options;

    return inFlight.run(async () => {
      const problem = findUnsupported(request.tools, request.responseFormat);
      if (problem) throw new Error(problem);
      // Other middleware can route past the tools.
      closeServerCalls(held);
      if (held.thread.openCalls.length > 0) return this.#stop();

      const model = await agentModel(turn, request);
      const ownTools = request.tools.flatMap((tool) => (isLangChainTool(tool) ? [describe(tool)] : []));
      await held.commit();
      await callModel(
        { ...turn, toolbox: turn.toolbox.withServerTools(ownTools) },
        { models: [model], modelTimeoutMs, maxIterations },
      );
      await held.commit();

      const { lastReply } = held.thread;
      if (!lastReply) throw new Error("A model call ends with its reply.");
      const reply = toGraphReply(lastReply, lastReply.id);
      writer.skip([reply]);
      return reply;
    });
  }

  async callTool(request: ToolCallRequest, handler: ToolCallHandler): Promise<ToolMessage | Command> {
    const { held, run, logger, signal } = this.#turn;
    const { thread } = held;
    const { id: toolCallId = "", name } = request.toolCall;
    const failure = (content: string): ToolMessage =>
      new ToolMessage({ content, name, tool_call_id: toolCallId, status: "error" });

    const kind = thread.call(toolCallId)?.kind;
    if (kind === "client") return this.#stop();
    if (kind === "rejected") {
      this.#mustStop ||= thread.lastReply?.stoppedBy !== undefined;
      const error = thread.resultOf(toolCallId)?.content;
      return failure(typeof error === "string" ? error : TOOL_FAILED_RESULT);
    }

    await held.lease.confirm();
    try {
      return await handler(request);
    } catch (err) {
      if (isGraphBubbleUp(err) || signal.aborted) throw err;
      // The arguments did not fit the tool's schema. LangChain's own message has a stack in it.
      if (isJsonObject(err) && err.toolError instanceof Error)
        return failure(`Error: ${err.toolError.message}`);
      logger.error({ threadId: run.threadId, toolCallId, tool: name, err }, "A tool threw");
      return failure(TOOL_FAILED_RESULT);
    }
  }

  #stop(): Command {
    this.#mustStop = true;
    return new Command({ update: { messages: [] } });
  }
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
