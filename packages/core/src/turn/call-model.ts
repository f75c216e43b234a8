import { labelOf } from "@b4run/models";
import { judgeStep, NOT_RUN_RESULT, planCalls } from "@b4run/toolloop/internal";
import { resultMessageId, type StoredToolMessage } from "../thread/messages.ts";
import { type Admission, reject } from "../tools/toolbox.ts";
import { issued } from "../waits/records.ts";
import { type AgentSettings, askModel } from "./ask-model.ts";
import { Draft } from "./draft.ts";
import { countUsage, type Turn } from "./turn.ts";

const REACHED_LIMIT = "The reply was cut short by the limit on output tokens";

/**
 * Streams the model's reply, then stages it with the records of its calls: both are stored or neither is.
 * Resolves to false if the reply took the run to one of its limits.
 */
export async function callModel(turn: Turn, agent: AgentSettings): Promise<boolean> {
  const { run, held, toolbox, spent, logger } = turn;
  const draft = new Draft(turn);
  try {
    const { model, response, reading } = await askModel(turn, agent, draft);
    const { content, providerData, toolCalls = [] } = response.message;
    const reachedLimit = response.finishReason === "length" || undefined;
    const reply = { ...draft.end(content), providerData, ...reading, reachedLimit };
    countUsage(spent, { provider: model.provider, model: model.name }, response.usage);
    for (const warning of [...(response.warnings ?? []), ...(reachedLimit ? [REACHED_LIMIT] : [])])
      logger.warn({ threadId: run.threadId, model: labelOf(model), warning }, "A model call needs attention");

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
