// A turn runs with the rights of whoever began it. Others may answer its calls, and that is all.
import type { OpenCall, Origin, Thread } from "../thread/thread.ts";
import type { Records } from "../waits/records.ts";
import type { Answer } from "./match-answers.ts";
import type { RoutedRequest } from "./request.ts";

/** Whether the request is from whoever began the thread's latest turn. Without sign-in, everyone is. */
export function isFromRequester({ turn: [question], origin }: Thread, request: RoutedRequest): boolean {
  return question?.role !== "user" || isFrom(origin, request);
}

/** Until the model has replied, a turn is on any route. */
export function isOnTurnsRoute({ origin }: Thread, { routeId }: RoutedRequest): boolean {
  return (origin.routeId ?? routeId) === routeId;
}

/** Whether a run for this request may go on with the call. It would otherwise lend it another's rights or tools. */
export function ownsCall(call: OpenCall, request: RoutedRequest): boolean {
  return !request.isPaused && call.routeId === request.routeId && isFrom(call, request);
}

function isFrom({ requesterId }: Origin, { principalId, ownerId }: RoutedRequest): boolean {
  const requester = requesterId ?? ownerId;
  return requester === undefined || principalId === undefined || requester === principalId;
}

/** Marks the answers to someone else's calls. A detached call is its own requester's, whoever has spoken since. */
export function attribute(
  answers: readonly Answer[],
  thread: Thread,
  records: Records,
  request: RoutedRequest,
): Answer[] {
  return answers.map((answer) => {
    const { parentId } = records.get(answer.toolCallId) ?? {};
    const call = thread.detachedCalls.find(({ id }) => id === parentId);
    const isOwn = call ? isFrom(call, request) : isFromRequester(thread, request);
    return isOwn ? answer : asOthersAnswer(answer, request);
  });
}

/** Nobody can grant "always" in another's turn. */
function asOthersAnswer({ toolCallId, result }: Answer, { principalId }: RoutedRequest): Answer {
  const once = result.decision === "always" && ({ decision: "once" } as const);
  return { toolCallId, result: { ...result, ...once, answeredBy: principalId } };
}

/** Whether someone else has left an answer that the turn has yet to go on from. */
export function holdsOthersAnswer({ openCalls, graph }: Thread, records: Records): boolean {
  const ids = [...openCalls.map(({ id, approvalId }) => approvalId ?? id), ...(graph?.interruptIds ?? [])];
  return ids.some((id) => records.get(id)?.result?.answeredBy !== undefined);
}
