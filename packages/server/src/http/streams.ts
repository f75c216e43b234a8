// Every response that may be long or large is sent from here, so none outlives a reader that has stopped.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Context } from "hono";
import {
  type BodyTaker,
  type Outlet,
  pacedBody,
  SLICE_BYTES,
  type Source,
  TAKE_BODY,
  toWebStream,
} from "./body.ts";
import type { Host } from "./host.ts";
import type { SignedIn } from "./sign-in.ts";

const JSON_TYPE = "application/json";

/** Sends batches of events as SSE, with one write for each. `encode` returns whole frames, or nothing. */
export async function streamEvents<Event>(
  c: Context<SignedIn>,
  batches: Source<Event[]>,
  encode: (event: Event) => string,
): Promise<Response> {
  // A run that is ready to call its model goes first, so the response is set up while the model works.
  await letOthersRun();
  const toText = (batch: Event[]): string => batch.map((event) => encode(event)).join("");
  forbidBuffering(c);
  return send(c, { type: "text/event-stream", filler: ": keep-alive\n\n" }, batches, toText);
}

/** Sends the headers now and the value when it comes. JSON may begin with any number of newlines. */
export function sendJsonLater(c: Context<SignedIn>, value: () => Promise<unknown>): Response {
  async function* texts(): AsyncGenerator<string> {
    // Some proxies hold the headers until the body begins.
    yield "\n";
    yield JSON.stringify(await value());
  }
  forbidBuffering(c);
  return send(c, { type: JSON_TYPE, filler: "\n" }, texts(), String);
}

/** In place of `c.json`, for a value that may hold a thread. */
export function sendJson(c: Context<SignedIn>, value: unknown): Response {
  const text = JSON.stringify(value);
  if (text.length > SLICE_BYTES) return send(c, { type: JSON_TYPE }, [text], String);
  return c.body(text, 200, { "Content-Type": JSON_TYPE });
}

/** Sends a JSON array that may be too large to hold. An item is made only when the reader wants one. */
export function streamList<Item>(
  c: Context<SignedIn>,
  items: Source<Item>,
  toJson: (item: Item) => unknown,
): Response {
  async function* texts(): AsyncGenerator<string> {
    let separator = "";
    yield "[";
    for await (const item of items) {
      yield separator + JSON.stringify(toJson(item));
      separator = ",";
    }
    yield "]";
  }
  return send(c, { type: JSON_TYPE }, texts(), String);
}

/** A proxy that compresses a stream holds it back until it ends. */
function forbidBuffering(c: Context): void {
  c.header("Cache-Control", "no-cache, no-store, no-transform");
  c.header("X-Accel-Buffering", "no");
}

function send<Item>(
  c: Context<SignedIn>,
  { type, filler }: { type: string; filler?: string },
  items: Source<Item>,
  toText: (item: Item) => string,
): Response {
  const { logger, config } = c.get("runService");
  const { stalledReaderMs } = config.agui.limits;
  const { [TAKE_BODY]: takeBody, outgoing }: Host & BodyTaker = c.env ?? {};

  function onStall(outlet: Outlet): void {
    logger.warn({ stalledReaderMs }, "Closed a response whose client had stopped reading");
    // Hono's server for Node would print a failed stream to the console, past the app's logger.
    if (outgoing) outgoing.destroy();
    else outlet.fail(new Error("The client stopped reading the response."));
  }
  const body = pacedBody(items, toText, { filler, stalledReaderMs, onStall });
  takeBody?.(body);
  return c.newResponse(takeBody ? null : toWebStream(body), 200, { "Content-Type": type });
}
