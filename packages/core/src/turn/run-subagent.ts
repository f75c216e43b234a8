// A subagent is a durable call whose body is a turn. Its transcript says how far it has come, so nothing is replayed.
import type { StoredRecord } from "@b4run/sdk/storage";
import { type JsonObject, OUTCOME_UNKNOWN_RESULT, type Progress } from "@b4run/toolloop/internal";
import { B4Error, type ErrorCode } from "../errors.ts";
import { askerAttributes, inSpan, markFailed } from "../telemetry.ts";
import { subagentFailedResult, unreadableResult } from "../thread/fixed-results.ts";
import type { Thread } from "../thread/thread.ts";
import { failure, parseInput, type ToolOutcome, toText } from "../tools/server-tool.ts";
import { type SubagentTool, taskSchema } from "../tools/subagent-tool.ts";
import { NotJsonError } from "../tools/to-json.ts";
import { type DurableData, durableDataOf, isInnerId } from "../waits/inner.ts";
import type { Records } from "../waits/records.ts";
import { runTurn } from "./run-turn.ts";
import { SubagentThread } from "./subagent-thread.ts";
import { screenResult } from "./tool-hooks.ts";
import type { Engine, Outcome, Turn } from "./turn.ts";

/** These cost the call, and its caller goes on. Any other is the app's refusal or fault, and ends the run too. */
const OWN_FAILURES: ReadonlySet<ErrorCode> = new Set([
  "model_error",
  "max_iterations",
  "malformed_tool_input",
  "invalid_output",
]);

/** Below one call of the thread's own model. Each can start many at once, so a limit on depth is not enough. */
const MAX_INNER_SUBAGENTS = 200;
const TOO_MANY_RESULT = `Error: this task has had ${MAX_INNER_SUBAGENTS} subagents already, so no more are started.`;

/** Takes the subagent's turn as far as it goes. Resolves to nothing if that is not its end. */
export async function runSubagent(
  outer: Turn,
  tool: SubagentTool,
  toolCallId: string,
  input: JsonObject,
): Promise<ToolOutcome | undefined> {
  const record = outer.held.records.get(toolCallId);
  if (!record) return failure(OUTCOME_UNKNOWN_RESULT);
  // An approver or a hook may have changed it.
  const parsed = await parseInput(tool, input);
  if ("error" in parsed) return failure(parsed.error);
  const { task } = taskSchema.parse(parsed.value);

  if (isOneTooMany(outer.held.thread, record)) return failure(TOO_MANY_RESULT);

  const note = (data: DurableData): void => outer.held.stage({ records: [{ ...record, data }] });
  note({ input, blockedOn: durableDataOf(record)?.blockedOn ?? [], isSuspended: false });
  const { turn, engine } = openTurn(outer, tool, record);
  const outcome = await traced(turn, () => takeSteps(turn, engine, `${toolCallId}-task`, task));
  const { thread } = turn.held;
  const call = { id: toolCallId, name: record.name, input };

  if (outcome.kind === "cancelled") return failure(OUTCOME_UNKNOWN_RESULT);
  if (outcome.kind === "failed") return endInFailure(outer, thread, toolCallId, outcome.error);
  if (outcome.waits.length > 0) {
    note({ input, blockedOn: outcome.waits.map((it) => it.record.toolCallId), isSuspended: true });
    return undefined;
  }
  const { content: text = "", output: value = text } = thread.lastReply ?? {};
  const returned = { output: structuredClone(value), isError: false };
  const { output, isError } = await screenResult(outer, call, returned);
  try {
    const content = toText(output, outer.limits.serverResultBytes) ?? "";
    return isError ? failure(content) : { content };
  } catch (error) {
    if (!(error instanceof NotJsonError)) throw error;
    return failure(unreadableResult(error.message));
  }
}

function isOneTooMany({ subagents }: Thread, { toolCallId, parentId }: StoredRecord): boolean {
  if (parentId === undefined || subagents.begunBy(toolCallId)) return false;
  return subagents.all.filter((it) => isInnerId(it.toolCallId, parentId)).length >= MAX_INNER_SUBAGENTS;
}

/** It shares the run's quotas, usage, signal and failure. Its steps, tools and hooks are its own route's. */
function openTurn(outer: Turn, tool: SubagentTool, record: StoredRecord): { turn: Turn; engine: Engine } {
  const { toolCallId, name, within } = record;
  const subagent = { toolCallId, name, ...(within && { parentId: within.callId }) };
  const held = new SubagentThread(outer.held, subagent, record);
  const { engine, ...own } = outer.equipSubagent(tool.subagent, held);
  const emit: Turn["emit"] = (event) =>
    outer.emit(event.type === "subagent" ? event : { type: "subagent", subagent, event });
  outer.emit({ type: "subagent", subagent });

  const agenda = {
    get failure() {
      return outer.agenda.failure;
    },
    set failure(error) {
      outer.agenda.failure = error;
    },
  };
  const spent = {
    progress: progressOf(held.thread, held.records),
    get usage() {
      return outer.spent.usage;
    },
    set usage(usage) {
      outer.spent.usage = usage;
    },
  };
  return { turn: { ...outer, ...own, held, agenda, spent, emit }, engine };
}

/** `maxIterations` bounds the whole call. Counted by run, a model that keeps calling a tool that sleeps would never stop. */
function progressOf({ messages }: Thread, records: Records): Progress {
  const steps = messages.flatMap((it) => (it.role === "assistant" && it.toolCalls ? [it.toolCalls] : []));
  const malformed = steps.filter((calls) =>
    calls.some(({ id }) => records.get(id)?.failure?.reason === "malformed"),
  );
  return { iterations: steps.length, malformedSteps: malformed.length };
}

async function takeSteps(turn: Turn, engine: Engine, id: string, task: string): Promise<Outcome> {
  const { run, held, hooks, signal } = turn;
  try {
    if (held.thread.messages.length === 0) {
      const { content = task } = (await hooks?.onMessage?.({ id, content: task })) ?? {};
      held.stage({ messages: [{ role: "user", id, content }] });
    }
  } catch (error) {
    return signal.aborted ? { kind: "cancelled" } : { kind: "failed", error: B4Error.from(error) };
  }
  const steps = (): Promise<Outcome> => runTurn(turn, engine);
  return engine.around?.(run, steps) ?? steps();
}

function traced({ run }: Turn, work: () => Promise<Outcome>): Promise<Outcome> {
  const attributes = { "gen_ai.agent.name": run.routeId, ...askerAttributes(run) };
  return inSpan({ name: "invoke_agent", subject: run.routeId, attributes }, async (span) => {
    const outcome = await work();
    if (outcome.kind === "failed") markFailed(span, outcome.error.code);
    return outcome;
  });
}

/** A subagent with calls still open is left as it stands, since a later run can go on with them. */
function endInFailure(
  { run: { threadId }, held, agenda, logger }: Turn,
  { openCalls }: Thread,
  toolCallId: string,
  error: B4Error,
): ToolOutcome | undefined {
  if (held.lease.loss || error.code === "storage_unavailable") throw error;
  if (OWN_FAILURES.has(error.code) && openCalls.length === 0)
    logger.error({ threadId, toolCallId, code: error.code, err: error.cause }, "A subagent failed");
  else agenda.failure ??= error;
  return openCalls.length === 0 ? failure(subagentFailedResult(error.code)) : undefined;
}
