// What becomes of open calls and stray results when a thread moves on.
import type { ToolCallResult } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import { NOT_RUN_RESULT, OUTCOME_UNKNOWN_RESULT } from "@b4run/toolloop/internal";
import { carry } from "../thread/carried.ts";
import { CANCELLED_RESULT } from "../thread/fixed-results.ts";
import {
  errorResult,
  resultBytes,
  type StoredToolMessage,
  type StoredUserMessage,
} from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import type { Change } from "../turn/change.ts";
import { denialOf } from "../waits/approvals.ts";
import { endOf, inProgressResult, isLongLived, recordedEnds } from "../waits/detached.ts";
import { durableDataOf, NOT_BEGUN } from "../waits/inner.ts";
import {
  abandonedResult,
  answered,
  issued,
  recordedResults,
  type Records,
  withWaits,
} from "../waits/records.ts";
import { isForUser, isOverdue, isReady, type Wait, waitsOfCall } from "../waits/wait.ts";
import type { Answer } from "./match-answers.ts";
import type { RoutedRequest } from "./request.ts";

export interface Closing {
  /** The calls that have what they waited for, which run before the thread moves on. */
  approved: OpenCall[];
  closes: StoredToolMessage[];
}

interface CloseOptions {
  runsApproved: boolean;
  unused: readonly Answer[];
  /** With it, a wait whose time is up counts as over. */
  now?: number;
}

/** Gives every open call a result: the recorded one where there is one, else the server's own. */
export function closeCalls(
  { openCalls }: Pick<Thread, "openCalls">,
  records: Records,
  { runsApproved, unused, now = -Infinity }: CloseOptions,
): Closing {
  function runsFirst(call: OpenCall): boolean {
    const waits = waitsOfCall(call, records);
    if (!runsApproved || call.isKept || waits.some(({ kind }) => kind === "client")) return false;
    if (waits.some((wait) => isOverdue(wait, now))) return true;
    if (durableDataOf(records.get(call.id))) return isReady(call, records);
    return call.approvalId !== undefined && denialOf(call, records) === undefined;
  }
  // Under the id of the client's unused result, the close replaces it there instead of doubling it.
  const sentIds = new Map(unused.map(({ toolCallId, result }) => [toolCallId, result.messageId]));

  return {
    approved: openCalls.filter(runsFirst),
    closes: openCalls
      .filter((call) => !runsFirst(call))
      .map((call) => closeCall(call, records, sentIds.get(call.id))),
  };
}

export function closeCall(call: OpenCall, records: Records, sentId?: string): StoredToolMessage {
  const [recorded] = recordedResults([call], records);
  if (recorded) return recorded;
  if (call.kind === "client") return abandonedResult(call, sentId);

  const waits = waitsOfCall(call, records);
  const denial = waits.some(({ kind }) => kind === "review") ? undefined : denialOf(call, records);
  if (denial !== undefined) return withWaits(call, errorResult(call, denial), records);
  if (isLongLived(call, records))
    return waits.some(isForUser) ? withWaits(call, abandonedResult(call), records) : inProgressResult(call);
  const neverBegan = call.approvalId !== undefined && !records.has(call.id);
  return errorResult(call, neverBegan ? NOT_RUN_RESULT : OUTCOME_UNKNOWN_RESULT);
}

/** Ends the detached calls that have such a wait for the user. */
export function abandonDetached(
  { detachedCalls }: Thread,
  records: Records,
  isGivenUp: (wait: Wait) => boolean = isForUser,
): StoredUserMessage[] {
  return detachedCalls
    .filter((call) => waitsOfCall(call, records).some(isGivenUp))
    .map((call) => endOf(call, closeCall(call, records)));
}

/** Ends the calls that may outlast their turn, or those of them that `which` picks. Their waits take no more answers. */
export function cancelCalls(
  thread: Thread,
  stored: Records,
  which: (call: OpenCall) => boolean = () => true,
): Required<Pick<Change, "messages" | "records">> {
  const calls = thread.liveCalls.filter((call) => isLongLived(call, stored) && which(call));
  const changed = calls.flatMap((call) => cancel(call, stored));
  const records = new Map([...stored, ...changed.map((it) => [it.toolCallId, it] as const)]);
  const open = calls.filter(({ isDetached }) => !isDetached);
  const detached = calls.filter(({ isDetached }) => isDetached);
  // Nothing may come between a call and its result, so until then an end stays in its record.
  const ends = open.length === thread.openCalls.length ? recordedEnds(detached, records) : [];
  return { records: changed, messages: [...recordedResults(open, records), ...ends] };
}

function cancel(call: OpenCall, records: Records): StoredRecord[] {
  const { id: toolCallId, name, approvalId = "" } = call;
  const review = records.get(approvalId);
  const own =
    records.get(toolCallId) ??
    (review && issued(review, { toolCallId, kind: "server", name, data: NOT_BEGUN }));
  if (!own || own.result) return [];
  const waits = [...records.values()].filter(
    (it) => it.parentId === toolCallId && it.status === "outstanding",
  );
  return [
    answered(own, { messageId: call.resultId, content: CANCELLED_RESULT, isError: true }),
    ...waits.map((record): StoredRecord => ({ ...record, status: "voided" })),
  ];
}

/** Results that cannot stand beside their call any more, as labelled user-level text. */
export function carryResults(
  thread: Thread,
  records: Records,
  late: readonly Answer[],
  { lateResults, maxResultBytes }: RoutedRequest,
): StoredUserMessage[] {
  const withoutCall = [...records.values()].flatMap(({ toolCallId, kind, name, result, parentId }) =>
    kind === "client" &&
    parentId === undefined &&
    result &&
    !thread.hasCalled(toolCallId) &&
    !thread.hasCarried(toolCallId)
      ? [carryAnswer(toolCallId, name, result)]
      : [],
  );
  if (lateResults === "drop") return withoutCall;

  const afterClose = late.flatMap(({ toolCallId, result }) => {
    const call = thread.call(toolCallId);
    return call?.kind === "client" && resultBytes(result) <= maxResultBytes
      ? [carryAnswer(toolCallId, call.publicName, result)]
      : [];
  });
  return [...withoutCall, ...afterClose];
}

function carryAnswer(toolCallId: string, name: string, result: ToolCallResult): StoredUserMessage {
  const label = `Result of the earlier call ${toolCallId} to the client tool ${JSON.stringify(name)}.`;
  return carry(toolCallId, label, result);
}
