import type { Agent, Graph, Hooks } from "@b4run/sdk";
import { ConfigError } from "@b4run/toolloop";
import type { Route } from "../service/routes.ts";
import type { DeclaredTool } from "../tools/declared-tools.ts";
import { misspeltTools, selectPageTools, selectTools } from "../tools/select-tools.ts";
import type { ServerTool } from "../tools/server-tool.ts";
import { STEP_HOOKS } from "../turn/hook-schemas.ts";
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
  below: readonly WrittenRoute[];
  configHooks: Hooks | undefined;
  mcp: McpTools;
}

/** Throws a `ConfigError` for a route that cannot be served. */
export async function defineRoute(
  { id, route, tools, below, configHooks, mcp }: Given,
  loadLangChain: () => Promise<LangChain>,
  onUnknownTool: (message: string) => void,
): Promise<RouteDefinition> {
  const { description, suggestedPrompts } = route;
  const agent = route.kind === "agent" ? route : undefined;
  const sound = [...tools.values()].filter((tool) => tool !== undefined);
  const declared = sound.filter((it) => "declared" in it);
  if (!agent && tools.size > declared.length)
    throw new ConfigError("A graph brings its own tools. Move the route's tools into it.");

  // Its lists bind its subagents, so they may name those routes' tools.
  const toolNames = [...new Set([...tools.keys(), ...below.flatMap(namesIn)])];
  const toolsBelow = below.flatMap((it) => [...it.tools.values()]).filter((it) => it !== undefined);
  const lists = ifFixed(agent?.tools ?? {});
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
  if (!agent && !engine.supportsClientTools) refuseUnseenSteps(configHooks);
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
    "This route has a clientTool() and cannot call it. An agent needs a model that can call tools, and a graph needs clientToolsMiddleware().",
  );
}

/** A graph without the middleware makes its own calls, so it would skip these hooks. */
function refuseUnseenSteps(hooks: Hooks | undefined): void {
  const unseen = STEP_HOOKS.filter((name) => hooks?.[name]);
  if (unseen.length === 0) return;
  throw new ConfigError(
    `This graph calls its own model and tools, so the config's hooks cannot see them: ${unseen.join(", ")}. Build it with createAgent and clientToolsMiddleware(), or move those hooks to each agent's \`hooks\`.`,
  );
}
