import { B4Error } from "@b4run/core/service";
import { type Context, Hono } from "hono";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJsonLater, streamEvents } from "../http/streams.ts";
import { encodeRun, encodeSnapshot, readLastEventId, readModes, readToEnd, STREAM_MODES } from "./frames.ts";
import { refuseUnserved } from "./options.ts";
import { startRun } from "./start-run.ts";

export function runRoutes(basePath: string | undefined): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .post("/:threadId/runs/wait", (c) => waitForRun(c, c.req.param("threadId"), basePath))
    .post("/:threadId/runs/stream", (c) => streamRun(c, c.req.param("threadId"), basePath))
    .post("/:threadId/resume", (c) => {
      const respond = c.req.header("accept")?.includes("text/event-stream") ? streamRun : waitForRun;
      return respond(c, c.req.param("threadId"), basePath);
    })
    .post("/:threadId/cancel", (c) => cancelRun(c, c.req.param("threadId")))
    .post("/:threadId/runs/:runId/cancel", (c) => cancelRun(c, c.req.param("threadId"), c.req.param("runId")))
    .get("/:threadId/runs/:runId/stream", (c) => joinRun(c, c.req.param("threadId"), c.req.param("runId")))
    .get("/:threadId/runs/:runId", (c) => describeRun(c, c.req.param("threadId"), c.req.param("runId")));
}

async function waitForRun(c: Context<SignedIn>, threadId: string, basePath?: string): Promise<Response> {
  const { run } = await startRun(c, threadId);
  c.header("Content-Location", runPath(c, run.runId, basePath));
  return sendJsonLater(c, async () => (await readToEnd(run)).values);
}

async function streamRun(c: Context<SignedIn>, threadId: string, basePath?: string): Promise<Response> {
  const { run, modes } = await startRun(c, threadId);
  const path = runPath(c, run.runId, basePath);
  c.header("Content-Location", path);
  // Where LangGraph's SDK goes by itself when the connection breaks.
  c.header("Location", `${path}/stream?${modes.map((mode) => `stream_mode=${mode}`).join("&")}`);
  return streamEvents(c, encodeRun(run, modes), String);
}

async function joinRun(c: Context<SignedIn>, threadId: string, runId: string): Promise<Response> {
  const { cancel_on_disconnect, namespace } = c.req.query();
  refuseUnserved(
    { cancel_on_disconnect, namespace },
    { cancel_on_disconnect: ["0", "false"], namespace: [] },
  );
  // Python's SDK sends an empty value for a mode that was not given.
  const modes = readModes(c.req.queries("stream_mode")?.filter(Boolean) ?? [], STREAM_MODES);
  const lastSeen = readLastEventId(c.req.header("last-event-id"));

  const run = await c.var.caller.attach(threadId, runId);
  const frames = run
    ? encodeRun(run, modes, lastSeen)
    : [encodeSnapshot(await c.var.caller.getThread(threadId), runId)];
  return streamEvents(c, frames, String);
}

async function cancelRun(c: Context<SignedIn>, threadId: string, runId?: string): Promise<Response> {
  refuseUnserved({ action: c.req.query("action") }, { action: ["interrupt"] });
  return c.json({ cancelled: await c.var.caller.cancel(threadId, runId) });
}

/** LangGraph's SDK asks this when a stream closes early, to learn whether to re-attach. */
async function describeRun(c: Context<SignedIn>, threadId: string, runId: string): Promise<Response> {
  const ids = { run_id: runId, thread_id: threadId };
  const { activeRunId } = await c.var.caller.getThread(threadId);
  if (activeRunId === runId) return c.json({ ...ids, status: "running" });

  const run = await c.var.caller.attach(threadId, runId);
  if (!run) throw new B4Error("run_not_found");
  return c.json({ ...ids, status: (await readToEnd(run)).status });
}

/** Without a `basePath`, it keeps the prefix of the request's own path, which the app is mounted under. */
function runPath(c: Context, runId: string, basePath: string | undefined): string {
  const [, prefix, thread] =
    /^(.*)(\/threads\/[^/]+)\/(?:runs\/[^/]+|resume)$/.exec(new URL(c.req.url).pathname) ?? [];
  return `${basePath ?? prefix}${thread}/runs/${runId}`;
}
