import type { PermissionsConfig } from "@b4run/sdk";
import { mayNameMcpTools, type ServerNames } from "../tools/select-tools.ts";

/**
 * What is wrong with rules that do not do what they say. `tools` names every server tool, or is `undefined` if some
 * cannot be known.
 */
export function permissionMistakes(
  { allow, deny }: PermissionsConfig,
  tools: ReadonlySet<string> | undefined,
  servers: ServerNames,
): string[] {
  const unknown = Object.entries({ allow, deny }).flatMap(([list, rules]) =>
    (rules?.tool ?? [])
      .filter((name) => tools && !tools.has(name) && !mayNameMcpTools(name, servers))
      .map(
        (name) =>
          `\`permissions.${list}.tool\` names "${name}", which is not a server tool (${[...(tools ?? [])].join(", ") || "none"}). Correct or remove it. A browser's tool goes in \`deny.clientTool\`.`,
      ),
  );
  return allow && "clientTool" in allow && allow.clientTool ? [...unknown, NO_CLIENT_ALLOW_LIST] : unknown;
}

const NO_CLIENT_ALLOW_LIST =
  "`permissions.allow.clientTool` restricts nothing: a browser's tool is allowed unless `deny.clientTool` lists it. Remove it.";
