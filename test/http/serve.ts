import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { route } from "@b4run/langchain";
import { agent, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { createAdaptorServer } from "@hono/node-server";
import { onTestFinished } from "vitest";

/** Listens on a free port of loopback until the test ends. */
export async function listen(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** b4 in this process, on a real socket. Its model says "Done." unless `replies` holds something else. */
export async function serve({ tools = {}, server = {}, limits = {}, host = createHttpServer, ...rest } = {}) {
  const replies = [];
  const model = scriptedModel();
  const client = {
    complete(request, options) {
      const reply = replies.shift() ?? "Done.";
      model.script(typeof reply === "function" ? () => reply(options) : reply);
      return model.complete(request, options);
    },
  };
  const logs = [];
  const log = (fields, msg) => void logs.push({ ...fields, msg });
  const b4 = await createServer({
    routes: { "/chat": route(agent({ model: client }), tools) },
    storage: memoryStorage(),
    server: { ...server, agui: { clientTools: ["/chat"], limits } },
    logger: { info() {}, warn: log, error: log },
    ...rest,
  });
  onTestFinished(() => b4.close({ graceMs: 0 }));
  const url = await listen(
    createAdaptorServer({ fetch: b4.fetch, createServer: host, overrideGlobalObjects: false }),
  );
  return { b4, url, chat: `${url}/agui/chat`, model, replies, logs };
}

/** A reply that says "Once" and goes on only when `finish` is called. */
export function heldReply() {
  const { promise, resolve: finish } = Promise.withResolvers<void>();
  onTestFinished(() => finish());
  const reply = async ({ onDelta }) => {
    onDelta({ type: "text", text: "Once" });
    await promise;
    return " upon a time";
  };
  return { reply, finish };
}

/** Reads a body as it arrives. */
export function reading(response: Response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  return async (until?: string) => {
    const hasEnough = () => until !== undefined && text.includes(until);
    while (!hasEnough()) {
      const { done, value } = await reader.read();
      if (done) break;
      text += value;
    }
    return text;
  };
}

export const photo = (bytes: number, fill = "A") => ({
  type: "image",
  source: { type: "data", mimeType: "image/png", value: fill.repeat(bytes) },
});
