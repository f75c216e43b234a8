// A durable tool's calls to the page are in no message of the model's. To clients each is a reply of its own,
// because some run only the calls of a message that is new, and some answer only when all of its calls are done.
import { ABANDONED_CLIENT_TOOL_RESULT } from "../thread/fixed-results.ts";
import { type InnerClientCall, type StoredMessage, toToolMessage } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { clientCallOf, innerRecordsOf } from "../waits/inner.ts";
import type { Records } from "../waits/records.ts";
import { hasExpired } from "../waits/wait.ts";

/** It has no result while the page may still answer. */
export type InnerCall = Omit<InnerClientCall, "result"> & Partial<Pick<InnerClientCall, "result">>;

export function innerReplyId(callId: string): string {
  return `${callId}-call`;
}

/** Those of tools that have ended. */
export function storedInnerCalls(message: StoredMessage): InnerClientCall[] {
  if (message.role === "assistant") return [];
  return (message.role === "tool" ? message : message.ends)?.clientCalls ?? [];
}

/** Those of tools that have yet to end. */
export function liveInnerCalls(thread: Thread, records: Records, now: number): InnerCall[] {
  const made = thread.liveCalls.flatMap(({ id }) =>
    records.get(id)?.data ? innerRecordsOf(id, records) : [],
  );
  return made
    .filter(({ kind }) => kind === "client")
    .map((record) => {
      const call = clientCallOf(record);
      if (record.result) return { ...call, result: toToolMessage(call.id, record.result) };
      if (record.status === "outstanding" && !hasExpired(record, now)) return call;
      const closed = { messageId: `${call.id}-result`, content: ABANDONED_CLIENT_TOOL_RESULT };
      return { ...call, result: toToolMessage(call.id, closed) };
    });
}

/** By the position that each goes before: past the message that it followed, and past that step's results. */
export function placeInnerCalls(
  messages: readonly StoredMessage[],
  calls: readonly InnerCall[],
): Map<number | undefined, InnerCall[]> {
  if (calls.length === 0) return new Map();
  const positions = new Map(messages.map(({ id }, index) => [id, index]));
  return Map.groupBy(calls, ({ after, result }) => {
    const anchor = positions.get(after);
    // A fork has left its place behind, but the page must still see a call that it is to answer.
    if (anchor === undefined) return result ? undefined : messages.length;
    let position = anchor + 1;
    while (messages[position]?.role === "tool") position++;
    return position;
  });
}
