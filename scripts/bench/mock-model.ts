// A Chat Completions server with no delay of its own. The user's text decides the answer:
//   "where am I"  a call to the tool whose name ends in get_location: broken with "malformed", padded with "bytes=N"
//   "call=NAME"   "calls=N" calls (default 1) to that tool, each with the argument "times=N" (default 1)
//   anything else, or a tool result  "tokens=N" tokens (default 20): "paced" 1 ms apart, or "gap=N" ms apart
// GET /requests returns the last 50 requests and forgets them.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { ModelMessage, ModelRequest } from "./lib/targets.ts";

const parseRequest: (json: string) => ModelRequest = JSON.parse;
const seen: ModelRequest[] = [];
const newCallId = (): string => `call_${crypto.randomUUID().replaceAll("-", "")}`;

function textOf({ content }: ModelMessage): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : (content ?? "");
}

function answer({ messages, tools = [] }: ModelRequest): { finish: string; gapMs: number; deltas: object[] } {
  const asked = textOf(messages.findLast(({ role }) => role === "user") ?? { role: "user" });
  const hint = (key: string, fallback: number): number =>
    Number(new RegExp(`${key}=(\\d+)`).exec(asked)?.[1] ?? fallback);
  const name = tools.find((tool) => tool.function.name.endsWith("get_location"))?.function.name;

  const called = /call=(\w+)/.exec(asked)?.[1];
  if (called && messages.at(-1)?.role === "user") {
    const call = { name: called, arguments: JSON.stringify({ times: hint("times", 1) }) };
    const deltas = Array.from({ length: hint("calls", 1) }, (_, index) => ({
      tool_calls: [{ index, id: newCallId(), type: "function", function: call }],
    }));
    return { finish: "tool_calls", gapMs: 0, deltas };
  }

  if (messages.at(-1)?.role !== "user" || !name || !asked.includes("where am I")) {
    const deltas = Array.from({ length: hint("tokens", 20) }, () => ({ content: "tok " }));
    return { finish: "stop", gapMs: hint("gap", asked.includes("paced") ? 1 : 0), deltas };
  }

  const args = asked.includes("malformed")
    ? '{"precision": city'
    : `{"precision":"city${"y".repeat(hint("bytes", 0))}"}`;
  const pieces = (args.match(/.{1,32}/g) ?? []).map((piece) => ({
    index: 0,
    function: { arguments: piece },
  }));
  const opening = { index: 0, id: newCallId(), type: "function", function: { name, arguments: "" } };
  return {
    finish: "tool_calls",
    gapMs: 0,
    deltas: [opening, ...pieces].map((call) => ({ tool_calls: [call] })),
  };
}

async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.url === "/requests") {
    response.end(JSON.stringify(seen.splice(0)));
    return;
  }
  const body = parseRequest(await text(request));
  if (!request.url?.endsWith("/chat/completions") || !body.stream) {
    response.writeHead(400).end("streaming chat only");
    return;
  }
  if (seen.push(body) > 50) seen.shift();

  const { finish, gapMs, deltas } = answer(body);
  const head = {
    id: `chatcmpl-${crypto.randomUUID()}`,
    object: "chat.completion.chunk",
    created: 1,
    model: body.model,
  };
  const send = (rest: object): boolean => response.write(`data: ${JSON.stringify({ ...head, ...rest })}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const [index, delta] of deltas.entries()) {
    send({
      choices: [
        { index: 0, delta: index === 0 ? { role: "assistant", ...delta } : delta, finish_reason: null },
      ],
    });
    if (gapMs > 0) await sleep(gapMs);
  }
  send({ choices: [{ index: 0, delta: {}, finish_reason: finish }] });
  send({
    choices: [],
    usage: { prompt_tokens: 1, completion_tokens: deltas.length, total_tokens: deltas.length + 1 },
  });
  response.end("data: [DONE]\n\n");
}

createServer({ keepAliveTimeout: 600_000 }, (request, response) => {
  respond(request, response).catch(() => response.destroy());
}).listen({ port: Number(process.env.PORT), host: "127.0.0.1", backlog: 4096 });
