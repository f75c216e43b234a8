import type { Agent } from "@b4run/sdk";
import type { PageTool } from "./declared-tools.ts";
import type { ServerTool } from "./server-tool.ts";

export type ToolLists = Exclude<Agent["tools"], undefined | ((run: never) => unknown)>;

/** Applies an agent's `allow`, `deny` and `approve`. */
export function selectTools(tools: Iterable<ServerTool>, { allow, deny, approve }: ToolLists): ServerTool[] {
  return [...tools].flatMap((tool) => {
    const { name } = tool.definition;
    return (allow?.includes(name) ?? true) && !deny?.includes(name)
      ? [{ ...tool, needsApproval: approve?.includes(name) }]
      : [];
  });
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
export function misspeltTools(lists: ToolLists, known: readonly string[]): string[] {
  return Object.entries<readonly string[] | undefined>(lists).flatMap(([list, names = []]) =>
    names
      .filter((name) => !known.includes(name))
      .map(
        (name) =>
          `\`tools.${list}\` names "${name}", which is not one of this route's tools (${known.join(", ") || "none"}).`,
      ),
  );
}
