// A run's events in AG-UI's terms.
import { hash } from "node:crypto";
import {
  type AGUIEvent,
  EventType,
  type Interrupt,
  type Message,
  PROTOCOL_VERSION,
  type RunFinishedOutcome,
} from "@ag-ui/core";
import {
  type Pending,
  type PublicMessage,
  type PublicWait,
  type RunEvent,
  unwrapped,
} from "@b4run/core/service";
import { type JsonObject, withSortedKeys } from "@b4run/toolloop/internal";
import {
  attributed,
  type ShownMessage,
  SubagentLifecycle,
  subagentRunIdOf,
  withoutAttribution,
} from "./subagents.ts";

export interface RunIds {
  threadId: string;
  runId: string;
}

type EventOf<Type extends RunEvent["type"]> = Extract<RunEvent, { type: Type }>;

export function toFrame(event: AGUIEvent): string {
  const declared =
    event.type === EventType.RUN_STARTED ? { ...event, protocolVersion: PROTOCOL_VERSION } : event;
  return `data: ${JSON.stringify(declared)}\n\n`;
}

/**
 * Makes the function that translates one response's events, in their order. assistant-ui nests what a subagent streams
 * but not what a snapshot holds, and would show both. So `isFlat` streams it as the snapshot will be read.
 */
export function createTranslator(ids: RunIds, isFlat = false): (event: RunEvent) => AGUIEvent[] {
  if (isFlat) return (event) => toAgui(unwrapped(event), ids).map(withoutAttribution);
  const subagents = new SubagentLifecycle();
  return (event) => [...subagents.before(event), ...toAgui(event, ids)];
}

export function toAgui(event: RunEvent, ids: RunIds): AGUIEvent[] {
  const { threadId, runId } = ids;
  switch (event.type) {
    case "subagent": {
      const subagentRunId = subagentRunIdOf(event.subagent.toolCallId);
      return event.event ? toAgui(event.event, ids).map((it) => ({ ...it, subagentRunId })) : [];
    }
    case "started":
      return [{ type: EventType.RUN_STARTED, threadId, runId }];
    case "opened":
    case "closed":
      return toBoundary(event);
    case "delta": {
      const { stream, messageId, text: delta } = event;
      const type = stream === "text" ? EventType.TEXT_MESSAGE_CONTENT : EventType.REASONING_MESSAGE_CONTENT;
      return [{ type, messageId, delta }];
    }
    case "call-begun": {
      const { toolCallId, name: toolCallName, messageId: parentMessageId } = event;
      return [{ type: EventType.TOOL_CALL_START, toolCallId, toolCallName, parentMessageId }];
    }
    case "arguments":
      return [{ type: EventType.TOOL_CALL_ARGS, toolCallId: event.toolCallId, delta: event.text }];
    case "call-dropped": {
      const { toolCallId, error } = event;
      const end = { type: EventType.TOOL_CALL_END, toolCallId } as const;
      if (error === undefined) return [end];
      const message = {
        id: `${toolCallId}-result`,
        role: "tool",
        toolCallId,
        content: error,
        error,
      } as const;
      return [end, ...toAgui({ type: "result", message }, ids)];
    }
    case "call":
      return toCallFrames(event);
    case "result": {
      const { id: messageId, toolCallId, content, error } = event.message;
      // AG-UI's event has no place for a failure. TanStack AI looks for one here.
      const failure = error !== undefined && { metadata: { tanstack: { state: "output-error" } } };
      return [{ type: EventType.TOOL_CALL_RESULT, messageId, toolCallId, content, role: "tool", ...failure }];
    }
    case "state":
      return [{ type: EventType.STATE_SNAPSHOT, snapshot: event.state }];
    case "progress":
      return [activity("progress", event.toolCallId, event.value)];
    case "waiting":
      return [activity("waiting", event.toolCallId, { waits: event.waits })];
    case "transcript":
      // Clients append what a snapshot adds, so only emptying them first puts missed turns in order.
      return event.reorders
        ? [...emptying(event.messages), snapshot(event.messages)]
        : [snapshot(withServersOwnCalls(event.messages, new Set(event.due)))];
    case "reminder":
      return announceAgain(event);
    case "step":
      return [];
    case "ended":
      break;
  }
  const { ending } = event;
  if (ending.kind === "failed")
    return [{ type: EventType.RUN_ERROR, code: ending.code, message: ending.message }];
  const outcome = ending.kind === "done" ? toOutcome(ending, runId) : ({ type: "cancelled" } as const);
  const usage = event.usage.map((it) => ({ ...it, totalTokens: it.inputTokens + it.outputTokens }));
  const finishReason = ending.kind === "done" && ending.finishReason;
  return [
    {
      type: EventType.RUN_FINISHED,
      threadId,
      runId,
      outcome,
      ...(ending.kind === "done" && toResult(ending)),
      usage,
      ...(finishReason && { metadata: { finishReason } }),
    },
  ];
}

/** Clients take no `null` for a field. */
export function toResult({ output }: { output?: unknown }): { result?: unknown } {
  return output === undefined || output === null ? {} : { result: output };
}

/** A call has one activity of each type, which the next event replaces. */
function activity(activityType: "progress" | "waiting", toolCallId: string, content: JsonObject): AGUIEvent {
  return {
    type: EventType.ACTIVITY_SNAPSHOT,
    messageId: `${toolCallId}-${activityType}`,
    activityType,
    content: { ...content, toolCallId },
  };
}

