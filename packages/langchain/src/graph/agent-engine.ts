import { type Engine, readyServerCalls, runServerCalls, type Thread } from "@b4run/core/engine";
import { DEFAULT_MAX_ITERATIONS } from "@b4run/toolloop/internal";
import { Command, END, START, StateGraph } from "@langchain/langgraph";
import type { Model } from "../models/model.ts";
import { callModel } from "./model-node.ts";
import { Context, isolated, node, route, State, type Step } from "./step-node.ts";
import { TranscriptSaver } from "./transcript-saver.ts";
import { awaitAnswers, completeAnswers } from "./wait-node.ts";

export interface AgentEngineOptions {
  model: Model;
  systemPrompt?: string;
  maxIterations?: number;
}

const NODES = ["model", "tools", "wait"];

/** Compiles a route's graph, once. All that differs between runs arrives in the run's context. */
export function createAgentEngine({
  model,
  systemPrompt,
  maxIterations = DEFAULT_MAX_ITERATIONS,
}: AgentEngineOptions): Engine {
  const askModel: Step = (scope) => callModel(scope, { client: model.client, systemPrompt, maxIterations });
  const runTools: Step = (scope) =>
    runServerCalls(scope, readyServerCalls(scope.thread, scope.recorder.records));

  const graph = new StateGraph(State, Context)
    .addNode("model", isolated(node(askModel, endOrGoOn)), { ends: [...NODES, END] })
    .addNode("tools", isolated(node(runTools, waitOrModel)), { ends: NODES })
    // If a result is missing after the wait, the model node's gate ends the run.
    .addNode(
      "wait",
      node(awaitAnswers, () => "model"),
      { ends: NODES },
    )
    .addEdge(START, "wait")
    .compile({ checkpointer: new TranscriptSaver() });

  return {
    supportsClientTools: model.callsTools,

    // LangGraph gets no abort signal: it would reject with writes in flight. The nodes watch it instead.
    async run(scope, input) {
      // The graph is entered where there is work to do, which spares it a superstep or two.
      await scope.commit({ messages: input });
      await scope.commit({ messages: completeAnswers(scope) });
      await graph.invoke(new Command({ goto: route(scope, [], waitOrModel) }), {
        context: { scope },
        configurable: { thread_id: scope.identity.threadId, scope },
        durability: "sync",
        recursionLimit: maxIterations * 3 + 6,
        // Events come from commits, and no node writes to this stream, so it costs the least.
        streamMode: "custom",
      });
    },
  };
}

function endOrGoOn(step: Thread): string {
  return step.isUnfinished ? waitOrModel(step) : END;
}

function waitOrModel(step: Thread): string {
  return step.openCalls.length > 0 ? "wait" : "model";
}
