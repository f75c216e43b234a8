import { HttpAgent } from "@ag-ui/client";
import { EventSchema } from "@ag-ui/core/schemas";
import { expect } from "vitest";

export const user = (content, id = crypto.randomUUID()) => ({ id, role: "user", content });
export const result = (toolCallId, content, rest = {}) => ({
  id: crypto.randomUUID(),
  role: "tool",
  toolCallId,
  content,
  ...rest,
});
export const clientTool = (name, parameters = { type: "object", properties: {} }) => ({
  name,
  description: `The ${name} tool`,
  parameters,
});

/** Checks a run's events against AG-UI's own schemas, and sums them up. */
export function summarise(events) {
  for (const event of events) EventSchema.parse(event);
  const types = events.map(({ type }) => type);
  expect(types[0]).toBe("RUN_STARTED");
  expect(types.findIndex((type) => type === "RUN_FINISHED" || type === "RUN_ERROR")).toBe(types.length - 1);

  const of = (type) => events.filter((event) => event.type === type);
  const join = (parts) => parts.map(({ delta }) => delta).join("");
  const last = events.at(-1);
  return {
    events,
    types,
    last,
    text: join(of("TEXT_MESSAGE_CONTENT")),
    calls: of("TOOL_CALL_START").map(({ toolCallId: id, toolCallName: name }) => ({
      id,
      name,
      args: JSON.parse(join(of("TOOL_CALL_ARGS").filter(({ toolCallId }) => toolCallId === id))),
    })),
    results: of("TOOL_CALL_RESULT").map(({ toolCallId, content }) => ({ toolCallId, content })),
    snapshot: of("MESSAGES_SNAPSHOT").at(-1)?.messages,
    pending: last.outcome?.pendingToolCallIds ?? [],
    /** The code of a RUN_ERROR. */
    code: last.code,
  };
}

export function parseSse(body: string) {
  return body
    .split("\n")
    .filter((line) => line.startsWith("data: "))
    .map((line) => JSON.parse(line.slice(6)));
}

/** Posts exactly this input. A refusal comes back as its `status`, `code` and `error`. */
export async function post(url: string, input: object, init: RequestInit = {}, send = fetch) {
  const response = await send(url, {
    method: "POST",
    body: JSON.stringify({ runId: crypto.randomUUID(), ...input }),
    ...init,
    headers: { "content-type": "application/json", ...Object.fromEntries(new Headers(init.headers)) },
  });
  const { status } = response;
  const body = await response.text();
  if (response.ok) return { status, body, ...summarise(parseSse(body)) };
  const { error } = JSON.parse(body);
  return { status, body, error, code: error.code };
}

/** The same, to the route `/chat` of a server from `createServer`. */
export const postTo = (server, input: object) =>
  post("/agui/chat", input, {}, (path, init) => server.request(path, init));

/** A page that uses AG-UI's own client, which resends the whole history and verifies the event order. */
export class Page {
  readonly agent: HttpAgent;

  constructor(
    url: string,
    public tools = [],
    options = {},
  ) {
    this.agent = new HttpAgent({ url, ...options });
  }

  get threadId() {
    return this.agent.threadId;
  }

  get messages() {
    return this.agent.messages;
  }

  say(content) {
    return this.send(user(content));
  }

  send(...messages) {
    for (const message of messages) this.agent.addMessage(message);
    return this.run();
  }

  async run(parameters = {}) {
    const events = [];
    await this.agent.runAgent(
      { tools: this.tools, ...parameters },
      { onEvent: ({ event }) => void events.push(structuredClone(event)) },
    );
    return summarise(events);
  }
}
