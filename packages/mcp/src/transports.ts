// The official client's transports, with a bound on what a server sends and an end to every request.
import {
  isJSONRPCRequest,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { McpServer } from "@b4run/sdk";

/** All of a server that reaches the other side, and so all that tells one connection from another. */
export type Address =
  | { url: string; headers: Record<string, string> }
  | { command: string; args: string[]; env: Record<string, string>; cwd: string | undefined };

export function addressOf(server: McpServer): Address {
  if ("url" in server) return { url: server.url, headers: definedOf(server.headers) };
  const { command, args = [], env, cwd } = server;
  return { command, args: [...args], env: definedOf(env), cwd };
}

function definedOf(values: Record<string, string | undefined> = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
}

export function createTransport(
  address: Address,
  maxBytes: number,
  onStderr: (text: string) => void,
): Transport {
  if ("url" in address) {
    const options = { requestInit: { headers: address.headers }, fetch: fetchUpTo(maxBytes) };
    return new HttpTransport(new URL(address.url), options);
  }
  // To `env`, the transport adds only PATH, HOME and the like.
  const transport = new StdioClientTransport({ ...address, stderr: "pipe", maxBufferSize: maxBytes });
  transport.stderr?.on("data", (chunk) => onStderr(String(chunk)));
  return transport;
}

/** The `data` of the error that stands in for an answer that never came. No server can send it. */
export const UNANSWERED: unique symbol = Symbol("unanswered");

/** When a server dies in the middle of a response, the client would wait out the request's whole time. */
class HttpTransport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport["send"]>): Promise<void> {
    if (!isJSONRPCRequest(message)) return super.send(message, options);
    const error = { code: -32_000, message: "The response ended with no answer", data: UNANSWERED };
    const onRequestStreamEnd = (): void => {
      options?.onRequestStreamEnd?.();
      // The client drops it if the request has had its answer.
      this.onmessage?.({ jsonrpc: "2.0", id: message.id, error });
    };
    return super.send(message, { ...options, onRequestStreamEnd });
  }
}

function fetchUpTo(maxBytes: number): (url: string | URL, init?: RequestInit) => Promise<Response> {
  return async (url, init) => {
    const response = await fetch(url, init);
    let bytes = 0;
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.byteLength;
        if (bytes > maxBytes)
          throw new RangeError(`The response exceeded the maximum size of ${maxBytes} bytes`);
        controller.enqueue(chunk);
      },
    });
    return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
  };
}
