// From a run's MCP servers to its server tools. What a server gets wrong costs its tools, never the turn.
import type { InputSchema, Limits, McpServer, Tool } from "@b4run/sdk";
import type { JsonObject } from "@b4run/toolloop/internal";
import type { ResolvedConfig } from "../service/runtime.ts";
import { checkArguments } from "../tools/check-arguments.ts";
import { CLIENT_TOOL_PREFIX } from "../tools/client-tool.ts";
import { groupOf, misspeltTools, selectTools, serverOf, type ToolLists } from "../tools/select-tools.ts";
import { PORTABLE_NAME, type ServerTool } from "../tools/server-tool.ts";
import type { Turn } from "../turn/turn.ts";
import { type McpServers, serversIn } from "./mcp-schema.ts";
import { messageOf } from "./problems.ts";

const MAX_REMEMBERED_WARNINGS = 4096;

type Warn = (fields: JsonObject, message: string) => void;

/** Under the server's own name for it. */
type Offered = { name: string } & ({ parameters: JsonObject; tool: Tool } | { fault: string });

/** What `@b4run/mcp` adds. */
interface McpClient {
  /** Rejects, with a message that is fit for a log, if the server cannot be reached. */
  listTools(server: McpServer, options: { signal: AbortSignal; warn: Warn }): Promise<Offered[]>;
  close(): Promise<void>;
}

/** Connects to nothing. Rejects with a `ConfigError` if the package is missing. */
export type LoadMcp = (limits: ResolvedConfig["server"]["mcp"] & Limits) => Promise<McpClient>;

interface Wanted {
  servers: McpServers;
  lists: ToolLists;
  /** The route's own tools, even those that this run does not have. */
  taken: readonly string[];
}

/** One for an app, so that its routes share connections and their limits. */
export class McpTools {
  readonly #loadMcp: LoadMcp;
  readonly #config: () => ResolvedConfig;
  readonly #warnings = new Set<string>();
  #client: Promise<McpClient> | undefined;

  constructor(loadMcp: LoadMcp, config: () => ResolvedConfig) {
    this.#loadMcp = loadMcp;
    this.#config = config;
  }

  load(): Promise<McpClient> {
    const { mcp, agui } = this.#config().server;
    return (this.#client ??= this.#loadMcp({ ...mcp, ...agui.limits }));
  }

  async close(): Promise<void> {
    await (await this.#client)?.close();
  }

  /** Rejects only if the run is cancelled. */
  async find(turn: Turn, wanted: Wanted): Promise<ServerTool[]> {
    const needed = [...serversIn(wanted.servers)].filter(([name]) => isNeeded(name, wanted.lists));
    const found = await Promise.all(
      needed.map(([name, server]) => this.#toolsOf(turn, name, server, wanted)),
    );
    const tools = selectTools(found.flat(), wanted.lists);

    // A provider refuses the whole request if it has too many.
    const room = Math.max(0, turn.limits.tools - turn.toolbox.definitions.length);
    const excess = tools.splice(room);
    if (excess[0]) {
      const message = `A run has at most ${turn.limits.tools} tools, so the last MCP tools were left out. Choose with \`tools.allow\`, or raise server.agui.limits.tools`;
      this.#warnOnce(turn, { from: excess[0].definition.name, count: excess.length }, message);
    }
    // With servers that each run chooses, no check at the start could tell that such a name is misspelt.
    for (const mistake of misspeltTools(wanted.lists, wanted.taken, Object.keys(wanted.servers)))
      this.#warnOnce(
        turn,
        { mistake },
        "A rule names neither a tool of the route nor an MCP server of the run",
      );
    return tools;
  }

  async #toolsOf(turn: Turn, server: string, given: McpServer, wanted: Wanted): Promise<ServerTool[]> {
    const { run, signal, logger } = turn;
    const warn: Warn = (fields, message) =>
      logger.warn({ threadId: run.threadId, server, ...fields }, message);
    let offered: Offered[];
    try {
      offered = await (await this.load()).listTools(given, { signal, warn });
    } catch (error) {
      signal.throwIfAborted();
      warn({ reason: messageOf(error) }, "An MCP server is unavailable, so this run goes without its tools");
      return [];
    }

    const tools = new Map<string, ServerTool>();
    for (const it of offered) {
      const name = `${server}_${it.name}`;
      const isTaken = tools.has(name) || wanted.taken.includes(name) || turn.toolbox.find(name) !== undefined;
      const fault = isTaken ? "its name is taken" : faultOfName(name, server, wanted);
      const usable = fault === undefined ? it : { fault };
      if ("fault" in usable) {
        const fields = { server, tool: name.slice(0, 200), reason: usable.fault };
        this.#warnOnce(turn, fields, "An MCP server's tool was left out");
        continue;
      }
      const { parameters, tool } = usable;
      const definition = { name, description: tool.description, parameters };
      tools.set(name, { definition, tool: { ...tool, inputSchema: checkedBy(parameters) }, server });
    }

    for (const tool of this.#guardedNames(wanted)) {
      const isMeant = !tool.endsWith("*") && serverOf(tool, Object.keys(wanted.servers)) === server;
      if (isMeant && !tools.has(tool) && !wanted.taken.includes(tool))
        this.#warnOnce(turn, { server, tool }, "A rule names a tool that its MCP server does not offer");
    }
    return [...tools.values()];
  }

  /** Misspelt, these hold nothing back, and only a connection can show that. */
  #guardedNames({ lists: { deny = [], approve = [] } }: Wanted): string[] {
    return [...deny, ...approve, ...(this.#config().permissions.deny?.tool ?? [])];
  }

  /** For what would otherwise be said in every run. */
  #warnOnce({ logger }: Turn, fields: JsonObject, message: string): void {
    const key = JSON.stringify(fields);
    if (this.#warnings.has(key)) return;
    if (this.#warnings.size >= MAX_REMEMBERED_WARNINGS) this.#warnings.clear();
    this.#warnings.add(key);
    logger.warn(fields, message);
  }
}

/** A server of which the run may have no tool is not started, and is sent no credentials. */
function isNeeded(server: string, { allow, deny }: ToolLists): boolean {
  const isAllowed = allow?.some((name) => name.startsWith(`${server}_`)) ?? true;
  return isAllowed && !deny?.some((name) => name === groupOf(server));
}

function faultOfName(name: string, server: string, { servers }: Wanted): string | undefined {
  if (!PORTABLE_NAME.test(name)) return `its name is not up to 64 letters, digits, "_" or "-"`;
  if (name.toLowerCase().startsWith(CLIENT_TOOL_PREFIX))
    return "its name is reserved for the browser's tools";
  // Or a call that was approved for one server could go to the other, while the first is down.
  if (serverOf(name, Object.keys(servers)) !== server) return "its name belongs to another server";
  return undefined;
}

/** The schema is a stranger's, so it is evaluated as a client's is. */
function checkedBy(parameters: JsonObject): InputSchema {
  const validate: InputSchema["~standard"]["validate"] = (value) => {
    const problems = checkArguments(parameters, value);
    return problems.length > 0 ? { issues: problems.map((message) => ({ message })) } : { value };
  };
  return { "~standard": { version: 1, vendor: "b4", validate } };
}
