import type { Hooks } from "./hooks.ts";
import type { Quota } from "./quota.ts";
import type { RunContext } from "./run.ts";
import type { ClientToolCallStore } from "./storage/call-store.ts";
import type { Storage } from "./storage/stores.ts";

export interface Limits {
  /** A request's body. Default 8 MiB. */
  bodyBytes: number;
  /** The text of one client result, in UTF-8. Default 64 KiB. */
  resultBytes: number;
  /** The names, descriptions and schemas of one run's client tools together. Default 32,768. */
  definitionChars: number;
  /** Client tools in one run. Default 128. */
  tools: number;
  /** JSON nesting of one client tool's `parameters`. Default 32. */
  schemaDepth: number;
  /** The text, reasoning and arguments of one reply of a model, in UTF-8. Default 8 MiB. */
  replyBytes: number;
  /** Tool calls in one reply. Default 512. */
  callsPerStep: number;
  /** How many server calls of one step run at once. Default 64. */
  concurrentTools: number;
  /** How long a server tool may run, unless it has a `timeoutMs`. Default five minutes. */
  toolMs: number;
  /** How long a hook, a function of the run, the access policy or an app's own call store may take. Default 30 seconds. */
  hookMs: number;
  /** The text of one server tool's result, in UTF-8. Default 8 MiB. */
  serverResultBytes: number;
  /** A thread's state, as JSON. Default 4 MiB. */
  stateBytes: number;
  /** A thread's metadata, as JSON. Default 64 KiB. */
  metadataBytes: number;
  /** How long a client may take none of a response before it is closed. Default 30 seconds. */
  stalledReaderMs: number;
}

interface AguiConfig {
  /** The ids of the routes that run client tools, such as `"/chat"`. */
  clientTools?: string[];
  /** How long a parked call waits for its result. Default ten minutes, at most one year. */
  clientToolTtlMs?: number;
  /** Keeps the call records somewhere other than `storage`. */
  clientToolStore?: ClientToolCallStore;
  /** How long a settled call's record is kept. Default one week, and never less than the TTL. */
  toolCallRetentionMs?: number;
  /** What becomes of a result whose call expired or was abandoned. Default `"drop"`. */
  lateResults?: "drop" | "carry";
  /** What becomes of a run whose client hangs up. Default `"cancel"`. */
  onDisconnect?: "cancel" | "continue";
  /** Whether a page sees the arguments of the tools that it defines as the model writes them. Default false. */
  streamArguments?: boolean;
  /** Whether a new thread starts from the history that the client sends. Default false. */
  importHistory?: boolean;
  limits?: Partial<Limits>;
}

interface WebhooksConfig {
  /** A run's `webhook` must have the origin of one of these URLs, and lie under its path. */
  allow: string[];
  /** Signs each webhook as Standard Webhooks says: `whsec_`, then at least 24 bytes in base64. */
  secret?: string;
}

/** What one process keeps open. There is a connection or a child for each server and set of credentials. */
interface McpConfig {
  /** Over HTTP. Default 256. */
  maxConnections?: number;
  /** Default 32. */
  maxChildren?: number;
  /** How long one may go unused before it is closed. Default five minutes. */
  idleMs?: number;
}

interface ServerConfig {
  /** The web origins that may call the server. */
  cors?: { origin: string | string[]; credentials?: boolean };
  /** The host names, besides loopback, that the server answers under. With sign-in, `b4 start` takes any. */
  allowedHosts?: string[];
  /** Lets `b4 start` serve the network without sign-in. A thread's id is then its only key. Default false. */
  anonymous?: boolean;
  /** How long the `b4` command keeps an idle connection: longer than its load balancer. Default 620 seconds. */
  keepAliveMs?: number;
  /** How long a crashed server keeps its threads locked. Default 15 seconds. */
  leaseMs?: number;
  /** How long an idle thread that waits for nothing is kept. By default, for ever. */
  threadRetentionMs?: number;
  /** Where the world reaches this server, such as `"https://agents.example"`. A wait's `url` is built on it. */
  publicUrl?: string;
  /** How long a response stays open while its turn waits for the world. Default five minutes. */
  followWaitsMs?: number;
  /** How much work that no request started a process does at once. Default 64. With 0, it does none. */
  maxBackgroundRuns?: number;
  /** How many background runs may wait their turn on one thread. Default 100. */
  maxQueuedRuns?: number;
  webhooks?: WebhooksConfig;
  mcp?: McpConfig;
  agui?: AguiConfig;
}

/** Exact names: `tool` for server tools, `clientTool` for the browser's. `<server>_*` names an MCP server's tools. */
interface PermissionRules {
  tool?: string[];
  clientTool?: string[];
}

export interface PermissionsConfig {
  mode?: "interactive" | "non-interactive" | "bypass";
  allow?: Pick<PermissionRules, "tool">;
  deny?: PermissionRules;
}

export interface Config {
  server?: ServerConfig;
  /** Default: SQLite in the app's `.b4` folder. */
  storage?: Storage;
  permissions?: PermissionsConfig;
  /** For every route, ahead of its own. */
  hooks?: Hooks;
  /** The limits that a run counts against, on every replica. */
  quotas?: (run: RunContext) => readonly Quota[] | Promise<readonly Quota[]>;
}

/** The default export of `b4.config.ts`. */
export function defineConfig(config: Config): Config {
  return config;
}
