import type { IncomingMessage, OutgoingHttpHeader, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { B4Error, MAX_NESTING, nestsDeeperThan } from "@b4run/core/service";
import { getRequestListener } from "@hono/node-server";
import type { Host } from "./http/host.ts";
import { toRefusal } from "./http/refuse.ts";

/** Node's request, to which Express adds these. */
type NodeRequest = IncomingMessage & { body?: unknown; baseUrl?: string };

interface FastifyRequest {
  raw: NodeRequest;
  body?: unknown;
}

interface FastifyReply {
  raw: ServerResponse;
  hijack(): unknown;
  getHeaders(): Record<string, OutgoingHttpHeader | undefined>;
}

/** It answers every request that it is given, and never rejects. */
export type NodeHandler = (
  request: NodeRequest | FastifyRequest,
  response: ServerResponse | FastifyReply,
) => Promise<void>;

/** Serves what `createServer` or `createHandler` makes in Express, Fastify or `node:http`. */
export function toNodeHandler(b4: {
  fetch: (request: Request, env: Host) => Response | Promise<Response>;
}): NodeHandler {
  return async (hostRequest, response) => {
    const incoming = hostRequest instanceof Readable ? hostRequest : hostRequest.raw;
    const outgoing = "hijack" in response ? takeOver(response) : response;
    // The client left while the host's middleware worked, and no event will tell of it again.
    if (outgoing.destroyed) return;

    const { baseUrl: mountPath = "" } = incoming;
    if (incoming.url?.startsWith("/")) incoming.url = mountPath + incoming.url;
    const host = { hostRequest, mountPath, outgoing };

    const answer = (request: Request): Response | Promise<Response> => {
      if (!incoming.readableDidRead || request.method === "GET" || request.method === "HEAD")
        return b4.fetch(request, host);
      if (hostRequest.body !== undefined) return b4.fetch(withBody(request, hostRequest.body), host);
      const message =
        "The host read the request's body, and left no `body` on the request that it gave to toNodeHandler's handler.";
      return toRefusal(new B4Error("internal_error", { message }));
    };
    // The globals are the host's.
    await getRequestListener(answer, { overrideGlobalObjects: false })(incoming, outgoing);
  };
}

/** Fastify keeps the headers that its hooks have set until it replies itself. */
function takeOver(reply: FastifyReply): ServerResponse {
  reply.hijack();
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value !== undefined) reply.raw.setHeader(name, value);
  return reply.raw;
}

/** Puts back a body that the host has parsed, so that it meets the same checks as any other. */
function withBody({ url, method, headers: sent, signal }: Request, parsed: unknown): Request {
  const body = Buffer.from(
    parsed instanceof Uint8Array || typeof parsed === "string" ? parsed : toJson(parsed),
  );
  const headers = new Headers([...sent]);
  // The length that was sent may be that of a compressed body.
  headers.set("content-length", `${body.length}`);
  headers.delete("content-encoding");
  headers.delete("transfer-encoding");
  return new Request(url, { method, headers, signal, body });
}

const TOO_DEEP = 4 * MAX_NESTING;

/** `JSON.stringify` overflows the stack on nesting that `JSON.parse` takes. A stand-in gets the same refusal. */
function toJson(value: unknown): string {
  return nestsDeeperThan(value, TOO_DEEP)
    ? "[".repeat(TOO_DEEP) + "]".repeat(TOO_DEEP)
    : JSON.stringify(value);
}