export function toWaitActivities(all: readonly PublicWait[]): AGUIEvent[] {
  const byCall = Map.groupBy(all, ({ toolCallId }) => toolCallId);
  return Array.from(byCall, ([toolCallId, waits]) => activity("waiting", toolCallId, { waits }));
}

export function snapshot(messages: readonly ShownMessage[]): AGUIEvent {
  return { type: EventType.MESSAGES_SNAPSHOT, messages: attributed(messages).map(withAuthor) };
}

/** assistant-ui drops a message's `name`, and keeps its metadata. */
function withAuthor(message: Message): Message {
  const author = message.role === "assistant" && message.name;
  return author ? { ...message, metadata: { author } } : message;
}

/** AG-UI's client keeps its reasoning through any snapshot that has none, so a blank one takes that away. */
function emptying(next: readonly PublicMessage[]): AGUIEvent[] {
  const hasReasoning = next.some(({ role }) => role === "reasoning");
  return [
    // Activities would otherwise stay, above the first message.
    {
      ...snapshot([]),
      metadata: { "@ag-ui/client": { authoritativeActivityTypes: ["progress", "waiting"] } },
    },
    ...(hasReasoning ? [snapshot([{ id: "blank", role: "reasoning", content: "" }])] : []),
  ];
}

export function toOutcome(
  { interrupts, pendingCalls }: Pick<Pending, "interrupts" | "pendingCalls">,
  runId: string,
): RunFinishedOutcome {
  if (interrupts.length > 0) return { type: "interrupt", interrupts: toAguiInterrupts(interrupts, runId) };
  const pendingToolCallIds = pendingCalls.map(({ toolCallId }) => toolCallId);
  return { type: "success", ...(pendingToolCallIds.length > 0 && { pendingToolCallIds }) };
}

/** TanStack AI answers only an interrupt that is bound to the run which it heard it from, and to its schema. */
export function toAguiInterrupts(interrupts: Pending["interrupts"], runId: string): Interrupt[] {
  return interrupts.map(({ subagent, ...interrupt }) => ({
    ...interrupt,
    ...(subagent && { subagentRunId: subagentRunIdOf(subagent.toolCallId) }),
    metadata: {
      ...interrupt.metadata,
      "tanstack:interruptBinding": {
        v: 1,
        kind: "generic",
        interruptId: interrupt.id,
        interruptedRunId: runId,
        generation: 0,
        responseSchemaHash: `sha256:${hash("sha256", JSON.stringify(interrupt.responseSchema, withSortedKeys))}`,
      },
    },
  }));
}

function toBoundary({
  type,
  stream,
  messageId,
}: Extract<RunEvent, { type: "opened" | "closed" }>): AGUIEvent[] {
  if (stream === "text") {
    return type === "opened"
      ? [{ type: EventType.TEXT_MESSAGE_START, messageId, role: "assistant" }]
      : [{ type: EventType.TEXT_MESSAGE_END, messageId }];
  }
  return type === "opened"
    ? [
        { type: EventType.REASONING_START, messageId },
        { type: EventType.REASONING_MESSAGE_START, messageId, role: "reasoning" },
      ]
    : [
        { type: EventType.REASONING_MESSAGE_END, messageId },
        { type: EventType.REASONING_END, messageId },
      ];
}

function toCallFrames({
  messageId: parentMessageId,
  call,
  streamed,
}: Omit<EventOf<"call">, "type">): AGUIEvent[] {
  const toolCallId = call.id;
  const start = {
    type: EventType.TOOL_CALL_START,
    toolCallId,
    toolCallName: call.function.name,
    parentMessageId,
  } as const;
  return [
    ...(streamed === undefined ? [start] : []),
    { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: call.function.arguments.slice(streamed) },
    { type: EventType.TOOL_CALL_END, toolCallId },
  ];
}

/**
 * TanStack AI runs only the calls of a run that succeeded, so their frames are sent again. A snapshot takes
 * them away first, or CopilotKit would double their arguments. Another puts them back for assistant-ui,
 * which drops frames for a message that it has.
 */
function announceAgain({ messages, toolCallIds }: EventOf<"reminder">): AGUIEvent[] {
  const frames: AGUIEvent[] = [];
  const due = new Set(toolCallIds);
  const without = messages.map((message) => {
    if (message.role !== "assistant" || !message.toolCalls) return message;
    const again = message.toolCalls.filter(({ id }) => due.has(id));
    frames.push(...again.flatMap((call) => toCallFrames({ messageId: message.id, call })));
    return { ...message, toolCalls: message.toolCalls.filter(({ id }) => !due.has(id)) };
  });
  return [snapshot(without), ...frames, snapshot(withServersOwnCalls(messages, due))];
}

/** TanStack AI and assistant-ui send no result while another call has none, unless told that it is not theirs. */
function withServersOwnCalls(messages: readonly PublicMessage[], due: ReadonlySet<string>): Message[] {
  if (due.size === 0) return [...messages];
  const done = new Set(messages.flatMap((it) => (it.role === "tool" ? [it.toolCallId] : [])));
  return messages.map((message) => {
    const calls = (message.role === "assistant" && message.toolCalls) || [];
    const waiting = calls.filter(({ id }) => !due.has(id) && !done.has(id));
    if (waiting.length === 0) return message;
    const toolCallMetadata = Object.fromEntries(waiting.map(({ id }) => [id, { providerExecuted: true }]));
    return {
      ...message,
      metadata: { tanstack: { toolCallMetadata }, custom: { agui: { pendingToolCallIds: [...due] } } },
    };
  });
}
