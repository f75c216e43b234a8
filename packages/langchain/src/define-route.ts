import { withSpans } from "@b4run/core/engine";
import { PROBLEM, type Report, type RouteDefinition, selectTools, type ToolSet } from "@b4run/core/setup";
import { resolveModel } from "@b4run/models";
import type { Agent, Graph } from "@b4run/sdk";
import { ConfigError } from "@b4run/toolloop";
import { createAgentEngine } from "./graph/agent-engine.ts";
import { resolveLangChainModel } from "./models/resolve-model.ts";
import { createGraphEngine } from "./own-graph/graph-engine.ts";
import { inspectGraph } from "./own-graph/inspect-graph.ts";

/** Checks a route, from a file or from code. `shared` tools are offered to an agent and not to a graph. */
export function defineRoute(
  route: Agent | Graph,
  { own, shared = new Map() }: { own: ToolSet; shared?: ToolSet },
  report: Report,
): RouteDefinition | undefined {
  try {
    return route.kind === "graph"
      ? fromGraph(route, own)
      : fromAgent(route, new Map([...shared, ...own]), report);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    report(PROBLEM.invalidRoute, error.message);
    return undefined;
  }
}

function fromGraph({ graph, description, suggestedPrompts }: Graph, tools: ToolSet): RouteDefinition {
  if (tools.size > 0) throw new ConfigError("A graph brings its own tools. Move the route's tools into it.");
  const engine = createGraphEngine(inspectGraph(graph));
  const { supportsClientTools } = engine;
  return {
    description,
    suggestedPrompts,
    supportsClientTools,
    serverTools: [],
    createEngine: async () => engine,
  };
}

function fromAgent(agent: Agent, tools: ToolSet, report: Report): RouteDefinition {
  const { description, suggestedPrompts, modelTimeoutMs, systemPrompt, maxIterations } = agent;
  const serverTools = selectTools(tools, agent.tools ?? {}, report);
  const source = resolveModel(agent.model) ?? resolveLangChainModel(agent.model);
  if (!source)
    throw new ConfigError(
      'model must be "openai:<model>", "anthropic:<model>", "google:<model>" or a LangChain chat model instance.',
    );
  return {
    description,
    suggestedPrompts,
    supportsClientTools: source.callsTools,
    serverTools,
    createEngine: async (env) =>
      createAgentEngine({
        model: {
          client: withSpans(await source.connect(env, modelTimeoutMs)),
          callsTools: source.callsTools,
        },
        systemPrompt,
        maxIterations,
      }),
  };
}
