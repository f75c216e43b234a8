import type { ServerRoute } from "@b4run/core/setup";
import type { Agent, Graph, Tool } from "@b4run/sdk";

/** A route for `createServer` that may need LangChain: a graph, or an agent with its server tools by name. */
export function route(definition: Agent | Graph, tools: Record<string, Tool> = {}): ServerRoute {
  // A bundler follows this import, and so finds the package for the server.
  return { agent: definition, tools, "~langchain": async () => (await import("./adapter.ts")).langChain };
}
