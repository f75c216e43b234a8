import { B4Error } from "@b4run/core/service";
import { consoleLogger, type ServerOptions } from "@b4run/core/setup";
import { ConfigError } from "@b4run/toolloop";
import { hasMethods } from "@b4run/toolloop/internal";
import { type B4Methods, type B4Server, createServer, type OptionsWith } from "./create-server.ts";
import { toRefusal } from "./http/refuse.ts";
import type { TypedRun } from "./typed-run.ts";

export interface B4Handler extends B4Methods {
  /** `env` is Hono's, and may be left out. */
  fetch: (request: Request, env?: object) => Promise<Response>;
  /** Starts it now. Rejects as `createServer` does. */
  start(): Promise<void>;
}

/**
 * A server that starts on its first use, and tries again on the next if that failed. Until then it reads no key and
 * opens nothing. Give the options as a function if making them needs the environment.
 */
export function createHandler<Routes extends ServerOptions["routes"]>(
  given: OptionsWith<Routes> | (() => OptionsWith<Routes> | Promise<OptionsWith<Routes>>),
): TypedRun<Routes> & B4Handler;
export function createHandler(
  given: ServerOptions | (() => ServerOptions | Promise<ServerOptions>),
): B4Handler {
  let starting: Promise<B4Server> | undefined;
  let isClosed = false;
  let logger = consoleLogger;

  async function create(): Promise<B4Server> {
    if (isClosed) throw new B4Error("shutting_down");
    const options = typeof given === "function" ? await given() : given;
    // Nothing has checked the options yet.
    if (options.logger && hasMethods(options.logger, ["error"])) logger = options.logger;
    return createServer(options);
  }

  const started = (): Promise<B4Server> =>
    (starting ??= create().catch((error: unknown) => {
      starting = undefined;
      throw error;
    }));

  function refuse(err: unknown): Response {
    if (isClosed) return toRefusal(new B4Error("shutting_down"));
    logger.error({ err }, "Could not start. The next request tries again");
    const message = "The server could not start. Its log has the cause.";
    return toRefusal(
      new B4Error(err instanceof ConfigError ? "internal_error" : "storage_unavailable", { message }),
    );
  }

  return {
    fetch: (request, env) => started().then((server) => server.fetch(request, env), refuse),
    usage: async (query) => (await started()).usage(query),
    erase: async (whose) => (await started()).erase(whose),
    export: async (whose) => (await started()).export(whose),
    append: async (threadId, message) => (await started()).append(threadId, message),
    pause: async (threadId) => (await started()).pause(threadId),
    unpause: async (threadId) => (await started()).unpause(threadId),
    run: async (route, options) => (await started()).run(route, options),
    resolve: async (token, value) => (await started()).resolve(token, value),

    async start() {
      await started();
    },

    async close(options) {
      isClosed = true;
      const server = await starting?.catch(() => undefined);
      await server?.close(options);
    },
  };
}
