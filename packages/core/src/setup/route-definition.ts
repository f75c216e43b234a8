import { ConfigError } from "@b4run/toolloop";
import type { ResolvedConfig } from "../config.ts";
import { paramName, type Route } from "../routes.ts";
import type { Engine } from "../run/run-scope.ts";
import { PROBLEM, type Report } from "./problem.ts";

/** A route, checked as far as it can be without a key or a network. */
export interface RouteDefinition extends Omit<Route, "id" | "engine"> {
  supportsClientTools: boolean;
  /** Throws a `ConfigError` if a key or a package is missing. */
  createEngine: (env: NodeJS.ProcessEnv) => Promise<Engine>;
}

/** Two routes of one shape would serve the same paths. */
export function routeShape(id: string): string {
  return id
    .split("/")
    .map((segment) => (paramName(segment) ? "[]" : segment))
    .join("/");
}

/** A broken route maps to nothing. */
export function checkListedRoutes(
  config: ResolvedConfig,
  routes: ReadonlyMap<string, RouteDefinition | undefined>,
  report: Report,
): void {
  for (const id of config.server.agui.clientTools) {
    const listing = `\`server.agui.clientTools\` lists "${id}"`;
    if (!routes.has(id)) {
      const message = `${listing}, which is not a route. Correct or remove it. The routes are: ${[...routes.keys()].join(", ") || "none"}.`;
      report(PROBLEM.listedRouteMissing, message);
    } else if (routes.get(id)?.supportsClientTools === false) {
      const message = `${listing}, which cannot call client tools. An agent needs a model with \`bindTools\`, and a graph must come from createAgent with clientToolsMiddleware(). Change the route, or remove it from the list.`;
      report(PROBLEM.listedRouteUnsupported, message);
    }
  }
}

/** Gives each route its model and compiles its graph. One that fails is reported and left out. */
export async function connectRoutes<Definition extends RouteDefinition & { id: string }>(
  definitions: readonly Definition[],
  reportFor: (definition: Definition) => Report,
): Promise<Route[]> {
  const routes: Route[] = [];
  const reported = new Set<string>();

  for (const definition of definitions) {
    const { id, description, suggestedPrompts, serverTools, createEngine } = definition;
    try {
      routes.push({
        id,
        description,
        suggestedPrompts,
        serverTools,
        engine: await createEngine(process.env),
      });
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      // One missing key is one mistake, however many routes need it.
      if (!reported.has(error.message)) reportFor(definition)(PROBLEM.modelSetup, error.message);
      reported.add(error.message);
    }
  }
  return routes;
}
