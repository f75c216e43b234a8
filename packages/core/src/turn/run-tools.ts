import type { ToolCallResult } from "@b4run/sdk";
import { NOT_RUN_RESULT, OUTCOME_UNKNOWN_RESULT, parseArguments } from "@b4run/toolloop/internal";
import { inPool } from "../in-pool.ts";
import type { OpenCall } from "../thread/thread.ts";
import { failure, type ToolOutcome } from "../tools/server-tool.ts";
import { isSubagent } from "../tools/subagent-tool.ts";
import { denialOf } from "../waits/approvals.ts";
import { outlastsItsRun } from "../waits/detached.ts";
import { closedWaitsOf, durableDataOf, NOT_BEGUN } from "../waits/inner.ts";
import { answered, issued } from "../waits/records.ts";
import { runDurably } from "./durable/run-durably.ts";
import { executeTool } from "./execute-tool.ts";
import { runSubagent } from "./run-subagent.ts";
import { StepState } from "./step-state.ts";
import { type Clearance, clearCall } from "./tool-hooks.ts";
import { SHUTTING_DOWN, type Turn } from "./turn.ts";

/**
 * Runs server calls side by side. A call's record is committed before its tool starts and answered when it
 * ends, so after a crash it tells a call that finished from one that was running and one that never began.
 * A call that was denied, or cannot be repeated, gets an error as its result instead. A durable call may
 * be suspended, and has no result yet.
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

/** A call that is stopped, and that a later run can take up, is left without a result, as a crash would leave it. */
async function runCall(turn: Turn, call: OpenCall, state: StepState): Promise<void> {
  const { run, held, toolbox, signal } = turn;
  const { id: toolCallId, name, approvalId = "" } = call;
  const mustBeLeft = (): boolean =>
    signal.reason === SHUTTING_DOWN || (signal.aborted && outlastsItsRun(call, held.records));
  if (mustBeLeft()) return;

  const serverTool = toolbox.serverTool(name);
  const { durable = false, idempotent = false } = serverTool?.tool ?? {};
  const earlier = held.records.get(toolCallId);
  const record =
    earlier ?? issued(run, { toolCallId, kind: "server", name, ...(durable && { data: NOT_BEGUN }) });
  // Calls that start together share the commit.
  if (!earlier) held.stage({ records: [record] });
  await held.commit();

  const durableData = durableDataOf(record);
  // A deploy may have changed what kind of tool it is.
  const isRepeatable = durable ? durableData !== undefined : idempotent && !durableData;
  const decision = held.records.get(approvalId)?.result;
  const editedArgs = decision?.editedArgs;
  const toResult = (outcome: ToolOutcome): ToolCallResult => ({
    messageId: call.resultId,
    ...outcome,
    ...(editedArgs && { editedArgs }),
  });
  const notRun = (reason: string): ToolOutcome => failure(earlier ? OUTCOME_UNKNOWN_RESULT : reason);

  async function clear(): Promise<Clearance> {
    const begunWith = durableData?.input;
    if (begunWith)
      return { input: begunWith, ...(await toolbox.clear(call, begunWith, { decision, hasBegun: true })) };
    const asked = { id: toolCallId, name, input: editedArgs ?? parseArguments(call.arguments) ?? {} };
    return clearCall(turn, asked, (input) => toolbox.clear(call, input, { decision }));
  }

  async function outcomeOf(): Promise<ToolOutcome | undefined> {
    const denial = denialOf(call, held.records);
    if (denial !== undefined) return failure(denial);
    if (!serverTool || (earlier && !isRepeatable)) return notRun(NOT_RUN_RESULT);
    const cleared = await clear();
    if ("error" in cleared) return notRun(cleared.error);
    if (isSubagent(serverTool)) return runSubagent(turn, serverTool, toolCallId, cleared.input);
    return (durable ? runDurably : executeTool)(turn, serverTool, {
      ...cleared,
      toolCallId,
      state: state.openFor(toolCallId),
      onLateOutcome(late) {
        if (!(durable && mustBeLeft())) void held.recordLateResult(record, toResult(late));
      },
    });
  }

  const outcome = await outcomeOf();
  if (!outcome) return;
  const wasCutOff = outcome.content === OUTCOME_UNKNOWN_RESULT || outcome.content === NOT_RUN_RESULT;
  if (wasCutOff && isRepeatable && mustBeLeft()) return;
  // The thread's next holder may yet run the tool again.
  if (wasCutOff && held.lease.loss) throw held.lease.loss;
  // What a durable tool has staged goes with its result.
  if (durableData)
    await held.commit({
      records: [answered(record, toResult(outcome)), ...closedWaitsOf(toolCallId, held.records)],
    });
  else await held.recordToolResult(toolCallId, toResult(outcome));
}
