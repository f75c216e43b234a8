import type { HistoryWindow, StoredMessage } from "./messages.ts";
import { WHOLE_HISTORY } from "./model-history.ts";
import type { Thread } from "./thread.ts";

/** The window that this route's model last accepted. Another route's model may take more. */
export function currentWindow({ messages }: Thread, routeId: string): HistoryWindow {
  const reply = messages.findLast((it) => it.role === "assistant" && it.window && it.routeId === routeId);
  return (reply?.role === "assistant" && reply.window) || WHOLE_HISTORY;
}

/** What to try after the provider turned `window` down, if anything is left to try. */
export function narrowWindow(
  { messages }: Thread,
  window: HistoryWindow,
  cause: "context_length" | "refused",
): HistoryWindow | undefined {
  if (cause === "context_length") return dropOldTurns(messages, window) ?? dropMedia(messages, window);
  // After two refusals in a row, the cause is likely to be older than either turn.
  const previous = messages.findLast(({ role }) => role === "assistant");
  const isRepeated = previous?.role === "assistant" && previous.refused && messages.at(-1) !== previous;
  return dropMedia(messages, window) ?? (isRepeated ? dropOldTurns(messages, window) : undefined);
}

/** Halves the earlier turns. A turn begins with a user message, so no call is parted from its result. */
function dropOldTurns(messages: readonly StoredMessage[], window: HistoryWindow): HistoryWindow | undefined {
  const turnStarts = [...messages.keys()].filter(
    (index) =>
      index > window.start && messages[index]?.role === "user" && messages[index - 1]?.role !== "user",
  );
  const start = turnStarts[Math.floor((turnStarts.length - 1) / 2)];
  return start === undefined ? undefined : { ...window, start };
}

/** What the user has just attached stays: they should hear that it was refused. */
function dropMedia(messages: readonly StoredMessage[], window: HistoryWindow): HistoryWindow | undefined {
  const lastInput = messages.findLastIndex((it) => it.role !== "assistant" || !it.interrupted);
  const mediaStart =
    messages.slice(0, lastInput + 1).findLastIndex((it) => it.role !== "user" || it.carries) + 1;
  const hasMedia = messages
    .slice(Math.max(window.start, window.mediaStart), mediaStart)
    .some(({ content }) => typeof content !== "string" && content.some(({ type }) => type !== "text"));
  return hasMedia ? { ...window, mediaStart } : undefined;
}
