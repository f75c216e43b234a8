import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../postgres/programs.ts";
import { keyOf, keysOf, type Note, notesIn, type Plan, replyTo } from "./plan.ts";

export interface WireMessage {
  role: string;
  content?: string | null;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { arguments: string } }[];
}

export interface Model {
  url: string;
  /** Every text that the model ever read as a call's result, by call id. */
  results: Map<string, Set<string>>;
  violations: string[];
  close(): void;
}

const SUBAGENT = "helper";

const parseRequest: (json: string) => { messages: WireMessage[]; tools?: { function: { name: string } }[] } =
  JSON.parse;
const parsePlan: (json: string) => Plan = JSON.parse;
const parseArguments: (json: string) => { key: string } | { task: string } = JSON.parse;

/** Chat Completions on loopback. It checks every history, and answers from the history alone. */
export async function startModel(): Promise<Model> {
  const results: Model["results"] = new Map();
  const violations: string[] = [];

  async function serve(body: string, response: ServerResponse): Promise<void> {
    const { messages, tools = [] } = parseRequest(body);
    const violation = findViolation(messages);
    if (violation) {
      violations.push(`The model was sent ${violation}: ${JSON.stringify(messages)}`);
      response.writeHead(400).end();
      return;
    }
    for (const { tool_call_id: id, content } of messages) {
      if (id) results.set(id, (results.get(id) ?? new Set<string>()).add(content ?? ""));
    }
    await reply(
      messages,
      tools.some((tool) => tool.function.name === SUBAGENT),
      response,
    );
  }

  const server = createServer((request, response) => {
    // A server that is killed may leave its request unfinished.
    text(request).then(
      (body) => serve(body, response),
      () => {},
    );
  });
  const port = await freePort();
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${port}`,
    results,
    violations,
    close: () => server.close().closeAllConnections(),
  };
}

export function findViolation(messages: readonly WireMessage[]): string | undefined {
  const seen = new Set<string>();
  const open = new Set<string>();
  for (const { role, content, tool_call_id: answered = "", tool_calls: calls = [] } of messages) {
    if (!content && calls.length === 0) return "an empty message";
    if (role === "tool") {
      if (!open.delete(answered)) return "a result without its call";
      continue;
    }
    if (open.size > 0) break;
    for (const unique of role === "user" ? [content ?? ""] : calls.map(({ id }) => id)) {
      if (seen.has(unique)) return "the same call or user message twice";
      seen.add(unique);
    }
    for (const { id } of calls) open.add(id);
  }
  if (open.size > 0) return "a call without its result";
  return messages.at(-1)?.role === "assistant" ? "a history that it had answered" : undefined;
}

const isPlan = ({ role, content }: WireMessage): boolean => role === "user" && !!content?.startsWith("{");
const isReply = ({ role, content }: WireMessage): boolean => role === "assistant" && !!content;

function keyIn(json: string): string {
  const given = parseArguments(json);
  if ("key" in given) return given.key;
  const plan = parsePlan(given.task);
  return keysOf(plan)[plan.only ?? 0] ?? "";
}

/** A subagent's answer holds the note of its errand. */
function relayed(result: string): string {
  const start = result.indexOf('\n{"key"');
  return start < 0 ? result : (notesIn(result.slice(start))[0]?.result ?? result);
}

/** With a subagent at hand, the model gives it each call as a task. */
function callsOf(
  plan: Plan,
  step: number,
  delegates: boolean,
): { name: string; input: object }[] | undefined {
  const calls = plan.steps[step]?.map((tool, index) => {
    if (delegates) return { name: SUBAGENT, input: { task: JSON.stringify({ ...plan, only: index }) } };
    const [name = tool] = tool.split(":");
    return {
      name: name === "ask" ? "client_ask" : name,
      input: { key: keyOf(plan.turn, step, index, tool) },
    };
  });
  return calls?.filter((_, index) => index === (plan.only ?? index));
}

/** The ends of errands that have come since the last reply, beside their calls or carried. */
function newNotes(messages: readonly WireMessage[]): Note[] {
  const errands = messages
    .flatMap(({ tool_calls = [] }) => tool_calls)
    .map(({ id, function: call }) => ({ id, key: keyIn(call.arguments) }))
    .filter(({ key }) => key.includes(":"));
  return messages.slice(messages.findLastIndex(isReply) + 1).flatMap(({ role, content, tool_call_id }) => {
    const result = content ?? "";
    const isCarried = role === "user";
    const errand = errands.find(({ id }) => (isCarried ? result.includes(id) : id === tool_call_id));
    return errand && !result.includes("is still in progress")
      ? [{ key: errand.key, result: relayed(result), isCarried }]
      : [];
  });
}

async function reply(
  messages: readonly WireMessage[],
  delegates: boolean,
  response: ServerResponse,
): Promise<void> {
  const start = messages.findLastIndex(isPlan);
  const plan = parsePlan(messages[start]?.content ?? "");
  const step = messages.slice(start).filter(({ tool_calls }) => tool_calls).length;
  const event = (delta: object, finish_reason: string | null = null): string =>
    `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;

  // The id is new each time, as a real provider's is.
  const tool_calls = callsOf(plan, step, delegates)?.map(({ name, input }, index) => ({
    index,
    id: crypto.randomUUID(),
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  }));
  const opening = messages.slice(start).some(isReply) ? "There is news." : replyTo(plan.turn);
  const content = [opening, ...newNotes(messages).map((note) => JSON.stringify(note))].join("\n");

  response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(
    event({ role: "assistant", ...(tool_calls ? { tool_calls } : { content: content.slice(0, 4) }) }),
  );
  await sleep(10);
  const last = tool_calls ? event({}, "tool_calls") : event({ content: content.slice(4) }, "stop");
  response.end(`${last}data: [DONE]\n\n`);
}
