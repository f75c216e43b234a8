// An AG-UI client that costs little, because it shares the machine with the server that it measures.
import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import type { Server } from "./processes.ts";

interface Call {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

export interface Message {
  id: string;
  role: string;
  content: string;
  toolCallId?: string;
  toolCalls?: Call[];
}

interface Event {
  type: string;
  messageId?: string;
  parentMessageId?: string;
  toolCallId?: string;
  toolCallName?: string;
  delta?: string;
  message?: string;
  messages?: Message[];
  snapshot?: unknown;
  content?: unknown;
  outcome?: { interrupts?: { id: string }[] };
}

export interface Thread {
  threadId: string;
  messages: Message[];
  state: unknown;
}

export interface Outcome {
  status: number | undefined;
  body: string;
  events: Event[];
  text: string;
  calls: Call[];
}

const parameters = { type: "object", properties: { precision: { type: "string" } }, required: ["precision"] };
const TOOLS = [{ name: "get_location", description: "The user's location, from the browser.", parameters }];
const parseEvent: (json: string) => Event = JSON.parse;

export const newThread = (): Thread => ({ threadId: crypto.randomUUID(), messages: [], state: {} });
export const user = (content: string): Message => ({ id: crypto.randomUUID(), role: "user", content });
export const result = (toolCallId: string, content = "Paris"): Message => ({
  id: crypto.randomUUID(),
  role: "tool",
  toolCallId,
  content,
});

export function inputOf(thread: Thread): object {
  return { ...thread, runId: crypto.randomUUID(), tools: TOOLS, context: [], forwardedProps: {} };
}

/** Resolves when the response's headers arrive. */
export function open({ url }: Server, body: string, timeoutMs = 30_000): Promise<IncomingMessage> {
  const headers = { "content-type": "application/json", accept: "text/event-stream" };
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", headers, signal: AbortSignal.timeout(timeoutMs) }, resolve)
      .on("error", reject)
      .end(body);
  });
}

/** Posts the whole thread and `added`, as a browser does, and folds the events back into the thread. */
export async function run(server: Server, thread: Thread, ...added: Message[]): Promise<Outcome> {
  thread.messages.push(...added);
  return read(await open(server, JSON.stringify(inputOf(thread))), thread);
}

export async function read(response: IncomingMessage, thread: Thread): Promise<Outcome> {
  const body = await text(response);
  const events = body
    .split("\n")
    .filter((line) => line.startsWith("data:"))
    .map((line) => parseEvent(line.slice(5)));
  const outcome: Outcome = { status: response.statusCode, body, events, text: "", calls: [] };
  for (const event of events) fold(event, thread, outcome);
  return outcome;
}

function fold(event: Event, thread: Thread, outcome: Outcome): void {
  const { type, delta = "", toolCallId, toolCallName } = event;
  if (type === "STATE_SNAPSHOT") {
    thread.state = event.snapshot;
  } else if (type === "MESSAGES_SNAPSHOT") {
    thread.messages = event.messages ?? [];
  } else if (/^TEXT_MESSAGE_(CONTENT|CHUNK)/.test(type)) {
    assistantMessage(thread, event.messageId).content += delta;
    outcome.text += delta;
  } else if (/^TOOL_CALL_(START|ARGS|CHUNK)/.test(type)) {
    if (toolCallId && toolCallName && outcome.calls.at(-1)?.id !== toolCallId) {
      const opened: Call = {
        id: toolCallId,
        type: "function",
        function: { name: toolCallName, arguments: "" },
      };
      outcome.calls.push(opened);
      (assistantMessage(thread, event.parentMessageId).toolCalls ??= []).push(opened);
    }
    const call = outcome.calls.at(-1);
    if (call) call.function.arguments += delta;
  }
}

function assistantMessage({ messages }: Thread, id: string = crypto.randomUUID()): Message {
  const found = messages.findLast((message) => message.id === id);
  if (found) return found;
  const message = { id, role: "assistant", content: "" };
  messages.push(message);
  return message;
}

function check({ status, body, events }: Outcome, passed: boolean): void {
  const types = events.map(({ type }) => type);
  const isWhole =
    types[0] === "RUN_STARTED" && types.at(-1) === "RUN_FINISHED" && !types.includes("RUN_ERROR");
  if (!isWhole || !passed) throw new Error(`Wrong events (HTTP ${status}): ${body.slice(-400)}`);
}

export function checkText(outcome: Outcome, tokens: number): void {
  check(outcome, outcome.text === "tok ".repeat(tokens) && outcome.calls.length === 0);
}

export async function chat(server: Server, thread: Thread, tokens = 20, hints = ""): Promise<void> {
  checkText(await run(server, thread, user(`tokens=${tokens} ${hints}`)), tokens);
}

/** Resolves to the id of the call. */
export async function askForTool(server: Server, thread: Thread, hints = ""): Promise<string> {
  const outcome = await run(server, thread, user(`where am I? ${hints}`));
  const { id = "", function: call } = outcome.calls[0] ?? {};
  const isExpected =
    call?.name === "get_location" && /^\{\s*"precision":\s*"city+"\s*\}$/.test(call.arguments);
  check(outcome, isExpected && outcome.calls.length === 1 && outcome.text === "");
  return id;
}

export async function roundTrip(server: Server): Promise<void> {
  const thread = newThread();
  checkText(await run(server, thread, result(await askForTool(server, thread))), 20);
}
