import type { ToolContext } from "@b4run/sdk";
import {
  executeCall,
  NOT_RUN_RESULT,
  OUTCOME_UNKNOWN_RESULT,
  parseArguments,
  TOOL_FAILED_RESULT,
} from "@b4run/toolloop/internal";
import { inSpan, markFailed } from "../telemetry.ts";
import { toJsonState } from "../thread/state.ts";
import type { OpenCall } from "../thread/thread.ts";
import { invokeTool, type ServerTool, type ToolOutcome } from "../tools/server-tool.ts";
import { denialOf } from "../waits/approvals.ts";
import { issued } from "../waits/records.ts";
import type { Turn } from "./turn.ts";

/** Less than the time that the thread's next request waits for the lease. */
const CANCEL_GRACE_MS = 1000;

/**
 * Runs server calls side by side. A call's record is committed before its tool starts and answered when it
 * ends, so after a crash it tells a call that finished from one that was running and one that never began.
 * A call that was denied, or cannot be repeated, gets an error as its result instead.
 */
export async function runTools(turn: Turn, calls: readonly OpenCall[]): Promise<void> {
  const { run, held, toolbox } = turn;
  const wereRunning = new Set(calls.filter(({ id }) => held.records.has(id)));
  const starting = calls.filter((call) => !wereRunning.has(call));
  await held.commit({
    records: starting.map(({ id, name }) => issued(run, { toolCallId: id, kind: "server", name })),
  });

  async function outcomeOf(call: OpenCall): Promise<ToolOutcome> {
    const serverTool = toolbox.serverTool(call.name);
    const denial = denialOf(call, held.records);
    if (denial !== undefined) return failure(denial);
    if (wereRunning.has(call) && !serverTool?.tool.idempotent) return failure(OUTCOME_UNKNOWN_RESULT);
    return serverTool ? inToolSpan(call, () => execute(turn, serverTool, call)) : failure(NOT_RUN_RESULT);
  }

  await Promise.all(
    calls.map(async (call) => {
      const outcome = await outcomeOf(call);
      // The thread's next holder may yet run the tool again.
      if (outcome.content === OUTCOME_UNKNOWN_RESULT) held.lease.lost.throwIfAborted();
      await held.recordToolResult(call.id, { messageId: call.resultId, ...outcome });
    }),
  );
}

function inToolSpan({ id, name }: OpenCall, work: () => Promise<ToolOutcome>): Promise<ToolOutcome> {
  const attributes = { "gen_ai.tool.name": name, "gen_ai.tool.call.id": id, "gen_ai.tool.type": "function" };
  return inSpan({ name: "execute_tool", subject: name, attributes }, async (span) => {
    const outcome = await work();
    if (outcome.isError) markFailed(span, "tool_error");
    return outcome;
  });
}

async function execute(turn: Turn, serverTool: ServerTool, call: OpenCall): Promise<ToolOutcome> {
  const { run, signal, logger } = turn;
  const execution = await executeCall(
    ({ input }) => abandonAfterGrace(invokeTool(serverTool, input, contextFor(turn, call), logger), signal),
    { ...call, input: parseArguments(call.arguments) ?? {} },
    signal,
  );

  if (execution.kind === "returned") return execution.result;
  if (execution.kind === "canceled")
    return failure(execution.started ? OUTCOME_UNKNOWN_RESULT : NOT_RUN_RESULT);
  logger.error(
    { threadId: run.threadId, toolCallId: call.id, tool: call.name, err: execution.error },
    "A tool threw",
  );
  return failure(TOOL_FAILED_RESULT);
}

function contextFor({ run, held, signal, emit }: Turn, call: OpenCall): ToolContext {
  const { threadId, runId, routeId, principal } = run;
  return {
    threadId,
    runId,
    routeId,
    principal,
    params: { ...run.params },
    toolCallId: call.id,
    signal,
    get state() {
      return structuredClone(held.thread.state);
    },
    async setState(value) {
      const state = toJsonState(value);
      await held.commit({ state });
      emit({ type: "state-set", state });
    },
  };
}

/** A tool that ignores its signal must not hold the thread. */
async function abandonAfterGrace<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const { promise: abandoned, reject } = Promise.withResolvers<never>();
  let timer: NodeJS.Timeout | undefined;
  const startGrace = (): void => void (timer = setTimeout(reject, CANCEL_GRACE_MS, signal.reason));
  signal.addEventListener("abort", startGrace);
  try {
    return await Promise.race([work, abandoned]);
  } finally {
    signal.removeEventListener("abort", startGrace);
    clearTimeout(timer);
  }
}

function failure(content: string): ToolOutcome {
  return { content, isError: true };
}
