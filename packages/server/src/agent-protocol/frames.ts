import {
  type Ending,
  type Pending,
  type PublicMessage,
  replyIdOf,
  type Run,
  type RunEvent,
} from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import { toCallInterrupts } from "./pages.ts";
import { RunTranscript, type ToolPhase } from "./run-transcript.ts";
import {
  toInterrupts,
  toMessages,
  toStateValues,
  toStructuredResponse,
  toToolCall,
  withReasoning,
} from "./thread-shapes.ts";

export interface Frame {
  event: "metadata" | "values" | "updates" | "messages" | "custom" | "tools" | "error" | "end";
  /** Made on demand, because most readers skip most frames. Read it before the next event is taken. */
  data: () => unknown;
  /** Not every reader gets it, so it cannot be counted. */
  isExtra?: boolean;
}

/** Turns a run's events into the frames of every stream mode. The same events always give the same frames. */
export class RunFrames {
  readonly #ids: { run_id: string; thread_id: string };
  readonly #transcript: RunTranscript;
  readonly #isForPage: boolean;
  /** What the run's ending adds to its values. */
  #ending: JsonObject = {};
  #hasSentValues = false;

  constructor(run: Run, isForPage = false) {
    this.#ids = { run_id: run.runId, thread_id: run.threadId };
    this.#transcript = new RunTranscript(run.before());
    this.#isForPage = isForPage;
  }

  get values(): JsonObject {
    return { ...this.#transcript.values, ...this.#ending };
  }

  take(event: RunEvent): Frame[] {
    const tools = this.#transcript
      .take(event)
      .map((it): Frame => ({ event: "tools", data: () => this.#toolEvent(it), isExtra: true }));
    return [...tools, ...this.#framesOf(event)];
  }

  #framesOf(event: RunEvent): Frame[] {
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
      return [{ event: "custom", data: () => toCustom(event), isExtra: true }];
    if (event.type === "transcript" || event.type === "reminder")
      return [{ event: "values", data: () => this.values, isExtra: true }];
    if (event.type === "step") return this.#step(event);
    if (event.type === "ended") return this.#end(event);
    if (event.type !== "state") return [];
    return [{ event: "updates", data: () => ({ tools: toStateValues(event.state) }) }, this.#values()];
  }

  #step({ source, messages }: Extract<RunEvent, { type: "step" }>): Frame[] {
    if (messages.length === 0) return [];
    const produced = messages.filter(({ role }) => role !== "user");
    const frames = produced.flatMap((message) => this.#announce(message));
    if (produced.length > 0) {
      const node = source === "model" ? "model" : "tools";
      frames.push({
        event: "updates",
        data: () => ({ [node]: { messages: toMessages(produced, this.#transcript.toolNames) } }),
      });
    }
    return [...frames, this.#values()];
  }

  /** A reply's text has been streamed by now, so only its calls are left. */
  #announce(message: PublicMessage): Frame[] {
    if (message.role === "tool")
      return [this.#tuple("tools", toMessages([message], this.#transcript.toolNames)[0])];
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
    const asked = ending.kind === "done" ? this.#interrupts(ending) : [];
    if (asked.length === 0) return this.#hasSentValues ? [end] : [this.#values(), end];

    this.#ending = { __interrupt__: asked };
    return [{ event: "updates", data: () => this.#ending }, this.#values(), end];
  }

  #interrupts(pending: Pending): JsonObject[] {
    const calls = this.#isForPage ? toCallInterrupts(pending, this.#transcript) : [];
    return [...toInterrupts(pending.interrupts), ...calls];
  }

  #toolEvent(tool: ToolPhase): JsonObject {
    const about = { toolCallId: tool.call.id, name: tool.call.function.name };
    if (tool.phase === "start")
      return { event: "on_tool_start", ...about, input: toToolCall(tool.call).args };
    if (tool.phase === "progress") return { event: "on_tool_event", ...about, data: tool.value };
    const { error } = tool.result;
    if (error !== undefined) return { event: "on_tool_error", ...about, error };
    return {
      event: "on_tool_end",
      ...about,
      output: toMessages([tool.result], this.#transcript.toolNames)[0],
    };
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
