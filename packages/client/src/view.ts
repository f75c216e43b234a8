// The stored thread with what is still on its way, as a page shows it.
import type { Handlers } from "./handlers.ts";
import type { Mirror } from "./mirror.ts";
import type { Entry, Outbox } from "./outbox.ts";
import { parsePartial } from "./partial-json.ts";
import { statusOfResult, textOf } from "./results.ts";
import type { Call, CallStatus, Interrupt, Message } from "./types.ts";
import type { WireCall, WireMessage } from "./wire.ts";

export interface Sources {
  mirror: Mirror;
  outbox: Outbox;
  handlers: Handlers;
}

/** A message that has not changed stays the same object, so a page can skip it. */
const views = new WeakMap<WireMessage, Message>();
const inputs = new WeakMap<WireCall, unknown>();

export function viewInterrupts({ mirror, outbox }: Sources): Interrupt[] {
  const closed = outbox.entries.flatMap((it) => (it.kind === "message" && !it.error ? it.closes : []));
  return mirror.standing.interrupts.flatMap((interrupt) => {
    const { id, toolCallId } = interrupt;
    const entry = outbox.find(id);
    if (entry?.kind === "decision" && entry.error)
      return { ...interrupt, refused: { payload: entry.payload, error: entry.error } };
    return entry || closed.includes(id) || (toolCallId && mirror.resultOf(toolCallId)) ? [] : interrupt;
  });
}

export function viewMessages(sources: Sources, interrupts: readonly Interrupt[]): Message[] {
  const { mirror, outbox } = sources;
  const results = new Map(mirror.messages.map((message) => [message.toolCallId, message]));
  const byAgent = Map.groupBy(mirror.messages, ({ subagent }) => subagent?.toolCallId);

  function view(message: WireMessage): Message | [] {
    const { id, role, content = "", name: author, toolCalls = [] } = message;
    if (role === "tool") return [];
    const calls = toolCalls.map((wire) => {
      const call = viewCall(wire, results.get(wire.id), sources, interrupts);
      const inner = byAgent.get(wire.id);
      return inner ? { ...call, subagent: { name: call.name, messages: inner.flatMap(view) } } : call;
    });
    const last = views.get(message);
    if (last?.calls.every((call, index) => isSame(call, calls[index]))) return last;
    const next = { id, role, text: textOf(content), content, author, calls };
    views.set(message, next);
    return next;
  }

  const stored = byAgent.get(undefined)?.flatMap(view) ?? [];
  return outbox.entries.reduce(withUnsent, stored);
}

function withUnsent(messages: Message[], entry: Entry): Message[] {
  if (entry.kind !== "message" && entry.kind !== "edit") return messages;
  const { id, content, error } = entry;
  const index = messages.findIndex((message) => message.id === id);
  if (entry.kind === "message" && index !== -1) return messages;
  const unsent: Message = {
    id,
    role: "user",
    text: textOf(content),
    content,
    calls: [],
    delivery: error ? "failed" : "pending",
    error,
  };
  return index === -1 ? [...messages, unsent] : messages.with(index, unsent);
}

function viewCall(
  wire: WireCall,
  stored: WireMessage | undefined,
  sources: Sources,
  all: readonly Interrupt[],
): Call {
  const { id } = wire;
  const { mirror, outbox } = sources;
  if (!inputs.has(wire)) inputs.set(wire, parsePartial(wire.function.arguments));
  const call = { id, ...wire.function, input: inputs.get(wire), waits: [], interrupts: [] };
  if (stored) {
    const { content = "", error } = stored;
    return { ...call, status: statusOfResult(stored), result: textOf(content), content, error };
  }

  const expiresAt = mirror.standing.pendingCalls.find(({ toolCallId }) => toolCallId === id)?.expiresAt;
  const entry = outbox.find(id);
  if (entry?.kind === "result") {
    const { content, toolError: error, error: refusal, isSent } = entry;
    const status = isSent ? statusOfResult({ content, error }) : "unsent";
    return { ...call, status, result: textOf(content), content, error, refusal, expiresAt };
  }
  const open = {
    ...call,
    expiresAt,
    progress: mirror.progress.get(id),
    waits: mirror.standing.waits.filter(({ toolCallId }) => toolCallId === id),
    interrupts: all.filter(({ toolCallId }) => toolCallId === id),
  };
  return { ...open, status: statusOfOpen(open, sources) };
}

function statusOfOpen(
  { id, expiresAt, waits, interrupts }: Omit<Call, "status">,
  { mirror, handlers }: Sources,
): CallStatus {
  if (mirror.streaming.has(id)) return "streaming";
  if (interrupts.length > 0) return "asking";
  if (waits.length > 0) return "waiting";
  const handler = handlers.states.get(id);
  if (handler === "running" || handler === "elsewhere" || handler === "stopped") return handler;
  if (expiresAt !== undefined) return "parked";
  const { turn } = mirror.standing;
  if (turn === "stopped" || turn === "failed") return "stopped";
  return turn === "parked" || turn === "waiting" ? "waiting" : "running";
}

/** Nothing else of a call changes once the server has its result. */
function isSame(last: Call, next: Call | undefined): boolean {
  return (
    last.content !== undefined &&
    !last.subagent &&
    last.content === next?.content &&
    last.status === next.status &&
    last.refusal === next.refusal
  );
}
