// A response's body, made no faster than its reader takes it, whatever it is written to.
import { setImmediate as letOthersRun } from "node:timers/promises";

/** A reader's progress is seen in steps of this size. */
export const SLICE_BYTES: number = 64 * 1024;
/** A character takes at most three bytes. */
const SLICE_CHARACTERS = SLICE_BYTES / 3;
const KEEP_ALIVE_MS = 5000;
const NOTHING = new Uint8Array();
const utf8 = new TextEncoder();

export type Source<Item> = AsyncIterable<Item> | Iterable<Item>;

/** Where a body goes. */
export interface Outlet {
  /** Whether the reader has yet to take what was written. */
  isFull(): boolean;
  write(chunk: string | Uint8Array): void;
  end(): void;
  fail(error: unknown): void;
}

/** A body that has its outlet. */
interface Flow {
  /** For when the outlet has room. Writes one chunk, or ends the body. Never rejects. */
  pull: () => Promise<void>;
  /** The reader has gone. */
  stop: () => void;
}

export type Body = (outlet: Outlet) => Flow;

/** In Hono's `env`, for a listener that sends a long body itself, after the headers of the response that it gets. */
export const TAKE_BODY: unique symbol = Symbol("takeBody");

export interface BodyTaker {
  [TAKE_BODY]?: (body: Body) => void;
}

interface Pacing {
  /** Sent while the next item is awaited. */
  filler?: string;
  stalledReaderMs: number;
  onStall(outlet: Outlet): void;
}

export function pacedBody<Item>(items: Source<Item>, toText: (item: Item) => string, pacing: Pacing): Body {
  return (outlet) => {
    const { filler, stalledReaderMs } = pacing;
    const source = Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
    /** What is left to send of the current item. */
    let rest = NOTHING;
    let stall: NodeJS.Timeout | undefined;
    let isOver = false;
    const keepAlive = filler === undefined ? undefined : setInterval(fill, KEEP_ALIVE_MS, filler).unref();

    function fill(text: string): void {
      // Not inside an item, and not for a stalled reader, or it would pile up.
      if (rest.length === 0 && !outlet.isFull()) outlet.write(text);
    }

    function stop(): void {
      isOver = true;
      rest = NOTHING;
      clearInterval(keepAlive);
      clearTimeout(stall);
    }

    function giveUp(): void {
      stop();
      pacing.onStall(outlet);
    }

    async function nextChunk(): Promise<string | Uint8Array | undefined> {
      // A fast reader never makes a write wait.
      if (rest.length > 0) await letOthersRun();
      while (rest.length === 0) {
        const next = isOver ? undefined : await source.next();
        if (!next || next.done) return undefined;
        const text = toText(next.value);
        if (text.length > SLICE_CHARACTERS) rest = utf8.encode(text);
        else if (text !== "") return text;
      }
      const slice = rest.subarray(0, SLICE_BYTES);
      rest = rest.length > SLICE_BYTES ? rest.subarray(SLICE_BYTES) : NOTHING;
      // A view that is stuck in a socket would keep the whole item.
      return slice.buffer.byteLength > SLICE_BYTES ? slice.slice() : slice;
    }

    async function pull(): Promise<void> {
      clearTimeout(stall);
      try {
        const chunk = await nextChunk();
        if (isOver) return;
        if (chunk !== undefined) {
          outlet.write(chunk);
          if (outlet.isFull()) stall = setTimeout(giveUp, stalledReaderMs).unref();
          return;
        }
        outlet.end();
      } catch (error) {
        outlet.fail(error);
      }
      stop();
    }

    return { pull, stop };
  };
}

export function toWebStream(body: Body): ReadableStream<Uint8Array> {
  let flow: Flow;
  return new ReadableStream<Uint8Array>({
    start(controller) {
      flow = body({
        isFull: () => controller.desiredSize !== 1,
        write: (chunk) => controller.enqueue(typeof chunk === "string" ? utf8.encode(chunk) : chunk),
        end: () => controller.close(),
        fail: (error) => controller.error(error),
      });
    },
    pull: () => flow.pull(),
    cancel: () => flow.stop(),
  });
}
