import type { BaseEvent, Interrupt, Message } from "@ag-ui/client";
import { callsIn, type TestCall } from "./calls.ts";

/** What a durable tool's `ask`, or a graph's `interrupt()`, puts to the user. */
export interface TestQuestion {
  /** The call that asks. A graph's question has none. */
  call: TestCall | undefined;
  message: string | undefined;
  /** A JSON Schema for the reply. */
  schema: Interrupt["responseSchema"];
}

/** Something outside the page that a call waits for. */
export interface TestWait {
  toolCallId: string;
  /** A `waitFor`, a `sleep`, or an approval by someone else. */
  kind: "signal" | "timer" | "review";
  name: string;
}

/** What happened until the client had nothing more to do by itself. */
export interface Turn {
  /** The assistant's messages, with a line break between them. Its subagents' are left out. */
  text: string;
  /** The value that passed the route's `output` schema, if the turn has ended with one. */
  output: unknown;
  /** Every call since the user last spoke, of server tools too. */
  calls: TestCall[];
  /** The calls that wait for `answer`. */
  pending: TestCall[];
  /** The calls that wait for `decide`. */
  approvals: TestCall[];
  /** The questions that wait for `reply`. */
  questions: TestQuestion[];
  /** What the thread's calls wait for, also those that the user has chatted past. */
  waits: TestWait[];
  events: BaseEvent[];
}

export const isQuestion = ({ reason }: Interrupt): boolean => reason === "input";

export function callOf({ toolCallId }: Interrupt, messages: readonly Message[]): TestCall {
  const call = callsIn(messages).find(({ id }) => id === toolCallId);
  if (!call) throw new Error("The run was interrupted for something other than a tool call.");
  return call;
}

export function toQuestion(interrupt: Interrupt, messages: readonly Message[]): TestQuestion {
  const call = interrupt.toolCallId === undefined ? undefined : callOf(interrupt, messages);
  return { call, message: interrupt.message, schema: interrupt.responseSchema };
}

function waitsIn(message: Message): TestWait[] {
  if (message.role !== "activity" || message.activityType !== "waiting") return [];
  const { waits = [] }: { waits?: TestWait[] } = message.content;
  return waits.map(({ toolCallId, kind, name }) => ({ toolCallId, kind, name }));
}

/** Where a page's turn stands. */
export function standingOf(
  messages: readonly Message[],
  interrupts: readonly Interrupt[],
  isPageTool: (name: string) => boolean,
): Omit<Turn, "text" | "output" | "events"> {
  const calls = callsIn(messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1));
  const asked = new Map(interrupts.filter((it) => !isQuestion(it)).map((it) => [it.toolCallId, it.message]));
  return {
    calls,
    pending: calls.filter(
      ({ id, name, result }) => result === undefined && isPageTool(name) && !asked.has(id),
    ),
    approvals: calls.filter(({ id }) => asked.has(id)).map((it) => ({ ...it, message: asked.get(it.id) })),
    questions: interrupts.filter(isQuestion).map((it) => toQuestion(it, messages)),
    waits: messages.flatMap(waitsIn),
  };
}
