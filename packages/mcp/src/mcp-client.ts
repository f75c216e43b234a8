import {
  type Limits,
  type McpOutput,
  type McpServer,
  type Tool,
  type ToolContext,
  ToolError,
} from "@b4run/sdk";
import {
  type CallToolResult,
  type Client,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import { type DefinitionLimits, fetchTools, type Listed, readTool } from "./listing.ts";
import { outputOf } from "./output.ts";
import { keyOf, Pool, type PoolLimits } from "./pool.ts";
import { redact } from "./redact.ts";
import { addressOf, UNANSWERED } from "./transports.ts";

const DEFAULT_CONNECT_MS = 15_000;
/** How long a server that did not answer is left alone, so that it does not hold up every run. */
const REST_MS = 30_000;
/** The longest that a timer takes. A signal ends each request long before. */
const NO_TIMEOUT = 2 ** 31 - 1;

const NOT_SENT = "Error: the tool's server could not be reached, so the tool did not run.";
const NO_RESULT =
  "Error: the tool's server gave no usable result. The outcome is unknown: it may or may not have taken effect.";

export type McpLimits = PoolLimits & DefinitionLimits & Pick<Limits, "serverResultBytes">;

type Warn = (fields: Record<string, unknown>, message: string) => void;
type Usable = Exclude<Listed, { fault: string }>;
type Offered = { name: string; fault: string } | (Usable & { tool: Tool });

interface Request<Result> {
  signal: AbortSignal;
  send(client: Client): Promise<Result>;
  /** Whether it is safe and of use to send it again, on a new connection. */
  mayRepeat(error: unknown): boolean;
  /** Whether the connection is as good as before. */
  isHarmless(error: unknown): boolean;
}

/** Gives MCP servers' tools as b4 tools. It connects when it is first asked. */
export class McpClient {
  readonly #limits: McpLimits;
  readonly #pool: Pool;
  readonly #resting = new Set<string>();

  constructor(limits: McpLimits) {
    this.#limits = limits;
    // A result may be sent twice over, as text and as structured content, and JSON's escapes make it longer.
    this.#pool = new Pool(limits, 4 * limits.serverResultBytes);
  }

  /** Asks the server each time, which also finds a lost connection before a call depends on it. */
  async listTools(
    server: McpServer,
    { signal, warn }: { signal: AbortSignal; warn: Warn },
  ): Promise<Offered[]> {
    const { connectTimeoutMs = DEFAULT_CONNECT_MS } = server;
    const key = keyOf(addressOf(server));
    if (this.#resting.has(key))
      throw new Error(`It did not answer in time, and is left alone for ${REST_MS} ms`);

    const late = new AbortController();
    const timer = setTimeout(() => {
      late.abort(new Error(`It did not list its tools within connectTimeoutMs, ${connectTimeoutMs} ms`));
      this.#resting.add(key);
      setTimeout(() => this.#resting.delete(key), REST_MS).unref();
    }, connectTimeoutMs);
    const either = AbortSignal.any([signal, late.signal]);
    const tools = await this.#request(server, {
      signal: either,
      send: (client) => fetchTools(client, { signal: either, timeout: NO_TIMEOUT }),
      mayRepeat: () => true,
      isHarmless: (error) => signal.aborted || isRefusal(error),
    }).finally(() => clearTimeout(timer));

    return tools
      .map((tool) => readTool(tool, this.#limits))
      .map((it) => ("fault" in it ? it : { ...it, tool: this.#toolOf(server, it, warn) }));
  }

  /** Ends every session and every child. */
  close(): Promise<void> {
    return this.#pool.close();
  }

  #toolOf(server: McpServer, listed: Usable, warn: Warn): Tool<unknown, McpOutput> {
    const { timeoutMs, clientOutput } = server;
    return {
      kind: "tool",
      description: listed.description,
      timeoutMs,
      run: async (input, context) =>
        outputOf(await this.#call(server, listed, input, context, warn), addressOf(server)),
      clientOutput: clientOutput && ((output) => clientOutput(output, { tool: listed.name })),
    };
  }

  async #call(
    server: McpServer,
    { name, parameters }: Usable,
    input: unknown,
    { signal, progress, toolCallId }: ToolContext,
    warn: Warn,
  ): Promise<CallToolResult> {
    const params = { name, arguments: z.record(z.string(), z.unknown()).parse(input) };
    let wasSent = false;
    try {
      return await this.#request(server, {
        signal,
        send(client) {
          wasSent = true;
          return client.callTool(params, {
            signal,
            timeout: NO_TIMEOUT,
            // With no outputSchema, the client runs none of the server's regular expressions.
            toolDefinition: { name, inputSchema: { ...parameters, type: "object" } },
            onprogress({ message, ...amount }) {
              // The app did not choose these words, so they are as private as the result.
              const label = server.clientOutput || !message ? undefined : redact(message, addressOf(server));
              progress({ label, progress: amount.progress, total: amount.total });
            },
          });
        },
        // The server does not know the session, so it has run nothing.
        mayRepeat: (error) => error instanceof SdkHttpError && error.status === 404,
        isHarmless: (error) => signal.aborted || isRefusal(error) || isNonsense(error),
      });
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) throw error;
      if (wasSent && isRefusal(error.cause))
        throw new ToolError(`Error: ${redact(error.cause.message, addressOf(server))}`);
      warn({ toolCallId, tool: name, reason: error.message }, "A call to an MCP server failed");
      throw new ToolError(wasSent ? NO_RESULT : NOT_SENT);
    }
  }

  /** Rejects with an error whose message is fit for a log. Its cause is not. */
  async #request<Result>(server: McpServer, request: Request<Result>, isRepeat = false): Promise<Result> {
    const { signal } = request;
    // Others may wait for it to open, each with a limit of their own.
    const hold = this.#pool.hold(
      addressOf(server),
      Math.min(NO_TIMEOUT, 2 * (server.connectTimeoutMs ?? DEFAULT_CONNECT_MS)),
    );
    try {
      return await request.send(await untilAborted(hold.connection.ready, signal));
    } catch (cause) {
      const isHarmless = request.isHarmless(cause);
      if (!isHarmless) hold.retire();
      const isStale = hold.isReused && !isHarmless && !signal.aborted && request.mayRepeat(cause);
      if (isRepeat || !isStale)
        throw new Error(hold.connection.explain(signal.aborted ? signal.reason : cause), { cause });
    } finally {
      hold.release();
    }
    return this.#request(server, request, true);
  }
}

/** The server has answered, with an error. */
function isRefusal(error: unknown): error is ProtocolError {
  return error instanceof ProtocolError && error.data !== UNANSWERED;
}

function isNonsense(error: unknown): boolean {
  return error instanceof SdkError && error.code === SdkErrorCode.InvalidResult;
}

/** Others may be waiting for the same promise, so only the wait is given up. */
async function untilAborted<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  signal.throwIfAborted();
  const { promise: aborted, reject } = Promise.withResolvers<never>();
  const abort = (): void => reject(signal.reason);
  signal.addEventListener("abort", abort);
  return Promise.race([promise, aborted]).finally(() => signal.removeEventListener("abort", abort));
}
