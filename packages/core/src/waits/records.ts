// Every call and approval has a record. It leaves `outstanding` once, by a conditional write.
import type { ToolCallResult } from "@b4run/sdk";
import type { IssuedRecord, StoredRecord, StoredThread } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { carry } from "../thread/carried.ts";
import { ABANDONED_CLIENT_TOOL_RESULT } from "../thread/fixed-results.ts";
import { type StoredToolMessage, type StoredUserMessage, toToolMessage } from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { clientCallOf, durableDataOf, innerRecordsOf } from "./inner.ts";
import { hasExpired } from "./wait.ts";

/** A late result's record is issued and then answered. One that has taken this long lost its writer. */
const LATE_WRITE_MS = 60_000;

/** The records that can still matter to a thread, by id. */
export type Records = ReadonlyMap<string, StoredRecord>;

type Issuer = Pick<IssuedRecord, "threadId" | "runId" | "routeId">;
export type NewRecord = Omit<IssuedRecord, keyof Issuer | "issuedAt">;

export async function loadRecords(stored: StoredThread, thread: Thread): Promise<Map<string, StoredRecord>> {
  const unsettled = await fromStorage(stored.unsettledRecords());
  const records = new Map(unsettled.map((record) => [record.toolCallId, record]));

  // A transcript restored from a backup can wait for a call whose record has since settled.
  const undecided = ({ approvalId = "" }: OpenCall): boolean =>
    records.get(approvalId)?.status === "outstanding";
  for (const id of thread.liveCalls.flatMap((call) => (undecided(call) ? [] : [call.id, call.approvalId]))) {
    const record = id !== undefined && !records.has(id) && (await fromStorage(stored.findRecord(id)));
    if (record) records.set(id, record);
  }
  return records;
}

export function issued({ threadId, runId, routeId }: Issuer, record: NewRecord): StoredRecord {
  return { threadId, runId, routeId, ...record, issuedAt: Date.now(), status: "outstanding" };
}

export function answered(record: StoredRecord, result: ToolCallResult): StoredRecord {
  return { ...record, status: "answered", result };
}

/** A record that the transcript has taken over takes no answer, and can be pruned in time. */
export function settled(record: StoredRecord, now: number): StoredRecord {
  return { ...record, status: record.status === "outstanding" ? "voided" : record.status, settledAt: now };
}

export function takesAnswer(record: StoredRecord, now: number): boolean {
  return record.status === "outstanding" && !hasExpired(record, now);
}

/** Whether the transcript has no more need of this record. */
export function isSpent(record: StoredRecord, thread: Thread, now: number): boolean {
  const id = record.toolCallId;
  if (thread.isLive(record.parentId ?? id)) return false;
  if (record.kind === "approval" || record.kind === "input" || record.parentId !== undefined) return true;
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
  return calls.flatMap((call) => {
    const result = records.get(call.id)?.result;
    return result ? [withWaits(call, toToolMessage(call.id, result), records)] : [];
  });
}

/** What clients still need to know of a call's waits when its records are gone. */
export function withWaits(call: OpenCall, result: StoredToolMessage, records: Records): StoredToolMessage {
  const inner = durableDataOf(records.get(call.id)) ? innerRecordsOf(call.id, records) : [];
  const hasWaited =
    records.get(call.approvalId ?? "")?.kind === "review" ||
    inner.some(({ kind }) => kind === "signal" || kind === "timer" || kind === "review");
  const clientCalls = inner
    .filter(({ kind }) => kind === "client")
    .map((record) => ({ ...clientCallOf(record), result: innerResult(record) }));
  return { ...result, ...(hasWaited && { hasWaited }), ...(clientCalls.length > 0 && { clientCalls }) };
}

function innerResult({ toolCallId: id, result }: StoredRecord): StoredToolMessage {
  return result ? toToolMessage(id, result) : abandonedResult({ id, resultId: `${id}-result` });
}

/** What closes a client call that got no answer in time. */
export function abandonedResult(
  { id: toolCallId, resultId }: Pick<OpenCall, "id" | "resultId">,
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
