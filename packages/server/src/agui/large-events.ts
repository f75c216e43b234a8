// AG-UI's own client, on which CopilotKit and assistant-ui are built, fails a run at an event over 10 MiB.
import { type AGUIEvent, EventType, type Message } from "@ag-ui/core";
import type { Run } from "@b4run/core/service";
import type { Context } from "hono";
import type { SignedIn } from "../http/sign-in.ts";
import { streamEvents } from "../http/streams.ts";
import { createTranslator, type RunIds, toFrame } from "./events.ts";

/** The client counts characters. The rest is room for an event's other fields. */
const MAX_CHARS = 10 * 1024 * 1024 - 16 * 1024;
/** As JSON, one character can take six. */
const DELTA_CHARS = 1024 * 1024;
const TOO_LARGE = "[This is too large to show here. The conversation still has it.]";

/** How a client takes a transcript that is too large for one event. */
type Delivery = "whole" | "in_pieces" | "abridged";

export function streamRun(
  c: Context<SignedIn>,
  run: Run,
  delivery: Delivery = "in_pieces",
): Promise<Response> {
  const encode = createEncoder(delivery);
  const toAgui = createTranslator(run, delivery === "abridged");
  return streamEvents(c, run.events(), (event) => toAgui(event).map(encode).join(""));
}

export function streamAgui(
  c: Context<SignedIn>,
  batches: AsyncIterable<AGUIEvent[]> | Iterable<AGUIEvent[]>,
): Promise<Response> {
  return streamEvents(c, batches, createEncoder("in_pieces"));
}

function createEncoder(delivery: Delivery): (event: AGUIEvent) => string {
  let ids: RunIds = { threadId: "", runId: "" };
  return (event) => {
    if (event.type === EventType.RUN_STARTED) ids = { threadId: event.threadId, runId: event.runId };
    const frame = toFrame(event);
    if (frame.length <= MAX_CHARS || delivery === "whole") return frame;
    return makeSmaller(event, ids, delivery).map(toFrame).join("");
  };
}

function makeSmaller(event: AGUIEvent, ids: RunIds, delivery: Delivery): AGUIEvent[] {
  if (event.type === EventType.MESSAGES_SNAPSHOT) {
    const { messages } = event;
    return delivery === "abridged" ? [{ ...event, messages: abridge(messages) }] : inPieces(messages, ids);
  }
  if (event.type === EventType.TOOL_CALL_RESULT) return [{ ...event, content: TOO_LARGE }];
  const isDelta =
    event.type === EventType.TEXT_MESSAGE_CONTENT ||
    event.type === EventType.REASONING_MESSAGE_CONTENT ||
    event.type === EventType.TOOL_CALL_ARGS;
  if (!isDelta) return [event];
  return Array.from({ length: Math.ceil(event.delta.length / DELTA_CHARS) }, (_, n) => ({
    ...event,
    delta: event.delta.slice(n * DELTA_CHARS, (n + 1) * DELTA_CHARS),
  }));
}

/**
 * A snapshot replaces what came before it, and only the `input` of a run's start adds whole messages.
 * So the run is closed and opened again for each further piece, as when a thread is replayed.
 */
function inPieces(messages: readonly Message[], ids: RunIds): AGUIEvent[] {
  const pieces: Message[][] = [];
  let room = 0;
  for (const whole of messages) {
    const message = sizeOf(whole) > MAX_CHARS ? withNote(whole) : whole;
    const size = sizeOf(message);
    if (size > room) {
      pieces.push([]);
      room = MAX_CHARS;
    }
    pieces.at(-1)?.push(message);
    room -= size;
  }

  const [first = [], ...others] = pieces;
  return [
    { type: EventType.MESSAGES_SNAPSHOT, messages: first },
    ...others.flatMap((piece): AGUIEvent[] => [
      { type: EventType.RUN_FINISHED, ...ids },
      { type: EventType.RUN_STARTED, ...ids, input: { ...ids, messages: piece, tools: [], context: [] } },
    ]),
  ];
}

/** Keeps every message, with a note in place of the largest contents. */
function abridge(messages: readonly Message[]): Message[] {
  const sizes = new Map(messages.map((message) => [message, sizeOf(message)]));
  let excess = [...sizes.values()].reduce((sum, size) => sum + size, -MAX_CHARS);
  const tooLarge = new Set<Message>();
  for (const [message, size] of [...sizes].toSorted(([, a], [, b]) => b - a)) {
    if (excess <= 0) break;
    tooLarge.add(message);
    excess -= size - sizeOf(withNote(message));
  }
  return messages.map((message) => (tooLarge.has(message) ? withNote(message) : message));
}

function withNote(message: Message): Message {
  if (message.role === "activity") return message;
  if (message.role === "tool") return { ...message, content: TOO_LARGE, error: message.error && TOO_LARGE };
  if (message.role !== "assistant") return { ...message, content: TOO_LARGE };
  const toolCalls = message.toolCalls?.map((call) =>
    call.function.arguments.length > DELTA_CHARS
      ? { ...call, function: { ...call.function, arguments: JSON.stringify({ note: TOO_LARGE }) } }
      : call,
  );
  return { ...message, content: TOO_LARGE, toolCalls };
}

/** With its comma. */
function sizeOf(message: Message): number {
  return JSON.stringify(message).length + 1;
}
