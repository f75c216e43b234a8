// The routes of a run that has been made.
import { B4Error, type Run, standingRun } from "@b4run/core/service";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { follow } from "../http/follow.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJson, sendJsonLater, streamEvents } from "../http/streams.ts";
import { encodeRun, encodeSnapshot, readLastEventId, readModes, STREAM_MODES } from "./encode-run.ts";
import { readToEnd } from "./frames.ts";
import { oneOf, refuseUnserved, select } from "./options.ts";
import { isPage } from "./pages.ts";
import { cancelOnDisconnect, framesOfQueued, valuesOfQueued } from "./queued-answers.ts";
import { RUN_STATUSES, toRun } from "./run-shapes.ts";

interface RunIds {
  threadId: string;
  runId: string;
}

const page = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(10),
  offset: z.coerce.number().int().min(0).default(0),
});

export function runRoutes(): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .post("/:threadId/cancel", (c) => cancelRun(c, c.req.param("threadId")))
    .post("/:threadId/runs/:runId/cancel", (c) => cancelRun(c, c.req.param("threadId"), c.req.param("runId")))
    .get("/:threadId/runs", (c) => listRuns(c, c.req.param("threadId")))
    .get("/:threadId/runs/:runId/stream", (c) => joinStream(c, c.req.param()))
    .get("/:threadId/runs/:runId/join", (c) => joinRun(c, c.req.param()))
    .get("/:threadId/runs/:runId", async (c) =>
      c.json(toRun(await c.var.caller.runs().get(c.req.param("threadId"), c.req.param("runId")))),
    );
}

async function listRuns(c: Context<SignedIn>, threadId: string): Promise<Response> {
  const { status: given, ...query } = c.req.query();
  const status = given ? oneOf("status", given, RUN_STATUSES) : undefined;
  const { data } = page.safeParse(query);
  if (!data) {
    const message = "`limit` must be a whole number from 1 to 1000, and `offset` one from 0 up.";
    throw new B4Error("invalid_envelope", { message });
  }
  const runs = (await c.var.caller.runs().list(threadId)).map(toRun);
  const wanted = runs.filter((run) => run.status === (status ?? run.status));
  const listed = wanted.slice(data.offset, data.offset + data.limit);
  return sendJson(
    c,
    listed.map((run) => select(run, c.req.queries("select"))),
  );
}

async function joinRun(c: Context<SignedIn>, ids: RunIds): Promise<Response> {
  const cancels = cancelsOnDisconnect(c);
  const { caller } = c.var;
  const run = (await caller.runs().findQueued(ids.threadId, ids.runId)) ?? (await directRun(c, ids));
  if (!run) throw new B4Error("run_not_found");
  if (cancels) cancelOnDisconnect(c, ids);
  return sendJsonLater(c, async () =>
    "view" in run ? valuesOfQueued(c, run) : (await readToEnd(run)).values,
  );
}

async function joinStream(c: Context<SignedIn>, ids: RunIds): Promise<Response> {
  const cancels = cancelsOnDisconnect(c);
  refuseUnserved({ namespace: c.req.query("namespace") }, { namespace: [] });
  // Python's SDK sends an empty value for a mode that was not given.
  const asked = c.req.queries("stream_mode")?.filter(Boolean) ?? [];
  // `useStream` names no mode when it rejoins.
  const modes = readModes(
    asked,
    STREAM_MODES.filter((mode) => mode !== "tools" || isPage(c)),
  );
  const lastSeen = readLastEventId(c.req.header("last-event-id"));

  const { caller } = c.var;
  const run = (await caller.runs().findQueued(ids.threadId, ids.runId)) ?? (await directRun(c, ids));
  if (cancels) cancelOnDisconnect(c, ids);
  if (!run) return streamEvents(c, [encodeSnapshot(await caller.getThread(ids.threadId), ids.runId)], String);
  const frames =
    "view" in run ? framesOfQueued(c, run, { modes, lastSeen }) : encodeRun(c, run, modes, lastSeen);
  return streamEvents(c, frames, String);
}

/** A run's events are kept for a minute, and its turn may wait for the world for longer. */
async function directRun(c: Context<SignedIn>, { threadId, runId }: RunIds): Promise<Run | undefined> {
  const run = await c.var.caller.attach(threadId, runId);
  if (run) return follow(c, run);
  const thread = await c.var.caller.getThread(threadId);
  return thread.goesOn && thread.lastCommit?.runId === runId ? follow(c, standingRun(thread)) : undefined;
}

function cancelsOnDisconnect(c: Context<SignedIn>): boolean {
  const given = c.req.query("cancel_on_disconnect")?.toLowerCase() || "0";
  return ["1", "true"].includes(oneOf("cancel_on_disconnect", given, ["0", "false", "1", "true"]));
}

async function cancelRun(c: Context<SignedIn>, threadId: string, runId?: string): Promise<Response> {
  refuseUnserved({ action: c.req.query("action") }, { action: ["interrupt"] });
  const { caller } = c.var;
  return c.json({
    cancelled: await (runId === undefined ? caller.cancel(threadId) : caller.runs().cancel(threadId, runId)),
  });
}
