import { CLIENT_TOOL_PREFIX } from "@b4run/core";
import { hasMethods } from "@b4run/toolloop/internal";
import type { AgentMiddleware } from "langchain";
import { read } from "../read.ts";
import type { AgentSteps } from "./agent-steps.ts";

export const MIDDLEWARE_NAME = "b4ClientTools";
/** Where in `configurable` a served run puts its `AgentSteps`. */
export const STEPS_KEY = "b4_agent_steps";

export interface ClientToolsMiddlewareOptions {
  /** Model calls per run. Default 25. */
  maxIterations?: number;
  /** How long the model may stay silent before its call fails. Default two minutes. */
  modelTimeoutMs?: number;
  /** Also offers the route's server tools, which b4 checks, records and runs as it does an agent's. */
  serverTools?: boolean;
}

/**
 * Lets an agent from `createAgent` call the browser's tools when `graph(...)` serves it. It goes last in
 * `middleware`. Anywhere else, as in a script or as a subagent, it does nothing.
 */
export function clientToolsMiddleware(options: ClientToolsMiddlewareOptions = {}): AgentMiddleware {
  const middleware: AgentMiddleware = {
    name: MIDDLEWARE_NAME,
    wrapModelCall: (request, handler) => stepsOf(request.runtime)?.callModel(request) ?? handler(request),
    wrapToolCall: (request, handler) =>
      stepsOf(request.runtime)?.callTool(request, handler) ?? handler(request),
  };
  return Object.assign(middleware, { options });
}

function stepsOf({ configurable = {} }: { configurable?: Record<string, unknown> }): AgentSteps | undefined {
  // A subagent inherits the run's `configurable`, but the thread is not its conversation.
  // `checkpoint_map` has an entry for the running graph and for each one around it.
  if (Object.keys(configurable.checkpoint_map ?? {}).length > 1) return undefined;
  return [configurable[STEPS_KEY]].find((it): it is AgentSteps => hasMethods(it, ["callModel", "callTool"]));
}

/** A tool that an agent with the middleware cannot have. Other middleware can add one during a run. */
export function findUnsupported(tools: readonly unknown[]): string | undefined {
  const reserved = tools
    .map((tool) => String(read(tool, "name")))
    .find((name) => name.toLowerCase().startsWith(CLIENT_TOOL_PREFIX));
  return (
    reserved &&
    `Names that start with "${CLIENT_TOOL_PREFIX}" are reserved for the browser's tools. Rename "${reserved}".`
  );
}
