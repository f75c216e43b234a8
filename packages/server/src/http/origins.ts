import { B4Error, type RunService } from "@b4run/core/service";
import type { Context, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";

export const HEALTH_CHECKS: ReadonlySet<string> = new Set(["/healthz", "/readyz"]);

export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/.test(hostname);
}

/** Stops a page that has pointed its own domain name at this machine. */
export function checkHost(allowed: readonly string[], isLocal: boolean): MiddlewareHandler {
  return (c, next) => {
    // A load balancer asks each replica by its address, which no config can list.
    if (!isLocal && HEALTH_CHECKS.has(c.req.path)) return next();
    const { hostname } = new URL(c.req.url);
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
    exposeHeaders: ["Content-Location", "Location"],
  });
  return [headers, guard];
}

/** A proxy may have rewritten the host, but the browser's own word survives it. */
function isSameOrigin(c: Context, origin: string): boolean {
  return (
    c.req.header("sec-fetch-site") === "same-origin" || URL.parse(origin)?.host === new URL(c.req.url).host
  );
}
