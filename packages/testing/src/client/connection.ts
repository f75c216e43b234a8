import type { Message, ToolMessage } from "@ag-ui/client";

type FetchHandler = (request: Request) => Response | Promise<Response>;

/** A server's base URL, a fetch handler, or anything that has one, such as a Hono app. */
export type TestTarget = string | URL | FetchHandler | { fetch: FetchHandler };

/** The server refused a request, or a run ended with `RUN_ERROR`. */
export class RunError extends Error {
  override readonly name: string = "RunError";
  readonly code: string | undefined;
  /** The HTTP status of a refusal. A run that failed after its stream began has none. */
  readonly status: number | undefined;

  constructor({ message, code, status }: { message: string; code?: string; status?: number }) {
    super(code ? `${message} [${code}]` : message);
    this.code = code;
    this.status = status;
  }
}

interface Connection {
  url: string;
  /** Rejects with a `RunError` if the server refuses. */
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

export function connect(target: TestTarget, basePath: string, route: string): Connection {
  const isUrl = typeof target === "string" || target instanceof URL;
  const base = `${isUrl ? String(target) : "http://localhost"}/${basePath}`.replaceAll(/(?<!:)\/{2,}/g, "/");
  const send: FetchHandler = isUrl
    ? fetch
    : (request) => (typeof target === "function" ? target(request) : target.fetch(request));

  return {
    url: `${base.replace(/\/$/, "")}/agui/${encodeURIComponent(route)}`,
    async fetch(url, init) {
      const response = await send(new Request(url, init));
      if (response.ok) return response;
      throw await toRefusal(response);
    },
  };
}

async function toRefusal(response: Response): Promise<RunError> {
  const { status } = response;
  const error = field(await response.json().catch(() => undefined), "error");
  const [code, message] = [field(error, "code"), field(error, "message")];
  return typeof code === "string" && typeof message === "string"
    ? new RunError({ status, code, message })
    : new RunError({ status, message: `The reply has status ${status} and is not b4's. Check the path.` });
}

function field(value: unknown, name: string): unknown {
  return Reflect.get(Object(value), name);
}

export interface TestCall {
  id: string;
  name: string;
  args: Record<string, unknown>;
  /** What the browser has as the call's result, if it has one. */
  result?: ToolMessage["content"];
}

/** The tool calls in a page's messages, each with its result. */
export function callsIn(messages: readonly Message[]): TestCall[] {
  const results = new Map(
    messages.flatMap((it) => (it.role === "tool" ? [[it.toolCallId, it.content]] : [])),
  );
  return messages
    .flatMap((message) => (message.role === "assistant" && message.toolCalls) || [])
    .map(({ id, function: { name, arguments: text } }) => ({
      id,
      name,
      args: parseArguments(text),
      ...(results.has(id) && { result: results.get(id) }),
    }));
}

function parseArguments(text: string): Record<string, unknown> {
  const value: unknown = JSON.parse(text || "{}");
  return typeof value === "object" ? { ...value } : {};
}

/** An `Error` is sent as the tool's failure, a string as it is, and anything else as JSON. */
export function toResultMessage(toolCallId: string, value: unknown): ToolMessage {
  const message = { id: crypto.randomUUID(), role: "tool", toolCallId } as const;
  if (value instanceof Error) return { ...message, content: "", error: value.message || value.name };
  return { ...message, content: typeof value === "string" ? value : (JSON.stringify(value) ?? "") };
}
