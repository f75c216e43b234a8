// Whether a server call may run, must be approved, or may not. docs/permissions.md gives the order.
import { checkPermission, type PermissionVerdict } from "@b4run/permissions";
import type { PermissionsConfig, Principal, RunContext, ToolCallResult } from "@b4run/sdk";
import { type JsonObject, NOT_RUN_RESULT, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { checkTimedOutResult, DENIED_RESULT } from "../thread/fixed-results.ts";
import type { Question } from "../waits/approvals.ts";
import { accepts, guards, messageFor, namesApprover, remembers } from "./approval-rule.ts";
import type { Rejection } from "./client-tool.ts";
import { groupOf } from "./select-tools.ts";
import { type CheckedTool, parseInput, type ServerTool } from "./server-tool.ts";
import { withinTime } from "./within-time.ts";

const DENIED: Rejection = { reason: "denied", error: DENIED_RESULT };
const WRONG_APPROVER: Rejection = {
  reason: "denied",
  error: "Error: whoever approved this call may not approve it with these arguments, so it did not run.",
};

export interface ServerRules {
  permissions: PermissionsConfig;
  /** The run's. */
  signal: AbortSignal;
  /** The limits on a tool's schema, which may be async, and on its own rule. */
  toolMs: number;
  hookMs: number;
  runContext(): RunContext;
  /** Whether an earlier "always" covers this tool. */
  isGranted(tool: string): Promise<boolean>;
  /** Someone of the run's tenant, as they are now. Undefined if they are gone, or the app has no `restore`. */
  findApprover(id: string): Promise<Principal | undefined>;
  onSchemaError(tool: string, error: unknown): void;
}

/** How far a call has come. */
export interface Standing {
  /** The yes that it got, if it waited for one. */
  decision?: ToolCallResult;
  /** It is a durable call that goes on after a wait. */
  hasBegun?: boolean;
}

/** Judges a call that the model has just made. With a `question`, it waits for a person. Rejects if the tool's own rule fails. */
export async function judgeCall(
  rules: ServerRules,
  serverTool: ServerTool,
  input: JsonObject,
): Promise<{ question?: Question } | Rejection> {
  if (verdictOn(rules, serverTool, false) === "deny") return DENIED;
  // Nobody is asked to approve a call that could not run.
  const parsed = await checkInput(rules, serverTool, input);
  if ("reason" in parsed) return parsed;

  const isGuarded = await guards(rules, serverTool, parsed.value);
  const verdict = verdictOn(rules, serverTool, isGuarded && !(await isGranted(rules, serverTool)));
  if (verdict === "deny") return DENIED;
  return verdict === "ask" ? questionOf(rules, serverTool, parsed.value) : {};
}

/**
 * Judges a call again just before it runs: the rules, and its input, may have changed since it was made. Every way
 * to a yes ends here, so this is where `by` has the last word.
 */
export async function judgeAgain(
  rules: ServerRules,
  serverTool: ServerTool,
  input: JsonObject,
  { decision, hasBegun }: Standing,
): Promise<{ approver?: Principal } | Rejection> {
  if (verdictOn(rules, serverTool, false) === "deny") return DENIED;
  const approver = decision && (await approverOf(rules, decision));
  // Its own steps may have changed what its rule would say.
  if (hasBegun) return { approver };
  const parsed = serverTool.tool.approval ? await checkInput(rules, serverTool, input) : { value: input };
  if ("reason" in parsed) return parsed;

  // The rule sees approved arguments too, so that an edit cannot take a call past what it refuses.
  const isGuarded = await guards(rules, serverTool, parsed.value);
  const needsApproval = isGuarded && !decision && !(await isGranted(rules, serverTool));
  if (verdictOn(rules, serverTool, needsApproval) !== "allow") return DENIED;
  if (!isGuarded || !namesApprover(serverTool)) return { approver };

  const { principal: requester } = rules.runContext();
  const isAccepted =
    approver && requester && (await accepts(rules, serverTool, { approver, requester, input: parsed.value }));
  return isAccepted ? { approver } : WRONG_APPROVER;
}

function verdictOn(rules: ServerRules, serverTool: ServerTool, needsApproval: boolean): PermissionVerdict {
  return checkPermission(rules.permissions, {
    key: "tool",
    name: serverTool.definition.name,
    group: groupOf(serverTool.server),
    needsApproval,
    namesApprover: namesApprover(serverTool),
  });
}

async function isGranted(rules: ServerRules, serverTool: ServerTool): Promise<boolean> {
  return remembers(serverTool) && rules.isGranted(serverTool.definition.name);
}

async function approverOf(
  rules: ServerRules,
  { answeredBy }: ToolCallResult,
): Promise<Principal | undefined> {
  return answeredBy === undefined ? rules.runContext().principal : rules.findApprover(answeredBy);
}

async function questionOf(
  rules: ServerRules,
  serverTool: ServerTool,
  input: unknown,
): Promise<{ question: Question } | Rejection> {
  let audience: Question["audience"] = "thread";
  if (namesApprover(serverTool)) {
    const { principal: requester } = rules.runContext();
    // The app's own code can run a turn as nobody, and the rule could judge no approver of that.
    if (!requester) return DENIED;
    const mayDecide = await accepts(rules, serverTool, { approver: requester, requester, input });
    audience = mayDecide ? "inbox-and-requester" : "inbox";
  }
  const message = await messageFor(rules, serverTool, input);
  const { timeoutMs } = serverTool.tool.approval ?? {};
  return { question: { audience, message, timeoutMs, remembers: remembers(serverTool) } };
}

export async function checkInput(
  rules: ServerRules,
  serverTool: CheckedTool,
  input: JsonObject,
): Promise<{ value: unknown } | Rejection> {
  const { toolMs, signal } = rules;
  const { timeoutMs = toolMs, approval } = serverTool.tool;
  // Each call of a cancelled step would otherwise wait out its own grace. No rule is called in such a step.
  if (signal.aborted) return { value: input };
  // A rule must not change what runs.
  const own = approval ? structuredClone(input) : input;
  const ending = await withinTime(timeoutMs, signal, () => parseInput(serverTool, own));
  if (ending.kind === "returned")
    return "error" in ending.value ? { reason: "invalid_arguments", ...ending.value } : ending.value;
  if (ending.kind === "abandoned") return { reason: "cancelled", error: NOT_RUN_RESULT };

  const { name } = serverTool.definition;
  if (ending.kind === "threw") {
    rules.onSchemaError(name, ending.error);
    return { reason: "schema_threw", error: TOOL_FAILED_RESULT };
  }
  rules.onSchemaError(name, new Error(`It took longer than ${timeoutMs} ms.`));
  return { reason: "schema_timed_out", error: checkTimedOutResult(timeoutMs) };
}
