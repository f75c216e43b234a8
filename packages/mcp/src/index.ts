// b4 loads this for an agent that has `mcp`. An app does not import it.
export { McpClient, type McpLimits } from "./mcp-client.ts";
