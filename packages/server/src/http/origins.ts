import { BlockList, isIP } from "node:net";
import { B4Error, type RunService } from "@b4run/core/service";
import type { Context, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";

export const HEALTH_CHECKS: ReadonlySet<string> = new Set(["/healthz", "/readyz"]);

/** The longest that Chromium keeps a preflight. The origin of each request is still checked. */
const PREFLIGHT_SECONDS = 7200;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8, "ipv4");
LOOPBACK.addAddress("::1", "ipv6");

/** Takes a name, or an address with or without the brackets that it has in a URL. */
export function isLoopback(hostname: string): boolean {
  const address = hostname.startsWith("[") ? hostname.slice(1, -1) : hostname;
  const family = isIP(address);
  if (family === 0) return `.${hostname.toLowerCase()}`.endsWith(".localhost");
  // Every request comes here, and the list builds a native object for each address.
  return family === 4 ? address.startsWith("127.") : LOOPBACK.check(address, "ipv6");
}

/** Stops a page that has pointed its own domain name at this machine. */
export function checkHost(allowed: readonly string[], isLocal: boolean): MiddlewareHandler {
  return (c, next) => {
    // A load balancer asks each replica by its address, which no config can list.
    if (!isLocal && HEALTH_CHECKS.has(c.req.path)) return next();
    const hostname = URL.parse(`http://${hostOf(c)}`)?.hostname ?? "";
    if (isLoopback(hostname) || allowed.includes(hostname)) return next();
    throw new B4Error("forbidden", {
      message: "The server does not answer under this host name. Add it to server.allowedHosts.",
    });
  };
}

/** Refuses pages on other origins outright: CORS alone would hide the reply but still run the request. */
export function crossOrigin(
  config: RunService["config"]["cors"],
  allowLoopback: boolean,
): MiddlewareHandler[] {
  const allowsAny = config?.origin.includes("*") ?? false;
  const isAllowed = (origin: string): boolean =>
    config
      ? allowsAny || config.origin.includes(origin)
      : allowLoopback && isLoopback(URL.parse(origin)?.hostname ?? "");

  const guard: MiddlewareHandler = (c, next) => {
    const origin = c.req.header("origin");
    if (origin === undefined || isAllowed(origin) || isSameOrigin(c, origin)) return next();
    throw new B4Error("forbidden", {
      message: "Pages on this origin may not call the server. Add it to server.cors.origin.",
    });
  };
  if (!config && !allowLoopback) return [guard];

  // Whatever headers a client asks for are allowed, because each library adds its own.
  const headers = cors({
    origin: allowsAny ? "*" : (origin) => (isAllowed(origin) ? origin : null),
    credentials: config?.credentials,
    maxAge: PREFLIGHT_SECONDS,
    exposeHeaders: ["Content-Location", "Location", "Retry-After"],
  });
  return [headers, guard];
}

/** A proxy may have rewritten the host, but the browser's own word survives it. */
function isSameOrigin(c: Context, origin: string): boolean {
  if (c.req.header("sec-fetch-site") === "same-origin") return true;
  const page = URL.parse(origin);
  // Under the page's scheme, since a proxy may have ended TLS, and that says which port goes unwritten.
  return page !== null && page.host === URL.parse(`${page.protocol}//${hostOf(c)}`)?.host;
}

/** Next.js puts `localhost` in every request's URL. HTTP/2 has no such header, and there the URL is right. */
function hostOf(c: Context): string {
  return c.req.header("host") ?? new URL(c.req.url).host;
}
