import type { Model } from "@b4run/models";
import type { ChatRequest, ChatResponse } from "@b4run/toolloop";
import { addUsage, judgeStep, NOT_RUN_RESULT, planCalls } from "@b4run/toolloop/internal";
import { inSpan, usageAttributes } from "../telemetry.ts";
import { currentWindow, narrowWindow } from "../thread/history-window.ts";
import { type HistoryWindow, resultMessageId, type StoredToolMessage } from "../thread/messages.ts";
import { describeAppData, modelHistory, withAppData } from "../thread/model-history.ts";
import { type Admission, reject } from "../tools/toolbox.ts";
import { issued } from "../waits/records.ts";
import { Draft, isRefusal } from "./draft.ts";
import type { Turn } from "./turn.ts";

const APP_DATA_LEFT_OUT = "[Left out: application data, which the model could not take.]";

/** OpenTelemetry's names for providers, where they differ from ours and LangChain's. */
const PROVIDER_NAMES = new Map([
  ["google", "gcp.gemini"],
  ["bedrock", "aws.bedrock"],
  ["mistral", "mistral_ai"],
]);

export interface AgentSettings {
  model: Model;
  systemPrompt?: string;
  maxIterations: number;
}

/**
 * Streams the model's reply, then stages it with the records of its calls: both are stored or neither is.
 * Resolves to false if the reply took the run to one of its limits.
 */
export async function callModel(turn: Turn, agent: AgentSettings): Promise<boolean> {
  const { run, held, toolbox, spent } = turn;
  const draft = new Draft(turn);
  try {
    const { response, window } = await askModel(turn, agent, draft);
    const { content, providerData, toolCalls = [] } = response.message;
    const reply = { ...draft.end(content), providerData, window };
    spent.usage = addUsage(spent.usage, response.usage);

    const usedIds = await held.usedCallIds(toolCalls.map(({ id }) => id));
    const planned = planCalls(response, {
      findTool: (name) => toolbox.find(name),
      toolNames: toolbox.definitions.map(({ name }) => name),
      isIdTaken: (id) => usedIds.has(id),
    });
    const { verdict, progress } = judgeStep(planned, spent.progress, agent.maxIterations);
    const stoppedBy = verdict === "execute" || verdict === "final_answer" ? undefined : verdict;
    spent.progress = progress;

    const admissions: Admission[] = [];
    for (const plan of planned) {
      const isStopped = stoppedBy !== undefined && plan.kind === "ready";
      admissions.push(
        isStopped ? reject(plan, { reason: stoppedBy, error: NOT_RUN_RESULT }) : await toolbox.admit(plan),
      );
    }
    const calls = admissions.length > 0 ? admissions.map(({ call }) => call) : undefined;
    held.stage({
      messages: [{ ...reply, toolCalls: calls, stoppedBy }, ...errorsOf(admissions, reply.id)],
      records: admissions.flatMap(({ record }) => (record ? [issued(run, record)] : [])),
    });
    return stoppedBy === undefined;
  } catch (error) {
    draft.cutOff(error);
    throw error;
  }
}

function errorsOf(admissions: readonly Admission[], replyId: string): StoredToolMessage[] {
  return admissions.flatMap(({ call, error }, index) =>
    error === undefined
      ? []
      : [
          {
            role: "tool",
            id: resultMessageId(replyId, index),
            toolCallId: call.id,
            content: error,
            isError: true,
          },
        ],
  );
}

/** Sends less of the history each time that the provider turns it down. `window` is set if it had to. */
async function askModel(
  { run, held: { thread }, toolbox, signal, logger }: Turn,
  { model, systemPrompt: system }: AgentSettings,
  draft: Draft,
): Promise<{ response: ChatResponse; window?: HistoryWindow }> {
  const { threadId, routeId, forcedTool } = run;
  // A client repeats its choice when it sends the result, and obeying again would never end.
  const isForced = forcedTool !== undefined && !thread.turn.some(({ role }) => role === "tool");
  const toolChoice = isForced ? ({ type: "tool", name: forcedTool } as const) : undefined;
  let appData = describeAppData(run.context, thread.state);
  let narrowed: HistoryWindow | undefined;

  for (;;) {
    const window = narrowed ?? currentWindow(thread, routeId);
    const history = modelHistory(thread, window);
    const request = {
      system,
      messages: withAppData(history, appData),
      tools: toolbox.definitions,
      toolChoice,
    };
    try {
      const response = await complete(model, request, signal, draft);
      if (narrowed) logger.warn({ threadId, ...narrowed }, "The model now reads only part of a thread");
      return { response, window: narrowed };
    } catch (error) {
      if (!isRefusal(error) || draft.text !== "") throw error;

      // App data goes before any message is blamed, and before old turns do if it outweighs them.
      const dataSize = appData === undefined || appData === APP_DATA_LEFT_OUT ? 0 : appData.length;
      const isMostlyData = error.kind === "context_length" && dataSize > JSON.stringify(history).length;
      narrowed = isMostlyData ? undefined : narrowWindow(thread, window, error.kind);
      if (narrowed) continue;
      if (dataSize === 0) throw error;
      logger.warn({ threadId }, "The model is asked again without the page's context and state");
      appData = APP_DATA_LEFT_OUT;
    }
  }
}

/** One span for each model call, its retries included. */
function complete(
  { client, provider, name }: Model,
  request: ChatRequest,
  signal: AbortSignal,
  draft: Draft,
): Promise<ChatResponse> {
  const attributes = {
    "gen_ai.provider.name": PROVIDER_NAMES.get(provider) ?? provider,
    "gen_ai.request.model": name,
  };
  return inSpan({ name: "chat", subject: name, attributes }, async (span) => {
    const response = await client.complete(request, { signal, onDelta: draft.add });
    span.setAttributes(usageAttributes(response.usage));
    if (response.finishReason) span.setAttribute("gen_ai.response.finish_reasons", [response.finishReason]);
    return response;
  });
}
