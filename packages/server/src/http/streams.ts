// Every response that may be long or large is sent from here, so none outlives a reader that has stopped.
import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Context } from "hono";
import type { SignedIn } from "./sign-in.ts";

/** A reader's progress is seen in steps of this size. */
const SLICE_BYTES = 64 * 1024;
const KEEP_ALIVE_MS = 5000;
const JSON_TYPE = "application/json";
const NOTHING = new Uint8Array();
const utf8 = new TextEncoder();

type Source<Item> = AsyncIterable<Item> | Iterable<Item>;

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

/** Takes an item only when the reader wants one, and sends `filler` while it waits for the next. */
function send<Item>(
  c: Context<SignedIn>,
  { type, filler }: { type: string; filler?: string },
  items: Source<Item>,
  toText: (item: Item) => string,
): Response {
  const { stalledReaderMs } = c.var.runService.config.agui.limits;
  const source = Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
  /** What is left to send of the current item. */
  let rest = NOTHING;
  let keepAlive: NodeJS.Timeout | undefined;
  let stall: NodeJS.Timeout | undefined;
  let isOver = false;

  function stop(): void {
    isOver = true;
    rest = NOTHING;
    clearInterval(keepAlive);
    clearTimeout(stall);
  }

  async function nextSlice(): Promise<Uint8Array | undefined> {
    // A fast reader never makes a write wait.
    if (rest.length > 0) await letOthersRun();
    while (rest.length === 0) {
      const next = isOver ? undefined : await source.next();
      if (!next || next.done) return undefined;
      rest = utf8.encode(toText(next.value));
    }
    const slice = rest.subarray(0, SLICE_BYTES);
    rest = rest.length > SLICE_BYTES ? rest.subarray(SLICE_BYTES) : NOTHING;
    // A view that is stuck in a socket would keep the whole item.
    return slice.buffer.byteLength > SLICE_BYTES ? slice.slice() : slice;
  }

  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      if (filler === undefined) return;
      keepAlive = setInterval(() => {
        // Not inside an item, and not for a stalled reader, or it would pile up.
        if (rest.length === 0 && controller.desiredSize === 1) controller.enqueue(utf8.encode(filler));
      }, KEEP_ALIVE_MS).unref();
    },

    async pull(controller) {
      clearTimeout(stall);
      try {
        const slice = await nextSlice();
        if (isOver) return;
        if (slice) {
          controller.enqueue(slice);
          if (controller.desiredSize !== 1) stall = setTimeout(giveUp, stalledReaderMs, controller).unref();
          return;
        }
        controller.close();
      } catch (error) {
        controller.error(error);
      }
      stop();
    },

    cancel: stop,
  });

  function giveUp(controller: ReadableStreamDefaultController): void {
    stop();
    closeStalled(c, controller);
  }
  return c.body(body, 200, { "Content-Type": type });
}

function closeStalled(c: Context<SignedIn>, controller: ReadableStreamDefaultController): void {
  const { logger, config } = c.var.runService;
  const { stalledReaderMs } = config.agui.limits;
  logger.warn({ stalledReaderMs }, "Closed a response whose client had stopped reading");
  // Hono's server for Node would print a failed stream to the console, past the app's logger.
  const outgoing = c.env?.outgoing;
  if (outgoing) outgoing.destroy();
  else controller.error(new Error("The client stopped reading the response."));
}
