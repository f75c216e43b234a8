import { ClientError, failure } from "./error.ts";
import type { Failure } from "./types.ts";
import type { WireEvent } from "./wire.ts";

/** The server sends a comment every five seconds. */
const SILENCE_MS = 20_000;

const parseEvent: (data: string) => WireEvent = JSON.parse;

export type KeyValueStore = {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

export interface ClientOptions {
  /** Where b4 is served, with its base path. On a page it may be relative, or `""`. */
  url: string;
  /** A function is called for each request, so it can refresh a token. */
  headers?: Record<string, string> | (() => Record<string, string> | Promise<Record<string, string>>);
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Keeps what the server does not have yet. The default is `sessionStorage` on a page, and memory elsewhere. */
  storage?: KeyValueStore;
  /** How long a promise waits through an outage before it rejects. The default is 30 seconds. */
  patienceMs?: number;
}

interface Sent {
  method?: string;
  body?: unknown;
  signal?: AbortSignal;
}

/** Rejects with a `ClientError` unless the server accepts the request. */
export async function request(
  { url, headers: given, fetch: send = fetch }: ClientOptions,
  path: string,
  { method = "POST", body, signal }: Sent,
): Promise<Response> {
  const headers = new Headers(typeof given === "function" ? await given() : given);
  headers.set("content-type", "application/json");
  const init = { method, headers, signal, body: JSON.stringify(body) };
  const response = await send(url.replace(/\/$/, "") + path, init).catch(unreachable);
  if (response.ok) return response;

  const { status } = response;
  const refusal: { error?: Partial<Failure> } | null = await response.json().catch(() => null);
  const { code = "http_error", message = `The server answered with status ${status}.` } =
    refusal?.error ?? {};
  // A proxy with nothing behind it, as Vite's and Next.js's are while b4 restarts.
  throw new ClientError(status >= 500 && !refusal ? failure("unreachable") : { code, message }, { status });
}

export async function requestJson<Body>(options: ClientOptions, path: string, sent: Sent): Promise<Body> {
  const body: Body = await (await request(options, path, sent)).json().catch(unreachable);
  return body;
}

/** Yields the events of each network read together. b4 writes an event as one line, so this needs no SSE library. */
export async function* readEvents({ body, headers }: Response): AsyncGenerator<WireEvent[]> {
  if (!body || !headers.get("content-type")?.startsWith("text/event-stream"))
    throw new ClientError({ code: "http_error", message: "The answer is not b4's. Check the client's url." });
  let rest = "";
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const hangUp = (): void => void reader.cancel().catch(() => {});
  try {
    for (;;) {
      const silence = setTimeout(hangUp, SILENCE_MS);
      const { done, value } = await reader
        .read()
        .catch(unreachable)
        .finally(() => clearTimeout(silence));
      if (done) return;
      const lines = value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      const events = lines.flatMap((line) => (line.startsWith("data:") ? parseEvent(line.slice(5)) : []));
      if (events.length > 0) yield events;
    }
  } finally {
    hangUp();
  }
}

export function unreachable(cause?: unknown): never {
  throw new ClientError(failure("unreachable"), { cause });
}
