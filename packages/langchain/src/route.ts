import type { ServerRoute } from "@b4run/core/setup";
import type { Agent, ClientTool, Graph, Tool } from "@b4run/sdk";

/** Each tool that the agent's `tools` names, and any others. */
type ToolsFor<Name extends string> = Record<Name, Tool | ClientTool> & Record<string, Tool | ClientTool>;

/** A route for `createServer`: a graph, or an agent with its tools by name. */
export function route<Output>(definition: Agent<never, Output> | Graph): ServerRoute<Output>;
export function route<Name extends string = never, Output = unknown>(
  definition: Agent<Name, Output> | Graph,
  tools: ToolsFor<NoInfer<Name>>,
): ServerRoute<Output>;
export function route(definition: Agent | Graph, tools: ServerRoute["tools"] = {}): ServerRoute {
  return { agent: definition, tools };
}
