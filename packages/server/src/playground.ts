import type { RunService } from "@b4run/core/service";
import { Hono, type MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { SignedIn } from "./http/sign-in.ts";

export interface Playground {
  /** Serves the page's files. They hold no data, so they need no sign-in. */
  files: MiddlewareHandler;
  /** The app's source has changed, and its new version does not load. */
  isOutdated: boolean;
}

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The page at `/` and its files. It shows text from models, so it may load and call only this server. */
export function playgroundPage({ files }: Playground): Hono {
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
export function playgroundApi(
  { routes }: RunService,
  playground: Playground,
  hasSignIn: boolean,
): Hono<SignedIn> {
  return new Hono<SignedIn>().get("/app", (c) =>
    c.json({ routes, hasSignIn, isOutdated: playground.isOutdated }),
  );
}
