// What the tools of a discarded reply did.
import { carry } from "../thread/carried.ts";
import { deniedByUserResult } from "../thread/fixed-results.ts";
import { type StoredCall, type StoredMessage, type StoredUserMessage, textOf } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { inProgressNote } from "../waits/detached.ts";

function callsIn(messages: readonly StoredMessage[]): StoredCall[] {
  return messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
}

export function hasServerCalls(messages: readonly StoredMessage[]): boolean {
  return callsIn(messages).some(({ kind }) => kind === "server");
}

export function isNote(message: StoredMessage | undefined): boolean {
  return message?.role === "user" && message.ranBefore === true;
}

/** Without these notes the model would make each call again, and pay or order twice. */
export function tellOfCalls(thread: Thread, discarded: readonly StoredMessage[]): StoredUserMessage[] {
  return callsIn(discarded).flatMap((call): StoredUserMessage[] => {
    const result = thread.resultOf(call.id);
    if (call.kind === "rejected" || !result || result.abandoned) return [];
    if (result.inProgress) return [inProgressNote(call)];
    if (result.isError && textOf(result.content).startsWith(deniedByUserResult(""))) return [];
    const label =
      `The tool ${JSON.stringify(call.name)} already ran, with the arguments ${call.arguments}, for a reply that ` +
      "the user has asked you to write again. What it did still stands. Use its result, which follows, and call " +
      "it again only if that must happen twice.";
    return [{ ...carry(call.id, label, result), ranBefore: true }];
  });
}
