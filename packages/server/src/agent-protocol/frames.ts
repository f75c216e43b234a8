import { type Ending, type PublicMessage, replyIdOf, type Run, type RunEvent } from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import {
  toInterrupts,
  toMessages,
  toolNames,
  toStateValues,
  toStructuredResponse,
  toToolCall,
  toValues,
  withReasoning,
} from "./thread-shapes.ts";

export interface Frame {
  event: "metadata" | "values" | "updates" | "messages" | "custom" | "error" | "end";
  /** Made on demand, because most readers skip most frames. Read it before the next event is taken. */
  data: () => unknown;
}

/** Turns a run's events into the frames of every stream mode. The same events always give the same frames. */
export class RunFrames {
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
    if (event.type === "progress" || event.type === "waiting")
      return [{ event: "custom", data: () => toCustom(event) }];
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
      this.#ending = { __error__: error };
      return [{ event: "error", data: () => error }];
    }

    const end: Frame = { event: "end", data: () => ({ run_id: this.#ids.run_id, status: statusOf(ending) }) };
    if (ending.kind === "cancelled") this.#ending = { __cancelled__: true };
    else if (ending.output !== undefined && ending.interrupts.length === 0) {
      this.#ending = toStructuredResponse(ending.output);
      return [{ event: "updates", data: () => ({ model: this.#ending }) }, this.#values(), end];
    }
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

/** The protocol calls a cancelled run interrupted, and one that stopped to ask a success. */
export function statusOf({ kind }: Ending): "success" | "interrupted" | "error" {
  return ({ done: "success", cancelled: "interrupted", failed: "error" } as const)[kind];
}

/** It has the fields of AG-UI's activity, and that activity's type. */
function toCustom(event: Extract<RunEvent, { type: "progress" | "waiting" }>): JsonObject {
  const { type, toolCallId } = event;
  return event.type === "progress"
    ? { ...event.value, type, toolCallId }
    : { type, toolCallId, waits: event.waits };
}

/** Follows a run to its end. */
export async function readToEnd(run: Run): Promise<RunFrames> {
  const frames = new RunFrames(run);
  for await (const batch of run.events()) for (const event of batch) frames.take(event);
  return frames;
}
