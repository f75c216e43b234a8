import type { Agent } from "@b4run/sdk";
import type { PageTool } from "./declared-tools.ts";
import type { Bound, ServerTool } from "./server-tool.ts";

export type ToolLists = Exclude<Agent["tools"], undefined | ((run: never) => unknown)>;

/** Applies an agent's `allow`, `deny` and `approve`, and passes them on to its subagents. */
export function selectTools(tools: Iterable<ServerTool>, lists: Bound): ServerTool[] {
  return [...tools].flatMap((tool) => {
    const { definition, server, subagent } = tool;
    const named = { name: definition.name, server };
    if (!isLeft(named, lists)) return [];
    const bound = subagent && {
      ...subagent,
      bounds: [...subagent.bounds, { covers: subagent.siblings, ...lists }],
    };
    return [
      { ...tool, needsApproval: tool.needsApproval || isListed(lists.approve, named), subagent: bound },
    ];
  });
}

/** The lists cover the client tools that the route declares. No approval can guard one, so `approve` takes it away. */
export function selectPageTools<Tool extends PageTool>(tools: Iterable<Tool>, lists: Bound): Tool[] {
  return [...tools].filter((it) => !it.declared || (isLeft(it, lists) && !isListed(lists.approve, it)));
}

type Named = { name: string } & Pick<ServerTool, "server">;

function isLeft(tool: Named, { allow, deny, covers }: Bound): boolean {
  const isAllowed = !allow || isListed(allow, tool) || (covers !== undefined && !isAmong(covers, tool));
  return isAllowed && !isListed(deny, tool);
}

function isAmong({ tools, servers }: NonNullable<Bound["covers"]>, { name, server }: Named): boolean {
  return tools.includes(name) || (server !== undefined && (servers === "any" || servers.includes(server)));
}

function isListed(list: readonly string[] | undefined, { name, server }: Named): boolean {
  return list?.some((it) => it === name || it === groupOf(server)) ?? false;
}

/** The name of all of an MCP server's tools. It covers none of the app's own, whatever they are called. */
export function groupOf(server: string | undefined): string | undefined {
  return server && `${server}_*`;
}

/** The MCP server that a name belongs to. Of `files` and `files_old`, the second has `files_old_read`. */
export function serverOf(name: string, servers: Iterable<string>): string | undefined {
  return [...servers].filter((it) => name.startsWith(`${it}_`)).toSorted((a, b) => b.length - a.length)[0];
}

/** The names of a route's MCP servers, or `"any"` if each run chooses them. */
export type ServerNames = readonly string[] | "any";

/** As far as can be told without connecting. */
export function mayNameMcpTools(name: string, servers: ServerNames): boolean {
  if (!/^[\w-]+_([\w-]+|\*)$/.test(name)) return false;
  if (servers === "any") return true;
  return name.endsWith("*")
    ? servers.some((it) => groupOf(it) === name)
    : serverOf(name, servers) !== undefined;
}

/** A misspelt name would leave a tool on offer that its author meant to hold back. */
export function misspeltTools(lists: ToolLists, known: readonly string[], servers: ServerNames): string[] {
  const all = [...known, ...(servers === "any" ? [] : servers.map(groupOf))];
  return Object.entries<readonly string[] | undefined>(lists).flatMap(([list, names = []]) =>
    names
      .filter((name) => !known.includes(name) && !mayNameMcpTools(name, servers))
      .map(
        (name) =>
          `\`tools.${list}\` names "${name}", which is not one of this route's tools (${all.join(", ") || "none"}).`,
      ),
  );
}
