// Gets one reply: from the first of the agent's models that gives one, with as much of the thread as it takes.
import { labelOf, lineUp, type Model, ModelError } from "@b4run/models";
import type { ChatDelta, ChatResponse, Message, ModelSettings } from "@b4run/toolloop";
import { placeAppData } from "../thread/app-data.ts";
import { Narrowing } from "../thread/history-window.ts";
import type { StoredAssistantMessage } from "../thread/messages.ts";
import { modelHistory } from "../thread/model-history.ts";
import { complete } from "./complete.ts";
import type { Draft } from "./draft.ts";
import { logWhatWasSaid } from "./report-model-call.ts";
import { type Summarising, summariseIfDue } from "./summarise.ts";
import type { Turn } from "./turn.ts";
import { askingForOutput, type TypedOutput } from "./typed-output.ts";

export interface AgentSettings {
  /** The later ones are fallbacks. */
  models: readonly Model[];
  modelSettings?: ModelSettings;
  modelTimeoutMs?: number;
  systemPrompt?: string;
  /** What the model reads in place of the thread, where a graph has edited that. */
  history?: Message[];
  maxIterations: number;
  output?: TypedOutput;
  summarising?: Summarising;
}

export interface Answered {
  response: ChatResponse;
  /** What the reply must store, to name its model and for later calls to read the thread as this one did. */
  reading: Pick<StoredAssistantMessage, "model" | "window" | "appData">;
  /** By a call's id, the result that a graph has given it in the place of running it. */
  declined?: ReadonlyMap<string | undefined, string>;
}

export async function askModel(turn: Turn, agent: AgentSettings, draft: Draft): Promise<Answered> {
  if (agent.summarising) await summariseIfDue(turn, agent.summarising, agent);
  const models = lineUp(agent.models);
  for (const [index, model] of models.entries()) {
    const hasFallback = index < models.length - 1;
    draft.model = labelOf(model);
    try {
      return await askOne(turn, { ...agent, model, hasFallback }, draft);
    } catch (error) {
      if (!hasFallback || !(error instanceof ModelError) || error.isFiltered || draft.hasBegun) throw error;
      const fields = {
        threadId: turn.run.threadId,
        model: labelOf(model),
        kind: error.kind,
        err: error.summary,
      };
      turn.logger.warn(fields, "A model failed, so the next one is tried");
    }
  }
  throw new Error("An agent has at least one model.");
}

interface Attempt extends AgentSettings {
  model: Model;
  hasFallback: boolean;
}

/** Sends less each time that the provider turns the request down. */
async function askOne(turn: Turn, attempt: Attempt, draft: Draft): Promise<Answered> {
  const { run, toolbox, hooks, logger } = turn;
  const { thread } = turn.held;
  const { threadId, routeId, forcedTool } = run;
  const {
    model,
    systemPrompt: system,
    modelSettings: settings,
    modelTimeoutMs: timeoutMs,
    hasFallback,
    output,
  } = attempt;
  // A client repeats its choice when it sends the result, and obeying again would never end.
  const isForced = forcedTool !== undefined && !thread.turn.some(({ role }) => role === "tool");
  const toolChoice = isForced ? ({ type: "tool", name: forcedTool } as const) : undefined;
  const { appData, mark } = placeAppData(thread, run.context);
  const summary = attempt.summarising && thread.summaries.at(-1);
  const narrowing = new Narrowing(
    thread,
    { routeId, model: nameIn(attempt.models, model), summary },
    appData,
  );

  for (;;) {
    const own = {
      system,
      messages: attempt.history ?? modelHistory(thread, narrowing.window, narrowing.appData, summary),
    };
    const prompt = hooks?.beforeModel ? await hooks.beforeModel(structuredClone(own)) : own;
    const request = { ...prompt, tools: toolbox.definitions, toolChoice, settings };
    if (output) request.system = askingForOutput(prompt.system, output);
    // A filter may let a reply begin before it strikes again, and text that has been shown cannot be asked for twice.
    const heldBack: ChatDelta[] = [];
    const onDelta = narrowing.expectsRefusal ? (delta: ChatDelta) => void heldBack.push(delta) : draft.add;
    try {
      const response = await complete(turn, model, request, { onDelta, timeoutMs, hasFallback });
      heldBack.forEach(draft.add);
      const window = narrowing.toKeep;
      if (window) logger.warn({ threadId, ...window }, "The model now reads only part of a thread");
      if (narrowing.appData !== appData)
        logger.warn({ threadId }, "The model was asked without the page's context and state");
      return { response, reading: { model: draft.model, window, appData: mark } };
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      logWhatWasSaid(turn, error);
      if (draft.text !== "" || !narrowing.narrow(error)) throw error;
    }
  }
}

/** Two of a list may have one name at different addresses. */
function nameIn(models: readonly Model[], model: Model): string {
  const label = labelOf(model);
  const rank = models.filter((it) => labelOf(it) === label).indexOf(model);
  return rank > 0 ? `${label} ${rank + 1}` : label;
}
