// For a Node server that is b4's alone. No host wraps its responses, so a long body needs no web stream on its way.
import { type RequestListener, ServerResponse } from "node:http";
import type { Logger } from "@b4run/core/service";
import { getRequestListener } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { HttpApp } from "./http-app.ts";
import { type Body, type BodyTaker, TAKE_BODY } from "./http/body.ts";
import type { Host } from "./http/host.ts";

export function ownListener(app: HttpApp, logger: Logger): RequestListener {
  const listener = getRequestListener(async (request, { incoming: hostRequest, outgoing }) => {
    let body: Body | undefined;
    const host: Host & BodyTaker = { hostRequest, outgoing, [TAKE_BODY]: (it) => (body = it) };
    const response = await app.fetch(request, host);
    if (!body || !response.ok || request.method === "HEAD" || !(outgoing instanceof ServerResponse))
      return response;

    // The headers leave with the first chunk, if that is ready. A response that is itself corked sends its end first.
    const { socket } = outgoing;
    socket?.cork();
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
    process.nextTick(() => socket?.uncork());
    if (!outgoing.destroyed) void pipe(body, outgoing, logger);
    return RESPONSE_ALREADY_SENT;
  });
  return (incoming, outgoing) => void listener(incoming, outgoing);
}

async function pipe(body: Body, outgoing: ServerResponse, logger: Logger): Promise<void> {
  const flow = body({
    isFull: () => outgoing.writableNeedDrain,
    write: (chunk) => outgoing.write(chunk),
    end: () => outgoing.end(),
    fail(err) {
      logger.error({ err }, "A response broke off");
      outgoing.socket?.uncork();
      outgoing.destroy();
    },
  });
  outgoing.on("close", flow.stop);
  while (!outgoing.writableEnded && !outgoing.destroyed) {
    await flow.pull();
    // If the reader leaves instead, this never resolves, and goes with the response.
    if (outgoing.writableNeedDrain) await new Promise((resolve) => outgoing.once("drain", resolve));
  }
}
