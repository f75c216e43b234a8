import type { Authenticate, Config, Storage, ThreadAccess } from "@b4run/sdk";
import { openStorage } from "@b4run/sdk/storage";
import { ConfigError } from "@b4run/toolloop";
import { hasMethods } from "@b4run/toolloop/internal";
import { z } from "zod";
import { configSchema, type ResolvedConfig } from "../config.ts";
import type { Logger } from "../logger.ts";
import { createRunService, type RunService } from "../service/run-service.ts";
import { checkValue } from "./check-value.ts";
import { PROBLEM, type Report } from "./problem.ts";
import { checkListedRoutes, connectRoutes, type RouteDefinition, routeShape } from "./route-definition.ts";
import { callback } from "./schemas.ts";

const ROUTE_ID = /^\/$|^(\/[^/]+)+$/;

/** What `route(...)` returns. Its member is b4's own, and not a stable API. */
export interface ServerRoute {
  readonly "~define": (report: Report) => RouteDefinition | undefined;
}

/** The keys of `b4.config.ts`, and what an app's other files would hold. */
export interface ServerOptions extends Config {
  /** By id, such as `"/chat"` or `"/teams/[team]"`. Make each with `route` from `@b4run/langchain`. */
  routes: Record<string, ServerRoute>;
  /** `sqliteStorage()`, `postgresStorage({ url })` or, for tests, `memoryStorage()`. */
  storage: Storage;
  /** Without it, whoever reaches the server can use every thread. */
  authenticate?: Authenticate;
  threadAccess?: ThreadAccess;
  /** A pino logger fits. By default, warnings and errors go to the console. */
  logger?: Logger;
}

const consoleLogger: Logger = {
  info() {},
  warn: (fields, message) => console.warn("b4: %s", message, fields),
  error: (fields, message) => console.error("b4: %s", message, fields),
};

const optionsSchema = configSchema.extend({
  routes: z.record(
    z.string(),
    z.custom<ServerRoute>(
      (value) => hasMethods(value, ["~define"]),
      'expected route(agent({ ... })), with route from "@b4run/langchain"',
    ),
  ),
  storage: configSchema.shape.storage.unwrap(),
  authenticate: callback<Authenticate>().optional(),
  threadAccess: callback<ThreadAccess>().optional(),
  logger: z
    .custom<Logger>(
      (value) => hasMethods(value, ["info", "warn", "error"]),
      "expected info, warn and error methods",
    )
    .optional(),
});

interface OpenService {
  service: RunService;
  config: ResolvedConfig;
  logger: Logger;
  closeStores: () => Promise<void>;
}

/** Serves an app that is given in code. It lists all that is wrong in one error, before opening storage. */
export async function openService(options: ServerOptions): Promise<OpenService> {
  const problems: string[] = [];
  const reportAt =
    (place: string): Report =>
    (code, message) =>
      void problems.push(`${place}: ${message} [${code}]`);
  const report = reportAt("createServer");
  const reportFor = ({ id }: { id: string }): Report => reportAt(`Route ${JSON.stringify(id)}`);
  const failure = (): ConfigError => new ConfigError(problems.join("\n"));

  const parsed = checkValue(options, optionsSchema, "The argument", (text) =>
    report(PROBLEM.invalidConfig, text),
  );
  if (!parsed) throw failure();
  const { server, permissions, storage, threadAccess, logger = consoleLogger } = parsed;
  const config = { server, permissions, storage };

  const definitions = defineRoutes(parsed.routes, reportFor);
  if (definitions.size === 0) report(PROBLEM.noRoutes, '`routes` is empty. Add one, such as "/chat".');
  checkListedRoutes(config, definitions, report);
  const sound = [...definitions].flatMap(([id, definition]) => (definition ? [{ ...definition, id }] : []));
  const routes = await connectRoutes(sound, reportFor);
  if (problems.length > 0) throw failure();

  const stores = await openStorage(storage);
  const service = createRunService({ config, stores, logger, routes, threadAccess });
  return { service, config, logger, closeStores: () => stores.close() };
}

function defineRoutes(
  routes: ServerOptions["routes"],
  reportFor: (route: { id: string }) => Report,
): Map<string, RouteDefinition | undefined> {
  const definitions = new Map<string, RouteDefinition | undefined>();
  const idByShape = new Map<string, string>();
  for (const [id, route] of Object.entries(routes)) {
    const report = reportFor({ id });
    if (!ROUTE_ID.test(id))
      report(PROBLEM.invalidRoute, 'An id is a path such as "/chat", with a slash first and none last.');
    const rival = idByShape.get(routeShape(id));
    if (rival) report(PROBLEM.duplicateRoute, `"${rival}" serves the same path. Rename or remove one.`);
    idByShape.set(routeShape(id), id);
    definitions.set(id, route["~define"](report));
  }
  return definitions;
}
