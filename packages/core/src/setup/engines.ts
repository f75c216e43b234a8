import { type Environment, type ModelSource, resolveModel } from "@b4run/models";
import type { Agent, Graph, Hooks } from "@b4run/sdk";
import type { ModelSettings } from "@b4run/toolloop";
import { DEFAULT_MAX_ITERATIONS } from "@b4run/toolloop/internal";
import { describeForModel } from "../tools/input-schema.ts";
import { callModel } from "../turn/call-model.ts";
import { runTools } from "../turn/run-tools.ts";
import type { Engine } from "../turn/turn.ts";

import { type Connected, ifFixed, isShapedPerRun, shapedEngine, type Shaping } from "./shape-run.ts";

/** A route's engine, checked as far as it can be without a key or a network. */
export interface EngineSource {
  supportsClientTools: boolean;
  /** A graph is offered the route's server tools only if it has a way to run them. */
  lacksServerTools?: boolean;
  /** The hooks that a graph would skip, as it makes those calls itself. */
  skippedHooks?: readonly (keyof Hooks)[];
  /** The tools that a graph brings, as far as permissions apply to them. */
  toolNames?: readonly string[];
  /** Throws a `ConfigError` if a key or a package is missing. */
  connect(env: Environment): Promise<Engine>;
  /** A graph keeps its models to itself, and an agent that chooses them for each run has no `sources`. */
  agent?: {
    sources: readonly ModelSource[];
    summarisers: readonly ModelSource[];
    modelSettings: ModelSettings | undefined;
  };
}

type Source = ModelSource & Pick<Engine, "around">;

/** What `@b4run/langchain` adds. Either function throws a `ConfigError` for what it cannot serve. */
export interface LangChain {
  resolveModel(model: unknown): Source;
  graphEngine(graph: unknown): EngineSource;
}

/** LangChain is loaded only for a route that needs it. */
export async function resolveEngine(
  route: Agent | Graph,
  known: Pick<Shaping, "routeId" | "toolNames" | "servers" | "mcp">,
  loadLangChain: () => Promise<LangChain>,
): Promise<EngineSource> {
  if (route.kind === "graph") return (await loadLangChain()).graphEngine(route.graph);

  const { maxIterations = DEFAULT_MAX_ITERATIONS, modelTimeoutMs } = route;
  const [modelSettings, systemPrompt] = [ifFixed(route.modelSettings), ifFixed(route.systemPrompt)];
  const sources = await resolveModels(ifFixed(route.model) ?? [], loadLangChain);
  if (route.mcp) await known.mcp.load();
  const { history, output: schema } = route;
  const summarisers = await resolveModels(history?.model ?? [], loadLangChain);
  const output = schema && { schema, jsonSchema: await describeForModel(schema, "output") };

  return {
    supportsClientTools: sources.every(({ callsTools }) => callsTools),
    async connect(env) {
      const { models } = await connectAll(sources, env);
      const summarising = history && {
        aboveTokens: history.summariseAboveTokens,
        models: history.model ? (await connectAll(summarisers, env)).models : undefined,
      };
      const fixed = {
        models,
        modelSettings,
        modelTimeoutMs,
        systemPrompt,
        maxIterations,
        output,
        summarising,
      };
      const around = sources.find((it) => it.around)?.around;
      if (!isShapedPerRun(route)) return { callModel: (turn) => callModel(turn, fixed), runTools, around };

      const connect = async (model: unknown): Promise<Connected> =>
        connectAll(await resolveModels(model, loadLangChain), env);
      return { ...shapedEngine({ ...known, agent: route, fixed, connect }), around };
    },
    agent: { sources, summarisers, modelSettings },
  };
}

async function resolveModels(given: unknown, loadLangChain: () => Promise<LangChain>): Promise<Source[]> {
  const sources: Source[] = [];
  for (const model of [given].flat())
    sources.push(resolveModel(model) ?? (await loadLangChain()).resolveModel(model));
  return sources;
}

async function connectAll(sources: readonly Source[], env: Environment): Promise<Connected> {
  return {
    models: await Promise.all(sources.map((source) => source.connect(env))),
    callsTools: sources.every(({ callsTools }) => callsTools),
  };
}
