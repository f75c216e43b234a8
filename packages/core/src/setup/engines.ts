import { type Environment, type ModelSource, resolveModel } from "@b4run/models";
import type { Agent, Graph } from "@b4run/sdk";
import { DEFAULT_MAX_ITERATIONS } from "@b4run/toolloop/internal";
import { callModel } from "../turn/call-model.ts";
import { runTools } from "../turn/run-tools.ts";
import type { Engine } from "../turn/turn.ts";

/** A route's engine, checked as far as it can be without a key or a network. */
export interface EngineSource {
  supportsClientTools: boolean;
  /** The tools that a graph brings, as far as permissions apply to them. */
  toolNames?: readonly string[];
  /** Throws a `ConfigError` if a key or a package is missing. */
  connect(env: Environment): Promise<Engine>;
  /** A graph keeps its models to itself. */
  agent?: { sources: readonly ModelSource[]; modelSettings: Agent["modelSettings"] };
}

/** What `@b4run/langchain` adds. Either function throws a `ConfigError` for what it cannot serve. */
export interface LangChain {
  resolveModel(model: unknown): ModelSource & Pick<Engine, "around">;
  graphEngine(graph: unknown): EngineSource;
}

/** LangChain is loaded only for a route that needs it. */
export async function resolveEngine(
  route: Agent | Graph,
  loadLangChain: () => Promise<LangChain>,
): Promise<EngineSource> {
  if (route.kind === "graph") return (await loadLangChain()).graphEngine(route.graph);

  const { systemPrompt, maxIterations = DEFAULT_MAX_ITERATIONS, modelSettings, modelTimeoutMs } = route;
  const sources: (ModelSource & Pick<Engine, "around">)[] = [];
  for (const model of [route.model].flat())
    sources.push(resolveModel(model) ?? (await loadLangChain()).resolveModel(model));

  return {
    supportsClientTools: sources.every(({ callsTools }) => callsTools),
    async connect(env) {
      const models = await Promise.all(sources.map((source) => source.connect(env)));
      const agent = { models, modelSettings, modelTimeoutMs, systemPrompt, maxIterations };
      return {
        callModel: (turn) => callModel(turn, agent),
        runTools,
        around: sources.find((it) => it.around)?.around,
      };
    },
    agent: { sources, modelSettings },
  };
}
