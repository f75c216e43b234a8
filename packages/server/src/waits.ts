// The webhook that answers a tool's `waitFor`. Its path holds the token, so nothing here logs or quotes the request.
import { B4Error, type RunService } from "@b4run/core/service";
import type { Context, Env, Handler } from "hono";

/** Senders have types of their own, such as `application/cloudevents+json`. */
const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const utf8 = new TextDecoder("utf-8", { fatal: true });

type Limits = RunService["config"]["agui"]["limits"];

export function resolveWait(service: RunService): Handler<Env, "/waits/:token"> {
  return async (c) => {
    const value = await readJson(c, service.config.agui.limits);
    const status = await service.resolveWait(c.req.param("token"), value);
    return c.json({ status }, status === "resolved" ? 202 : 200);
  };
}

/** Anyone can send this body, so no more of it is kept than a result may hold. */
async function readJson({ req }: Context, { resultBytes, bodyBytes }: Limits): Promise<unknown> {
  if (!JSON_TYPE.test(req.header("content-type") ?? "")) throw new B4Error("unsupported_media_type");
  const body: ReadableStream<Uint8Array> | null = req.raw.body;
  const kept: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size <= resultBytes) kept.push(chunk);
      // Up to here the rest is read and dropped: a body left half read costs the sender's retry its connection.
      else if (size > bodyBytes) break;
    }
    if (size <= resultBytes) return JSON.parse(utf8.decode(Buffer.concat(kept)));
  } catch {
    throw new B4Error("invalid_json");
  }
  throw new B4Error("payload_too_large", {
    message: `The body is larger than ${resultBytes} bytes, so it resolved nothing. Send less, or raise server.agui.limits.resultBytes.`,
  });
}
