import type { RunService } from "@b4run/core/service";
import { Hono, type MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { findThread } from "./http/request.ts";
import type { SignedIn } from "./http/sign-in.ts";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The page at `/` and its files. It shows text from models, so it may load and call only this server. */
export function playgroundPage(files: MiddlewareHandler): Hono {
  const headers = secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: SELF,
      connectSrc: SELF,
      baseUri: NONE,
      formAction: NONE,
      frameAncestors: NONE,
      requireTrustedTypesFor: ["'script'"],
    },
    strictTransportSecurity: false,
  });

  return new Hono().on(
    "GET",
    ["/", "/playground/:file"],
    headers,
    (c, next) => {
      // The files keep their names from one version of b4 to the next.
      c.header("cache-control", "no-cache");
      return next();
    },
    files,
  );
}

/** What the playground shows and no protocol carries. */
export function playgroundApi(service: RunService): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .get("/routes", (c) => c.json(service.routes))
    .get("/standing", async (c) => {
      const thread = await findThread(c.var.caller, c.req.query("threadId") ?? "");
      if (!thread) return c.json({});
      const { pendingCalls, interrupts, waits, queuedRuns, lastCommit, activeRunId } = thread;
      return c.json({ pendingCalls, interrupts, waits, queuedRuns, lastCommit, activeRunId });
    });
}
