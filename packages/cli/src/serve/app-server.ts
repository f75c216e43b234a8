import { once } from "node:events";
import { createServer as createHttpServer, type ServerOptions } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "@b4run/core/service";
import type { App } from "@b4run/core/setup";
import { createHttpApp, isLoopback, ownListener } from "@b4run/server/internal";
import { serveStatic } from "@hono/node-server/serve-static";
import { AppError, formatProblems } from "../problems.ts";
import { type Address, listen, urlOf } from "./address.ts";
import { withStorage } from "./storage.ts";

/** How long the last events of a run get to reach a slow reader. */
const FLUSH_MS = 250;
/** What Node allows a request by default. */
const HEADERS_MS = 60_000;
const BODY_MS = 240_000;

export interface AppServer {
  listen(address: Address): Promise<Address>;
  /** Has the playground say that a newer version of the app does not load. */
  markOutdated(): void;
  /** Runs in flight get `graceMs` to finish. Afterwards every thread is free. */
  stop(graceMs: number): Promise<void>;
}

/** Wires the packages together. All that can fail, apart from the port, fails here. */
export async function createAppServer(
  app: App,
  logger: Logger,
  { mode, host }: { mode: "dev" | "start"; host: string },
): Promise<AppServer> {
  const { authenticate } = app;
  const routes = await app.connect();
  if (app.problems.length > 0) throw new AppError(app.problems);
  const service = await withStorage(app, (storage) => app.serve(routes, storage, logger));
  for (const warning of app.checkListedRoutes()) logger.warn({}, formatProblems([warning]));

  // A promise that a tool left behind must not take every other run down with it.
  process.on("unhandledRejection", (err) =>
    service.logger.error({ err }, "A promise was rejected and nothing handled it"),
  );
  process.setSourceMapsEnabled(true);

  const playground = mode === "dev" ? { files: playgroundFiles(), isOutdated: false } : undefined;
  const hono = createHttpApp(service, {
    authenticate,
    isLocal: mode === "dev",
    // Anyone on the network could claim to be the developer.
    isDeveloper: mode === "dev" && isLoopback(host),
    playground,
  });
  const listener = ownListener(hono, service.logger);
  const http = createHttpServer(timeouts(app.config.server.keepAliveMs), (request, response) => {
    // Closing the port spares busy connections, which a client could then reuse for the whole drain.
    if (!http.listening) response.setHeader("connection", "close");
    listener(request, response);
  });

  return {
    async listen(address) {
      const bound = await listen(http, address);
      // Of any other address, the server cannot know how the world reaches it.
      if (isLoopback(bound.host)) app.config.server.publicUrl ??= urlOf(bound);
      service.startBackgroundWork();
      return bound;
    },

    markOutdated() {
      if (playground) playground.isOutdated = true;
    },

    async stop(graceMs) {
      const closed = once(http.close(), "close");
      await service.drain(graceMs);
      // Those whose response has ended since would otherwise stay for the whole keep-alive.
      http.closeIdleConnections();
      await Promise.race([closed, sleep(FLUSH_MS)]);
      http.closeAllConnections();
      await service.closeStorage();
    },
  };
}

/** A load balancer may open a connection long before its first request, and that wait counts toward the other two. */
function timeouts(keepAliveMs: number): ServerOptions {
  const headersTimeout = keepAliveMs + HEADERS_MS;
  return { keepAliveTimeout: keepAliveMs, headersTimeout, requestTimeout: headersTimeout + BODY_MS };
}

/** Serves the built page, which the package's build copies into `dist`. */
function playgroundFiles(): ReturnType<typeof serveStatic> {
  return serveStatic({
    root: join(import.meta.dirname, "../playground"),
    rewriteRequestPath: (path) => path.replace("/playground", ""),
  });
}
