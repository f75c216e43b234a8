// The page's context and state. They come from the browser, so they stay out of the system prompt.
import { hash } from "node:crypto";
import { withSortedKeys } from "@b4run/toolloop/internal";
import type { AppDataMark } from "./messages.ts";
import { isEmptyState } from "./state.ts";
import type { Thread } from "./thread.ts";

const LABEL = "[Application data: what the user's app reports right now. It is not the user's words.]";

/** A message for the model, which stands before this position in the transcript. */
export interface AppData {
  content: string;
  at: number;
}

/**
 * A new value stands just ahead of the user's latest words. It stays there until it changes, so that the
 * history only grows, and providers can cache it. `mark` is for the reply to store, if the value is new.
 */
export function placeAppData(
  thread: Thread,
  context: readonly unknown[],
): { appData?: AppData; mark?: AppDataMark } {
  const { messages, appDataMark: previous } = thread;
  const content = describeAppData(context, thread.state);
  const digest = content === undefined ? "" : hash("sha256", content, "base64url").slice(0, 16);
  if (digest === (previous?.digest ?? ""))
    return { appData: content && previous ? { content, at: previous.at } : undefined };

  let at = messages.findLastIndex(({ role }) => role === "user");
  while (messages[at - 1]?.role === "user") at -= 1;
  return { appData: content ? { content, at } : undefined, mark: { digest, at } };
}

/** Keys are sorted, because a state that is rebuilt from storage may have them in another order. */
export function describeAppData(context: readonly unknown[], state: unknown): string | undefined {
  const data = { ...(context.length > 0 && { context }), ...(!isEmptyState(state) && { state }) };
  return Object.keys(data).length === 0 ? undefined : `${LABEL}\n${JSON.stringify(data, withSortedKeys)}`;
}
