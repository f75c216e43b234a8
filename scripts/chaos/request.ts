import { type AGUIEvent, EventType, type RunFinishedOutcome } from "@ag-ui/core";
import type { Replica } from "./replica.ts";

export interface Attempt {
  /** Only if the run finished. */
  outcome?: RunFinishedOutcome;
  /** Otherwise, why not. */
  failure?: string;
}

export interface Failed {
  failure: string;
}

export interface Reply {
  status: number;
  body: unknown;
}

interface Outgoing {
  path: string;
  /** Without one, the request is a GET. */
  body: unknown;
  headers: Record<string, string>;
}

export interface Listener {
  /** The server took the request, so its answers are durable. */
  onAccepted?: () => void;
  onEvent?: (event: AGUIEvent) => void;
}

const parseEvent: (json: string) => AGUIEvent = JSON.parse;
const parseRefusal: (json: string) => { error: { code: string; message: string } } = JSON.parse;

/** A client that gives up on a frozen server leaves its request open, for the server to find on waking. */
export async function attempt<Result>(
  replica: Replica,
  request: Outgoing,
  read: (response: Response) => Promise<Result>,
): Promise<Result | Failed> {
  const { signal } = replica.patience;
  const { promise: gaveUp, resolve } = Promise.withResolvers<Failed>();
  const giveUp = (): void => resolve({ failure: "stalled" });
  signal.addEventListener("abort", giveUp);
  try {
    const sent = send(replica, request)
      .then(read)
      .catch(() => ({ failure: "connection lost" }));
    return await Promise.race([sent, gaveUp]);
  } finally {
    signal.removeEventListener("abort", giveUp);
  }
}

function send({ url, connections }: Replica, { path, body, headers }: Outgoing): Promise<Response> {
  return fetch(`${url}${path}`, {
    ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
    headers: { "content-type": "application/json", ...headers },
    signal: AbortSignal.any([connections.signal]),
  });
}

export async function readJson(response: Response, expected: readonly number[]): Promise<Reply | Failed> {
  const { ok, status } = response;
  return ok || expected.includes(status) ? { status, body: await response.json() } : readRefusal(response);
}

export async function readRun(response: Response, listener: Listener): Promise<Attempt> {
  if (!response.ok) return readRefusal(response);
  listener.onAccepted?.();

  let ending: Attempt = { failure: "no terminal event" };
  let rest = "";
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.filter((it) => it.startsWith("data: "))) {
      const event = parseEvent(line.slice("data: ".length));
      listener.onEvent?.(event);
      if (event.type === EventType.RUN_ERROR) ending = { failure: nameOf(event) };
      if (event.type === EventType.RUN_FINISHED) ending = { outcome: event.outcome ?? { type: "success" } };
    }
  }
  return ending;
}

async function readRefusal(response: Response): Promise<Failed> {
  return { failure: nameOf(parseRefusal(await response.text()).error) };
}

function nameOf({ code, message }: { code?: string; message: string }): string {
  if (message.includes("lost its hold")) return "lease lost";
  if (message.includes("events broke off")) return "events broke off";
  return code === undefined || code === "internal_error" ? message : code;
}
