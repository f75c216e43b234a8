// A tool's own `approval`: the app's code, called so that any failure is a no.
import type { Principal, RunContext } from "@b4run/sdk";
import { z } from "zod";
import { callApp } from "../app-code.ts";
import type { ServerTool } from "./server-tool.ts";

const MAX_MESSAGE_LENGTH = 2000;

const yesOrNo = z.boolean();
const words = z.string().min(1);

interface Bounds {
  hookMs: number;
  signal?: AbortSignal;
}

/** Whether the route's list or the tool's own rule wants this call approved. */
export async function guards(
  rules: Bounds & { runContext(): RunContext },
  serverTool: ServerTool,
  input: unknown,
): Promise<boolean> {
  const { needsApproval: isListed = false, tool } = serverTool;
  const { approval } = tool;
  if (!approval?.when) return isListed || approval !== undefined;
  const when = (): unknown => approval.when?.(input, rules.runContext());
  return (await callRule(rules, serverTool, "when", yesOrNo, when)) || isListed;
}

export function namesApprover({ tool }: ServerTool): boolean {
  return tool.approval?.by !== undefined;
}

/** Whether "always" is offered, and an earlier one counts. */
export function remembers({ tool: { approval } }: ServerTool): boolean {
  return !approval || (approval.remember === true && !approval.by);
}

/** Whether `by` lets this approver decide this call. */
export function accepts(
  bounds: Bounds,
  serverTool: ServerTool,
  question: { approver: Principal; requester: Principal; input: unknown },
): Promise<boolean> {
  return callRule(bounds, serverTool, "by", yesOrNo, () => serverTool.tool.approval?.by?.(question));
}

export async function messageFor(
  bounds: Bounds,
  serverTool: ServerTool,
  input: unknown,
): Promise<string | undefined> {
  const { approval } = serverTool.tool;
  if (!approval?.message) return undefined;
  const message = await callRule(bounds, serverTool, "message", words, () => approval.message?.(input));
  return message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
}

function callRule<Result>(
  { hookMs: limitMs, signal }: Bounds,
  { definition }: ServerTool,
  key: "when" | "by" | "message",
  returns: z.ZodType<Result>,
  work: () => unknown,
): Promise<Result> {
  return callApp({ name: `approval.${key} of the tool ${definition.name}`, returns, limitMs, signal }, work);
}
