import type { ToolContext } from "@b4run/sdk";
import { OUTCOME_UNKNOWN_RESULT } from "@b4run/toolloop/internal";
import { failure, type ServerTool, type ToolOutcome } from "../../tools/server-tool.ts";
import { type DurableData, durableDataOf } from "../../waits/inner.ts";
import { type Execution, executeTool } from "../execute-tool.ts";
import type { Turn } from "../turn.ts";
import { Entries } from "./entries.ts";
import { Journal, never } from "./journal.ts";
import { ask, callClient, type Scope, sleep, step, waitFor } from "./operations.ts";

const WENT_ON =
  "A durable tool went on after it was suspended, and was ignored. Beside a wait that it has awaited, put anything slow in a step.";

/** Runs a durable tool from its top, until it ends or only waits. Resolves to nothing if it waits. */
export async function runDurably(
  turn: Turn,
  serverTool: ServerTool,
  execution: Execution,
): Promise<ToolOutcome | undefined> {
  const { run, held, logger } = turn;
  const { toolCallId, input } = execution;
  const { tool, definition } = serverTool;
  const record = held.records.get(toolCallId);
  const { blockedOn = [], isSuspended = false } = durableDataOf(record) ?? {};
  const journal = new Journal(held, toolCallId, isSuspended);
  const wasCutOff = journal.past.some(({ kind, status }) => kind === "step" && status === "outstanding");
  if (!record || wasCutOff) return failure(OUTCOME_UNKNOWN_RESULT);

  const note = (data: DurableData): void => held.stage({ records: [{ ...record, data }] });
  const entries = new Entries(turn, toolCallId, journal.past);
  const ignore = (): Promise<never> => {
    if (journal.ending?.kind === "suspended")
      logger.error({ threadId: run.threadId, toolCallId, tool: definition.name }, WENT_ON);
    return never();
  };

  async function runTool(parsed: unknown, context: ToolContext): Promise<unknown> {
    try {
      return await tool.run(
        parsed,
        extend(context, { turn, journal, entries, signal: context.signal }, ignore),
      );
    } finally {
      if (journal.ending && journal.ending.kind !== "closed") await ignore();
      journal.close();
    }
  }

  note({ input, blockedOn, isSuspended: false });
  const wrapped = { ...serverTool, tool: { ...tool, run: runTool } };
  const outcome = await executeTool(turn, wrapped, { ...execution, halted: journal.halted });
  journal.close();
  if (outcome) return outcome;

  const halt = await journal.halted;
  if (halt.kind === "failed") throw halt.error;
  if (halt.kind === "aborted") return failure(OUTCOME_UNKNOWN_RESULT);
  note({ input, blockedOn: halt.blockedOn, isSuspended: true });
  return undefined;
}

/** What a replay did the first time is not done again: neither its progress nor its changes to the state. */
function extend(context: ToolContext, scope: Scope, ignore: () => Promise<never>): ToolContext {
  const { journal } = scope;
  const { progress, setState } = context;

  function start<Value>(operation: () => Promise<Value>): Promise<Value> {
    return journal.handOut(journal.ending ? ignore() : operation());
  }

  const own: Partial<ToolContext> = {
    step: (...args) => start(() => step(scope, ...args)),
    ask: (...args) => start(() => ask(scope, ...args)),
    callClient: (...args) => start(() => callClient(scope, ...args)),
    waitFor: (...args) => start(() => waitFor(scope, ...args)),
    sleep: (...args) => start(() => sleep(scope, ...args)),
    setState: (state: unknown) =>
      start(async () => (journal.isReplaying ? undefined : journal.during(() => setState(state)))),
    progress: (update) => (journal.isReplaying ? undefined : progress(update)),
  };
  return Object.assign(context, own);
}
