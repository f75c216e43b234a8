// Every call and approval has a record. It leaves `outstanding` once, by a conditional write.
import type { IssuedToolCall, ToolCallRecord, ToolCallResult } from "@b4run/sdk";
import type { StoredThread } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { carry } from "../thread/carried.ts";
import { ABANDONED_CLIENT_TOOL_RESULT } from "../thread/fixed-results.ts";
import { type StoredToolMessage, type StoredUserMessage, toToolMessage } from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { hasExpired } from "./wait.ts";

/** A late result's record is issued and then answered. One that has taken this long lost its writer. */
const LATE_WRITE_MS = 60_000;

/** The records that can still matter to a thread, by id. */
export type Records = ReadonlyMap<string, ToolCallRecord>;

type Issuer = Pick<IssuedToolCall, "threadId" | "runId" | "routeId">;
export type NewRecord = Omit<IssuedToolCall, keyof Issuer | "issuedAt">;

export async function loadRecords(
  stored: StoredThread,
  thread: Thread,
): Promise<Map<string, ToolCallRecord>> {
  const unsettled = await fromStorage(stored.unsettledRecords());
  const records = new Map(unsettled.map((record) => [record.toolCallId, record]));

  // A transcript restored from a backup can wait for a call whose record has since settled.
  const undecided = ({ approvalId = "" }: OpenCall): boolean =>
    records.get(approvalId)?.status === "outstanding";
  for (const id of thread.openCalls.flatMap((call) => (undecided(call) ? [] : [call.id, call.approvalId]))) {
    const record = id !== undefined && !records.has(id) && (await fromStorage(stored.findRecord(id)));
    if (record) records.set(id, record);
  }
  return records;
}

export function issued({ threadId, runId, routeId }: Issuer, record: NewRecord): ToolCallRecord {
  return { threadId, runId, routeId, ...record, issuedAt: Date.now(), status: "outstanding" };
}

export function answered(record: ToolCallRecord, result: ToolCallResult): ToolCallRecord {
  return { ...record, status: "answered", result };
}

/** A record that the transcript has taken over takes no answer, and can be pruned in time. */
export function settled(record: ToolCallRecord, now: number): ToolCallRecord {
  return { ...record, status: record.status === "outstanding" ? "voided" : record.status, settledAt: now };
}

export function takesAnswer(record: ToolCallRecord, now: number): boolean {
  return record.status === "outstanding" && !hasExpired(record, now);
}

/** Whether the transcript has no more need of this record. */
export function isSpent(record: ToolCallRecord, thread: Thread, now: number): boolean {
  const id = record.toolCallId;
  if (record.kind === "approval") return !thread.isLive(id);
  if (record.lateFor !== undefined) {
    const isBeingWritten = record.status === "outstanding" && now < record.issuedAt + LATE_WRITE_MS;
    return !thread.hasCalled(record.lateFor) || thread.hasCarried(id) || !(record.result || isBeingWritten);
  }
  if (thread.hasCalled(id)) return !thread.call(id) || thread.resultOf(id) !== undefined;
  // The call is missing from the transcript, so a client's answer to it must be carried first.
  const holdsAnswer = record.kind === "client" && record.status === "answered";
  return thread.hasCarried(id) || !(holdsAnswer || takesAnswer(record, now));
}

/** The results that records hold for these calls, as messages for the transcript. */
export function recordedResults(calls: readonly OpenCall[], records: Records): StoredToolMessage[] {
  return calls.flatMap(({ id }) => {
    const result = records.get(id)?.result;
    return result ? [toToolMessage(id, result)] : [];
  });
}

/** What closes a client call that got no answer in time. */
export function abandonedResult(
  { id: toolCallId, resultId }: OpenCall,
  id: string = resultId,
): StoredToolMessage {
  return { role: "tool", id, toolCallId, content: ABANDONED_CLIENT_TOOL_RESULT, abandoned: true };
}

/** The results of server calls that had been closed without them, until the model has been told. */
export function lateResults(thread: Thread, records: Records): StoredUserMessage[] {
  return [...records.values()].flatMap(({ toolCallId: id, lateFor, name, result }) => {
    if (lateFor === undefined || !result || !thread.hasCalled(lateFor) || thread.hasCarried(id)) return [];
    const ending = result.isError ? "failed" : "finished";
    const label = `The earlier call ${lateFor} to the tool ${JSON.stringify(name)}, whose outcome was unknown, has since ${ending}.`;
    return [carry(id, label, result)];
  });
}
