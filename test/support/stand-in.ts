import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

/** An error, which each stand-in puts in its provider's own envelope. */
export interface Failure {
  status: number;
  message?: string;
  headers?: Record<string, string>;
  /** The error's other fields, such as `code`, `type` and `param`. */
  fields?: object;
}

/** Why a request is refused. Plain text is a 400. A limit is one model's, so a client may learn it by asking. */
export type Violation = string | (Failure & { message: string; isLimit?: boolean }) | undefined;

export const limit = (message: string, fields = {}) => ({ status: 400, message, fields, isLimit: true });

/** `cached` is a part of `input`, and `reasoning` of `output`, however the provider counts. */
interface Usage {
  input: number;
  output: number;
  cached?: number;
  reasoning?: number;
}

export interface Reply {
  text?: string | string[];
  reasoning?: string;
  /** Signs the reply's reasoning, where the provider does that. */
  signature?: string;
  /** Blocks in the provider's own form, such as a call of a tool that it runs. They precede the text. */
  blocks?: Record<string, unknown>[];
  /** `args` is sent as it is if it is a string. An `id` of null is left out. */
  calls?: { name: string; args?: object | string; id?: string | null }[];
  /** On Chat Completions, each piece of a call has a new `index`, as some gateways send it. */
  hasGrowingIndex?: boolean;
  /** The provider's own finish reason. With null, the stream ends without one. */
  finish?: string | null;
  /** The stream pauses after its text until this resolves. */
  hold?: Promise<unknown>;
  /** On Chat Completions, the stream pauses after its first piece until this resolves. */
  holdAfterFirst?: Promise<unknown>;
  /** An HTTP error instead of a stream. */
  error?: Failure;
  /** An error inside the stream, after its text. */
  streamError?: Failure;
  /** The connection is closed with no response. */
  isDropped?: boolean;
  /** For this long before its first token, the stream has only what the provider sends to keep it open. */
  idleMs?: number;
  /** 7 tokens in and 3 out by default. With null, none is reported. */
  usage?: Usage | null;
}

export const usageOf = ({ usage = { input: 7, output: 3 } }: Reply) => usage;

/** A call's arguments as text. */
export const rawArguments = (args: object | string = {}) =>
  typeof args === "string" ? args : JSON.stringify(args);

export const inPieces = (text: string) => [text.slice(0, 3), text.slice(3)];

export async function idle({ idleMs = 0 }: Reply, keepOpen: () => void) {
  for (const end = Date.now() + idleMs; Date.now() < end; await setTimeout(25)) keepOpen();
}

/** `JSON.stringify` escapes a surrogate only if it stands alone. */
const hasLoneSurrogate = (body) => /(?<!\\)(\\\\)*\\ud[89a-f]/.test(JSON.stringify(body));

/** A provider on loopback. It refuses what the real one would, and otherwise plays its script. */
export abstract class StandIn {
  url = "";
  /** The body of every request since the last `script`. */
  requests = [];
  /** The address and headers of each of those requests. */
  heads: Pick<IncomingMessage, "url" | "headers">[] = [];
  /** Every rule that a request ever broke. */
  readonly violations: string[] = [];
  /** Streams that the caller hung up on. */
  hangUps = 0;
  #replies: Reply[] = [];
  #respond: (body) => Reply = () => ({ text: "Done." });
  readonly #server = createServer((request, response) => void this.#handle(request, response));

  protected abstract findViolation(body, request: IncomingMessage): Violation;
  protected abstract stream(reply: Reply, response: ServerResponse, body): Promise<void>;

  protected readonly streamType: string = "text/event-stream";

  protected errorBody({ message, fields }: Failure, _body?): object {
    return { error: { message, type: "invalid_request_error", ...fields } };
  }

  /** What the provider makes of the model's reply. */
  protected review(reply: Reply, _body): Reply {
    return reply;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  /** The next replies, in order. After them the model says "Done.". */
  script(...replies: Reply[]) {
    this.respondWith(() => ({ text: "Done." }));
    this.#replies = replies;
  }

  respondWith(respond: (body) => Reply) {
    this.requests = [];
    this.heads = [];
    this.#replies = [];
    this.#respond = respond;
  }

  async [Symbol.asyncDispose]() {
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  async #handle(request: IncomingMessage, response: ServerResponse) {
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    this.requests.push(body);
    this.heads.push({ url: request.url, headers: request.headers });
    const found = hasLoneSurrogate(body)
      ? "The request body is not valid JSON: no low surrogate in string"
      : this.findViolation(body, request);
    const violation = typeof found === "string" ? { status: 400, message: found, isLimit: false } : found;
    if (violation && !violation.isLimit) this.violations.push(violation.message);

    const reply = violation
      ? { error: violation }
      : this.review(this.#replies.shift() ?? this.#respond(body), body);
    if (reply.isDropped) {
      response.destroy();
      return;
    }
    if (reply.error) {
      response.writeHead(reply.error.status, { "content-type": "application/json", ...reply.error.headers });
      response.end(JSON.stringify(this.errorBody({ message: "Scripted failure", ...reply.error }, body)));
      return;
    }
    response.on("close", () => (this.hangUps += response.writableEnded ? 0 : 1));
    response.writeHead(200, { "content-type": this.streamType }).flushHeaders();
    await this.stream(reply, response, body);
    response.end();
  }
}
