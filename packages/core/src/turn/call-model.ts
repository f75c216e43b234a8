import type { ChatResponse } from "@b4run/toolloop";
import { addUsage, judgeStep, NOT_RUN_RESULT, planCalls } from "@b4run/toolloop/internal";
import { errorResult, resultMessageId, type StoredToolMessage } from "../thread/messages.ts";
import { type Admission, reject } from "../tools/toolbox.ts";
import { issued } from "../waits/records.ts";
import { type AgentSettings, askModel } from "./ask-model.ts";
import { Draft } from "./draft.ts";
import type { ModelUsage, Turn } from "./turn.ts";

const REACHED_LIMIT = "The reply was cut short by the limit on output tokens";

/**
 * Streams the model's reply, then stages it with the records of its calls: both are stored or neither is.
 * Resolves to false if the reply took the run to one of its limits.
 */
export async function callModel(turn: Turn, agent: AgentSettings): Promise<boolean> {
  const { run, held, toolbox, spent } = turn;
  const draft = new Draft(turn);
  try {
    const { model, response, reading } = await askModel(turn, agent, draft);
    const { content, providerData, toolCalls = [] } = response.message;
    const reachedLimit = response.finishReason === "length" || undefined;
    const reply = { ...draft.end(content), providerData, ...reading, reachedLimit };
    accountFor(turn, { provider: model.provider, model: model.name }, response);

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

/** Counts a model call's tokens, and logs what was amiss. Unknown usage adds nothing, not even an entry. */
export function accountFor(
  { run: { threadId }, spent, logger }: Turn,
  names: Pick<ModelUsage, "provider" | "model">,
  { usage, finishReason, warnings = [] }: ChatResponse,
): void {
  for (const warning of finishReason === "length" ? [...warnings, REACHED_LIMIT] : warnings)
    logger.warn({ threadId, ...names, warning }, "A model call needs attention");
  if (!usage) return;
  const index = spent.usage.findIndex((it) => it.provider === names.provider && it.model === names.model);
  const total = addUsage(spent.usage[index] ?? { ...names, inputTokens: 0, outputTokens: 0 }, usage);
  spent.usage = index === -1 ? [...spent.usage, total] : spent.usage.with(index, total);
}

function errorsOf(admissions: readonly Admission[], replyId: string): StoredToolMessage[] {
  return admissions.flatMap(({ call, error }, index) =>
    error === undefined ? [] : errorResult({ id: call.id, resultId: resultMessageId(replyId, index) }, error),
  );
}
