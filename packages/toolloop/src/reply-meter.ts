import type { ChatResponse, ReplyLimits } from "./chat-client.ts";
import { MAX_REPLY_NESTING, nestsDeeperThan } from "./parse-arguments.ts";

const MIB = 2 ** 20;
export const DEFAULT_REPLY_LIMITS: ReplyLimits = { replyBytes: 8 * MIB, callsPerStep: 512 };

/** A piece costs memory however little it holds. The longest real replies have fewer than this. */
const MAX_PIECES = 500_000;
/** What a wire format may put around one piece. */
const ENVELOPE_BYTES = 1024;
/** A stream may end by repeating the whole reply, escaped, and the Responses API does so four times. */
const REPEATS = 8;

export class ReplyLimitError extends Error {
  override readonly name: string = "ReplyLimitError";
  readonly code = "reply_too_large";
  readonly limit: keyof ReplyLimits;

  constructor(limit: keyof ReplyLimits) {
    super(`The model's reply went past the limit \`${limit}\`.`);
    this.limit = limit;
  }
}

/** Measures one reply as it arrives. Each method throws a `ReplyLimitError` once it is past a limit. */
export class ReplyMeter {
  readonly #limits: ReplyLimits;
  #bytes = 0;
  #pieces = 0;
  /** Received, and not accounted for by any piece: a line with no end, or an error's body. */
  #unread = 0;

  constructor(limits: ReplyLimits = DEFAULT_REPLY_LIMITS) {
    this.#limits = limits;
  }

  addPiece(text: string): void {
    const { replyBytes } = this.#limits;
    const bytes = utf8Length(text);
    this.#bytes += bytes;
    this.#pieces += 1;
    this.#unread = Math.max(0, this.#unread - ENVELOPE_BYTES - bytes);
    if (this.#bytes > replyBytes || this.#pieces > Math.max(MAX_PIECES, replyBytes / 16))
      throw new ReplyLimitError("replyBytes");
  }

  /** For bytes off the wire, before they are parsed. The extra MiB is for what waits in buffers. */
  receive(bytes: number): void {
    this.#unread += bytes;
    if (this.#unread > this.#limits.replyBytes + MIB + REPEATS * this.#bytes)
      throw new ReplyLimitError("replyBytes");
  }

  checkCalls(count: number): void {
    if (count > this.#limits.callsPerStep) throw new ReplyLimitError("callsPerStep");
  }

  /** For the finished reply, since a client need not stream what it returns. */
  checkWhole({ content, toolCalls = [], providerData }: ChatResponse["message"]): void {
    this.checkCalls(toolCalls.length);
    if (nestsDeeperThan(providerData, MAX_REPLY_NESTING)) throw new ReplyLimitError("replyBytes");
    const texts = toolCalls.flatMap((it) => [it.id, it.name, it.arguments, it.providerSignature]);
    const bytes = [content, JSON.stringify(providerData), ...texts].reduce(
      (sum, text) => sum + utf8Length(text ?? ""),
      0,
    );
    if (bytes > this.#limits.replyBytes) throw new ReplyLimitError("replyBytes");
  }
}

/** Without `Buffer`, which a browser lacks, and without encoding a copy of each token. */
function utf8Length(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const isSurrogate = unit >= 0xd800 && unit <= 0xdfff;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}
