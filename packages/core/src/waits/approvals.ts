import type { Principal, RunContext, ToolCallResult } from "@b4run/sdk";
import type { Grant, GrantHolder, StoredRecord } from "@b4run/sdk/storage";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { deniedByUserResult } from "../thread/fixed-results.ts";
import { type AdmittedCall, textOf } from "../thread/messages.ts";
import { type ApprovalData, inboxLookup } from "./approval-record.ts";
import { innerId, isInnerId } from "./inner.ts";
import type { NewRecord, Records } from "./records.ts";

const MAX_REASON_LENGTH = 2000;

const UNDECIDED_RESULT = "Error: nobody approved this call in time, so it did not run.";

/** What a tool's rules ask about one call. */
export interface Question {
  /** Who is asked: whoever may update the thread, or those whom the tool's `by` accepts. */
  audience: "thread" | "inbox" | "inbox-and-requester";
  message: string | undefined;
  timeoutMs: number | undefined;
  remembers: boolean;
}

/** A person's answer to an interrupt. */
export interface Resume {
  interruptId: string;
  status: "resolved" | "cancelled";
  payload?: unknown;
}

/** What clients are told that a payload looks like. */
const APPROVAL_SCHEMA = {
  additionalProperties: false,
  anyOf: [{ required: ["decision"] }, { required: ["approved"] }],
  properties: {
    approved: { type: "boolean" },
    decision: { enum: ["once", "always", "deny"], type: "string" },
    editedArgs: {
      description: "All of the arguments to run the tool with, in place of the model's.",
      type: "object",
    },
    reason: { type: "string" },
  },
  type: "object",
};

const ONCE_ONLY_SCHEMA = {
  ...APPROVAL_SCHEMA,
  properties: { ...APPROVAL_SCHEMA.properties, decision: { enum: ["once", "deny"], type: "string" } },
};

/** What a person is asked about a call. */
export function questionFor({ publicName, approvalMessage, onceOnly }: AdmittedCall): {
  message: string;
  responseSchema: JsonObject;
} {
  return {
    message: approvalMessage ?? `Allow the tool "${publicName}" to run?`,
    responseSchema: onceOnly ? ONCE_ONLY_SCHEMA : APPROVAL_SCHEMA,
  };
}

/** Puts a call behind an approval. Where the requester has no say, that is a `review`: a wait for the world. */
export function withApproval(
  admitted: AdmittedCall,
  { audience, message, timeoutMs, remembers }: Question,
  facts: Omit<ApprovalData, "message">,
): { call: AdmittedCall; record: NewRecord } {
  const unique = crypto.randomUUID();
  // Clients resend decisions, and one inside a subagent must be known for that when its record is gone.
  const approvalId = isInnerId(admitted.id) ? innerId(admitted.id, unique) : `approval_${unique}`;
  const call: AdmittedCall = {
    ...admitted,
    ...(message && { approvalMessage: message }),
    ...(!remembers && { onceOnly: true }),
    approvalId,
  };
  const kind = audience === "inbox" ? "review" : "approval";
  const record = { toolCallId: approvalId, kind, name: call.name } as const;
  if (audience === "thread" && timeoutMs === undefined && !facts.isWatched) return { call, record };

  const beyondThread = {
    parentId: call.id,
    data: { ...facts, message: questionFor(call).message } satisfies ApprovalData,
    ...(audience !== "thread" && { lookup: inboxLookup(facts.tenantId) }),
    ...(timeoutMs !== undefined && { expiresAt: Date.now() + timeoutMs }),
  };
  return { call, record: { ...record, ...beyondThread } };
}

const verdictSchema = z.object({
  decision: z.enum(["once", "always", "deny"]).optional(),
  approved: z.boolean().optional(),
  reason: z.string().nullish(),
});

/** Any other key, such as `args`, may be a condition that its sender relies on. */
const consentSchema = z.strictObject({
  ...verdictSchema.shape,
  editedArgs: z.custom<JsonObject>(isJsonObject).nullish(),
});

/** A payload that is unreadable, or says two things, decides nothing. A yes counts only if all of it is understood. */
export function readDecision(
  { interruptId: messageId, status, payload }: Resume,
  { onceOnly }: Pick<AdmittedCall, "onceOnly"> = {},
): ToolCallResult | undefined {
  const { decision: chosen, approved, reason } = verdictSchema.safeParse(payload).data ?? {};
  const content = reason?.slice(0, MAX_REASON_LENGTH) ?? "";
  if (status === "cancelled") return { messageId, content, decision: "deny" };

  const decision = approved === undefined ? chosen : (chosen ?? (approved ? "once" : "deny"));
  if (decision === undefined || approved === (decision === "deny")) return undefined;
  if (decision === "deny") return { messageId, content, decision };

  const { data: consent } = consentSchema.safeParse(payload);
  if (!consent) return undefined;
  const { editedArgs } = consent;
  // Whoever corrects the model's arguments has not agreed to whatever it sends next.
  if (editedArgs) return { messageId, content, decision: "once", editedArgs };
  return { messageId, content, decision: onceOnly ? "once" : decision };
}

/** What an approval is answered with once `approval.timeoutMs` has passed. */
export function timedOutDecision({ toolCallId: messageId }: StoredRecord): ToolCallResult {
  return { messageId, content: "", decision: "deny", timedOut: true };
}

/** The model's error, if the call needs an approval and has anything but a recorded yes. */
export function denialOf({ approvalId }: AdmittedCall, records: Records): string | undefined {
  if (approvalId === undefined) return undefined;
  const { kind, result } = records.get(approvalId) ?? {};
  const { decision, content = "", timedOut } = result ?? {};
  if (decision === "once" || decision === "always") return undefined;
  if (timedOut) return UNDECIDED_RESULT;
  const reason = textOf(content);
  if (kind !== "review" || !reason.trim()) return deniedByUserResult(reason);
  return `${deniedByUserResult("")} The approver's reason: ${reason}`;
}

export function holderFor({ id }: Principal, tenantId: string | undefined): GrantHolder {
  return { kind: "principal", id, tenantId };
}

/** What "always" covers. */
export function grantFor(
  {
    principal,
    tenantId,
    threadId,
    routeId,
  }: Pick<RunContext, "principal" | "tenantId" | "threadId" | "routeId">,
  tool: string,
): Grant {
  const holder: GrantHolder = principal ? holderFor(principal, tenantId) : { kind: "thread", id: threadId };
  return { holder, routeId, tool };
}
