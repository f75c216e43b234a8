// One run's events, on every channel.
import type { Ending, PublicMessage, Run, RunEvent, ThreadView } from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import { toCallInterrupts } from "../agent-protocol/pages.ts";
import { RunTranscript, type ToolPhase } from "../agent-protocol/run-transcript.ts";
import {
  toCheckpointId,
  toInterrupts,
  toMessages,
  toToolCall,
  toValues,
} from "../agent-protocol/thread-shapes.ts";
import { ReplyBlocks } from "./reply-blocks.ts";

export interface Notice {
  channel: "lifecycle" | "values" | "checkpoints" | "messages" | "tools" | "input" | `custom:${string}`;
  /** Made on demand, because most streams skip most channels. Read it before the next event is taken. */
  data: () => unknown;
  /** For one that not every reader gets in this place, and that must take no number. */
  name?: string;
}

export class RunNotices {
  readonly #transcript: RunTranscript;
  readonly #replies = new ReplyBlocks();
  readonly #runsCalls: boolean;
  #reports = 0;

  constructor(run: Run, runsCalls: boolean) {
    this.#runsCalls = runsCalls;
    this.#transcript = new RunTranscript(run.before());
  }

  /** The same events always give the same notices. `end` adds those that depend on the thread. */
  take(event: RunEvent): Notice[] {
    const tools = this.#transcript.take(event).flatMap((it) => this.#toolNotices(it));
    const blocks = this.#replies.take(event).map((data) => notice("messages", data));
    return [...blocks, ...this.#news(event), ...tools];
  }

  #news(event: RunEvent): Notice[] {
    if (event.type === "started") return [notice("lifecycle", { event: "running" })];
    if (event.type === "waiting") {
      const { toolCallId, waits } = event;
      return [notice("custom:waiting", { name: "waiting", payload: { toolCallId, waits } })];
    }
    if (event.type === "transcript")
      return replacing(this.#transcript.values, this.#lostDrafts(event.messages));
    const changesValues = event.type === "step" || event.type === "state" || event.type === "reminder";
    return changesValues ? [{ channel: "values", data: () => this.#transcript.values }] : [];
  }

  #toolNotices(tool: ToolPhase): Notice[] {
    const { id: tool_call_id, function: call } = tool.call;
    if (tool.phase === "progress") {
      const data = { name: "progress", payload: { ...tool.value, toolCallId: tool_call_id } };
      return [notice("custom:progress", data, `progress-${this.#reports++}`)];
    }
    if (tool.phase === "start") {
      const input = toToolCall(tool.call).args;
      const data = { event: "tool-started", tool_call_id, tool_name: call.name, input };
      return [notice("tools", data, `start-${tool_call_id}`)];
    }
    const { error: message } = tool.result;
    const output = toMessages([tool.result], this.#transcript.toolNames)[0];
    const end = message === undefined ? { event: "tool-finished", output } : { event: "tool-error", message };
    return [notice("tools", { ...end, tool_call_id })];
  }

  /**
   * With the `thread`, the client is left with what a reload would show. Without it, a later run is about to be
   * shown, which says what is pending. `stale` are the ids of messages that the client may have in another form.
   */
  end(ending: Ending, thread: ThreadView | undefined, stale: readonly string[]): Notice[] {
    if (!thread) {
      const lost = this.#lostDrafts(this.#transcript.messages);
      const corrections = lost.length > 0 ? replacing(this.#transcript.values, lost) : [];
      return [...named("lost", corrections), lifecycle(ending, false)];
    }
    const { lastCommit, messages, interrupts, waits } = thread;
    const calls = this.#runsCalls ? toCallInterrupts(thread, new RunTranscript(thread)) : [];
    // After a reload the hook trusts only the interrupts in the thread's state, and these in its values.
    const values = { ...toValues(thread), ...(calls.length > 0 && { __interrupt__: calls }) };
    const asked = [...toInterrupts(interrupts), ...calls];
    const standing = [
      ...(lastCommit ? [notice("checkpoints", toCheckpoint(lastCommit))] : []),
      ...replacing(values, [...this.#lostDrafts(messages), ...stale]),
      ...[...Map.groupBy(waits, (it) => it.toolCallId)].map(([toolCallId, open]) =>
        notice("custom:waiting", { name: "waiting", payload: { toolCallId, waits: open } }),
      ),
    ];
    const version = `${lastCommit?.sequence}-${messages.length}`;
    return [
      ...named(version, standing),
      ...asked.map(({ id, value }) =>
        notice("input", { interrupt_id: id, payload: value }, `input-${String(id)}`),
      ),
      lifecycle(ending, interrupts.length + thread.pendingCalls.length > 0),
    ];
  }

  #lostDrafts(messages: readonly PublicMessage[]): string[] {
    const kept = new Set(toMessages(messages).map(({ id }) => id));
    return [...this.#replies.streamed].filter((id) => !kept.has(id));
  }
}

/**
 * The hook prefers its own copy of a message to the one in `values`, and drops it only when it leaves them. So a
 * copy that is wrong is first put in, and then taken out.
 */
function replacing(values: JsonObject, ids: readonly string[]): Notice[] {
  if (ids.length === 0) return [notice("values", values)];
  const messages: JsonObject[] = Array.isArray(values.messages) ? values.messages : [];
  const rest = messages.filter(({ id }) => !ids.includes(String(id)));
  const stubs = ids.map((id) => ({ type: "ai", id, content: "" }));
  return [[...rest, ...stubs], rest, messages].map((it) => notice("values", { ...values, messages: it }));
}

function toCheckpoint({ sequence, parent }: NonNullable<ThreadView["lastCommit"]>): JsonObject {
  return { id: toCheckpointId(sequence), parent_id: toCheckpointId(parent), step: sequence, source: "loop" };
}

/** A turn that waits for the world has `completed`. The run that takes it on comes on the same stream. */
function lifecycle(ending: Ending, asks: boolean): Notice {
  if (ending.kind === "failed") return notice("lifecycle", { event: "failed", error: ending.message }, "end");
  return notice(
    "lifecycle",
    { event: asks || ending.kind === "cancelled" ? "interrupted" : "completed" },
    "end",
  );
}

function named(prefix: string, notices: Notice[]): Notice[] {
  return notices.map((it, index) => ({ ...it, name: `${prefix}-${it.channel}-${index}` }));
}

function notice(channel: Notice["channel"], data: unknown, name?: string): Notice {
  return { channel, data: () => data, name };
}
