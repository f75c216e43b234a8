import { isDeepStrictEqual } from "node:util";
import { ModelError } from "@b4run/models";
import {
  judgeStep,
  NOT_RUN_RESULT,
  planCalls,
  type PlannedCall,
  writeArguments,
} from "@b4run/toolloop/internal";
import { errorResult, resultMessageId, type StoredToolMessage } from "../thread/messages.ts";
import { type Admission, reject, type RunTool } from "../tools/toolbox.ts";
import { issued } from "../waits/records.ts";
import { type AgentSettings, type Answered, askModel } from "./ask-model.ts";
import { Draft } from "./draft.ts";
import { DraftedCalls } from "./drafted-calls.ts";
import { reviewReply } from "./review-reply.ts";
import { clearCall } from "./tool-hooks.ts";
import type { Turn } from "./turn.ts";
import { judgeOutput, type TypedOutput } from "./typed-output.ts";

/**
 * Streams the model's reply, then stages it with the records of its calls: both are stored or neither is.
 * Resolves to false if the reply took the run to one of its limits.
 */
export async function callModel(turn: Turn, agent: AgentSettings): Promise<boolean> {
  // A subagent's calls have ids of its thread's making, and come up to the page whole.
  const calls = turn.held.callIdFor ? undefined : new DraftedCalls((name) => turn.toolbox.streamedName(name));
  const draft = new Draft(turn, calls);
  try {
    const answered = await (turn.hooks?.afterModel ? askUnseen(turn, agent) : askModel(turn, agent, draft));
    return await stageReply(turn, draft, answered, agent.maxIterations, agent.output);
  } catch (error) {
    endInFailure(turn, draft, error);
    throw error;
  }
}

/** Gets a reply as `afterModel` leaves it. No client is sent any of it, and nothing is kept of one that breaks off. */
export async function askUnseen(turn: Turn, agent: AgentSettings): Promise<Answered> {
  const answered = await askModel(turn, agent, new Draft({ ...turn, emit() {} }));
  const afterModel = turn.hooks?.afterModel;
  return afterModel ? { ...answered, response: await reviewReply(afterModel, answered.response) } : answered;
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
  { response, reading, declined }: Answered,
  maxIterations: number,
  output?: TypedOutput,
): Promise<boolean> {
  const { run, held, toolbox, spent } = turn;
  const { content, providerData, toolCalls: written = [] } = response.message;
  const toolCalls = (draft.calls?.withShownIds(written) ?? written).map((it) => ({
    ...it,
    id: held.callIdFor?.() ?? it.id,
  }));
  const reachedLimit = response.finishReason === "length" || undefined;
  const reply = { ...draft.end(content), providerData, ...reading, reachedLimit };

  const usedIds = await held.usedCallIds(toolCalls.map(({ id }) => id));
  const identified = { ...response, message: { ...response.message, toolCalls } };
  const planned = planCalls(identified, {
    findTool: (name) => toolbox.find(name),
    toolNames: toolbox.definitions.map(({ name }) => name),
    isIdTaken: (id) => usedIds.has(id),
  });
  const { verdict, progress } = judgeStep(planned, spent.progress, maxIterations);
  const stoppedBy = verdict === "execute" || verdict === "final_answer" ? undefined : verdict;
  spent.progress = progress;
  if (output && verdict === "final_answer") {
    const judged = await judgeOutput(turn, output, reply);
    held.stage({ messages: [{ ...reply, ...judged }] });
    return judged.stoppedBy === undefined;
  }

  const admissions: Admission[] = [];
  for (const [index, plan] of planned.entries()) {
    const isStopped = stoppedBy !== undefined && plan.kind === "ready";
    const error = isStopped ? NOT_RUN_RESULT : declined?.get(toolCalls[index]?.id);
    const admission =
      error === undefined ? await admit(turn, plan) : reject(plan, { reason: stoppedBy ?? "refused", error });
    admissions.push(draft.calls?.renamedIfChanged(admission, index) ?? admission);
  }
  // None of a step's calls goes out if a hook has turned one of them down.
  if (turn.agenda.failure) throw turn.agenda.failure;
  const calls = admissions.length > 0 ? admissions.map(({ call }) => call) : undefined;
  held.stage({
    messages: [{ ...reply, toolCalls: calls, stoppedBy }, ...errorsOf(admissions, reply.id)],
    records: admissions.flatMap(({ record }) => (record ? [issued(run, record)] : [])),
  });
  return stoppedBy === undefined;
}

/** A server call meets `beforeTool` when it runs. For a client call, this is the last chance. */
export function admit(turn: Turn, plan: PlannedCall<RunTool>): Promise<Admission> {
  const isHooked = turn.hooks?.beforeTool && plan.kind === "ready" && plan.tool.kind === "client";
  return isHooked ? admitClientCall(turn, plan) : turn.toolbox.admit(plan);
}

async function admitClientCall(
  turn: Turn,
  plan: PlannedCall<RunTool> & { kind: "ready" },
): Promise<Admission> {
  const { toolbox } = turn;
  const { call } = plan;
  const admission = await toolbox.admit(plan);
  if (admission.error !== undefined) return admission;
  const cleared = await clearCall(turn, { id: call.id, name: call.name, input: plan.input });
  if ("error" in cleared) return reject(plan, { reason: "refused", error: cleared.error });
  const { input } = cleared;
  if (isDeepStrictEqual(input, plan.input)) return admission;
  return toolbox.admit({ ...plan, input, call: { ...call, arguments: writeArguments(input) } });
}

function errorsOf(admissions: readonly Admission[], replyId: string): StoredToolMessage[] {
  return admissions.flatMap(({ call, error }, index) =>
    error === undefined ? [] : errorResult({ id: call.id, resultId: resultMessageId(replyId, index) }, error),
  );
}
