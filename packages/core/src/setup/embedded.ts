import type {
  Agent,
  Authenticate,
  ClientTool,
  Config,
  Graph,
  Restore,
  Storage,
  TenantOf,
  ThreadAccess,
  Tool,
} from "@b4run/sdk";
import { ConfigError } from "@b4run/toolloop";
import { hasMethods, isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import type { RunService } from "../service/run-service.ts";
import { configSchema } from "../service/runtime.ts";
import type { Logger } from "../telemetry.ts";
import { App } from "./app.ts";
import type { RouteTool } from "./define-route.ts";
import type { LangChain } from "./engines.ts";
import type { LoadMcp } from "./mcp-tools.ts";
import { callback } from "./schemas.ts";

const ROUTE_ID = /^\/$|^(\/[^/]+)+$/;

/** A graph, or an agent with its tools by name. */
export interface ServerRoute<Output = unknown> {
  agent: Agent<string, Output> | Graph;
  tools?: Record<string, Tool | ClientTool>;
}

/** The keys of `b4.config.ts`, and what an app's other files would hold. */
export interface ServerOptions extends Config {
  /** By id, such as `"/chat"` or `"/teams/[team]"`. */
  routes: Record<string, Agent | ServerRoute>;
  /** `sqliteStorage()`, `postgresStorage({ url })` or, for tests, `memoryStorage()`. */
  storage: Storage;
  /** The path under which clients reach b4, such as `"/api/b4"`. A mount in Hono or Express implies it. */
  basePath?: string;
  /**
   * Without it, anyone may start a thread, and a thread's id is its only key.
   * Give `hostRequest` the type of your host's request, such as Express's.
   */
  authenticate?(this: void, request: Request, hostRequest: unknown): ReturnType<Authenticate>;
  /** Walls each tenant's threads off from the others'. */
  tenantOf?: TenantOf;
  /** Gives back a principal from their id, for work that no request of theirs started. */
  restore?: Restore;
  threadAccess?: ThreadAccess;
  /** A pino logger fits. By default, warnings and errors go to the console. */
  logger?: Logger;
}

export const consoleLogger: Logger = {
  info() {},
  warn: (fields, message) => console.warn("b4: %s", message, fields),
  error: (fields, message) => console.error("b4: %s", message, fields),
};

const routeWithTools = z.strictObject(
  {
    agent: z.custom(Boolean, "expected agent({ ... })"),
    tools: z.record(z.string(), z.unknown(), "expected tools by name, such as { lookup }").default({}),
  },
  {
    error: ({ code }) =>
      code === "invalid_type" ? "expected agent({ ... }), or { agent, tools }" : undefined,
  },
);

const optionsSchema = configSchema.extend({
  routes: z.record(
    z.string(),
    z.preprocess(
      (given) => (isJsonObject(given) && "kind" in given ? { agent: given } : given),
      routeWithTools,
    ),
  ),
  storage: configSchema.shape.storage.unwrap(),
  basePath: z
    .string()
    .regex(/^(\/[\w.~%@+-]+)*\/?$/, 'expected a path such as "/api/b4"')
    .transform((path) => path.replace(/\/$/, ""))
    .optional(),
  authenticate: callback<Authenticate>().optional(),
  tenantOf: callback<TenantOf>().optional(),
  restore: callback<Restore>().optional(),
  threadAccess: callback<ThreadAccess>().optional(),
  logger: z
    .custom<Logger>(
      (value) => hasMethods(value, ["info", "warn", "error"]),
      "expected info, warn and error methods",
    )
    .optional(),
});

/** Serves an app that is given in code. It lists all that is wrong in one error, before opening storage. */
export async function serveEmbedded(
  options: ServerOptions,
  loadLangChain: () => Promise<LangChain>,
  loadMcp: LoadMcp,
): Promise<{ service: RunService; authenticate?: Authenticate; basePath?: string }> {
  const app = new App({ part: "The value", renameTool: "Rename it." }, loadMcp);
  const failure = (): Error =>
    new ConfigError(
      app.problems.map(({ file, message, code }) => `${file}: ${message} [${code}]`).join("\n"),
    );
  const parsed = app.check({ file: "createServer", value: options }, optionsSchema, "invalidConfig");
  if (!parsed) throw failure();
  const {
    routes: given,
    basePath,
    authenticate,
    tenantOf,
    restore,
    threadAccess,
    logger = consoleLogger,
    ...config
  } = parsed;
  app.setConfig({ file: "createServer", value: config });
  app.config.server.publicUrl &&= withBasePath(app.config.server.publicUrl, basePath);
  app.authenticate = authenticate;
  app.tenantOf = tenantOf;
  app.restore = restore;
  app.threadAccess = threadAccess;
  if (!authenticate && (tenantOf ?? restore))
    app.report("invalidConfig", "createServer", "`tenantOf` and `restore` need sign-in. Add `authenticate`.");

  for (const [id, { agent, tools }] of Object.entries(given)) {
    const file = `Route ${JSON.stringify(id)}`;
    if (!ROUTE_ID.test(id))
      app.report("invalidRoute", file, 'An id is a path such as "/chat", with a slash first and none last.');
    const own = new Map<string, RouteTool | undefined>();
    for (const [name, value] of Object.entries(tools))
      own.set(name, await app.checkTool(name, { file: `${file}: Tool ${JSON.stringify(name)}`, value }));
    await app.addRoute(id, { file, value: agent }, { own }, loadLangChain);
  }
  if (!app.hasRoutes) app.report("noRoutes", "createServer", '`routes` is empty. Add one, such as "/chat".');
  await app.linkSubagents();
  app.checkPermissions();
  app.checkApprovers();
  app.problems.push(...app.checkListedRoutes());
  const routes = await app.connect();
  if (app.problems.length > 0) throw failure();
  return { service: await app.serve(routes, config.storage, logger), authenticate, basePath };
}

/** `publicUrl` may be given with the path or without it. */
function withBasePath(publicUrl: string, basePath = ""): string {
  return new URL(publicUrl).pathname.endsWith(basePath) ? publicUrl : publicUrl + basePath;
}
