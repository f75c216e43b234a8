import type { ChatClient, ModelSettings } from "@b4run/toolloop";
import type { Hooks } from "./hooks.ts";
import type { InputSchema } from "./input-schema.ts";
import type { McpServer } from "./mcp.ts";
import type { RunContext } from "./run.ts";

/** Any LangChain chat model. Structural, so that the SDK needs no LangChain of its own. */
interface LangChainModel {
  stream(input: never, options: never): Promise<unknown>;
}

/** A language model from one of the AI SDK's provider packages. */
interface AiSdkModel {
  doStream(options: never): PromiseLike<unknown>;
}

export interface OpenAiOptions {
  /** Default `OPENAI_API_KEY`, unless `baseUrl` is given. */
  apiKey?: string;
  /** Default `OPENAI_BASE_URL`, or else OpenAI's. It may have a query. */
  baseUrl?: string;
  headers?: Record<string, string | undefined>;
  /** By default Chat Completions, unless the model needs the Responses API. */
  api?: "chat" | "responses";
  /** Added to each request's body. */
  body?: Record<string, unknown>;
}

interface OpenAiModel extends OpenAiOptions {
  readonly kind: "openai";
  readonly model: string;
}

/** `"openai:<model>"` with options, for OpenAI or any server that speaks its APIs. */
export function openai(model: string, options: OpenAiOptions = {}): OpenAiModel {
  return { ...options, kind: "openai", model };
}

type Model = string | OpenAiModel | AiSdkModel | LangChainModel | ChatClient;

/** A value, or a function that gives it, which is called once for each run that reaches the model or a tool. */
type PerRun<Value> = Value | ((run: RunContext) => Value | Promise<Value>);

type ToolLists<ToolName> = {
  /** Without it, all. */
  allow?: readonly ToolName[];
  deny?: readonly ToolName[];
  approve?: readonly ToolName[];
};

export interface AgentOptions<
  ToolName extends string = string,
  ServerName extends string = string,
  Output = unknown,
  SubagentName extends string = string,
> {
  /** `"provider:model"`, `openai()`, an AI SDK or LangChain model, or a `ChatClient`. In a list, the later ones are fallbacks. */
  model: PerRun<Model | readonly Model[]>;
  /** For every model of the list. */
  modelSettings?: PerRun<ModelSettings>;
  systemPrompt?: PerRun<string>;
  description?: string;
  /** Messages that the playground offers in an empty thread. */
  suggestedPrompts?: string[];
  /** Model calls per run. Default 25. */
  maxIterations?: number;
  /** How long the model may stay silent before its call fails. Default two minutes. */
  modelTimeoutMs?: number;
  /** Which of the route's tools a run has, and which wait for approval, by name. */
  tools?: PerRun<ToolLists<ToolName>>;
  /** MCP servers by name. Their tools are called `<server>_<tool>`, and `<server>_*` names them all. Needs `@b4run/mcp`. */
  mcp?: PerRun<Record<ServerName, McpServer | undefined>>;
  /** Routes that it can hand a task to, by the name of the tool that does so. Its `tools` lists bind them too. */
  subagents?: Readonly<Record<SubagentName, string>>;
  /** With false, no client can reach or list the route. It serves as a subagent, and in `b4.run`. */
  expose?: boolean;
  /** They run after the config's. */
  hooks?: Hooks;
  /** Each turn then ends with a value that has passed this schema, or fails as `invalid_output`. */
  output?: InputSchema<Output>;
  /** Above this many tokens of history, the model reads a summary in place of older turns. */
  history?: {
    summariseAboveTokens: number;
    /** The one that writes the summary. By default, the run's own. */
    model?: Model | readonly Model[];
  };
}

/** `ToolName` is each tool that its `tools` names, other than an MCP server's. */
export interface Agent<ToolName extends string = string, Output = unknown> extends AgentOptions<
  ToolName,
  string,
  Output
> {
  readonly kind: "agent";
}

/** With subagents, an agent's `tools` may name their tools too, which only `b4 check` can know. */
type OwnTools<ToolName, ServerName extends string, SubagentName> = [SubagentName] extends [never]
  ? Exclude<ToolName, `${ServerName}_${string}`>
  : string;

/** The default export of a route's `index.ts`. */
export function agent<
  const ToolName extends string = never,
  ServerName extends string = never,
  Output = undefined,
  SubagentName extends string = never,
>(
  options: AgentOptions<ToolName, ServerName, Output, SubagentName>,
): Agent<NoInfer<OwnTools<ToolName, ServerName, SubagentName>>, Output>;
export function agent(options: AgentOptions): Agent {
  return { ...options, kind: "agent" };
}

/** A compiled LangGraph graph, or an agent from `createAgent`. Structural, so the SDK needs neither. */
interface CompiledGraph {
  invoke(input: never, options: never): Promise<unknown>;
}

export interface GraphOptions extends Pick<AgentOptions, "description" | "suggestedPrompts" | "expose"> {
  /** For a graph that takes the route's server tools: which of them it has, and which wait for approval. */
  tools?: ToolLists<string>;
}

export interface Graph extends GraphOptions {
  readonly kind: "graph";
  readonly graph: CompiledGraph;
}

/** The default export of a route's `index.ts` that serves your own graph. It needs a `messages` channel. */
export function graph(compiled: CompiledGraph, options: GraphOptions = {}): Graph {
  return { ...options, kind: "graph", graph: compiled };
}
