import { ConfigError } from "@b4run/toolloop";
import { DEFAULT_MAX_ITERATIONS, hasMethods, isJsonObject } from "@b4run/toolloop/internal";
import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import { z } from "zod";
import { findUnsupported, MIDDLEWARE_NAME } from "./client-tools-middleware.ts";
import { read } from "../read.ts";
import { HUMAN_IN_THE_LOOP, reviewsReplies } from "./reviews-replies.ts";
import { TOOL_NODE_KEY } from "./tool-node.ts";

/** What b4 uses of a compiled graph. No class is named, so checking a route loads no LangGraph. */
export interface CompiledGraph {
  nodes: object;
  config?: RunnableConfig;
  checkpointer?: BaseCheckpointSaver | boolean;
  withConfig(config: RunnableConfig): CompiledGraph;
  invoke(input: object | null, config: object): Promise<unknown>;
  getState(config: RunnableConfig): Promise<{ values: { messages?: BaseMessage[] }; next: string[] }>;
  updateState(config: RunnableConfig, values: object, asNode: string): Promise<unknown>;
}

export interface OwnGraph {
  compiled: CompiledGraph;
  /** It is from `createAgent`, so its `structuredResponse` is no private channel. */
  isAgent: boolean;
  /** What the graph may still change after its step: any reply, or only the calls of one. That waits to be staged. */
  holds: "replies" | "calls" | "nothing";
  /** It has a `toolNode()`, or a subgraph of it has. */
  hasToolNode: boolean;
  /** The names of its own nodes that are a `toolNode()`. */
  toolNodes: string[];
  /** The names of those that are LangGraph's `ToolNode`, or an agent's. */
  ownToolNodes: string[];
  /** The agent's own tools that permissions apply to. */
  toolNames: string[];
  /** Set when it is an agent with `clientToolsMiddleware`. */
  middleware?: { maxIterations: number; modelTimeoutMs?: number; serverTools: boolean };
}

const middlewareOptions = z.strictObject({
  maxIterations: z.int().positive().default(DEFAULT_MAX_ITERATIONS),
  modelTimeoutMs: z.int32().positive().optional(),
  serverTools: z.boolean().default(false),
});

const toolNodeOptions = z.strictObject({ maxIterations: z.int().positive().optional() });

/** Checks what was given to `graph(...)`, without running it. Throws a `ConfigError`. */
export function inspectGraph(given: unknown): OwnGraph {
  const compiled = [read(given, "graph"), given].find((it): it is CompiledGraph =>
    hasMethods(it, ["invoke", "getState", "withConfig"]),
  );
  if (!compiled)
    throw new ConfigError("graph(...) takes what a StateGraph's compile() or createAgent returns.");
  if (!hasReducer(read(compiled, "channels", "messages")))
    throw new ConfigError(
      "The graph needs a `messages` channel with a reducer, such as MessagesAnnotation or MessagesValue.",
    );
  if (compiled.checkpointer === false)
    throw new ConfigError("b4 saves the graph's state. Compile it without `checkpointer: false`.");

  const list = [read(given, "options", "middleware")].flat().filter(isJsonObject);
  const position = list.findIndex(({ name }) => name === MIDDLEWARE_NAME);
  const isReviewed = list.some((it, index) => index !== position && reviewsReplies(it));
  const nodes = nodesOf(compiled);
  const found = toolNodesIn(compiled);
  for (const options of found) checkOptions("toolNode", toolNodeOptions, options);
  const holdsCalls = found.length > 0 || list.some(({ name }) => name === HUMAN_IN_THE_LOOP);
  const graph = {
    compiled,
    isAgent: compiled !== given,
    holds: isReviewed ? "replies" : holdsCalls ? "calls" : "nothing",
    hasToolNode: found.length > 0,
    toolNodes: nodes.filter(([, it]) => optionsOf(it)).map(([name]) => name),
    ownToolNodes: nodes.filter(([, it]) => Array.isArray(read(it, "tools"))).map(([name]) => name),
  } as const;
  if (position === -1) return { ...graph, toolNames: [] };

  // It calls the model itself, so a later one would silently never run.
  if (list.slice(position + 1).some(({ wrapModelCall }) => wrapModelCall))
    throw new ConfigError("Put clientToolsMiddleware() last in the agent's `middleware`.");
  const tools = [read(given, "options", "tools"), ...list.map((it) => it.tools)].flat();
  const problem = findUnsupported(tools);
  if (problem) throw new ConfigError(problem);
  const middleware = checkOptions("clientToolsMiddleware", middlewareOptions, list[position]?.options);
  const toolNames = tools.map((it) => read(it, "name")).filter((it) => typeof it === "string");
  return { ...graph, toolNames, middleware };
}

function checkOptions<Options>(owner: string, schema: z.ZodType<Options>, given: unknown): Options {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.map(({ path, message }) => [...path.map(String), message].join(": "));
  throw new ConfigError(`${owner}'s options are wrong. ${issues.join(". ")}.`);
}

/** What was given to `addNode`, as a runnable, by the node's name. */
function nodesOf(graph: unknown): [name: string, runnable: unknown][] {
  const nodes = read(graph, "builder", "nodes");
  return Object.entries(isJsonObject(nodes) ? nodes : {}).map(([name, it]) => [name, read(it, "runnable")]);
}

/** Undefined unless it is a `toolNode()`. */
function optionsOf(runnable: unknown): unknown {
  const func = read(runnable, "func");
  return typeof func === "function" ? Reflect.get(func, TOOL_NODE_KEY) : undefined;
}

/** The options of each. `addNode`'s `subgraphs` names those that a node invokes itself. */
function toolNodesIn(graph: unknown): unknown[] {
  return nodesOf(graph).flatMap(([name, runnable]) => {
    const inner = [runnable, read(graph, "builder", "nodes", name, "subgraphs")].flat();
    return [optionsOf(runnable) ?? [], ...inner.map(toolNodesIn)].flat();
  });
}

/** A `BinaryOperatorAggregate` calls it `operator`, and a `DeltaChannel` calls it `reducer`. */
function hasReducer(channel: unknown): boolean {
  return hasMethods(channel, ["operator"]) || hasMethods(channel, ["reducer"]);
}
