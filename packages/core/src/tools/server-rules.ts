// Whether a server call may run, must be approved, or may not. docs/permissions.md gives the order.
import { checkPermission, type PermissionVerdict } from "@b4run/permissions";
import type { PermissionsConfig, RunContext } from "@b4run/sdk";
import { type JsonObject, NOT_RUN_RESULT, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { z } from "zod";
import { callApp } from "../app-code.ts";
import { checkTimedOutResult, DENIED_RESULT } from "../thread/fixed-results.ts";
import type { AdmittedCall } from "../thread/messages.ts";
import type { Rejection } from "./client-tool.ts";
import { parseInput, type ServerTool } from "./server-tool.ts";
import { withinTime } from "./within-time.ts";

const MAX_MESSAGE_LENGTH = 2000;
const DENIED: Rejection = { reason: "denied", error: DENIED_RESULT };

const yesOrNo = z.boolean();
const words = z.string().min(1);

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
  onSchemaError(tool: string, error: unknown): void;
}

/** With a `question`, the call waits for a person. */
type Permit = { question?: Pick<AdmittedCall, "approvalMessage" | "onceOnly"> };

/** Judges a call that the model has just made. Rejects if the tool's own rule fails. */
export async function judgeCall(
  rules: ServerRules,
  serverTool: ServerTool,
  input: JsonObject,
): Promise<Permit | Rejection> {
  if (verdictOn(rules, serverTool, false) === "deny") return DENIED;
  // Nobody is asked to approve a call that could not run.
  const parsed = await checkInput(rules, serverTool, input);
  if ("reason" in parsed) return parsed;

  const isGuarded = await guards(rules, serverTool, parsed.value);
  const verdict = verdictOn(rules, serverTool, isGuarded && !(await isGranted(rules, serverTool)));
  if (verdict === "deny") return DENIED;
  return verdict === "ask" ? { question: await questionOf(rules, serverTool, parsed.value) } : {};
}

/** Judges a call again just before it runs: the rules, and its input, may have changed since it was made. */
export async function judgeAgain(
  rules: ServerRules,
  serverTool: ServerTool,
  input: JsonObject,
  { isApproved }: { isApproved: boolean },
): Promise<Rejection | undefined> {
  if (verdictOn(rules, serverTool, false) === "deny") return DENIED;
  const parsed = serverTool.tool.approval ? await checkInput(rules, serverTool, input) : { value: input };
  if ("reason" in parsed) return parsed;

  // The rule sees approved arguments too, so that an edit cannot take a call past what it refuses.
  const isGuarded = await guards(rules, serverTool, parsed.value);
  const needsApproval = isGuarded && !isApproved && !(await isGranted(rules, serverTool));
  return verdictOn(rules, serverTool, needsApproval) === "allow" ? undefined : DENIED;
}

function verdictOn(
  rules: ServerRules,
  { definition }: ServerTool,
  needsApproval: boolean,
): PermissionVerdict {
  return checkPermission(rules.permissions, { key: "tool", name: definition.name, needsApproval });
}

/** Whether the route's list or the tool's own rule wants this call approved. */
async function guards(rules: ServerRules, serverTool: ServerTool, input: unknown): Promise<boolean> {
  const { needsApproval: isListed = false, tool } = serverTool;
  const { approval } = tool;
  if (!approval?.when) return isListed || approval !== undefined;
  const when = (): unknown => approval.when?.(input, rules.runContext());
  return (await callRule(rules, serverTool, "when", yesOrNo, when)) || isListed;
}

function remembers({ tool: { approval } }: ServerTool): boolean {
  return !approval || approval.remember === true;
}

async function isGranted(rules: ServerRules, serverTool: ServerTool): Promise<boolean> {
  return remembers(serverTool) && rules.isGranted(serverTool.definition.name);
}

async function questionOf(
  rules: ServerRules,
  serverTool: ServerTool,
  input: unknown,
): Promise<Permit["question"]> {
  const { approval } = serverTool.tool;
  const message =
    approval?.message &&
    (await callRule(rules, serverTool, "message", words, () => approval.message?.(input)));
  return {
    ...(message && { approvalMessage: message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed() }),
    ...(!remembers(serverTool) && { onceOnly: true }),
  };
}

function callRule<Result>(
  { hookMs: limitMs, signal }: ServerRules,
  { definition }: ServerTool,
  key: "when" | "message",
  returns: z.ZodType<Result>,
  work: () => unknown,
): Promise<Result> {
  return callApp({ name: `approval.${key} of the tool ${definition.name}`, returns, limitMs, signal }, work);
}

async function checkInput(
  rules: ServerRules,
  serverTool: ServerTool,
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
