import type { Interrupt, Message, ToolCall } from "@ag-ui/core";
import {
  type PastState,
  type Pending,
  type PublicMessage,
  replyIdOf,
  type ThreadSummary,
  type ThreadView,
} from "@b4run/core/service";
import { isJsonObject, type JsonObject, parseArguments } from "@b4run/toolloop/internal";
import { toLangChainContent } from "../content/langchain-blocks.ts";
import { START } from "./checkpoints.ts";

/** The one task that a thread can be interrupted in. */
const TASK = "tools";

/** The fields that need no transcript. */
export function toListed(thread: ThreadSummary): JsonObject {
  return {
    thread_id: thread.id,
    owner_id: thread.ownerId ?? null,
    name: thread.title ?? null,
    archived: thread.isArchived ?? false,
    paused: thread.isPaused ?? false,
    status: thread.status,
    created_at: toTime(thread.createdAt),
    updated_at: toTime(thread.updatedAt),
    metadata: thread.metadata,
  };
}

export function toThread(thread: ThreadView): JsonObject {
  const interrupts = toInterrupts(thread.interrupts);
  const changedAt = thread.lastCommit?.at ?? thread.createdAt;
  return {
    ...toListed(thread),
    state_updated_at: toTime(changedAt),
    values: toValues(thread),
    interrupts: interrupts.length > 0 ? { [TASK]: interrupts } : {},
  };
}

export function toCurrentState({
  id,
  lastCommit,
  messages,
  state,
  output,
  interrupts,
}: ThreadView): JsonObject {
  return toState(id, { ...lastCommit, messages, state, output }, interrupts);
}

export function toState(
  threadId: string,
  past: Pick<PastState, "messages" | "state"> & Partial<PastState>,
  pending: readonly Interrupt[] = [],
): JsonObject {
  const { sequence, parent, at, runId } = past;
  const interrupts = toInterrupts(pending);
  const tasks =
    pending.length > 0
      ? [{ id: TASK, name: TASK, error: null, interrupts, checkpoint: null, state: null }]
      : [];
  return {
    values: toValues(past),
    next: tasks.map(({ name }) => name),
    tasks,
    interrupts,
    metadata: { step: sequence, run_id: runId },
    created_at: at === undefined ? null : toTime(at),
    checkpoint: toCheckpoint(threadId, sequence),
    parent_checkpoint: parent === undefined || parent === START ? null : toCheckpoint(threadId, parent),
  };
}

/** A page edits a message by going back to its parent, so for a page the first one has a parent too. */
export function withFirstParent(threadId: string, state: JsonObject): JsonObject {
  const isFirst = state.parent_checkpoint === null && state.created_at !== null;
  return isFirst ? { ...state, parent_checkpoint: toCheckpoint(threadId, START) } : state;
}

/** Padded, because clients order checkpoints by comparing their ids as text. */
export function toCheckpointId(sequence: number): string {
  return sequence === START ? `${START}` : `${sequence}`.padStart(10, "0");
}

function toCheckpoint(threadId: string, sequence: number | undefined): JsonObject {
  const id = sequence === undefined ? null : toCheckpointId(sequence);
  return { thread_id: threadId, checkpoint_ns: "", checkpoint_id: id, checkpoint_map: null };
}

export function toTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}

// Public messages and interrupts, in the shapes that LangGraph's SDK reads.

/** Clients act on these keys, so a thread's state must not be able to set them. */
const RESERVED_KEYS = new Set(["messages", "__interrupt__", "__error__", "__cancelled__"]);

export function toValues(thread: {
  messages: readonly Message[];
  state: unknown;
  output?: unknown;
}): JsonObject {
  const { messages, state, output } = thread;
  return { ...toStateValues(state), messages: toMessages(messages), ...toStructuredResponse(output) };
}

export function toStructuredResponse(output: unknown): JsonObject {
  return output === undefined ? {} : { structuredResponse: output };
}

export function toStateValues(state: unknown): JsonObject {
  if (!isJsonObject(state)) return state === undefined || state === null ? {} : { state };
  return Object.fromEntries(Object.entries(state).filter(([key]) => !RESERVED_KEYS.has(key)));
}

/** By call id. */
function toolNames(messages: readonly Message[]): Map<string, string> {
  const calls = messages.flatMap((message) => (message.role === "assistant" && message.toolCalls) || []);
  return new Map(calls.map((call) => [call.id, call.function.name]));
}

/** A result is named after its call. Of a subagent, only that call and its result are shown. */
export function toMessages(
  all: readonly (Message & Pick<PublicMessage, "subagent">)[],
  names = toolNames(all),
): JsonObject[] {
  const messages = all.filter(({ subagent }) => !subagent);
  const thoughts = Map.groupBy(
    messages.filter((it) => it.role === "reasoning"),
    ({ id }) => replyIdOf(id),
  );
  const replies = new Set(messages.map(({ id }) => id));
  const toReply = (id: string, content = "", calls: readonly ToolCall[] = []): JsonObject => {
    const reasoning = thoughts.get(id)?.map((it) => it.content);
    return {
      type: "ai",
      id,
      content,
      tool_calls: calls.map(toToolCall),
      ...withReasoning(reasoning?.join("")),
    };
  };

  return messages.flatMap((message): JsonObject[] => {
    const { id } = message;
    if (message.role === "user") return [{ type: "human", id, content: toLangChainContent(message.content) }];
    if (message.role === "assistant")
      return [{ ...toReply(id, message.content, message.toolCalls), name: message.name }];
    // A reply that broke off may have nothing but reasoning.
    if (message.role === "reasoning" && !replies.has(replyIdOf(id)))
      return thoughts.get(replyIdOf(id))?.[0] === message ? [toReply(replyIdOf(id))] : [];
    if (message.role !== "tool") return [];
    const { toolCallId, content, error } = message;
    return [
      {
        type: "tool",
        id,
        tool_call_id: toolCallId,
        name: names.get(toolCallId),
        content: toLangChainContent(content || (error ?? "")),
        status: error === undefined ? "success" : "error",
      },
    ];
  });
}

/** Where LangChain's own models put readable reasoning. */
export function withReasoning(text: string | undefined): JsonObject {
  return text === undefined ? {} : { additional_kwargs: { reasoning_content: text } };
}

export function toToolCall({ id, function: call }: ToolCall): JsonObject {
  return { type: "tool_call", id, name: call.name, args: parseArguments(call.arguments) ?? {} };
}

export function toInterrupts(
  interrupts: readonly (Interrupt & Pick<Pending["interrupts"][number], "subagent">)[],
): JsonObject[] {
  return interrupts.map(({ id, reason, toolCallId, message, responseSchema, subagent, metadata }) => ({
    id,
    // A graph's own interrupt has the value that it was raised with.
    value:
      metadata && "value" in metadata
        ? metadata.value
        : {
            reason,
            toolCallId,
            message,
            responseSchema,
            ...(subagent && { subagent: subagent.name, toolCall: toToolCall(subagent.call) }),
          },
    response_schema: responseSchema,
  }));
}
