import type { Thread } from "../thread/thread.ts";
import type { DraftedArguments } from "../turn/drafted-calls.ts";
import type { RunEvent } from "./events.ts";

/** The model's own error can be a hook's private words. */
export const CALL_NOT_MADE = "Error: this call was not made.";

interface Settled {
  events: RunEvent[];
  /** A call stands but is held back, so a transcript must take it off the page. */
  withdraws: boolean;
}

/** The calls that a page has seen begin. Each ends as the call that was committed, or is dropped. */
export class CallStreams {
  readonly #open = new Map<string, { messageId: string; length: number }>();

  get isEmpty(): boolean {
    return this.#open.size === 0;
  }

  add(messageId: string, { toolCallId, name, text }: DraftedArguments): RunEvent[] {
    const sent = this.#open.get(toolCallId);
    this.#open.set(toolCallId, { messageId, length: (sent?.length ?? 0) + text.length });
    const more: RunEvent = { type: "arguments", messageId, toolCallId, text };
    return sent ? [more] : [{ type: "call-begun", messageId, toolCallId, name }, more];
  }

  /** The events of a commit, with an end for every open call. It changes nothing: `note` does, once they are sent. */
  settle(committed: readonly RunEvent[], thread: Thread): Settled {
    const unfinished = new Map(this.#open);
    const events = committed.map((event): RunEvent => {
      if (event.type !== "call" || !unfinished.delete(event.call.id)) return event;
      return { ...event, streamed: this.#open.get(event.call.id)?.length };
    });

    const stands = (id: string): boolean => thread.call(id)?.kind === "client";
    const drops = Array.from(unfinished, ([toolCallId, { messageId }]): RunEvent => {
      return {
        type: "call-dropped",
        messageId,
        toolCallId,
        error: stands(toolCallId) ? undefined : CALL_NOT_MADE,
      };
    });
    return { events: [...drops, ...events], withdraws: [...unfinished.keys()].some(stands) };
  }

  note(event: RunEvent): void {
    if (event.type === "call") this.#open.delete(event.call.id);
    else if (event.type === "call-dropped") this.#open.delete(event.toolCallId);
  }
}
