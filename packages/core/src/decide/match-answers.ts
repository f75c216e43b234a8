// Which of a request's results and decisions are answers.
import type { ToolCallResult } from "@b4run/sdk";
import { ABANDONED_CLIENT_TOOL_RESULT } from "../thread/fixed-results.ts";
import { resultBytes, textOf } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { waitsOf } from "../turn/next-step.ts";
import { readDecision } from "../waits/approvals.ts";
import { type Records, takesAnswer } from "../waits/records.ts";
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
  if (closed)
    return closed.abandoned && !isEcho() && isOwnRoute(thread.replyOf(toolCallId)?.routeId)
      ? "late"
      : undefined;

  const record = records.get(toolCallId);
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

/** Turns `resume` entries into answers to the approvals that are still open, or says why it cannot. */
export function matchDecisions(
  thread: Thread,
  records: Records,
  { resume, routeId }: RoutedRequest,
): Answer[] | "stale_interrupt" | "resume_route_mismatch" {
  const open = new Map(
    waitsOf(thread, records).flatMap((wait) =>
      wait.kind === "approval" ? [[wait.record.toolCallId, wait]] : [],
    ),
  );
  const answers = new Map<string, Answer>();
  for (const entry of resume) {
    const id = entry.interruptId;
    if (!thread.hasRaised(id) && records.get(id)?.kind !== "approval") return "stale_interrupt";

    // Clients resend their decisions after a failed run.
    const wait = open.get(id);
    if (!wait || answers.has(id)) continue;
    if (wait.record.routeId !== routeId) return "resume_route_mismatch";

    const result = readDecision(entry, wait.call);
    if (result) answers.set(id, { toolCallId: id, result });
  }
  return [...answers.values()];
}
