import type { Agent } from "@b4run/sdk";
import type { PageTool } from "./declared-tools.ts";
import type { ServerTool } from "./server-tool.ts";

export type ToolLists = Exclude<Agent["tools"], undefined | ((run: never) => unknown)>;

/** Applies an agent's `allow`, `deny` and `approve`. */
export function selectTools(tools: Iterable<ServerTool>, { allow, deny, approve }: ToolLists): ServerTool[] {
  return [...tools]
    .filter((tool) => (!allow || isListed(allow, tool)) && !isListed(deny, tool))
    .map((tool) => ({ ...tool, needsApproval: approve && isListed(approve, tool) }));
}

function isListed(list: readonly string[] | undefined, { definition, server }: ServerTool): boolean {
  return list?.some((name) => name === definition.name || name === groupOf(server)) ?? false;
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

/** The lists cover the client tools that the route declares. No approval can guard one, so `approve` takes it away. */
export function selectPageTools<Tool extends PageTool>(
  tools: Iterable<Tool>,
  { allow, deny, approve }: ToolLists,
): Tool[] {
  return [...tools].filter(
    ({ name, declared }) =>
      !declared || ((allow?.includes(name) ?? true) && !deny?.includes(name) && !approve?.includes(name)),
  );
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
