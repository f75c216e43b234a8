/** What an MCP tool gives: its text or, if it has images, a list of parts. */
export type McpOutput =
  | string
  | (
      | { type: "text"; text: string }
      | { type: "image"; source: { type: "data"; value: string; mimeType: string } }
    )[];

interface McpOptions {
  /** What clients see of each result, while the model reads all of it. `tool` is the server's own name for it. */
  clientOutput?(this: void, output: McpOutput, call: { tool: string }): unknown;
  /** How long a call may take. Default `server.agui.limits.toolMs`. */
  timeoutMs?: number;
  /** How long the server may take to start and list its tools. Default 15 seconds. */
  connectTimeoutMs?: number;
}

interface McpOverHttp extends McpOptions {
  /** A Streamable HTTP endpoint. */
  url: string;
  headers?: Record<string, string | undefined>;
}

interface McpOverStdio extends McpOptions {
  /** A program, which is started with no shell. */
  command: string;
  args?: readonly string[];
  /** All that it gets of an environment, besides `PATH`, `HOME` and the like. */
  env?: Record<string, string | undefined>;
  cwd?: string;
}

export type McpServer = McpOverHttp | McpOverStdio;
