import { type Engine, readyServerCalls, runServerCalls } from "@b4run/core/engine";
import type { ChatClient } from "@b4run/toolloop";
import { DEFAULT_MAX_ITERATIONS } from "@b4run/toolloop/internal";
import { EphemeralValue } from "@langchain/langgraph/channels";
import { Pregel } from "@langchain/langgraph/pregel";
import { withNoConfig } from "../ambient-config.ts";
import { callModel } from "./model-node.ts";
import { afterModel, afterResults } from "./next-node.ts";
import { type RunContext, type Step, stepNode } from "./step-node.ts";
import { TranscriptSaver } from "./transcript-saver.ts";
import { awaitAnswers, completeAnswers } from "./wait-node.ts";

export interface AgentEngineOptions {
  model: { client: ChatClient; callsTools: boolean };
  systemPrompt?: string;
  maxIterations?: number;
}

/** Builds a route's graph, once. All that differs between runs arrives in the run's context. */
export function createAgentEngine({
  model,
  systemPrompt,
  maxIterations = DEFAULT_MAX_ITERATIONS,
}: AgentEngineOptions): Engine {
  const askModel: Step = (scope) => callModel(scope, { client: model.client, systemPrompt, maxIterations });
  const runTools: Step = (scope) =>
    runServerCalls(scope, readyServerCalls(scope.thread, scope.recorder.records));

  // This is what a StateGraph compiles to, without the wrappers that make its steps slow.
  const graph = new Pregel({
    nodes: {
      model: stepNode("model", askModel, afterModel),
      tools: stepNode("tools", runTools, afterResults),
      // If a result is missing after the wait, the model node's gate ends the run.
      wait: stepNode("wait", awaitAnswers, () => "model"),
    },
    channels: {
      added: new EphemeralValue(),
      model: new EphemeralValue(),
      tools: new EphemeralValue(),
      wait: new EphemeralValue(),
    },
    inputChannels: "model",
    outputChannels: [],
    streamChannels: [],
    checkpointer: new TranscriptSaver(),
  });

  return {
    supportsClientTools: model.callsTools,

    // LangGraph gets no abort signal: it would reject with writes in flight. The nodes watch it instead.
    async run(scope, input) {
      // With these in the transcript, the graph resumes at the first node that has work to do.
      await scope.commit({ messages: input });
      await scope.commit({ messages: completeAnswers(scope) });

      const context: RunContext = { scope };
      // `invoke` does the same behind two web streams.
      const running = graph.transform(noInput(), {
        context,
        configurable: { thread_id: scope.identity.threadId, context },
        durability: "sync",
        recursionLimit: maxIterations * 3 + 6,
        // No node writes to this stream: a run's events come from its commits.
        streamMode: "custom",
      });
      // LangGraph's objects last until a full garbage collection, and would keep the whole thread with them.
      await withNoConfig(() => Array.fromAsync(running)).finally(() => (context.scope = undefined));
    },
  };
}

async function* noInput(): AsyncGenerator<null> {
  yield null;
}
