// Which of a request's results and decisions are answers.
import type { ToolCallResult } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import { ABANDONED_CLIENT_TOOL_RESULT } from "../thread/fixed-results.ts";
import { isStreamedId, resultBytes, textOf } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { checkArguments } from "../tools/check-arguments.ts";
import { waitsOf } from "../turn/next-step.ts";
import { readApproval } from "../waits/approval-record.ts";
import { readDecision, type Resume } from "../waits/approvals.ts";
import { askingCall } from "../waits/asking-call.ts";
import { isLongLived } from "../waits/detached.ts";
import { isInnerId, questionOf } from "../waits/inner.ts";
import { type Records, takesAnswer } from "../waits/records.ts";
import { isInterrupt } from "../waits/wait.ts";
import type { RoutedRequest, ToolInput } from "./request.ts";

/** A client's result, or a person's decision on an approval, for the record with this id. */
export interface Answer {
  toolCallId: string;
  result: ToolCallResult;
}

/** A request's tool messages, at most one per call, without those that are resent history. */
export interface MatchedResults {
  answers: Answer[];
  /** For a call that expired or was abandoned. */
  late: Answer[];
  /** Would have been answers. */
  tooLarge: Answer[];
  /** For nothing that this route asked this thread's client to do. */
  unknown: Answer[];
}

export function matchResults(
  thread: Thread,
  records: Records,
  request: RoutedRequest,
  now: number,
): MatchedResults {
  const byCall = new Map<string, { group: keyof MatchedResults; message: ToolInput }>();
  for (const message of request.messages) {
    if (message.role !== "tool") continue;
    const group = classify(message, thread, records, request, now);
    const earlier = byCall.get(message.toolCallId);
    // The first result for a call counts, but a client may follow an oversized one with a shorter.
    if (group && (!earlier || earlier.group === "tooLarge"))
      byCall.set(message.toolCallId, { group, message });
  }

  const matched: MatchedResults = { answers: [], late: [], tooLarge: [], unknown: [] };
  for (const [toolCallId, { group, message }] of byCall)
    matched[group].push({ toolCallId, result: toResult(message, request) });
  return matched;
}

function classify(
  message: ToolInput,
  thread: Thread,
  records: Records,
  request: RoutedRequest,
  now: number,
): keyof MatchedResults | undefined {
  const { toolCallId } = message;
  const isOwnRoute = (routeId: string | undefined): boolean =>
    request.takesClientTools && routeId === request.routeId;
  const wasForkedAway = thread.hasCalled(toolCallId) && !thread.call(toolCallId);
  if (wasForkedAway || thread.hasCarried(toolCallId)) return undefined;

  // Some clients give a result a new id when they resend it, so the text is compared too.
  const closed = thread.resultOf(toolCallId);
  const isEcho = (): boolean =>
    message.id === closed?.id || textOf(message.content).includes(ABANDONED_CLIENT_TOOL_RESULT);
  const wasAbandoned = closed?.abandoned && thread.call(toolCallId)?.kind === "client";
  if (closed)
    return wasAbandoned && !isEcho() && isOwnRoute(thread.replyOf(toolCallId)?.routeId) ? "late" : undefined;

  const record = records.get(toolCallId);
  if (!record && (isInnerId(toolCallId) || isStreamedId(toolCallId))) return undefined;
  // A client may make a result up for a server call that it has given up waiting for.
  if (thread.openCalls.some((call) => call.id === toolCallId && isLongLived(call, records))) return undefined;
  if (record?.kind !== "client" || !isOwnRoute(record.routeId)) return "unknown";
  if (record.status === "answered") return undefined;
  if (!takesAnswer(record, now)) return isEcho() ? undefined : "late";
  return resultBytes(message) > request.maxResultBytes ? "tooLarge" : "answers";
}

export function toResult(
  { id, toolCallId, content, error }: ToolInput,
  { screened }: RoutedRequest,
): ToolCallResult {
  const body = screened?.get(toolCallId) ?? { content, ...(error && { isError: true, error }) };
  return { messageId: id, ...body };
}

type ResumeRefusal =
  | "stale_interrupt"
  | "resume_route_mismatch"
  | "forbidden"
  | "client_tool_result_too_large";

/** Turns `resume` entries into answers to the approvals and questions that are still open, or says why it cannot. */
export function matchDecisions(
  thread: Thread,
  records: Records,
  { resume, routeId, principalId, maxResultBytes }: RoutedRequest,
  now: number,
): Answer[] | ResumeRefusal {
  const open = new Map(
    waitsOf(thread, records)
      .filter((wait) => isInterrupt(wait) && takesAnswer(wait.record, now))
      .map((wait) => [wait.record.toolCallId, wait]),
  );
  const answers = new Map<string, Answer>();
  for (const entry of resume) {
    const id = entry.interruptId;
    const wasRaised =
      thread.hasRaised(id) || records.get(id)?.kind === "approval" || (isInnerId(id) && thread.hasMadeCalls);
    if (!wasRaised) return "stale_interrupt";

    // Clients resend their decisions after a failed run.
    const wait = open.get(id);
    if (!wait || answers.has(id)) continue;
    const { kind, record } = wait;
    const call = wait.call && askingCall(thread, { call: wait.call, record: wait.record }).call;
    if (record.routeId !== routeId) return "resume_route_mismatch";
    // The tool's `by` has accepted the requester. Anyone else must pass it too, in the inbox.
    if (record.lookup !== undefined && readApproval(record)?.requesterId !== principalId) return "forbidden";

    const result = kind === "input" ? readAnswer(entry, record) : readDecision(entry, call);
    if (result && kind === "input" && resultBytes(result) > maxResultBytes)
      return "client_tool_result_too_large";
    if (result) answers.set(id, { toolCallId: id, result });
  }
  return [...answers.values()];
}

/** A payload that fails the question's schema answers nothing. */
function readAnswer(
  { interruptId: messageId, status, payload }: Resume,
  record: StoredRecord,
): ToolCallResult | undefined {
  if (status === "cancelled") return { messageId, content: "", isError: true };
  const problems = checkArguments(questionOf(record).responseSchema, payload ?? null);
  return problems.length > 0 ? undefined : { messageId, content: JSON.stringify(payload) ?? "" };
}
