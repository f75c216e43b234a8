import { setImmediate as letOthersRun } from "node:timers/promises";
import { B4Error } from "@b4run/core/service";
import type { Context, MiddlewareHandler } from "hono";
import { findThread } from "./request.ts";
import { ResentHistory } from "./resent-history.ts";
import type { SignedIn } from "./sign-in.ts";

const BLOCK_BYTES = 64 * 1024;
/** Where each protocol's clients name the thread, near the start of the body. */
const THREAD_ID = {
  "ag-ui": /"threadId"\s*:\s*("(?:[^"\\]|\\.)*")/,
  "ai-sdk": /"id"\s*:\s*("(?:[^"\\]|\\.)*")\s*,\s*"messages"/,
};

type Protocol = keyof typeof THREAD_ID;

type Blocks = AsyncGenerator<Buffer, undefined>;

/** A body may bring `bodyBytes` that its thread does not hold. Only a caller who may read the thread gets more. */
export const limitBody =
  (protocol: Protocol): MiddlewareHandler<SignedIn> =>
  (c, next) => {
    const { bodyBytes } = c.get("runService").config.agui.limits;
    const declared = c.req.header("transfer-encoding") ? NaN : Number(c.req.header("content-length"));
    // Reading `body` makes a web stream, which a declared length that fits does not need.
    const stream = declared <= bodyBytes ? null : c.req.raw.body;
    if (!stream) return next();

    return readLimited(c, inBlocks(stream, Math.min(BLOCK_BYTES, bodyBytes + 1)), declared, protocol).then(
      (body) => {
        // Field by field, because a host's request may only look like a `Request`.
        const { url, method, headers, signal } = c.req.raw;
        c.req.raw = new Request(url, { method, headers, signal, body });
        return next();
      },
    );
  };

/** `declared` is NaN for a body of unknown length. */
async function readLimited(
  c: Context<SignedIn>,
  blocks: Blocks,
  declared: number,
  protocol: Protocol,
): Promise<Buffer<ArrayBuffer>> {
  const { logger, config } = c.get("runService");
  const { bodyBytes } = config.agui.limits;
  const head: Buffer[] = [];
  let size = 0;
  do {
    const { value: block } = await blocks.next();
    if (!block) return Buffer.concat(head);
    head.push(block);
    size += block.length;
  } while (size <= bodyBytes && Number.isNaN(declared));

  // The Agent Protocol names the thread in its path.
  const inPath = c.req.param("threadId");
  const threadId = inPath ?? findThreadId(String(head[0]), protocol);
  const thread = threadId === undefined ? undefined : await findThread(c.get("caller"), threadId);
  const history = thread && new ResentHistory(thread, inPath ? "agent-protocol" : protocol, bodyBytes);
  const body = history && !(declared > history.maxBytes) && (await feed(history, head, blocks));

  const fields = { threadId: thread?.id, bodyBytes, declaredBytes: declared || undefined };
  if (!body) {
    logger.warn(fields, "Refused a request that brings more than server.agui.limits.bodyBytes");
    throw new B4Error("payload_too_large");
  }
  if (history.droppedCount > 0) {
    logger.warn(
      { ...fields, messages: history.droppedCount },
      "Dropped earlier messages that the thread never took: they exceed server.agui.limits.bodyBytes",
    );
  }
  return body;
}

async function feed(
  history: ResentHistory,
  head: Buffer[],
  blocks: Blocks,
): Promise<Buffer<ArrayBuffer> | undefined> {
  for (;;) {
    const block = head.shift() ?? (await blocks.next()).value;
    if (!block) return history.finish();
    if (!history.take(block)) return undefined;
    await letOthersRun();
  }
}

function findThreadId(start: string, protocol: Protocol): string | undefined {
  try {
    return String(JSON.parse(THREAD_ID[protocol].exec(start)?.[1] ?? ""));
  } catch {
    return undefined;
  }
}

/** Blocks of one size, however the sender cut the body: a million tiny chunks would cost far more than their bytes. */
async function* inBlocks(stream: ReadableStream<Uint8Array>, blockBytes: number): Blocks {
  let block = Buffer.allocUnsafe(blockBytes);
  let filled = 0;
  try {
    for await (const chunk of stream) {
      for (let start = 0; start < chunk.length;) {
        const piece = chunk.subarray(start, start + blockBytes - filled);
        block.set(piece, filled);
        start += piece.length;
        filled += piece.length;
        if (filled < blockBytes) continue;
        yield block;
        block = Buffer.allocUnsafe(blockBytes);
        filled = 0;
      }
    }
  } catch {
    // The client hung up.
    throw new B4Error("invalid_json");
  }
  if (filled > 0) yield block.subarray(0, filled);
}
