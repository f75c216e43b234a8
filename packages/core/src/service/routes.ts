import type { Hooks, McpServer } from "@b4run/sdk";
import type { IsFiltered } from "../public/withheld-results.ts";
import type { DeclaredTool } from "../tools/declared-tools.ts";
import { serverOf } from "../tools/select-tools.ts";
import type { ServerTool } from "../tools/server-tool.ts";
import type { Engine } from "../turn/turn.ts";

export interface Route {
  /** A path in which a `[name]` segment matches any one segment. */
  id: string;
  description?: string;
  suggestedPrompts?: readonly string[];
  /** Whether clients can reach it. */
  isExposed: boolean;
  supportsClientTools: boolean;
  engine: Engine;
  /** If its `tools` is a function, all that a run may have. */
  serverTools: readonly ServerTool[];
  declaredTools: readonly DeclaredTool[];
  /** Undefined if each run chooses its own. */
  mcpServers: ReadonlyMap<string, McpServer> | undefined;
  /** What its subagents declare, at any depth. Its own model is not offered these. */
  declaredBelow: readonly DeclaredTool[];
  /** Whether any run may. */
  asksForApprovals: boolean;
  hooks?: Hooks;
}

export interface RouteMatch<Found = Route> {
  route: Found;
  /** The concrete path. Calls are bound to it. */
  path: string;
  params: Readonly<Record<string, string>>;
}

export function paramName(segment: string): string | undefined {
  return /^\[(\w+)\]$/.exec(segment)?.[1];
}

/** Makes a function that finds a path's route. From the left, a literal segment beats a parameter. */
export function createRouter<Found extends Pick<Route, "id">>(
  routes: readonly Found[],
): (path: string) => RouteMatch<Found> | undefined {
  const patterns = routes
    .map((route) => {
      const segments = route.id.split("/").map((text) => ({ text, param: paramName(text) }));
      return { route, segments, rank: segments.map(({ param }) => (param ? "1" : "0")).join("") };
    })
    .toSorted((a, b) => a.rank.localeCompare(b.rank));

  return (path) => {
    const parts = path.split("/");
    const found = patterns.find(
      ({ segments }) =>
        segments.length === parts.length &&
        segments.every(({ text, param }, index) => (param ? parts[index] !== "" : parts[index] === text)),
    );
    if (!found) return undefined;

    const params = found.segments.flatMap(({ param }, index): [string, string][] =>
      param ? [[param, parts[index] ?? ""]] : [],
    );
    return { route: found.route, path, params: Object.fromEntries(params) };
  };
}

/** Undefined if no tool has a `clientOutput`. A route that is gone may have passed its tool on to any other. */
export function createFilterTest(routes: readonly Route[]): IsFiltered | undefined {
  const filtering = routes.filter(({ serverTools, mcpServers }) =>
    [...serverTools.map(({ tool }) => tool), ...(mcpServers?.values() ?? [])].some((it) => it.clientOutput),
  );
  if (filtering.length === 0) return undefined;

  const findRoute = createRouter(routes);
  return (routeId, tool) => {
    if (!filtering.some((route) => filters(route, tool))) return false;
    const route = findRoute(routeId)?.route;
    return !route || filters(route, tool);
  };
}

function filters({ serverTools, mcpServers }: Route, name: string): boolean {
  const own = serverTools.find(({ definition }) => definition.name === name)?.tool;
  return (own ?? mcpServers?.get(serverOf(name, mcpServers.keys()) ?? ""))?.clientOutput !== undefined;
}
