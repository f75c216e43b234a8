import type { ToolCallResult, ToolContext } from "@b4run/sdk";
import type { Grant } from "@b4run/sdk/storage";
import { z } from "zod";
import { deniedByUserResult } from "../thread/fixed-results.ts";
import { type AdmittedCall, textOf } from "../thread/messages.ts";
import type { Records } from "./records.ts";

const MAX_REASON_LENGTH = 2000;

/** A person's answer to an interrupt. */
export interface Resume {
  interruptId: string;
  status: "resolved" | "cancelled";
  payload?: unknown;
}

/** What clients are told that a payload looks like. */
export const APPROVAL_SCHEMA = {
  anyOf: [{ required: ["decision"] }, { required: ["approved"] }],
  properties: {
    approved: { type: "boolean" },
    decision: { enum: ["once", "always", "deny"], type: "string" },
    reason: { type: "string" },
  },
  type: "object",
};

const payloadSchema = z.object({
  decision: z.enum(["once", "always", "deny"]).optional(),
  approved: z.boolean().optional(),
  reason: z.string().nullish(),
});

/** A payload that is unreadable, or says two things, decides nothing. */
export function readDecision({
  interruptId: messageId,
  status,
  payload,
}: Resume): ToolCallResult | undefined {
  const { decision: chosen, approved, reason } = payloadSchema.safeParse(payload).data ?? {};
  const content = reason?.slice(0, MAX_REASON_LENGTH) ?? "";
  if (status === "cancelled") return { messageId, content, decision: "deny" };

  if (approved === undefined) return chosen && { messageId, content, decision: chosen };
  const decision = chosen ?? (approved ? "once" : "deny");
  return approved === (decision !== "deny") ? { messageId, content, decision } : undefined;
}

/** The model's error, if the call needs an approval and has anything but a recorded yes. */
export function denialOf({ approvalId }: AdmittedCall, records: Records): string | undefined {
  if (approvalId === undefined) return undefined;
  const { decision, content = "" } = records.get(approvalId)?.result ?? {};
  return decision === "once" || decision === "always" ? undefined : deniedByUserResult(textOf(content));
}

/** What "always" covers. */
export function grantFor(
  { principal, threadId, routeId }: Pick<ToolContext, "principal" | "threadId" | "routeId">,
  tool: string,
): Grant {
  return {
    holder: principal ? { kind: "principal", id: principal.id } : { kind: "thread", id: threadId },
    routeId,
    tool,
  };
}
