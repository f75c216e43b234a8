import { fetchStanding } from "../server/api.ts";
import type { Conversation } from "./conversation.ts";

const POLL_MS = 1000;

/**
 * Shows what the server does with a thread by itself. A response follows the latest turn's waits, but not a call
 * that the user has chatted past, nor a queued run. So between responses, this looks for any change.
 */
export async function watch(conversation: Conversation, signal: AbortSignal): Promise<void> {
  let shown: string | undefined;
  while (!signal.aborted && conversation.expectsNews.peek()) {
    try {
      const standing = JSON.stringify(await fetchStanding(conversation.address));
      if (standing !== shown && !signal.aborted) await conversation.follow(signal);
      shown = standing;
    } catch {
      // The server is restarting, which a wait outlasts.
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
