import type { ServerRoute } from "@b4run/core/setup";
import type { Agent, Graph, Tool } from "@b4run/sdk";

/** Each tool that the agent's `tools` names, and any others. */
type ToolsFor<Name extends string> = Record<Name, Tool> & Record<string, Tool>;

/** A route for `createServer`: a graph, or an agent with its server tools by name. */
export function route(definition: Agent<never> | Graph): ServerRoute;
export function route<Name extends string = never>(
  definition: Agent<Name> | Graph,
  tools: ToolsFor<NoInfer<Name>>,
): ServerRoute;
export function route(definition: Agent | Graph, tools: Record<string, Tool> = {}): ServerRoute {
  return { agent: definition, tools };
}
