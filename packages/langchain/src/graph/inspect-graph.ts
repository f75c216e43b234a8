import { ConfigError } from "@b4run/toolloop";
import { DEFAULT_MAX_ITERATIONS, hasMethods, isJsonObject } from "@b4run/toolloop/internal";
import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import { z } from "zod";
import { findUnsupported, MIDDLEWARE_NAME } from "./client-tools-middleware.ts";
import { read } from "../read.ts";
import { reviewsReplies } from "./reviews-replies.ts";

/** What b4 uses of a compiled graph. No class is named, so checking a route loads no LangGraph. */
interface CompiledGraph {
  nodes: object;
  config?: RunnableConfig;
  checkpointer?: BaseCheckpointSaver | boolean;
  withConfig(config: RunnableConfig): CompiledGraph;
  invoke(input: object, config: RunnableConfig): Promise<unknown>;
  getState(config: RunnableConfig): Promise<{ values: { messages?: BaseMessage[] } }>;
}

export interface OwnGraph {
  compiled: CompiledGraph;
  /** It is an agent whose middleware may change a reply. */
  isReviewed: boolean;
  /** The agent's own tools that permissions apply to. */
  toolNames: string[];
  /** Set when it is an agent with `clientToolsMiddleware`, which is when it takes client tools. */
  middleware?: { maxIterations: number; modelTimeoutMs?: number };
}

const middlewareOptions = z.strictObject({
  maxIterations: z.int().positive().default(DEFAULT_MAX_ITERATIONS),
  modelTimeoutMs: z.int32().positive().optional(),
});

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
  if (position === -1) return { compiled, isReviewed, toolNames: [] };

  // It calls the model itself, so a later one would silently never run.
  if (list.slice(position + 1).some(({ wrapModelCall }) => wrapModelCall))
    throw new ConfigError("Put clientToolsMiddleware() last in the agent's `middleware`.");
  const tools = [read(given, "options", "tools"), ...list.map((it) => it.tools)].flat();
  const problem = findUnsupported(tools, read(given, "options", "responseFormat"));
  if (problem) throw new ConfigError(problem);
  const { data: middleware, error } = middlewareOptions.safeParse(list[position]?.options);
  const toolNames = tools.map((it) => read(it, "name")).filter((it) => typeof it === "string");
  if (!error) return { compiled, isReviewed, toolNames, middleware };
  const issues = error.issues.map(({ path, message }) => [...path.map(String), message].join(": "));
  throw new ConfigError(`clientToolsMiddleware's options are wrong. ${issues.join(". ")}.`);
}

/** A `BinaryOperatorAggregate` calls it `operator`, and a `DeltaChannel` calls it `reducer`. */
function hasReducer(channel: unknown): boolean {
  return hasMethods(channel, ["operator"]) || hasMethods(channel, ["reducer"]);
}
