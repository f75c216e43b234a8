import { CLIENT_TOOL_PREFIX } from "@b4run/core";
import { read } from "../read.ts";

/** What an agent with the middleware cannot have. Other middleware can add either during a run. */
export function findUnsupported(tools: readonly unknown[], responseFormat: unknown): string | undefined {
  if (responseFormat !== undefined)
    return "An agent with clientToolsMiddleware() cannot have a `responseFormat`. Remove one of the two.";
  const reserved = tools
    .map((tool) => String(read(tool, "name")))
    .find((name) => name.toLowerCase().startsWith(CLIENT_TOOL_PREFIX));
  return (
    reserved &&
    `Names that start with "${CLIENT_TOOL_PREFIX}" are reserved for the browser's tools. Rename "${reserved}".`
  );
}
