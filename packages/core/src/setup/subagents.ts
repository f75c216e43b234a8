// Which routes an agent hands work to. That is fixed, so every mistake in it is found before anything runs.
import type { Agent, Graph } from "@b4run/sdk";
import { ConfigError } from "@b4run/toolloop";
import { createRouter } from "../service/routes.ts";
import type { DeclaredTool } from "../tools/declared-tools.ts";
import type { ServerNames } from "../tools/select-tools.ts";
import type { ServerTool } from "../tools/server-tool.ts";
import { subagentTool } from "../tools/subagent-tool.ts";
import { namesOf } from "./mcp-schema.ts";
import { serversOf } from "./shape-run.ts";

/** How many subagents may be running, each inside the last. */
const MAX_DEPTH = 5;

/** A route as its author wrote it. A broken one has been reported, and has no `route`. */
export interface WrittenRoute {
  id: string;
  route?: Agent | Graph;
  tools: ReadonlyMap<string, ServerTool | DeclaredTool | undefined>;
}

interface Delegation {
  /** With one for each subagent. */
  tools: WrittenRoute["tools"];
  /** The routes of its subagents, and of theirs. */
  below: WrittenRoute[];
}

export function subagentsOf({ route }: WrittenRoute): [name: string, path: string][] {
  return Object.entries((route?.kind === "agent" && route.subagents) || {});
}

/** Of all its tools, its subagents included. */
export function namesIn(route: WrittenRoute): string[] {
  return [...route.tools.keys(), ...subagentsOf(route).map(([name]) => name)];
}

export function serverNamesOf(route: WrittenRoute["route"]): ServerNames {
  return namesOf(serversOf(route?.kind === "agent" ? route : undefined));
}

/** Throws a `ConfigError` for a subagent that could not run. */
export function withSubagents(parent: WrittenRoute, routes: readonly WrittenRoute[]): Delegation {
  const subagents = subagentsOf(parent);
  if (subagents.length === 0) return { tools: parent.tools, below: [] };
  const findRoute = createRouter(routes);
  const tools = new Map(parent.tools);
  const servers = serverNamesOf(parent.route);
  const siblings = { tools: namesIn(parent), servers };
  for (const [name, path] of subagents) {
    const refuse = (problem: string): ConfigError => new ConfigError(`\`subagents.${name}\` ${problem}`);
    if (parent.tools.has(name)) throw refuse("has the name of one of this route's tools. Rename one.");
    if (path.includes("[")) throw refuse(`is "${path}". Give each parameter a value.`);
    const target = findRoute(path)?.route;
    if (!target)
      throw refuse(
        `is "${path}", which is not a route. The routes are: ${routes.map(({ id }) => id).join(", ")}.`,
      );
    if (target.route?.kind === "graph")
      throw refuse(
        `is "${path}", a graph, whose own tools this route's rules could not bind. Use agent({ ... }).`,
      );
    const { description = `Hands a task to the agent "${name}", and gives its answer.` } = target.route ?? {};
    tools.set(name, target.route && subagentTool(name, description, { path, siblings, bounds: [] }));
  }

  /** By the greatest depth at which each has been met. */
  const below = new Map<WrittenRoute, number>();
  function descend(from: WrittenRoute, above: readonly WrittenRoute[]): void {
    const chain = [...above, from];
    const drawn = chain.map(({ id }) => id).join(" → ");
    if (above.includes(from))
      throw new ConfigError(`\`subagents\` make a cycle: ${drawn}. Remove one of these.`);
    if (above.length > MAX_DEPTH)
      throw new ConfigError(`\`subagents\` nest more than ${MAX_DEPTH} deep: ${drawn}. Shorten the chain.`);
    if ((below.get(from) ?? -1) >= above.length) return;
    below.set(from, above.length);
    for (const [, path] of subagentsOf(from)) {
      const next = findRoute(path)?.route;
      if (next) descend(next, chain);
    }
  }
  descend(parent, []);
  return { tools, below: [...below.keys()].slice(1) };
}
