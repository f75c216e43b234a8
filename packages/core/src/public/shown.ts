import { isDeepStrictEqual } from "node:util";
import { CALL_NOT_MADE } from "./call-streams.ts";
import { type Run, type RunEvent, unwrapped } from "./events.ts";
import type { PublicMessage } from "./messages.ts";
import type { Pending } from "./pending.ts";
import { ShownWaits } from "./shown-waits.ts";

type Standing = ReturnType<Run["before"]>;

/** What a client has been sent, for a response that shows it more than one run. */
export class Shown {
  readonly waits = new ShownWaits();
  #state: unknown;
  #messages = new Set<string>();
  /** The replies that have streamed and are in no step yet. While one is open, it has the event that closes it. */
  readonly #drafts = new Map<string, RunEvent | undefined>();

  constructor({ messages, state }: Standing) {
    this.#state = state;
    this.#add(messages);
  }

  lacking(messages: readonly PublicMessage[]): PublicMessage[] {
    return messages.filter((it) => !this.#messages.has(identity(it)));
  }

  /** What is new in an event. A retried run says its turn again, which would double text and arguments. */
  newsIn(event: RunEvent): RunEvent[] {
    if (event.type === "subagent" && event.event)
      return this.newsIn(event.event).map((news) => ({ ...event, event: news }));
    if (event.type === "step") return [{ ...event, messages: this.lacking(event.messages) }];
    // A look between an answer and its run has told of the wait's end already.
    if (event.type === "waiting") return this.waits.isNews(event) ? [event] : [];
    if (event.type === "result") return this.lacking([event.message]).length > 0 ? [event] : [];
    return "messageId" in event && this.#messages.has(event.messageId) ? [] : [event];
  }

  note(sent: RunEvent): void {
    const event = unwrapped(sent);
    if (event.type === "opened") {
      const closing = { ...event, type: "closed" } as const;
      this.#drafts.set(event.messageId, sent.type === "subagent" ? { ...sent, event: closing } : closing);
    } else if (event.type === "closed") this.#drafts.set(event.messageId, undefined);
    else if (event.type === "call-begun") {
      const { messageId, toolCallId } = event;
      this.#drafts.set(toolCallId, { type: "call-dropped", messageId, toolCallId, error: CALL_NOT_MADE });
    } else if (event.type === "call") this.#drafts.delete(event.call.id);
    else if (event.type === "call-dropped") this.#drafts.delete(event.toolCallId);
    else if (event.type === "step") this.#add(event.messages);
    else if (event.type === "state") this.#state = event.state;
    else if (event.type === "waiting") this.waits.note(event);
    else if (event.type === "transcript" || event.type === "reminder") {
      if (event.type === "transcript" && event.reorders) this.waits.doubt();
      this.#messages = new Set(event.messages.map(identity));
      for (const [id, closing] of this.#drafts) if (!closing) this.#drafts.delete(id);
    }
  }

  /** The ends of the streams that a dead run left open. */
  closings(): RunEvent[] {
    return [...this.#drafts.values()].filter((it) => it !== undefined);
  }

  /** Makes up for runs whose events the client did not get. */
  catchUp({ messages, state }: Standing, pendingCalls: Pending["pendingCalls"] = []): RunEvent[] {
    const events: RunEvent[] = isDeepStrictEqual(state, this.#state) ? [] : [{ type: "state", state }];
    const missed = this.lacking(messages);
    // It shows a reply that was lost, or a branch that was left.
    const reorders = this.#drafts.size > 0 || this.#messages.size > messages.length - missed.length;
    if (missed.length === 0 && !reorders) return events;

    const calls = new Set(missed.flatMap((it) => (it.role === "assistant" && it.toolCalls) || []).map(idOf));
    const toolCallIds = pendingCalls.map(({ toolCallId }) => toolCallId).filter((id) => calls.has(id));
    events.push(
      { type: "step", source: "model", messages: missed },
      { type: "transcript", messages, reorders },
    );
    return toolCallIds.length > 0 ? [...events, { type: "reminder", messages, toolCallIds }] : events;
  }

  #add(messages: readonly PublicMessage[]): void {
    for (const message of messages) {
      this.#messages.add(identity(message));
      this.#drafts.delete(message.id);
    }
  }
}

function idOf({ id }: { id: string }): string {
  return id;
}

/** A result is known by its call, since whoever closes that chooses the result's id. */
function identity(message: PublicMessage): string {
  return message.role === "tool" ? `result ${message.toolCallId}` : message.id;
}
