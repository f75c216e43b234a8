// An approval is seen outside its thread too: in an inbox, and by the app's hooks. Its record has all that they show.
import type { HookEvents } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";

const dataSchema = z.object({
  input: z.custom<JsonObject>(isJsonObject),
  message: z.string(),
  requesterId: z.string().optional(),
  tenantId: z.string().optional(),
  /** The app had `onApproval` or `onDecision` when the call was made. */
  isWatched: z.boolean(),
});

export type ApprovalData = z.infer<typeof dataSchema>;

export type ListedApproval = HookEvents["onApproval"];

/** What the approvals of a tenant's `by` rules are found by. */
export function inboxLookup(tenantId: string | undefined): string {
  return `inbox:${tenantId ?? ""}`;
}

/** Undefined for any other record, and for an approval that is known only within its thread. */
export function readApproval({ kind, data }: StoredRecord): ApprovalData | undefined {
  return (kind === "approval" || kind === "review") && data ? dataSchema.parse(data) : undefined;
}

export function listedApproval(
  { toolCallId: id, threadId, name: tool }: StoredRecord,
  { input, message, requesterId }: ApprovalData,
): ListedApproval {
  return { id, threadId, tool, input, message, requesterId };
}
