import type { Agent, Graph, Hooks } from "@b4run/sdk";
import { ConfigError } from "@b4run/toolloop";
import type { Route } from "../service/routes.ts";
import type { DeclaredTool } from "../tools/declared-tools.ts";
import { misspeltTools, selectPageTools, selectTools } from "../tools/select-tools.ts";
import type { ServerTool } from "../tools/server-tool.ts";
import { type EngineSource, type LangChain, resolveEngine } from "./engines.ts";

import type { McpTools } from "./mcp-tools.ts";
import { ifFixed, serversOf } from "./shape-run.ts";

import { namesIn, serverNamesOf, type WrittenRoute } from "./subagents.ts";

/** A route that has yet to be given its models. */
export interface RouteDefinition extends Omit<Route, "engine">, EngineSource {}

export type RouteTool = ServerTool | DeclaredTool;

interface Given {
  id: string;
  route: Agent | Graph;
  tools: ReadonlyMap<string, RouteTool | undefined>;
  /** For a graph, which has them only if it can run them. An agent has them among its `tools`. */
  shared: Given["tools"];
  below: readonly WrittenRoute[];
  configHooks: Hooks | undefined;
  mcp: McpTools;
}

/** Throws a `ConfigError` for a route that cannot be served. */
export async function defineRoute(
  { id, route, tools: given, shared, below, configHooks, mcp }: Given,
  loadLangChain: () => Promise<LangChain>,
  onUnknownTool: (message: string) => void,
): Promise<RouteDefinition> {
  const { description, suggestedPrompts } = route;
  const agent = route.kind === "agent" ? route : undefined;
  const graph = route.kind === "graph" ? (await loadLangChain()).graphEngine(route.graph) : undefined;
  const tools = !graph || graph.lacksServerTools ? given : new Map([...shared, ...given]);
  const sound = [...tools.values()].filter((tool) => tool !== undefined);
  const declared = sound.filter((it) => "declared" in it);

  // Its lists bind its subagents, so they may name those routes' tools.
  const toolNames = [...new Set([...tools.keys(), ...below.flatMap(namesIn)])];
  const toolsBelow = below.flatMap((it) => [...it.tools.values()]).filter((it) => it !== undefined);
  const lists = ifFixed(route.tools ?? {});
  const mcpServers = serversOf(agent);
  const named = [route, ...below.map((it) => it.route)].map(serverNamesOf);
  const servers = named.includes("any") ? "any" : named.flat();
  for (const message of misspeltTools(lists ?? {}, toolNames, servers)) onUnknownTool(message);
  const serverTools = selectTools(
    sound.filter((it) => "tool" in it),
    lists ?? {},
  );
  const mayApproveMcp = agent?.mcp !== undefined && (!lists || Boolean(lists.approve?.length));
  const asksForApprovals =
    mayApproveMcp || serverTools.some((it) => !lists || it.needsApproval || it.tool.approval || it.subagent);

  const engine = await resolveEngine(route, { routeId: id, toolNames, servers, mcp }, loadLangChain);
  if (graph) checkGraph(graph, serverTools, configHooks);
  const declaredTools = selectPageTools(declared, lists ?? {});
  refuseUnusable(declared, lists?.approve, engine.supportsClientTools || declaredTools.length === 0);
  return {
    ...engine,
    id,
    description,
    suggestedPrompts,
    isExposed: route.expose !== false,
    serverTools,
    declaredTools,
    mcpServers,
    declaredBelow: toolsBelow.filter((it) => "declared" in it),
    asksForApprovals,
    hooks: agent?.hooks,
  };
}

function refuseUnusable(
  declared: readonly DeclaredTool[],
  approve: readonly string[] | undefined,
  isCallable: boolean,
): void {
  const guarded = declared.find(({ name }) => approve?.includes(name));
  if (guarded) {
    throw new ConfigError(
      `\`tools.approve\` names "${guarded.name}", which the page runs. Ask the user in its handler, and take it off the list.`,
    );
  }
  if (isCallable) return;
  throw new ConfigError(
    "This route has a clientTool() and cannot call it. An agent needs a model that can call tools, and a graph needs toolNode() or clientToolsMiddleware().",
  );
}

function checkGraph(
  { lacksServerTools, toolNames, skippedHooks = [] }: EngineSource,
  serverTools: readonly ServerTool[],
  hooks: Hooks | undefined,
): void {
  if (lacksServerTools && serverTools.length > 0)
    throw new ConfigError(
      "This graph brings its own tools, and has no way to run the route's. Give it a toolNode() or clientToolsMiddleware({ serverTools: true }), or move the route's tools into it.",
    );
  const taken = serverTools.find(({ definition }) => toolNames?.includes(definition.name));
  if (taken)
    throw new ConfigError(
      `The graph and its route each have a tool named "${taken.definition.name}". Rename one, or list it in the route's \`tools.deny\`.`,
    );

  const unseen = skippedHooks.filter((name) => hooks?.[name]);
  if (unseen.length === 0) return;
  throw new ConfigError(
    `This graph calls its own model and tools, so the config's hooks cannot see them: ${unseen.join(", ")}. Build it with createAgent and clientToolsMiddleware(), or move those hooks to each agent's \`hooks\`.`,
  );
}
