// What a `StateGraph` imports. The work is done by the run that serves it, so this loads no LangChain.
import { hasMethods, type JsonObject } from "@b4run/toolloop/internal";
import type { BaseMessage } from "@langchain/core/messages";
import type { ToolSteps } from "./tool-steps.ts";

/** Where in `configurable` a served run puts its `ToolSteps`. */
export const TOOL_STEPS_KEY = "b4_tool_steps";
/** Where on a tool node its options are. */
export const TOOL_NODE_KEY = "b4ToolNode";

/** A node's second argument. */
export interface NodeRuntime {
  configurable?: Record<string, unknown>;
}

export interface ToolNodeOptions {
  /** Replies with calls per run. Default 25. */
  maxIterations?: number;
}

/** A tool, in the form that every LangChain model's `bindTools` takes. */
export interface BindableTool {
  type: "function";
  function: { name: string; description: string; parameters: JsonObject };
}

export type ToolNode = (
  state: { messages: BaseMessage[] },
  runtime: NodeRuntime,
) => Promise<{ messages: BaseMessage[] }>;

/** The run's server tools and client tools, for `model.bindTools`. Outside a served route there are none. */
export function toolDefinitions(runtime: NodeRuntime): BindableTool[] {
  return stepsOf(runtime)?.definitions() ?? [];
}

/**
 * A node that gives the calls of the last reply in `messages` their results. b4 checks, records and runs them as
 * it does an agent's, and the graph waits at this node for as long as that takes.
 */
export function toolNode(options: ToolNodeOptions = {}): ToolNode {
  const node: ToolNode = async ({ messages }, runtime) => {
    const steps = stepsOf(runtime);
    if (!steps) throw new Error("toolNode() runs only in a graph that b4 serves.");
    return { messages: await steps.resultsFor(messages, options) };
  };
  return Object.assign(node, { [TOOL_NODE_KEY]: options });
}

function stepsOf({ configurable }: NodeRuntime): ToolSteps | undefined {
  return [configurable?.[TOOL_STEPS_KEY]].find((it): it is ToolSteps =>
    hasMethods(it, ["definitions", "resultsFor"]),
  );
}
