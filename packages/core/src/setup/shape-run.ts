// An agent whose model, settings, prompt or tools are functions of the run, or that has MCP servers.
import type { Model } from "@b4run/models";
import type { Agent, McpServer, RunContext } from "@b4run/sdk";
import type { z } from "zod";
import { callApp } from "../app-code.ts";
import { B4Error } from "../errors.ts";
import { misspeltTools, type ServerNames, type ToolLists } from "../tools/select-tools.ts";
import type { AgentSettings } from "../turn/ask-model.ts";
import { callModel } from "../turn/call-model.ts";
import { contextOf } from "../turn/run-context.ts";
import { runTools } from "../turn/run-tools.ts";
import type { Engine, RunInfo, Turn } from "../turn/turn.ts";
import { serversIn } from "./mcp-schema.ts";
import type { McpTools } from "./mcp-tools.ts";
import { messageOf } from "./problems.ts";
import { FIXED_FORMS } from "./schemas.ts";

type Key = keyof typeof FIXED_FORMS;

/** An agent's models, ready to be called. */
export interface Connected {
  models: readonly Model[];
  callsTools: boolean;
}

export interface Shaping {
  routeId: string;
  agent: Agent;
  /** All of the route's tools and MCP servers, and its subagents'. */
  toolNames: readonly string[];
  servers: ServerNames;
  /** Whatever is no function. */
  fixed: AgentSettings;
  connect(model: unknown): Promise<Connected>;
  mcp: McpTools;
}

interface Shape {
  settings: AgentSettings;
  toolbox: Turn["toolbox"];
}

function isFunctionOfRun(value: unknown): value is (run: RunContext) => unknown {
  return typeof value === "function";
}

export function ifFixed<Value>(
  given: Value | ((run: RunContext) => Value | Promise<Value>),
): Value | undefined {
  return isFunctionOfRun(given) ? undefined : given;
}

/** Undefined if each run chooses them. */
export function serversOf(agent: Agent | undefined): ReadonlyMap<string, McpServer> | undefined {
  const servers = ifFixed(agent?.mcp ?? {});
  return servers && serversIn(servers);
}

export function isShapedPerRun({ model, modelSettings, systemPrompt, tools, mcp }: Agent): boolean {
  return mcp !== undefined || [model, modelSettings, systemPrompt, tools].some(isFunctionOfRun);
}

/** Calls the functions at a run's first step that acts, and so never for an empty run. */
export function shapedEngine(shaping: Shaping): Engine {
  const returns = { ...FIXED_FORMS, tools: listsOf(shaping.toolNames, shaping.servers) };
  const shapes = new WeakMap<RunInfo, Shape>();

  async function shapeOf(turn: Turn): Promise<Shape> {
    const shape = shapes.get(turn.run) ?? (await shapeRun(turn, shaping, returns));
    shapes.set(turn.run, shape);
    return shape;
  }

  return {
    isShapedPerRun: true,
    async callModel(turn) {
      const { settings, toolbox } = await shapeOf(turn);
      return callModel({ ...turn, toolbox }, settings);
    },
    async runTools(turn, calls) {
      const { toolbox } = await shapeOf(turn);
      return runTools({ ...turn, toolbox }, calls);
    },
  };
}

function listsOf(toolNames: readonly string[], servers: ServerNames): z.ZodType<ToolLists> {
  return FIXED_FORMS.tools.superRefine((lists, context) => {
    for (const message of misspeltTools(lists, toolNames, servers)) context.addIssue(message);
  });
}

async function shapeRun(turn: Turn, shaping: Shaping, returns: typeof FIXED_FORMS): Promise<Shape> {
  const { routeId, agent, fixed } = shaping;
  const { toolbox, limits, signal } = turn;
  const nameOf = (key: Key): string => `The function ${key} of ${routeId}`;

  /** Undefined if the agent has no such function. */
  async function call<Value>(key: Key, schema: z.ZodType<Value>): Promise<Value | undefined> {
    const given = agent[key];
    if (!isFunctionOfRun(given)) return undefined;
    const how = { name: nameOf(key), returns: schema, limitMs: limits.hookMs, signal };
    return callApp(how, () => given(contextOf(turn)));
  }

  async function connect(model: unknown): Promise<readonly Model[]> {
    const { models, callsTools } = await shaping.connect(model).catch((error: unknown) => {
      const cause = new Error(`${nameOf("model")} returned a model that cannot be used. ${messageOf(error)}`);
      throw new B4Error("internal_error", { cause });
    });
    if (!callsTools && toolbox.hasClientTools) throw new B4Error("client_tools_not_supported");
    return models;
  }

  const [
    model,
    modelSettings = fixed.modelSettings,
    systemPrompt = fixed.systemPrompt,
    lists,
    servers = ifFixed(agent.mcp),
  ] = await Promise.all([
    call("model", returns.model),
    call("modelSettings", returns.modelSettings),
    call("systemPrompt", returns.systemPrompt),
    call("tools", returns.tools),
    call("mcp", returns.mcp),
  ]);
  const models = model === undefined ? fixed.models : await connect(model);
  const settings = { ...fixed, models, modelSettings, systemPrompt };
  const own = lists ? toolbox.select(lists) : toolbox;
  if (!servers) return { settings, toolbox: own };

  const wanted = { servers, lists: lists ?? ifFixed(agent.tools) ?? {}, taken: shaping.toolNames };
  return { settings, toolbox: own.withMore(await shaping.mcp.find({ ...turn, toolbox: own }, wanted)) };
}
