// A call that the thread has moved on from goes on detached. The model is told so, and later of its end.
import { carry } from "../thread/carried.ts";
import { IN_PROGRESS_RESULT } from "../thread/fixed-results.ts";
import type { StoredToolMessage, StoredUserMessage } from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { durableDataOf, innerRecordsOf } from "./inner.ts";
import { recordedResults, type Records } from "./records.ts";

/** Whether a call may outlast its turn: it is durable and has begun, or someone else decides on it. */
export function isLongLived({ id, approvalId = "", isDetached }: OpenCall, records: Records): boolean {
  return (
    isDetached === true ||
    durableDataOf(records.get(id)) !== undefined ||
    records.get(approvalId)?.kind === "review"
  );
}

/** A client that hangs up cancels no wait for the world, nor the work that follows one. */
export function outlastsItsRun({ id, isDetached }: OpenCall, records: Records): boolean {
  return (
    isDetached ??
    innerRecordsOf(id, records).some(({ kind }) => kind === "signal" || kind === "timer" || kind === "review")
  );
}

/** The recorded result, or else one that detaches the call. */
export function resultSoFar(call: OpenCall, records: Records): StoredToolMessage {
  const [recorded] = recordedResults([call], records);
  return recorded ?? inProgressResult(call);
}

export function inProgressResult({ id: toolCallId, resultId }: OpenCall): StoredToolMessage {
  return { role: "tool", id: resultId, toolCallId, content: IN_PROGRESS_RESULT, inProgress: true };
}

type Described = Pick<OpenCall, "id" | "name" | "arguments">;

/** For a branch that lacks the call itself. */
export function inProgressNote(call: Described): StoredUserMessage {
  const label = `${describe(call)} belongs to a part of the conversation that the user has since changed.`;
  const note = carry(`progress-${call.id}`, label, { content: IN_PROGRESS_RESULT });
  return { ...note, ranBefore: true, detaches: call.id };
}

/** The ends of detached calls that are still only in their records. */
export function recordedEnds(calls: readonly OpenCall[], records: Records): StoredUserMessage[] {
  return calls.flatMap((call) => recordedResults([call], records).map((result) => endOf(call, result)));
}

export function endOf(call: OpenCall, result: StoredToolMessage): StoredUserMessage {
  const { content, clientView, isError, abandoned, hasWaited, clientCalls } = result;
  const label = `${describe(call)} was still in progress, and has now ${isError || abandoned ? "failed" : "finished"}.`;
  const shown = { content: clientView ?? content, clientView, isError, abandoned, hasWaited, clientCalls };
  return {
    ...carry(call.id, label, result),
    ends: { role: "tool", id: call.resultId, toolCallId: call.id, ...shown },
  };
}

/** The detached calls that a branch tells of as in progress, and not as ended. */
export function toldAsInProgress(branch: Thread["messages"]): Set<string> {
  const told = new Set<string>();
  for (const message of branch) {
    if (message.role === "tool" && message.inProgress) told.add(message.toolCallId);
    if (message.role !== "user") continue;
    if (message.detaches !== undefined) told.add(message.detaches);
    if (message.ends) told.delete(message.ends.toolCallId);
  }
  return told;
}

/** In full, since a fork or a narrowed history may hide the call from the model. */
function describe({ id, name, arguments: text }: Described): string {
  return `The earlier call ${id} to the tool ${JSON.stringify(name)}, with the arguments ${text},`;
}
