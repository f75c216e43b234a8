// The calls of `onApproval` and `onDecision` that are owed. Each is a wake-up, committed with the change that it tells of.
import type { HookEvents, ToolCallResult } from "@b4run/sdk";
import type { RecordWrite, WakeUp, StoredRecord } from "@b4run/sdk/storage";
import { textOf } from "../thread/messages.ts";
import { listedApproval, readApproval } from "./approval-record.ts";

/** It stands alone, since its record may be pruned before a failing hook recovers. */
export interface Notice extends Pick<StoredRecord, "runId" | "routeId"> {
  approval: HookEvents["onApproval"];
  /** Without it, the approval has only been raised. */
  result?: ToolCallResult;
}

export function noticesOf(writes: readonly RecordWrite[]): WakeUp[] {
  return writes.flatMap(({ record, was }) => [
    ...(was === "absent" ? noticeOf(record) : []),
    ...(was !== "answered" && record.result ? noticeOf(record, record.result) : []),
  ]);
}

export function noticeOf(record: StoredRecord, result?: ToolCallResult): WakeUp[] {
  const data = readApproval(record);
  if (!data?.isWatched) return [];
  const { toolCallId, runId } = record;
  const { routeId } = record.within ?? record;
  const notice: Notice = { runId, routeId, approval: listedApproval(record, data), result };
  return [
    {
      key: `notify:${toolCallId}:${result ? "decided" : "raised"}`,
      dueAt: Date.now(),
      needsThread: false,
      body: JSON.stringify(notice),
      principalId: data.requesterId,
      tenantId: data.tenantId,
    },
  ];
}

export function decisionEvent(
  approval: Notice["approval"],
  { decision = "deny", content, editedArgs, answeredBy, timedOut }: ToolCallResult,
): HookEvents["onDecision"] {
  return {
    ...approval,
    decision,
    reason: textOf(content) || undefined,
    approverId: timedOut ? undefined : (answeredBy ?? approval.requesterId),
    editedArgs,
    timedOut: timedOut === true,
  };
}
