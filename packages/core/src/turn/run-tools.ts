import type { ToolCallResult } from "@b4run/sdk";
import { NOT_RUN_RESULT, OUTCOME_UNKNOWN_RESULT, parseArguments } from "@b4run/toolloop/internal";
import { inPool } from "../in-pool.ts";
import type { OpenCall } from "../thread/thread.ts";
import { failure, type ToolOutcome } from "../tools/server-tool.ts";
import { denialOf } from "../waits/approvals.ts";
import { issued } from "../waits/records.ts";
import { executeTool } from "./execute-tool.ts";
import { StepState } from "./step-state.ts";
import { clearCall } from "./tool-hooks.ts";
import { SHUTTING_DOWN, type Turn } from "./turn.ts";

/**
 * Runs server calls side by side. A call's record is committed before its tool starts and answered when it
 * ends, so after a crash it tells a call that finished from one that was running and one that never began.
 * A call that was denied, or cannot be repeated, gets an error as its result instead.
 */
export async function runTools(turn: Turn, calls: readonly OpenCall[]): Promise<void> {
  const { held, limits, signal } = turn;
  const state = new StepState(turn);
  try {
    await inPool(calls, limits.concurrentTools, (call) => runCall(turn, call, state));
  } finally {
    await state.close();
  }
  if (calls.some(({ id }) => !held.records.get(id)?.result)) signal.throwIfAborted();
}

/** A server that shuts down leaves a call without a result where the turn's retry can run it, as a crash would. */
async function runCall(turn: Turn, call: OpenCall, state: StepState): Promise<void> {
  const { run, held, toolbox, signal } = turn;
  const { id: toolCallId, name, approvalId } = call;
  const wasRunning = held.records.has(toolCallId);
  if (signal.reason === SHUTTING_DOWN) return;
  // Calls that start together share the commit.
  if (!wasRunning) held.stage({ records: [issued(run, { toolCallId, kind: "server", name })] });
  await held.commit();

  const serverTool = toolbox.serverTool(name);
  const isRepeatable = serverTool?.tool.idempotent === true;
  const editedArgs = approvalId === undefined ? undefined : held.records.get(approvalId)?.result?.editedArgs;
  const toResult = (outcome: ToolOutcome): ToolCallResult => ({
    messageId: call.resultId,
    ...outcome,
    ...(editedArgs && { editedArgs }),
  });
  const notRun = (reason: string): ToolOutcome => failure(wasRunning ? OUTCOME_UNKNOWN_RESULT : reason);

  async function outcomeOf(): Promise<ToolOutcome> {
    const denial = denialOf(call, held.records);
    if (denial !== undefined) return failure(denial);
    if (!serverTool || (wasRunning && !isRepeatable)) return notRun(NOT_RUN_RESULT);
    const asked = { id: toolCallId, name, input: editedArgs ?? parseArguments(call.arguments) ?? {} };
    const cleared = await clearCall(turn, asked, (input) => toolbox.objectionTo(call, input));
    if ("error" in cleared) return notRun(cleared.error);
    return executeTool(turn, serverTool, {
      toolCallId,
      input: cleared.input,
      state: state.openFor(toolCallId),
      onLateOutcome: (late) => void held.recordLateResult(toolCallId, toResult(late)),
    });
  }

  const outcome = await outcomeOf();
  const wasCutOff = outcome.content === OUTCOME_UNKNOWN_RESULT || outcome.content === NOT_RUN_RESULT;
  if (wasCutOff && isRepeatable && signal.reason === SHUTTING_DOWN) return;
  // The thread's next holder may yet run the tool again.
  if (wasCutOff) held.lease.lost.throwIfAborted();
  await held.recordToolResult(toolCallId, toResult(outcome));
}
