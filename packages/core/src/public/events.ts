import type { JsonObject } from "@b4run/toolloop/internal";
import type { ErrorCode } from "../errors.ts";
import type { Subagent } from "../thread/subagents.ts";
import type { ModelUsage } from "../turn/turn.ts";
import type { PublicCall, PublicMessage, PublicResult } from "./messages.ts";
import type { Pending, PublicWait } from "./pending.ts";

/** All that a client may learn of a run. A protocol only encodes these. */
export type RunEvent =
  /** `at` tells it from an earlier run with its id, which a crash cut off. */
  | { type: "started"; at?: number }
  | { type: "opened" | "closed"; stream: "text" | "reasoning"; messageId: string }
  | { type: "delta"; stream: "text" | "reasoning"; messageId: string; text: string }
  /** The model is writing a call of a tool with `streamArguments`. It is not yet one to run. */
  | { type: "call-begun"; messageId: string; toolCallId: string; name: string }
  | { type: "arguments"; messageId: string; toolCallId: string; text: string }
  /** With `error`, that call was not made. Without, it is held back, and a transcript follows that takes it away. */
  | { type: "call-dropped"; messageId: string; toolCallId: string; error?: string }
  /** It is committed. `streamed` is how many characters of its arguments have been sent. */
  | { type: "call"; messageId: string; call: PublicCall; streamed?: number }
  | { type: "result"; message: PublicResult }
  /** All that a commit added, user messages and the client's own results included. */
  | { type: "step"; source: "input" | "model" | "tools"; messages: PublicMessage[] }
  | { type: "state"; state: unknown }
  /** Replaces the call's earlier progress. It is never stored, so a reader on another replica gets none. */
  | { type: "progress"; toolCallId: string; value: JsonObject }
  /** All that the call now waits for from the world. With none, that is over. */
  | { type: "waiting"; toolCallId: string; waits: PublicWait[] }
  /**
   * With `reorders`, the client lacks more than the transcript's end, or shows another branch. With `due`, it is
   * about to be told of these calls, and any other that is open is the server's.
   */
  | { type: "transcript"; messages: PublicMessage[]; reorders: boolean; due?: string[] }
  /** The client is to run these calls now, though it heard of them beside an interrupt, or a sibling still waits. */
  | { type: "reminder"; messages: PublicMessage[]; toolCallIds: string[] }
  /** With no `event`, the subagent begins or goes on. It ends with the result of its call. */
  | { type: "subagent"; subagent: Subagent; event?: RunEvent }
  | { type: "ended"; ending: Ending; usage: readonly ModelUsage[] };

export type Ending =
  /** `output` is the result of a turn that has ended with one. */
  | ({ kind: "done"; finishReason?: "length"; output?: unknown } & Pending)
  | { kind: "cancelled" }
  | { kind: "failed"; code: ErrorCode; message: string };

/** A run as a protocol sees it. It goes on whether or not anyone reads it. */
export interface Run {
  readonly threadId: string;
  readonly runId: string;
  /** What the run's steps and state events build on. */
  before(): { messages: PublicMessage[]; state: unknown };
  /** Batches of events, from `started` to `ended`. Every reader gets the same events. */
  events(): AsyncIterable<RunEvent[]>;
}

/** One run's events. The run never waits for a reader, and a reader holds nothing but a position. */
export class EventLog {
  readonly #events: RunEvent[] = [];
  /** Events before this index may have been handed to a reader, so they can no longer grow. */
  #frozen = 0;
  #ended = false;
  #change: PromiseWithResolvers<void> | undefined;

  push(event: RunEvent): void {
    if (this.#ended) return;
    const last = this.#events.length > this.#frozen ? this.#events.at(-1) : undefined;
    if (!last || !absorbs(last, event)) this.#events.push(event);
    this.#ended = event.type === "ended";
    this.#wakeReaders();
  }

  /** Yields, from the start of the run, whatever has gathered since the previous batch. */
  async *read(): AsyncGenerator<RunEvent[]> {
    for (let position = 0; position < this.#events.length || !this.#ended;) {
      if (position === this.#events.length) await (this.#change ??= Promise.withResolvers()).promise;
      const batch = this.since(position);
      position += batch.length;
      yield batch;
    }
  }

  since(position: number): RunEvent[] {
    this.#frozen = this.#events.length;
    return this.#events.slice(position);
  }

  #wakeReaders(): void {
    // Not at once: all that one network read sets off then leaves in one write.
    if (this.#change) setImmediate(this.#change.resolve);
    this.#change = undefined;
  }
}

/** Tokens that arrive together leave as one event, which is most of the cost of a token. */
function absorbs(last: RunEvent, event: RunEvent): boolean {
  if (event.type === "subagent" && last.type === "subagent")
    return last.event !== undefined && event.event !== undefined && absorbs(last.event, event.event);
  if (event.type === "delta" && last.type === "delta" && last.messageId === event.messageId)
    last.text += event.text;
  else if (event.type === "arguments" && last.type === "arguments" && last.toolCallId === event.toolCallId)
    last.text += event.text;
  else if (event.type === "progress" && last.type === "progress" && last.toolCallId === event.toolCallId)
    last.value = event.value;
  else return false;
  return true;
}

/** The event itself, whoever's it is. */
export function unwrapped(event: RunEvent): RunEvent {
  return (event.type === "subagent" && event.event) || event;
}
