import type { Hono } from "hono";

/**
 * To re-attach to a run, LangGraph's SDK appends the `Location` header to its `apiUrl`. In a mounted app
 * both hold the prefix, so it asks for `/api/api/threads/...`.
 */
export function serveRepeatedPrefix(app: Hono): void {
  const run = "/:prefix{.+}/threads/:threadId/runs/:runId";
  app.on(["GET", "OPTIONS"], [run, `${run}/stream`], async (c, next) => {
    const prefix = `/${c.req.param("prefix")}`;
    const url = new URL(c.req.url);
    if (!url.pathname.startsWith(`${prefix}${prefix}/threads/`)) return next();

    url.pathname = url.pathname.slice(prefix.length * 2);
    const { method, headers, signal } = c.req.raw;
    const response = await app.fetch(new Request(url, { method, headers, signal }), c.env);
    return c.newResponse(response.body, response);
  });
}
