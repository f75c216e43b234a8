// The routes that make a run, on a thread or with none.
import type { QueuedRun, Run } from "@b4run/core/service";
import { type Context, Hono } from "hono";
import { follow } from "../http/follow.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJsonLater, streamEvents } from "../http/streams.ts";
import { encodeRun } from "./encode-run.ts";
import { readToEnd } from "./frames.ts";
import { cancelOnDisconnect, framesOfQueued, valuesOfQueued } from "./queued-answers.ts";
import { type AskedRun, readRun } from "./run-request.ts";
import { toRun } from "./run-shapes.ts";

type Respond = (c: Context<SignedIn>, asked: AskedRun, runPath: string) => Promise<Response>;

/** Under `/threads`. */
export function threadRunRoutes(basePath: string | undefined): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .route("/:threadId/runs", newRunRoutes(basePath))
    .post("/:threadId/resume", (c) =>
      answer(c, basePath, c.req.header("accept")?.includes("text/event-stream") ? streamRun : waitForRun),
    );
}

/** Under `/runs`, or under a thread's. */
export function newRunRoutes(basePath: string | undefined): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .post("/", (c) => answer(c, basePath, createRun))
    .post("/wait", (c) => answer(c, basePath, waitForRun))
    .post("/stream", (c) => answer(c, basePath, streamRun));
}

async function answer(
  c: Context<SignedIn>,
  basePath: string | undefined,
  respond: Respond,
): Promise<Response> {
  const given = c.req.param("threadId");
  const asked = await readRun(c, given);
  // Without a `basePath`, it keeps the prefix of the request's own path, which the app is mounted under.
  const own =
    given === undefined ? /\/runs(\/wait|\/stream)?$/ : /\/threads\/[^/]+\/(runs(\/wait|\/stream)?|resume)$/;
  const prefix = basePath ?? new URL(c.req.url).pathname.replace(own, "");
  const { threadId, runId } = asked.request;
  return respond(c, asked, `${prefix}/threads/${encodeURIComponent(threadId)}/runs/${runId}`);
}

const createRun: Respond = async (c, { request, queue }, runPath) => {
  const { view } = await c.var.caller.runs().queue(request, queue);
  c.header("Content-Location", runPath);
  return c.json(toRun(view));
};

const waitForRun: Respond = async (c, asked, runPath) => {
  const run = await begin(c, asked);
  c.header("Content-Location", runPath);
  return sendJsonLater(c, async () =>
    "view" in run ? valuesOfQueued(c, run, { discards: true }) : (await readToEnd(run)).values,
  );
};

const streamRun: Respond = async (c, asked, runPath) => {
  const { modes } = asked;
  const run = await begin(c, asked);
  c.header("Content-Location", runPath);
  // Where LangGraph's SDK goes by itself when the connection breaks.
  c.header("Location", `${runPath}/stream?${modes.map((mode) => `stream_mode=${mode}`).join("&")}`);
  const frames = "view" in run ? framesOfQueued(c, run, { modes, discards: true }) : encodeRun(c, run, modes);
  return streamEvents(c, frames, String);
};

/** A run that asks for nothing of the queue starts at once, and costs no record. */
async function begin(c: Context<SignedIn>, asked: AskedRun): Promise<Run | QueuedRun> {
  const { request, queue, cancelsOnDisconnect } = asked;
  const { strategy, delayMs, webhook, isTemporary } = queue;
  if (strategy === "reject" && delayMs === 0 && webhook === undefined && !isTemporary) {
    const hangUp = cancelsOnDisconnect ? c.req.raw.signal : undefined;
    return follow(c, await c.var.caller.start({ ...request, hangUp }));
  }
  const queued = await c.var.caller.runs().queue(request, queue);
  if (cancelsOnDisconnect) cancelOnDisconnect(c, request);
  return queued;
}
