import { setTimeout as sleep } from "node:timers/promises";
import {
  Client,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { redact } from "./redact.ts";
import { type Address, createTransport } from "./transports.ts";

const GOODBYE_MS = 1000;
const MAX_STDERR_CHARS = 2000;
const MAX_REASON_CHARS = 500;

interface Opening {
  maxBytes: number;
  timeoutMs: number;
  /** The end of the connection whose place this one takes. */
  after: Promise<void> | undefined;
  onLost: () => void;
}

/** One session with a server, or one child process. */
export class Connection {
  readonly address: Address;
  readonly ready: Promise<Client>;
  readonly #transport: Transport;
  readonly #closing = new AbortController();
  #stderr = "";
  #transportError: Error | undefined;

  constructor(address: Address, { maxBytes, timeoutMs, after, onLost }: Opening) {
    this.address = address;
    this.#transport = createTransport(address, maxBytes, (text) => {
      this.#stderr = (this.#stderr + text).slice(-MAX_STDERR_CHARS);
    });
    /* oxlint-disable unicorn/prefer-add-event-listener -- a transport is no EventTarget */
    this.#transport.onerror = (error) => (this.#transportError = error);
    this.#transport.onclose = onLost;
    /* oxlint-enable unicorn/prefer-add-event-listener */
    this.ready = this.#open(timeoutMs, after);
  }

  async #open(timeout: number, after: Promise<void> | undefined): Promise<Client> {
    await after;
    const { signal } = this.#closing;
    signal.throwIfAborted();
    // To ask a child for its versions, the client would start it twice.
    const mode = "url" in this.address ? "auto" : "legacy";
    const client = new Client({ name: "b4", version: "1" }, { versionNegotiation: { mode } });
    await client.connect(this.#transport, { timeout, signal });
    return client;
  }

  /** Never rejects. A child that does not leave when its input ends is killed. */
  async close(): Promise<void> {
    if (this.#transport instanceof StreamableHTTPClientTransport) {
      const goodbye = this.#transport.terminateSession().catch(() => {});
      await Promise.race([goodbye, sleep(GOODBYE_MS, undefined, { ref: false })]);
    }
    const closed = this.#transport.close().catch(() => {});
    this.#closing.abort();
    await closed;
  }

  /** Why a request failed, for a log: with what the transport and the child last said, and with no credential. */
  explain(error: unknown): string {
    const reasons = new Set([error, this.#transportError].filter(Boolean).map(describe));
    this.#transportError = undefined;
    const said = Array.from(reasons, (it) => redact(it, this.address).slice(0, MAX_REASON_CHARS));
    const stderr = redact(this.#stderr, this.address).trim();
    return [...said, ...(stderr ? [`Its stderr ends with: ${stderr}`] : [])].join(". ");
  }
}

function describe(error: unknown): string {
  // Its message has the response's body, which may repeat the request.
  if (error instanceof SdkHttpError) return `The server answered with HTTP ${error.status}`;
  // This one quotes what could not be parsed, which may be a private result.
  if (error instanceof SyntaxError) return "The server sent something that is not JSON";
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause instanceof Error ? describe(error.cause) : "";
  return error.message.includes(cause) ? error.message : `${error.message}: ${cause}`;
}
