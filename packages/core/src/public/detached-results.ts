import type { StoredMessage, StoredToolMessage } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";

/**
 * A model reads that a detached call is in progress, and later how it ended. To clients it is one call, whose result
 * stands beside it. Where `messages` begin after the call, the result stays where it came.
 */
export function withEndsInPlace(
  thread: Thread,
  messages: readonly StoredMessage[],
): readonly StoredMessage[] {
  if (!messages.some((it) => isPlaceholder(it) || (it.role === "user" && it.ends))) return messages;
  const detached = new Set(messages.filter(isPlaceholder).map(({ toolCallId }) => toolCallId));
  const ends = new Map(messages.flatMap((it) => endIn(it) ?? []).map((end) => [end.toolCallId, end]));

  return messages.flatMap((message): StoredMessage[] => {
    if (message.role === "tool" && message.inProgress) {
      const end = ends.get(message.toolCallId) ?? forkedAwayEnd(thread, message.toolCallId);
      return end ? [message, end] : [message];
    }
    const end = endIn(message);
    const rest = message.role === "user" ? [{ ...message, ends: undefined }] : end ? [] : [message];
    return end && !detached.has(end.toolCallId) ? [end, ...rest] : rest;
  });
}

/** The calls that end in these messages after a wait for the world. */
export function waitedCallsIn(messages: readonly StoredMessage[]): string[] {
  return messages.flatMap((it) => endIn(it) ?? []).flatMap((end) => (end.hasWaited ? [end.toolCallId] : []));
}

function isPlaceholder(message: StoredMessage): message is StoredToolMessage {
  return message.role === "tool" && message.inProgress === true;
}

/** A result that is still in its record comes as a message of its own. */
function endIn(message: StoredMessage): StoredToolMessage | undefined {
  if (message.role === "tool") return message.inProgress ? undefined : message;
  return message.role === "user" ? message.ends : undefined;
}

/** An edit of a later message does not undo what the tool did. */
function forkedAwayEnd(thread: Thread, toolCallId: string): StoredToolMessage | undefined {
  const carrier = thread.endOf(toolCallId);
  return carrier && thread.wasForkedAway(carrier.id) ? carrier.ends : undefined;
}
