// What b4 loads for a route that needs LangChain. Not a stable API.
import type { LangChain } from "@b4run/core/setup";
import { ConfigError } from "@b4run/toolloop";
import { inspectGraph } from "./graph/inspect-graph.ts";
import { resolveLangChainModel } from "./models/resolve-model.ts";
import { withPeers } from "./peers.ts";

const GRAPH_PEERS = ["@langchain/core", "@langchain/langgraph", "@langchain/langgraph-checkpoint"];
const MODEL_HOOKS = ["beforeModel", "afterModel"] as const;
const TOOL_HOOKS = ["beforeTool", "afterTool"] as const;

export const langChain: LangChain = {
  resolveModel(model) {
    const source = resolveLangChainModel(model);
    if (!source) {
      const known = '"openai:<model>", "anthropic:<model>", "google:<model>"';
      throw new ConfigError(
        `model must be ${known}, openai(...), an AI SDK model, a LangChain chat model instance or a ChatClient.`,
      );
    }
    return {
      ...source,
      around: async (run, steps) => (await import("./ambient-config.ts")).inOneTrace(run, steps),
    };
  },

  graphEngine(given) {
    const graph = inspectGraph(given);
    const { middleware, hasToolNode } = graph;
    return {
      supportsClientTools: middleware !== undefined || hasToolNode,
      lacksServerTools: !(middleware?.serverTools ?? hasToolNode),
      skippedHooks: middleware ? [] : [...MODEL_HOOKS, ...(hasToolNode ? [] : TOOL_HOOKS)],
      toolNames: graph.toolNames,
      async connect() {
        const { createGraphEngine } = await withPeers(
          "A graph",
          GRAPH_PEERS,
          () => import("./graph/graph-engine.ts"),
        );
        return createGraphEngine(graph);
      },
    };
  },
};
