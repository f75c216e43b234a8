import type { DurableContext, Principal, ToolContext } from "@b4run/sdk";
import { type JsonObject, OUTCOME_UNKNOWN_RESULT, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { askerAttributes, inSpan, markFailed } from "../telemetry.ts";
import { timedOutResult } from "../thread/fixed-results.ts";
import { failure, invokeTool, type ServerTool, type ToolOutcome } from "../tools/server-tool.ts";
import { withinTime } from "../tools/within-time.ts";
import { openProgress } from "./progress.ts";
import { contextOf } from "./run-context.ts";
import type { StepState } from "./step-state.ts";
import { screenResult } from "./tool-hooks.ts";
import type { Turn } from "./turn.ts";

export interface Execution {
  toolCallId: string;
  input: JsonObject;
  approver?: Principal;
  state: ReturnType<StepState["openFor"]>;
  /** The tool ended after its call had been given up. */
  onLateOutcome: (outcome: ToolOutcome) => void;
  /** A durable tool has stopped short of its end. The call then has no outcome. */
  halted?: Promise<unknown>;
}

const refuse = (name: string) => (): never => {
  throw new Error(`A tool called ${name}, which only a durable tool may do. Add \`durable: true\` to it.`);
};

const NOT_DURABLE: DurableContext = {
  step: refuse("step"),
  ask: refuse("ask"),
  callClient: refuse("callClient"),
  waitFor: refuse("waitFor"),
  sleep: refuse("sleep"),
};

/** Gives one call an outcome in bounded time, whatever the tool does. */
export function executeTool(
  turn: Turn,
  serverTool: ServerTool,
  execution: Execution,
): Promise<ToolOutcome | undefined> {
  const { name } = serverTool.definition;
  const attributes = {
    "gen_ai.tool.name": name,
    "gen_ai.tool.call.id": execution.toolCallId,
    "gen_ai.tool.type": "function",
    ...askerAttributes(turn.run),
  };
  return inSpan({ name: "execute_tool", subject: name, attributes }, async (span) => {
    const progress = openProgress(turn, execution.toolCallId);
    const outcome = await execute(turn, serverTool, execution, progress.report).finally(progress.close);
    if (outcome?.isError) markFailed(span, "tool_error");
    return outcome;
  });
}

async function execute(
  turn: Turn,
  serverTool: ServerTool,
  execution: Execution,
  progress: ToolContext["progress"],
): Promise<ToolOutcome | undefined> {
  const { run, limits, logger } = turn;
  const { timeoutMs = limits.toolMs } = serverTool.tool;
  const fields = {
    threadId: run.threadId,
    toolCallId: execution.toolCallId,
    tool: serverTool.definition.name,
  };
  const call = { id: fields.toolCallId, name: fields.tool, input: execution.input };
  let beforeFilter: ToolOutcome | undefined;
  let isGivenUp = false;

  async function invoke(signal: AbortSignal): Promise<ToolOutcome> {
    const outcome = await invokeTool(
      serverTool,
      structuredClone(execution.input),
      contextFor({ ...turn, signal }, execution, progress),
      {
        logger,
        maxBytes: limits.serverResultBytes,
        screen: turn.hooks?.afterTool && ((returned) => screenResult(turn, call, returned)),
        onFilter: (withheld) => (beforeFilter = withheld),
      },
    );
    if (isGivenUp) execution.onLateOutcome(outcome);
    return outcome;
  }

  const halted = execution.halted?.then(() => undefined);
  const ending = await withinTime(timeoutMs, turn.signal, (signal) =>
    halted ? Promise.race([invoke(signal), halted]) : invoke(signal),
  );
  if (ending.kind === "returned") return ending.value;
  if (ending.kind === "timed-out") logger.warn({ ...fields, timeoutMs }, "A tool timed out");
  // Only its `clientOutput` hangs.
  if (beforeFilter) return beforeFilter;

  isGivenUp = true;
  if (ending.kind === "timed-out") return failure(timedOutResult(timeoutMs));
  if (ending.kind === "abandoned" || turn.signal.aborted) return failure(OUTCOME_UNKNOWN_RESULT);
  logger.error({ ...fields, err: ending.error }, "A tool threw");
  return failure(TOOL_FAILED_RESULT);
}

function contextFor(
  turn: Turn,
  { toolCallId, state, approver }: Execution,
  progress: ToolContext["progress"],
): ToolContext {
  const own = { toolCallId, approver, progress, setState: state.write };
  // A spread would call the getters, and each makes a copy.
  return Object.assign(contextOf(turn, state.read), NOT_DURABLE, own);
}
