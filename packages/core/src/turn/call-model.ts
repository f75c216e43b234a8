import { ModelError } from "@b4run/models";
import { judgeStep, NOT_RUN_RESULT, planCalls } from "@b4run/toolloop/internal";
import { errorResult, resultMessageId, type StoredToolMessage } from "../thread/messages.ts";
import { type Admission, reject } from "../tools/toolbox.ts";
import { issued } from "../waits/records.ts";
import { type AgentSettings, type Answered, askModel } from "./ask-model.ts";
import { Draft } from "./draft.ts";
import type { Turn } from "./turn.ts";

/**
 * Streams the model's reply, then stages it with the records of its calls: both are stored or neither is.
 * Resolves to false if the reply took the run to one of its limits.
 */
export async function callModel(turn: Turn, agent: AgentSettings): Promise<boolean> {
  const draft = new Draft(turn);
  try {
    return await stageReply(turn, draft, await askModel(turn, agent, draft), agent.maxIterations);
  } catch (error) {
    endInFailure(turn, draft, error);
    throw error;
  }
}

/** A runaway reply is taken off the page too, or the client would send it back with each message. */
export function endInFailure({ emit }: Turn, draft: Draft, error: unknown): void {
  if (error instanceof ModelError && error.isRunaway) {
    draft.end();
    if (draft.hasBegun) emit({ type: "draft-withdrawn" });
  } else {
    draft.cutOff(error);
  }
}

/** The second half of `callModel`, for an engine that lets an app change the reply first. */
export async function stageReply(
  turn: Turn,
  draft: Draft,
  { response, reading }: Answered,
  maxIterations: number,
): Promise<boolean> {
  const { run, held, toolbox, spent } = turn;
  const { content, providerData, toolCalls = [] } = response.message;
  const reachedLimit = response.finishReason === "length" || undefined;
  const reply = { ...draft.end(content), providerData, ...reading, reachedLimit };

  const usedIds = await held.usedCallIds(toolCalls.map(({ id }) => id));
  const planned = planCalls(response, {
    findTool: (name) => toolbox.find(name),
    toolNames: toolbox.definitions.map(({ name }) => name),
    isIdTaken: (id) => usedIds.has(id),
  });
  const { verdict, progress } = judgeStep(planned, spent.progress, maxIterations);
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
}

function errorsOf(admissions: readonly Admission[], replyId: string): StoredToolMessage[] {
  return admissions.flatMap(({ call, error }, index) =>
    error === undefined ? [] : errorResult({ id: call.id, resultId: resultMessageId(replyId, index) }, error),
  );
}
