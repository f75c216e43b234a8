import type { HttpApp } from "../http-app.ts";
import { hostRequestOf } from "../http/host.ts";

/**
 * To re-attach to a run, LangGraph's SDK appends the `Location` header to its `apiUrl`. In a mounted app
 * both hold the prefix, so it asks for `/api/api/threads/...`.
 */
export function serveRepeatedPrefix(app: HttpApp, basePath: string | undefined): void {
  const run = "/:prefix{.+}/threads/:threadId/runs/:runId";
  app.on(["GET", "OPTIONS"], [run, `${run}/stream`], async (c, next) => {
    const url = new URL(c.req.url);
    const [, before = "", path = ""] = /^(.+)(\/threads\/[^/]+\/runs\/.+)$/.exec(url.pathname) ?? [];
    const prefix = basePath ?? before.slice(0, before.length / 2);
    const isRepeated = basePath === undefined ? before === prefix + prefix : before.endsWith(prefix);
    if (!prefix || !isRepeated) return next();

    url.pathname = path;
    const { method, headers, signal } = c.req.raw;
    const host = { ...c.env, hostRequest: hostRequestOf(c), mountPath: undefined };
    const response = await app.fetch(new Request(url, { method, headers, signal }), host);
    return c.newResponse(response.body, response);
  });
}
