import { B4Error, type RunService } from "@b4run/core/service";
import type { Authenticate } from "@b4run/sdk";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { TrieRouter } from "hono/router/trie-router";
import { newRunRoutes, threadRunRoutes } from "./agent-protocol/new-run-routes.ts";
import { runRoutes } from "./agent-protocol/run-routes.ts";
import { toWebhookBody } from "./agent-protocol/run-shapes.ts";
import { threadRoutes } from "./agent-protocol/thread-routes.ts";
import { aguiRoutes } from "./agui/routes.ts";
import { aiSdkRoutes } from "./ai-sdk/routes.ts";
import { approvalRoutes } from "./approvals.ts";
import { clientRoutes } from "./client/routes.ts";
import { copilotKitRoutes } from "./copilotkit/routes.ts";
import { grantRoutes } from "./grants.ts";
import { limitBody } from "./http/body-limit.ts";
import { type Host, pathWithin } from "./http/host.ts";
import { checkHost, crossOrigin, HEALTH_CHECKS } from "./http/origins.ts";
import { refuse } from "./http/refuse.ts";
import { signIn } from "./http/sign-in.ts";
import { outsideCallersGraph } from "./load-langchain.ts";
import { type Playground, playgroundApi, playgroundPage } from "./playground.ts";
import { threadStreamRoutes } from "./thread-stream/routes.ts";
import { resolveWait } from "./waits.ts";

interface HttpAppOptions {
  authenticate?: Authenticate;
  /** The path under which clients reach the app. */
  basePath?: string;
  /** For a developer's machine: its pages may call the server, and only under its own names. */
  isLocal?: boolean;
  /** Only the app's developer can reach the server, so threads are listed without sign-in. */
  isDeveloper?: boolean;
  /** For a part of someone else's app: only b4's own paths are guarded and answered. */
  isMountable?: boolean;
  playground?: Playground;
}

export type HttpApp = Hono<{ Bindings: Host }>;

export function createHttpApp(
  service: RunService,
  {
    authenticate,
    basePath,
    isLocal = false,
    isDeveloper = false,
    isMountable = false,
    playground,
  }: HttpAppOptions = {},
): HttpApp {
  const { config, logger } = service;
  service.encodeWebhooksWith(toWebhookBody);
  const protocols = Object.entries({
    "/agui": aguiRoutes(service),
    "/ai-sdk": aiSdkRoutes(service),
    "/approvals": approvalRoutes(),
    "/b4-client": clientRoutes(),
    "/copilotkit": copilotKitRoutes(service),
    "/grants": grantRoutes(),
    "/runs": newRunRoutes(basePath),
    "/threads": threadRoutes()
      .route("/", threadRunRoutes(basePath))
      .route("/", runRoutes())
      .route("/", threadStreamRoutes()),
    ...(playground && { "/playground/api": playgroundApi(service, playground, authenticate !== undefined) }),
  });
  const apiPaths = isMountable ? protocols.map(([path]) => `${path}/*`) : ["*"];
  const allPaths = isMountable ? [...apiPaths, ...HEALTH_CHECKS] : apiPaths;

  const app = new Hono<{ Bindings: Host }>({
    // The default would first compile one that cannot hold these routes.
    router: new TrieRouter(),
    getPath: (request, options) => pathWithin(request, basePath, options?.env?.mountPath),
  });
  const use = (paths: string[], ...handlers: MiddlewareHandler[]): void => {
    for (const path of paths) app.use(path, ...handlers);
  };
  app.notFound(notFound);
  app.onError((thrown, c) => {
    const error = B4Error.from(thrown);
    if (error.cause !== undefined) logger.error({ code: error.code, err: error.cause }, "Request failed");
    return refuse(c, error);
  });

  // Its token is all that it trusts, so it answers a caller who has not signed in, under any name and from anywhere.
  app.post("/waits/:token", forbidCaching, resolveWait(service));

  if (isMountable) use(apiPaths, (_c, next) => outsideCallersGraph(next));
  use(allPaths, forbidCaching);
  // A mounted app answers under whichever names its host does.
  const reliesOnLoopback = !authenticate && !config.anonymous && !isMountable;
  if (isLocal || reliesOnLoopback || config.allowedHosts)
    use(apiPaths, checkHost(config.allowedHosts ?? [], isLocal));
  use(allPaths, ...crossOrigin(config.cors, isLocal));

  app.get("/healthz", (c) => c.json({ ok: true }));
  app.get("/readyz", async (c) => {
    await service.checkReady();
    return c.json({ ok: true });
  });
  if (playground) app.route("/", playgroundPage(playground));

  // A route below this line can reach threads only as the principal that signed in.
  use(apiPaths, signIn(service, authenticate, isDeveloper));
  for (const [path, routes] of protocols) {
    // The limit allows for what a thread holds, so it needs the id where a path has one.
    use(
      path === "/threads" ? [path, `${path}/:threadId/*`] : [`${path}/*`],
      limitBody(path === "/ai-sdk" ? "ai-sdk" : "ag-ui"),
    );
    app.route(path, routes);
  }
  // Hono drops a mounted app's `notFound`.
  if (isMountable) for (const path of apiPaths) app.all(path, notFound);
  return app;
}

/** A shared cache would give one user's threads to the next. A preflight holds nothing of a user's. */
const forbidCaching: MiddlewareHandler = (c, next) => {
  if (c.req.method !== "OPTIONS") c.header("Cache-Control", "no-store");
  return next();
};

function notFound(c: Context): Response {
  const message =
    "There is nothing here. Start a run with POST /agui/<route>, under basePath if the server has a path of its own. Of the Agent Protocol, only the routes in b4's HTTP API docs are served.";
  return refuse(c, new B4Error("route_not_found", { message }));
}
