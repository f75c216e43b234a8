// The names that an app gives its tools, and the routes that its config names.
import { CLIENT_TOOL_PREFIX } from "../tools/client-tool.ts";
import { PORTABLE_NAME } from "../tools/server-tool.ts";
import type { RouteDefinition } from "./define-route.ts";
import { PROBLEM, type Problem } from "./problems.ts";

export function mistakeInName(name: string): { problem: keyof typeof PROBLEM; rule: string } | undefined {
  if (name.toLowerCase().startsWith(CLIENT_TOOL_PREFIX)) {
    const rule = `Tool names that start with "${CLIENT_TOOL_PREFIX}" are reserved for the browser's tools.`;
    return { problem: "reservedToolName", rule };
  }
  const rule = `A tool's name is a letter, then up to 63 letters, digits, "_" or "-".`;
  return PORTABLE_NAME.test(name) ? undefined : { problem: "invalidToolName", rule };
}

/** In `routes`, a broken one maps to nothing. */
export function listedRouteProblems(
  listed: readonly string[],
  routes: ReadonlyMap<string, RouteDefinition | undefined>,
  file: string,
): Problem[] {
  return listed.flatMap((id): Problem[] => {
    const listing = `\`server.agui.clientTools\` lists "${id}"`;
    if (!routes.has(id)) {
      const message = `${listing}, which is not a route. Correct or remove it. The routes are: ${[...routes.keys()].join(", ") || "none"}.`;
      return [{ code: PROBLEM.listedRouteMissing, file, message }];
    }
    if (routes.get(id)?.supportsClientTools !== false) return [];
    const message = `${listing}, which cannot call client tools. An agent needs a model with \`bindTools\`, and a graph needs toolNode(), or createAgent with clientToolsMiddleware(). Change the route, or remove it from the list.`;
    return [{ code: PROBLEM.listedRouteUnsupported, file, message }];
  });
}
