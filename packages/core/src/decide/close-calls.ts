// What becomes of open calls and stray results when a thread moves on.
import type { ToolCallResult } from "@b4run/sdk";
import { OUTCOME_UNKNOWN_RESULT } from "@b4run/toolloop/internal";
import { carry } from "../thread/carried.ts";
import { ABANDONED_CLIENT_TOOL_RESULT } from "../thread/fixed-results.ts";
import {
  errorResult,
  resultBytes,
  type StoredToolMessage,
  type StoredUserMessage,
  toToolMessage,
} from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { denialOf } from "../waits/approvals.ts";
import type { Records } from "../waits/records.ts";
import type { Answer } from "./match-answers.ts";
import type { RoutedRequest } from "./request.ts";

export interface Closing {
  /** Approved calls, which run before the thread moves on. */
  approved: OpenCall[];
  closes: StoredToolMessage[];
}

/** Gives every open call a result: the recorded one where there is one, else the server's own. */
export function closeCalls(
  thread: Thread,
  records: Records,
  routeId: string,
  unused: readonly Answer[],
): Closing {
  // Another route may not have the tool, or may have a different one under its name.
  const runsFirst = (call: OpenCall): boolean =>
    call.approvalId !== undefined &&
    denialOf(call, records) === undefined &&
    thread.lastReply?.routeId === routeId;

  const { openCalls } = thread;
  return {
    approved: openCalls.filter(runsFirst),
    closes: openCalls.filter((call) => !runsFirst(call)).map((call) => close(call, records, unused)),
  };
}

function close(call: OpenCall, records: Records, unused: readonly Answer[]): StoredToolMessage {
  const { id: toolCallId, resultId } = call;
  const result = records.get(toolCallId)?.result;
  if (result) return toToolMessage(toolCallId, result);
  if (call.kind === "server") return errorResult(call, denialOf(call, records) ?? OUTCOME_UNKNOWN_RESULT);
  // Under the id of the client's unused result, the close replaces it there instead of doubling it.
  const id = unused.find((answer) => answer.toolCallId === toolCallId)?.result.messageId ?? resultId;
  return { role: "tool", id, toolCallId, content: ABANDONED_CLIENT_TOOL_RESULT, abandoned: true };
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
