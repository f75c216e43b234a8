// How TanStack AI loads a thread, and rejoins its run.
import type { AssistantMessage, ContentPart, Interrupt, ToolMessage } from "@ag-ui/core";
import { B4Error, replyIdOf, type ThreadView } from "@b4run/core/service";
import { jsonOrText } from "../content/json-or-text.ts";
import { type RunIds, toAguiInterrupts } from "./events.ts";
import { cardOf, type ShownMessage, subagentRunIdOf } from "./subagents.ts";

interface UiMessage {
  id: string;
  role: "user" | "assistant";
  name?: string;
  parts: object[];
}

/** What TanStack AI's `persistence: true` loads. */
interface TanStackThread {
  messages: UiMessage[];
  activeRun: { runId: string } | null;
  interrupts: { runId: string; pending: Interrupt[] } | null;
}

export function toTanStackThread(thread: ThreadView | undefined): TanStackThread {
  if (!thread) return { messages: [], activeRun: null, interrupts: null };
  const { id, messages, interrupts, lastCommit, goesOn } = thread;
  // A turn that waits for the world is rejoined too.
  const { activeRunId = goesOn ? lastCommit?.runId : undefined } = thread;
  return {
    messages: toUiMessages(messages),
    activeRun: activeRunId === undefined ? null : { runId: toRunHandle(id, activeRunId) },
    interrupts:
      lastCommit && interrupts.length > 0
        ? { runId: lastCommit.runId, pending: toAguiInterrupts(interrupts, lastCommit.runId) }
        : null,
  };
}

/** TanStack rejoins a run by this alone, and a run's id is unique only within its thread. */
function toRunHandle(threadId: string, runId: string): string {
  return new URLSearchParams({ threadId, runId }).toString();
}

export function readRunHandle(handle: string): RunIds {
  const { threadId, runId } = Object.fromEntries(new URLSearchParams(handle));
  if (threadId && runId) return { threadId, runId };
  throw new B4Error("invalid_envelope", {
    message: "runId must be the activeRun.runId that this URL gives with ?threadId=.",
  });
}

/** TanStack keeps reasoning, a result and a subagent as parts of their reply. With `callId`, of that subagent. */
function toUiMessages(all: readonly ShownMessage[], callId?: string): UiMessage[] {
  const messages = all.filter(({ subagent }) => subagent?.toolCallId === callId);
  const subagents = new Map(
    all.flatMap(({ subagent }) => (subagent ? [[subagent.toolCallId, subagent]] : [])),
  );
  const results = new Map(messages.flatMap((it) => (it.role === "tool" ? [[it.toolCallId, it]] : [])));
  const cardsOf = ({ toolCalls = [] }: AssistantMessage): object[] =>
    toolCalls.flatMap(({ id }) => {
      const subagent = subagents.get(id);
      const card = subagent && { ...cardOf(subagent, results.get(id)), id: subagentRunIdOf(id) };
      return card ? { type: "subagent", subagent: { ...card, messages: toUiMessages(all, id) } } : [];
    });
  const shown: UiMessage[] = [];
  const addToReply = (id: string, parts: object[], name?: string): void => {
    const last = shown.at(-1);
    if (last?.id === id) last.parts = [...last.parts, ...parts];
    else shown.push({ id, role: "assistant", name, parts });
  };

  for (const message of messages) {
    const { id, role } = message;
    if (role === "user") shown.push({ id, role, parts: contentParts(message.content) });
    else if (role === "assistant")
      addToReply(id, [...replyParts(message, results), ...cardsOf(message)], message.name);
    else if (role === "reasoning")
      addToReply(replyIdOf(id), [{ type: "thinking", content: message.content }]);
  }
  return shown;
}

function contentParts(content: string | readonly ContentPart[]): object[] {
  if (typeof content === "string") return [{ type: "text", content }];
  return content.map((part) => (part.type === "text" ? { type: "text", content: part.text } : part));
}

function replyParts(
  { content, toolCalls = [] }: AssistantMessage,
  results: ReadonlyMap<string, ToolMessage>,
): object[] {
  const calls = toolCalls.map(({ id, function: { name, arguments: text } }) => {
    const result = results.get(id);
    const call = { type: "tool-call", id, name, arguments: text, input: parsed(text) };
    if (!result) return { ...call, state: "input-complete" };
    // As it streamed: a server tool's error is its content, and a handler's is TanStack's own object.
    const { content: returned, error } = result;
    const output = error === undefined || error === returned ? parsed(returned) : { error };
    return { ...call, state: stateOf(result), output };
  });
  const answers = toolCalls.flatMap(({ id }) => results.get(id) ?? []).map(resultPart);
  return [...(content ? contentParts(content) : []), ...calls, ...answers];
}

function resultPart(result: ToolMessage): object {
  const { id, toolCallId, content, error } = result;
  const shown = typeof content === "string" ? content : contentParts(content);
  return { type: "tool-result", id, toolCallId, content: shown, state: stateOf(result), error };
}

function stateOf({ error }: ToolMessage): string {
  return error === undefined ? "complete" : "error";
}

/** TanStack shows a result that is JSON as a value, and any other as it is. */
function parsed(content: ToolMessage["content"]): unknown {
  return typeof content === "string" ? jsonOrText(content) : contentParts(content);
}
