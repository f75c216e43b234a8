// What the program that serves b4 knows of a request, and where in that program b4 is.
import type { Context } from "hono";
import { getPath } from "hono/utils/url";

/** Under this key, `@b4run/testing` says who has signed in. Only code in the same process can set a symbol. */
export const TEST_PRINCIPAL: unique symbol = Symbol.for("b4.testPrincipal");

/** Hono's `env`. An app that mounts b4 has its own, with none of these or only `outgoing`. */
export interface Host {
  /** The request as the host's own middleware knows it. */
  hostRequest?: unknown;
  /** The start of the request's path, where the host's router has matched it. */
  mountPath?: string;
  /** Node's response. */
  outgoing?: { destroy(): void };
  [TEST_PRINCIPAL]?: unknown;
}

/** In a Hono app, what middleware has learnt of a request is in its context. */
export function hostRequestOf<Env extends { Bindings: Host }>(c: Context<Env>): unknown {
  const host: Host | undefined = c.env;
  return host?.hostRequest ?? c;
}

/**
 * A request's path without `basePath` or the mount's. A proxy or a framework may have removed the start of
 * `basePath` already, as Next.js does with its own.
 */
export function pathWithin(request: Request, basePath: string = "", mountPath: string = ""): string {
  const path = getPath(request);
  if (!basePath && !mountPath) return path;

  const tails = basePath.split(/(?=\/)/).map((_, start, segments) => segments.slice(start).join(""));
  const { pathname } = new URL(request.url);
  const found = [...tails, mountPath].filter((it) => pathname.startsWith(`${it}/`));
  // By segments, since `path` is decoded and the prefix is not.
  const depth = Math.max(1, ...found.map((prefix) => prefix.split("/").length));
  return `/${path.split("/").slice(depth).join("/")}`;
}
