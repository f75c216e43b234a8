import type { Agent, Graph, Hooks } from "@b4run/sdk";
import { ConfigError } from "@b4run/toolloop";
import type { Route } from "../service/routes.ts";
import { misspeltTools, selectTools } from "../tools/select-tools.ts";
import type { ServerTool } from "../tools/server-tool.ts";
import { STEP_HOOKS } from "../turn/hook-schemas.ts";
import { type EngineSource, type LangChain, resolveEngine } from "./engines.ts";
import { ifFixed } from "./shape-run.ts";

/** A route that has yet to be given its models. */
export interface RouteDefinition extends Omit<Route, "engine">, EngineSource {}

interface Given {
  id: string;
  route: Agent | Graph;
  tools: ReadonlyMap<string, ServerTool | undefined>;
  configHooks: Hooks | undefined;
}

/** Throws a `ConfigError` for a route that cannot be served. */
export async function defineRoute(
  { id, route, tools, configHooks }: Given,
  loadLangChain: () => Promise<LangChain>,
  onUnknownTool: (message: string) => void,
): Promise<RouteDefinition> {
  const { description, suggestedPrompts } = route;
  const agent = route.kind === "agent" ? route : undefined;
  if (!agent && tools.size > 0)
    throw new ConfigError("A graph brings its own tools. Move the route's tools into it.");

  const toolNames = [...tools.keys()];
  const lists = ifFixed(agent?.tools ?? {});
  for (const message of misspeltTools(lists ?? {}, toolNames)) onUnknownTool(message);
  const serverTools = selectTools(
    [...tools.values()].filter((tool) => tool !== undefined),
    lists ?? {},
  );
  const asksForApprovals = serverTools.some((it) => !lists || it.needsApproval || it.tool.approval);

  const engine = await resolveEngine(route, { routeId: id, toolNames }, loadLangChain);
  if (!agent && !engine.supportsClientTools) refuseUnseenSteps(configHooks);
  return { ...engine, id, description, suggestedPrompts, serverTools, asksForApprovals, hooks: agent?.hooks };
}

/** A graph without the middleware makes its own calls, so it would skip these hooks. */
function refuseUnseenSteps(hooks: Hooks | undefined): void {
  const unseen = STEP_HOOKS.filter((name) => hooks?.[name]);
  if (unseen.length === 0) return;
  throw new ConfigError(
    `This graph calls its own model and tools, so the config's hooks cannot see them: ${unseen.join(", ")}. Build it with createAgent and clientToolsMiddleware(), or move those hooks to each agent's \`hooks\`.`,
  );
}
