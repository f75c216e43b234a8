import {
  B4Error,
  type PublicMessage,
  replyIdOf,
  type Run,
  type RunEvent,
  type ThreadView,
} from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import { oneOf } from "./options.ts";
import {
  toInterrupts,
  toMessages,
  toolNames,
  toStateValues,
  toToolCall,
  toValues,
  withReasoning,
} from "./thread-shapes.ts";

export interface Frame {
  event: "metadata" | "values" | "updates" | "messages" | "error" | "end";
  /** Made on demand, because most readers skip most frames. Read it before the next event is taken. */
  data: () => unknown;
}

/** Turns a run's events into the frames of every stream mode. The same events always give the same frames. */
export class RunFrames {
  /** The protocol's name for how the run stands. */
  status: "running" | "success" | "interrupted" | "error" = "running";
  readonly #ids: { run_id: string; thread_id: string };
  readonly #messages: PublicMessage[];
  readonly #toolNames: Map<string, string>;
  #state: unknown;
  /** What the run's ending adds to its values. */
  #ending: JsonObject = {};
  #hasSentValues = false;

  constructor(run: Run) {
    const { messages, state } = run.before();
    this.#ids = { run_id: run.runId, thread_id: run.threadId };
    this.#messages = [...messages];
    this.#toolNames = toolNames(messages);
    this.#state = state;
  }

  get values(): JsonObject {
    return { ...toValues({ messages: this.#messages, state: this.#state }), ...this.#ending };
  }

  take(event: RunEvent): Frame[] {
    if (event.type === "started") return [{ event: "metadata", data: () => this.#ids }];
    if (event.type === "delta") {
      const { stream, messageId, text } = event;
      const chunk =
        stream === "text"
          ? { id: messageId, content: text }
          : { id: replyIdOf(messageId), content: "", ...withReasoning(text) };
      return [this.#tuple("model", { type: "AIMessageChunk", ...chunk })];
    }
    if (event.type === "step") return this.#step(event);
    if (event.type === "ended") return this.#end(event);
    if (event.type !== "state") return [];
    this.#state = event.state;
    return [{ event: "updates", data: () => ({ tools: toStateValues(event.state) }) }, this.#values()];
  }

  #step({ source, messages }: Extract<RunEvent, { type: "step" }>): Frame[] {
    if (messages.length === 0) return [];
    for (const message of messages) this.#messages.push(message);
    for (const [id, name] of toolNames(messages)) this.#toolNames.set(id, name);
    const produced = messages.filter(({ role }) => role !== "user");
    const frames = produced.flatMap((message) => this.#announce(message));
    if (produced.length > 0) {
      const node = source === "model" ? "model" : "tools";
      frames.push({
        event: "updates",
        data: () => ({ [node]: { messages: toMessages(produced, this.#toolNames) } }),
      });
    }
    return [...frames, this.#values()];
  }

  /** A reply's text has been streamed by now, so only its calls are left. */
  #announce(message: PublicMessage): Frame[] {
    if (message.role === "tool") return [this.#tuple("tools", toMessages([message], this.#toolNames)[0])];
    if (message.role !== "assistant" || !message.toolCalls) return [];
    return [
      this.#tuple("model", {
        type: "AIMessageChunk",
        id: message.id,
        content: "",
        tool_calls: message.toolCalls.map(toToolCall),
        tool_call_chunks: message.toolCalls.map(({ id, function: call }, index) => ({
          type: "tool_call_chunk",
          index,
          id,
          name: call.name,
          args: call.arguments,
        })),
      }),
    ];
  }

  #end({ ending }: Extract<RunEvent, { type: "ended" }>): Frame[] {
    if (ending.kind === "failed") {
      const error = { error: ending.code, message: ending.message };
      this.status = "error";
      this.#ending = { __error__: error };
      return [{ event: "error", data: () => error }];
    }

    // The protocol calls a cancelled run interrupted, and one that stopped to ask a success.
    const status = ending.kind === "cancelled" ? "interrupted" : "success";
    const end: Frame = { event: "end", data: () => ({ run_id: this.#ids.run_id, status }) };
    this.status = status;
    if (ending.kind === "cancelled") this.#ending = { __cancelled__: true };
    if (ending.kind === "cancelled" || ending.interrupts.length === 0)
      return this.#hasSentValues ? [end] : [this.#values(), end];

    this.#ending = { __interrupt__: toInterrupts(ending.interrupts) };
    return [{ event: "updates", data: () => this.#ending }, this.#values(), end];
  }

  #values(): Frame {
    this.#hasSentValues = true;
    return { event: "values", data: () => this.values };
  }

  #tuple(node: "model" | "tools", message: unknown): Frame {
    return { event: "messages", data: () => [message, { ...this.#ids, langgraph_node: node, tags: [] }] };
  }
}

/** Follows a run to its end. */
export async function readToEnd(run: Run): Promise<RunFrames> {
  const frames = new RunFrames(run);
  for await (const batch of run.events()) for (const event of batch) frames.take(event);
  return frames;
}

export const STREAM_MODES = ["values", "updates", "messages-tuple"] as const;
export type StreamMode = (typeof STREAM_MODES)[number];

const MODE_OF: Partial<Record<Frame["event"], StreamMode>> = {
  values: "values",
  updates: "updates",
  messages: "messages-tuple",
};

/** The last frame has no number: after a crash, a reader may have counted past all that was stored. */
const LAST_ID = "end";
const WRITE_CHARS = 64 * 1024;

export function readModes(asked: readonly unknown[], fallback: readonly StreamMode[]): StreamMode[] {
  const modes = asked.map((mode) => oneOf("stream_mode", mode, STREAM_MODES));
  return [...new Set(modes.length > 0 ? modes : fallback)];
}

/** The number of the last frame that the reader has. */
export function readLastEventId(header: string | undefined): number {
  if (!header) return -1;
  if (header === LAST_ID) return Infinity;
  if (/^(-1|\d{1,15})$/.test(header)) return Number(header);
  throw new B4Error("invalid_envelope", {
    message: "Last-Event-ID is not the id of an event. Send the last one that you got, or leave it out.",
  });
}

/** Frames are counted before any is filtered out, so an id means the same to every reader on every replica. */
export async function* encodeRun(
  run: Run,
  modes: readonly StreamMode[],
  lastSeen = -1,
): AsyncGenerator<string[]> {
  if (lastSeen === Infinity) return;
  const frames = new RunFrames(run);
  let count = 0;

  for await (const batch of run.events()) {
    let text = "";
    for (const event of batch) {
      for (const { event: name, data } of frames.take(event)) {
        const number = count++;
        const mode = MODE_OF[name];
        if (name === "end" || name === "error") text += encode(name, data(), LAST_ID);
        else if (number > lastSeen && (!mode || modes.includes(mode))) text += encode(name, data(), number);
      }
      // Each `values` frame holds the whole thread, so a backlog is never encoded all at once.
      if (text.length < WRITE_CHARS) continue;
      yield [text];
      text = "";
    }
    yield [text];
  }
}

/** Stands in for a run whose events are gone, in any mode. */
export function encodeSnapshot(thread: ThreadView, runId: string): string[] {
  const interrupts = toInterrupts(thread.interrupts);
  const values = { ...toValues(thread), ...(interrupts.length > 0 && { __interrupt__: interrupts }) };
  return [encode("metadata", { run_id: runId, thread_id: thread.id }), encode("values", values)];
}

function encode(event: Frame["event"], data: unknown, id?: number | string): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n${id === undefined ? "" : `id: ${id}\n`}\n`;
}
