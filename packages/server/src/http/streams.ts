import { setImmediate } from "node:timers/promises";
import type { Context } from "hono";
import { stream } from "hono/streaming";

const KEEP_ALIVE_MS = 10_000;
const HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-cache",
  "Transfer-Encoding": "chunked",
  "X-Accel-Buffering": "no",
};
const utf8 = new TextEncoder();

/**
 * Sends batches of events as SSE, with one write for each. `encode` returns whole frames, or nothing.
 * A batch is taken only when the reader wants one. Hono's helper would put two more streams between.
 */
export async function streamEvents<Event>(
  c: Context,
  batches: AsyncIterable<Event[]> | Iterable<Event[]>,
  encode: (event: Event) => string,
): Promise<Response> {
  // A run that is ready to call its model goes first, so the response is set up while the model works.
  await setImmediate();
  const source =
    Symbol.asyncIterator in batches ? batches[Symbol.asyncIterator]() : batches[Symbol.iterator]();
  let keepAlive: NodeJS.Timeout | undefined;
  let isCancelled = false;

  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      keepAlive = setInterval(() => {
        // A stalled reader gets no comments, or they would pile up.
        if (controller.desiredSize === 1) controller.enqueue(utf8.encode(": keep-alive\n\n"));
      }, KEEP_ALIVE_MS).unref();
    },

    async pull(controller) {
      try {
        for (let next = await source.next(); !next.done; next = await source.next()) {
          if (isCancelled) return;
          const text = next.value.map((event) => encode(event)).join("");
          if (text === "") continue;
          controller.enqueue(utf8.encode(text));
          return;
        }
        if (!isCancelled) controller.close();
      } catch (error) {
        controller.error(error);
      }
      clearInterval(keepAlive);
    },

    cancel() {
      isCancelled = true;
      clearInterval(keepAlive);
    },
  });
  return c.body(body, 200, HEADERS);
}

/** Sends a JSON array that may be too large to hold. An item is made only when the reader wants one. */
export function streamList<Item>(
  c: Context,
  items: AsyncIterable<Item>,
  toJson: (item: Item) => unknown,
): Response {
  c.header("Content-Type", "application/json");
  return stream(c, async (body) => {
    let separator = "";
    await body.write("[");
    for await (const item of items) {
      if (body.aborted) return;
      await body.write(separator + JSON.stringify(toJson(item)));
      separator = ",";
    }
    await body.write("]");
  });
}
