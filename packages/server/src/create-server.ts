import { serveEmbedded, type ServerOptions } from "@b4run/core/setup";
import type { Hono } from "hono";
import { serveRepeatedPrefix } from "./agent-protocol/repeated-prefix.ts";
import { createHttpApp } from "./http-app.ts";
import { loadLangChain } from "./load-langchain.ts";

const DEFAULT_GRACE_MS = 25_000;

export interface B4Server extends Hono {
  /** Refuses new runs, gives the others `graceMs` (25 seconds) before it cancels them, and closes storage. */
  close(options?: { graceMs?: number }): Promise<void>;
}

/**
 * b4 as a Hono app: mount it with `app.route(path, server)`, or use `server.fetch` as a fetch handler.
 * Rejects with a list of all that is wrong with the options.
 */
export async function createServer(options: ServerOptions): Promise<B4Server> {
  const service = await serveEmbedded(options, loadLangChain);
  const app = createHttpApp(service, { authenticate: options.authenticate, isMountable: true });
  serveRepeatedPrefix(app);

  let closing: Promise<void> | undefined;
  return Object.assign(app, {
    close: ({ graceMs = DEFAULT_GRACE_MS } = {}) =>
      (closing ??= service.drain(graceMs).then(() => service.closeStorage())),
  });
}
