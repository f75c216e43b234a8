// A call as its operator sees it. It names a durable tool's steps and waits, and holds no value or token of theirs.
import type { ToolCallResult } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import type { StoredCall } from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { denialOf } from "../waits/approvals.ts";
import { innerRecordsOf, isInnerId, questionOf } from "../waits/inner.ts";
import type { Records } from "../waits/records.ts";
import { type CallWait, hasExpired, type Wait, waitsOfCall } from "../waits/wait.ts";

type CallState =
  | `awaiting_${Wait["kind"]}`
  | "expired"
  | "not_started"
  | "started"
  | "answered"
  | "abandoned"
  | "denied"
  | "failed";

export interface WaitReport {
  kind: Wait["kind"];
  toolCallId: string;
  /** The durable tool that waits, unless the wait is for the call as a whole. */
  inTool: string | undefined;
  /** The tool that is to be approved or that the page is to run, or else the wait's own name. */
  name: string;
  question: string | undefined;
  /** When a timer is due, or any other wait times out. */
  expiresAt: number | undefined;
}

export interface CallReport extends Partial<NonNullable<StoredRecord["failure"]>> {
  toolCallId: string;
  name: string;
  kind: StoredCall["kind"];
  state: CallState;
  arguments: string;
  expiresAt: number | undefined;
  interruptId: string | undefined;
  decision: ToolCallResult["decision"];
  /** The names of a durable tool's steps and waits that are over, until their records are pruned. */
  passed: string[] | undefined;
}

export function reportCall(thread: Thread, records: Records, call: StoredCall): CallReport {
  const record = records.get(call.id);
  const live = thread.liveCalls.find(({ id }) => id === call.id);
  const waits = live ? openWaitsOf(live, records) : [];
  const interruptId = call.kind === "rejected" ? undefined : call.approvalId;
  return {
    toolCallId: call.id,
    name: call.kind === "client" ? call.publicName : call.name,
    kind: call.kind,
    state: waits[0] ? `awaiting_${waits[0].kind}` : stateOf(thread, records, call),
    arguments: call.arguments,
    expiresAt: record?.expiresAt,
    interruptId,
    decision: interruptId === undefined ? undefined : records.get(interruptId)?.result?.decision,
    passed: record?.data === undefined ? undefined : namesPassed(call, records),
    ...record?.failure,
  };
}

export function reportWaits({ liveCalls }: Thread, records: Records): WaitReport[] {
  return liveCalls
    .flatMap((call) => openWaitsOf(call, records))
    .map(({ kind, call, record }) => ({
      kind,
      toolCallId: call.id,
      inTool: isInnerId(record.toolCallId) ? call.name : undefined,
      name: call.kind === "client" ? call.publicName : record.name,
      question: kind === "input" ? questionOf(record).message : undefined,
      expiresAt: record.expiresAt,
    }));
}

/** Any but a client's that is past its time is still to be ended by a server. */
function openWaitsOf(call: OpenCall, records: Records): CallWait[] {
  return waitsOfCall(call, records).filter(
    (it) => it.kind !== "client" || !hasExpired(it.record, Date.now()),
  );
}

/** A question that was asked again has a record for each time, and the last one counts. */
function namesPassed({ id }: StoredCall, records: Records): string[] {
  const latest = new Map(innerRecordsOf(id, records).map((it) => [it.name, it]));
  return [...latest.values()].filter(({ result }) => result).map(({ name }) => name);
}

/** Of a call that waits for nobody. */
function stateOf(thread: Thread, records: Records, call: StoredCall): CallState {
  if (call.kind === "rejected") return "failed";
  const inPlace = thread.resultOf(call.id);
  const closing = inPlace?.inProgress ? thread.endOf(call.id)?.ends : inPlace;
  if (closing?.abandoned) return "abandoned";
  if (records.has(call.approvalId ?? "") && denialOf(call, records) !== undefined) return "denied";

  const record = records.get(call.id);
  const result = closing ?? record?.result;
  if (result) return result.isError || result.error !== undefined ? "failed" : "answered";
  if (call.kind === "client") return "expired";
  return record ? "started" : "not_started";
}
