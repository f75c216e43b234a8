// An agent whose model, settings, prompt or tools are functions of the run.
import type { Model } from "@b4run/models";
import type { Agent, RunContext } from "@b4run/sdk";
import type { z } from "zod";
import { callApp } from "../app-code.ts";
import { B4Error } from "../errors.ts";
import { misspeltTools, type ToolLists } from "../tools/select-tools.ts";
import type { AgentSettings } from "../turn/ask-model.ts";
import { callModel } from "../turn/call-model.ts";
import { contextOf } from "../turn/run-context.ts";
import { runTools } from "../turn/run-tools.ts";
import type { Engine, RunInfo, Turn } from "../turn/turn.ts";
import { messageOf } from "./problems.ts";
import { FIXED_FORMS } from "./schemas.ts";

type Key = keyof typeof FIXED_FORMS;

/** An agent's models, ready to be called. */
export interface Connected {
  models: readonly Model[];
  callsTools: boolean;
}

interface Shaping {
  routeId: string;
  agent: Agent;
  /** All of the route's server tools. */
  toolNames: readonly string[];
  /** Whatever is no function. */
  fixed: AgentSettings;
  connect(model: unknown): Promise<Connected>;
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

export function isShapedPerRun({ model, modelSettings, systemPrompt, tools }: Agent): boolean {
  return [model, modelSettings, systemPrompt, tools].some(isFunctionOfRun);
}

/** Calls the functions at a run's first step that acts, and so never for an empty run. */
export function shapedEngine(shaping: Shaping): Engine {
  const returns = { ...FIXED_FORMS, tools: listsOf(shaping.toolNames) };
  const shapes = new WeakMap<RunInfo, Shape>();

  async function shapeOf(turn: Turn): Promise<Shape> {
    const shape = shapes.get(turn.run) ?? (await shapeRun(turn, shaping, returns));
    shapes.set(turn.run, shape);
    return shape;
  }

  return {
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

function listsOf(toolNames: readonly string[]): z.ZodType<ToolLists> {
  return FIXED_FORMS.tools.superRefine((lists, context) => {
    for (const message of misspeltTools(lists, toolNames)) context.addIssue(message);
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

  const [model, modelSettings = fixed.modelSettings, systemPrompt = fixed.systemPrompt, lists] =
    await Promise.all([
      call("model", returns.model),
      call("modelSettings", returns.modelSettings),
      call("systemPrompt", returns.systemPrompt),
      call("tools", returns.tools),
    ]);
  const models = model === undefined ? fixed.models : await connect(model);
  return {
    settings: { ...fixed, models, modelSettings, systemPrompt },
    toolbox: lists ? toolbox.select(lists) : toolbox,
  };
}
