import type { Agent } from "@b4run/sdk";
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
