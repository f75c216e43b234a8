// The app's code around a tool. When it fails, the step's calls all get their results before the run ends.
import { isDeepStrictEqual } from "node:util";
import { type HookCall, type Principal, ToolError } from "@b4run/sdk";
import { type JsonObject, NOT_RUN_RESULT } from "@b4run/toolloop/internal";
import { B4Error } from "../errors.ts";
import { UNSCREENED_RESULT } from "../thread/fixed-results.ts";
import type { Returned } from "../tools/server-tool.ts";
import type { Turn } from "./turn.ts";

/** The input that a call runs with, or the error that the model gets instead. */
export type Clearance = { input: JsonObject; approver?: Principal } | { error: string };

/** Whether b4's rules let a call run with this input. */
type Judge = (input: JsonObject) => Promise<{ approver?: Principal } | { error: string }>;

/** The last check of a call: b4's rules, `beforeTool`, and the rules again if it changed the input. Never rejects. */
export async function clearCall(turn: Turn, call: HookCall, judge?: Judge): Promise<Clearance> {
  const { hooks, agenda, signal } = turn;
  const mustStop = (): boolean => agenda.failure !== undefined || signal.aborted;
  let { input } = call;
  try {
    if (mustStop()) return { error: NOT_RUN_RESULT };
    let verdict = (await judge?.(input)) ?? {};
    if (!("error" in verdict) && hooks?.beforeTool) {
      ({ input } = await hooks.beforeTool(structuredClone(call)));
      if (judge && !isDeepStrictEqual(input, call.input)) verdict = await judge(input);
    }
    if ("error" in verdict) return { error: verdict.error };
    return mustStop() ? { error: NOT_RUN_RESULT } : { input, ...verdict };
  } catch (error) {
    if (ToolError.is(error)) return { error: error.message };
    if (!signal.aborted) failRun(turn, call, error);
    return { error: NOT_RUN_RESULT };
  }
}

/** A result as `afterTool` leaves it. Never rejects: if the hook fails, a note stands in for the result. */
export async function screenResult(turn: Turn, call: HookCall, returned: Returned): Promise<Returned> {
  try {
    return (await turn.hooks?.afterTool?.({ ...structuredClone(call), ...returned })) ?? returned;
  } catch (error) {
    failRun(turn, call, error);
    return { output: UNSCREENED_RESULT, isError: true };
  }
}

/** A run logs one failure as it ends. This one may be a second, or come after that. */
function failRun({ run: { threadId }, agenda, logger }: Turn, { id, name }: HookCall, error: unknown): void {
  const failure = B4Error.from(error);
  agenda.failure ??= failure;
  if (failure.code !== "refused")
    logger.error({ threadId, toolCallId: id, tool: name, err: failure.cause }, "A check of a call failed");
}
