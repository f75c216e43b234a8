import type { RunService } from "@b4run/core/service";
import {
  type Operator,
  runInProcess,
  type RunOptions,
  type RunResult,
  serveEmbedded,
  type ServerOptions,
  type WithNamedTools,
} from "@b4run/core/setup";
import { serveRepeatedPrefix } from "./agent-protocol/repeated-prefix.ts";
import { createHttpApp, type HttpApp } from "./http-app.ts";
import { loadLangChain, outsideCallersGraph } from "./load-langchain.ts";
import { loadMcp } from "./load-mcp.ts";
import type { TypedRun } from "./typed-run.ts";

const DEFAULT_GRACE_MS = 25_000;

/** What an app's own code may do. No sign-in and no policy applies. */
export interface B4Methods extends Pick<
  Operator,
  "usage" | "erase" | "export" | "append" | "pause" | "unpause"
> {
  /** Runs a turn in this process, as `principal`. Rejects if the run is refused. */
  run(route: string, options: RunOptions): Promise<RunResult>;
  /** Answers a tool's `waitFor`, as `POST /waits/:token` does. Of several values, the first stands. */
  resolve(token: string, value: unknown): Promise<"resolved" | "repeated">;
  /** Refuses new runs, gives the others `graceMs` (25 seconds) before it cancels them, and closes storage. */
  close(options?: { graceMs?: number }): Promise<void>;
}

export interface B4Server extends HttpApp, B4Methods {}

/** Options in which a misspelt name in an agent's `tools` does not compile. */
export type OptionsWith<Routes> = ServerOptions & { routes: Routes & WithNamedTools<NoInfer<Routes>> };

/**
 * b4 as a Hono app: mount it with `app.route(path, server)`, or use `server.fetch` as a fetch handler.
 * Rejects with a list of all that is wrong with the options.
 */
export function createServer<Routes extends ServerOptions["routes"]>(
  options: OptionsWith<Routes>,
): Promise<TypedRun<Routes> & B4Server>;
export async function createServer(options: ServerOptions): Promise<B4Server> {
  const { service, authenticate, basePath } = await serveEmbedded(options, loadLangChain, loadMcp);
  const app = createHttpApp(service, { authenticate, basePath, isMountable: true });
  serveRepeatedPrefix(app, basePath);
  return toServer(app, service, DEFAULT_GRACE_MS);
}

export function toServer(app: HttpApp, service: RunService, defaultGraceMs: number): B4Server {
  const dispatch = app.fetch;
  // An app that mounts this one takes its routes, and does not come through here.
  app.fetch = (request, env, context) => dispatch(request, { hostRequest: request, ...env }, context);

  let closing: Promise<void> | undefined;
  const { operator } = service;
  const methods: B4Methods = {
    usage: (query) => operator.usage(query),
    erase: (whose) => operator.erase(whose),
    export: (whose) => operator.export(whose),
    append: (threadId, message) => operator.append(threadId, message),
    pause: (threadId) => operator.pause(threadId),
    unpause: (threadId) => operator.unpause(threadId),
    run: (route, options) => outsideCallersGraph(() => runInProcess(service, route, options)),
    resolve: (token, value) => service.resolveWait(token, value),
    close: ({ graceMs = defaultGraceMs } = {}) =>
      (closing ??= service.drain(graceMs).then(() => service.closeStorage())),
  };
  service.startBackgroundWork();
  return Object.assign(app, methods);
}
