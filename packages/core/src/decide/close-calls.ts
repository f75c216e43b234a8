// What becomes of open calls and stray results when a thread moves on.
import type { ToolCallResult } from "@b4run/sdk";
import { NOT_RUN_RESULT, OUTCOME_UNKNOWN_RESULT } from "@b4run/toolloop/internal";
import { carry } from "../thread/carried.ts";
import {
  errorResult,
  resultBytes,
  type StoredToolMessage,
  type StoredUserMessage,
  toToolMessage,
} from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { denialOf } from "../waits/approvals.ts";
import { abandonedResult, type Records } from "../waits/records.ts";
import type { Answer } from "./match-answers.ts";
import type { RoutedRequest } from "./request.ts";

export interface Closing {
  /** Approved calls, which run before the thread moves on. */
  approved: OpenCall[];
  closes: StoredToolMessage[];
}

/** Gives every open call a result: the recorded one where there is one, else the server's own. */
export function closeCalls(
  { openCalls }: Thread,
  records: Records,
  { runsApproved, unused }: { runsApproved: boolean; unused: readonly Answer[] },
): Closing {
  const runsFirst = (call: OpenCall): boolean =>
    runsApproved && call.approvalId !== undefined && denialOf(call, records) === undefined;
  // Under the id of the client's unused result, the close replaces it there instead of doubling it.
  const sentIds = new Map(unused.map(({ toolCallId, result }) => [toolCallId, result.messageId]));

  return {
    approved: openCalls.filter(runsFirst),
    closes: openCalls
      .filter((call) => !runsFirst(call))
      .map((call) => close(call, records, sentIds.get(call.id))),
  };
}

function close(call: OpenCall, records: Records, sentId: string | undefined): StoredToolMessage {
  const record = records.get(call.id);
  if (record?.result) return toToolMessage(call.id, record.result);
  if (call.kind === "client") return abandonedResult(call, sentId);
  const neverBegan = call.approvalId !== undefined && !record;
  return errorResult(call, denialOf(call, records) ?? (neverBegan ? NOT_RUN_RESULT : OUTCOME_UNKNOWN_RESULT));
}

/** Results that cannot stand beside their call any more, as labelled user-level text. */
export function carryResults(
  thread: Thread,
  records: Records,
  late: readonly Answer[],
  { lateResults, maxResultBytes }: RoutedRequest,
): StoredUserMessage[] {
  const withoutCall = [...records.values()].flatMap(({ toolCallId, kind, name, result }) =>
    kind === "client" && result && !thread.hasCalled(toolCallId) && !thread.hasCarried(toolCallId)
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
