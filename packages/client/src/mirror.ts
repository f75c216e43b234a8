import type { Usage } from "./types.ts";
import type { Cursor, Standing, WireEvent, WireMessage } from "./wire.ts";

/**
 * The thread as the server has it. A run's events move it on, and each response ends with the stored thread, which
 * puts right whatever they missed. A message is replaced, never changed.
 */
export class Mirror {
  messages: WireMessage[] = [];
  standing: Standing = { turn: "over", interrupts: [], pendingCalls: [], waits: [] };
  state: unknown;
  cursor: Cursor | undefined;
  usage: Usage[] = [];
  isTruncated = false;
  /** By the call's id. */
  readonly progress = new Map<string, Record<string, unknown>>();
  /** The calls whose arguments are still arriving. */
  readonly streaming = new Set<string>();
  /** By the id of its run. */
  readonly #subagents = new Map<string | undefined, WireMessage["subagent"]>();
  /** The messages that the cursor names. */
  #base: WireMessage[] = [];

  take(event: WireEvent): void {
    const subagent = this.#subagents.get(event.subagentRunId);
    switch (event.type) {
      case "RUN_STARTED":
        this.standing = { ...this.standing, turn: "running", version: undefined, output: undefined };
        this.isTruncated = false;
        break;
      case "RUN_FINISHED":
        this.usage = [...this.usage, ...(event.usage ?? [])];
        this.isTruncated = event.metadata?.finishReason === "length";
        this.standing = { ...this.standing, output: event.result };
        break;
      case "TEXT_MESSAGE_START":
      case "REASONING_MESSAGE_START": {
        const role = event.type === "TEXT_MESSAGE_START" ? "assistant" : "reasoning";
        // A retried run says its turn again.
        this.#put({
          ...this.find(event.messageId),
          id: event.messageId,
          role,
          content: "",
          subagent,
        });
        break;
      }
      case "TEXT_MESSAGE_CONTENT":
      case "REASONING_MESSAGE_CONTENT": {
        const message = this.find(event.messageId);
        if (typeof message?.content === "string")
          this.#put({ ...message, content: message.content + event.delta });
        break;
      }
      case "TOOL_CALL_START": {
        const { toolCallId: id, toolCallName: name, parentMessageId } = event;
        const reply = this.find(parentMessageId) ?? { id: parentMessageId, role: "assistant", subagent };
        const others = reply.toolCalls?.filter((call) => call.id !== id) ?? [];
        this.streaming.add(id);
        this.#put({ ...reply, toolCalls: [...others, { id, function: { name, arguments: "" } }] });
        break;
      }
      case "TOOL_CALL_ARGS":
        this.#addArguments(event.toolCallId, event.delta);
        break;
      case "TOOL_CALL_END":
        this.streaming.delete(event.toolCallId);
        break;
      case "TOOL_CALL_RESULT": {
        const { messageId: id, toolCallId, content } = event;
        this.#put({
          ...this.resultOf(toolCallId),
          id,
          role: "tool",
          toolCallId,
          content,
          subagent,
        });
        break;
      }
      case "STATE_SNAPSHOT":
        this.state = event.snapshot;
        break;
      case "ACTIVITY_SNAPSHOT":
        this.#takeActivity(event);
        break;
      case "SUBAGENT_STARTED":
        this.#subagents.set(event.subagentRunId, { toolCallId: event.parentToolCallId });
        break;
      case "CUSTOM":
        this.#takeOwn(event);
        break;
      case "RUN_ERROR":
        break;
    }
  }

  find(id: string): WireMessage | undefined {
    return this.messages.findLast((message) => message.id === id);
  }

  resultOf(callId: string): WireMessage | undefined {
    return this.messages.findLast(({ toolCallId }) => toolCallId === callId);
  }

  replyOf(callId: string): WireMessage | undefined {
    return this.messages.findLast(({ toolCalls }) => toolCalls?.some(({ id }) => id === callId));
  }

  /** The user's message that began the turn which has this message, or else the latest turn. */
  questionOf(messageId?: string): WireMessage | undefined {
    const end = messageId === undefined ? Infinity : this.messages.findIndex(({ id }) => id === messageId);
    return this.messages.findLast((it, index) => index <= end && isQuestion(it));
  }

  isAsking(interruptId: string): boolean {
    return this.standing.interrupts.some(({ id }) => id === interruptId);
  }

  isPending(callId: string): boolean {
    return this.standing.pendingCalls.some(({ toolCallId }) => toolCallId === callId);
  }

  #takeOwn(event: Extract<WireEvent, { type: "CUSTOM" }>): void {
    if (event.name === "b4.step") {
      if (event.value.some(isQuestion)) this.usage = [];
      for (const message of event.value) this.#put(message);
    } else if (event.name === "b4.transcript") {
      const { kept, messages, cursor } = event.value;
      this.messages = [...this.#base.slice(0, kept), ...messages];
      this.#base = this.messages.slice(0, cursor.length);
      this.cursor = cursor;
    } else if (event.name === "b4.standing") {
      // A whole run came and went unseen.
      if (this.standing.runId !== event.value.runId && this.standing.turn !== "running") {
        this.usage = [];
        this.isTruncated = false;
      }
      this.standing = event.value;
      this.streaming.clear();
      this.progress.clear();
    }
  }

  #takeActivity(event: Extract<WireEvent, { type: "ACTIVITY_SNAPSHOT" }>): void {
    const { toolCallId, ...value } = event.content;
    if (event.activityType === "progress") this.progress.set(toolCallId, value);
    if (event.activityType !== "waiting") return;
    const others = this.standing.waits.filter((wait) => wait.toolCallId !== toolCallId);
    const own = event.content.waits.map((wait) => ({ ...wait, toolCallId }));
    this.standing = { ...this.standing, waits: [...others, ...own] };
  }

  #addArguments(callId: string, delta: string): void {
    const reply = this.replyOf(callId);
    const toolCalls = reply?.toolCalls?.map((call) =>
      call.id === callId
        ? { ...call, function: { ...call.function, arguments: call.function.arguments + delta } }
        : call,
    );
    if (reply) this.#put({ ...reply, toolCalls });
  }

  #put(message: WireMessage): void {
    const index = this.messages.findLastIndex(({ id }) => id === message.id);
    this.messages[index === -1 ? this.messages.length : index] = message;
  }
}

export function isQuestion({ role, subagent }: WireMessage): boolean {
  return role === "user" && subagent === undefined;
}
