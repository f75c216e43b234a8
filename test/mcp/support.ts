import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { agent, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient } from "@b4run/testing";
import { onTestFinished } from "vitest";
import { serve } from "./own-server.ts";

const require = createRequire(import.meta.url);

/** One route in this process. `options` are its agent's. */
export async function startApp(options, { tools = {}, ...config } = {}) {
  const model = scriptedModel();
  const warnings = [];
  const log = (fields, message) => void warnings.push({ message, ...fields });
  const server = await createServer({
    routes: { "/chat": { agent: agent({ model, ...options }), tools } },
    storage: memoryStorage(),
    logger: { info() {}, warn: log, error: log },
    ...config,
  });
  onTestFinished(() => server.close({ graceMs: 0 }));
  const page = new TestClient(server);
  const read = () => model.requests.at(-1).messages.at(-1).content;

  return {
    server,
    model,
    page,
    warnings,
    /** The last thing that the model has read. */
    read,
    /** A turn in which the model makes one call. Resolves to what it reads of it. */
    async call(name, args = {}, client = page) {
      model.script({ calls: [{ name, args }] }, "Done.");
      await client.say("Go");
      return read();
    },
    /** A turn with no call. Resolves to the names of its tools. */
    async offered() {
      model.script("Hello.");
      await page.say("Hi");
      return model.requests.at(-1).tools?.map(({ name }) => name) ?? [];
    },
  };
}

export const ownChild = (env = {}) => ({
  command: process.execPath,
  args: [require.resolve("./own-child.ts")],
  env,
});

/** The same server over HTTP, with sessions. */
export async function ownHttp(tools?) {
  const state = { url: "", sessions: new Set(), requests: [], isSilent: false, intercept: undefined };
  async function respond(request, response) {
    const { authorization, "mcp-session-id": session } = request.headers;
    if (request.method === "DELETE") state.sessions.delete(session);
    if (request.method !== "POST") return response.writeHead(405).end();
    const message = await json(request);
    state.requests.push(message);
    if (state.isSilent || state.intercept?.(message, response)) return undefined;
    if (message.method === "initialize") {
      const id = crypto.randomUUID();
      state.sessions.add(id);
      response.setHeader("mcp-session-id", id);
    } else if (!state.sessions.has(session)) return response.writeHead(session ? 404 : 400).end();
    if (!("id" in message)) return response.writeHead(202).end();

    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    return serve(message, {
      tools,
      who: `${authorization} ${session}`,
      send: (reply) => response.end(`data: ${JSON.stringify(reply)}\n\n`),
      die: () => response.write(": going\n\n", () => response.destroy()),
    });
  }
  const http = createHttpServer((request, response) => void respond(request, response));
  await once(http.listen(0, "127.0.0.1"), "listening");
  const stop = () => http.close().closeAllConnections();
  onTestFinished(stop);
  return Object.assign(state, { url: `http://127.0.0.1:${http.address().port}/mcp`, stop });
}

export function isRunning(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}
