// What `@b4run/client` calls. Each response is a run's events, if there is a run, and then the stored thread.
import type { AGUIEvent } from "@ag-ui/core";
import { B4Error, type Caller, type Run, type WatchedThread } from "@b4run/core/service";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { toFrame } from "../agui/events.ts";
import { readRunInput } from "../agui/run-input.ts";
import { id, readBody, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { streamEvents } from "../http/streams.ts";
import { Encoder, versionOf } from "./encoder.ts";

/** A page signs in again at least this often. */
const MAX_WAIT_MS = 60_000;

const claimBody = z.object({ threadId: id, toolCallId: id, claimant: id });
const watchBody = z.object({
  threadId: id,
  version: z.string().optional(),
  waitMs: z.int().min(0).max(MAX_WAIT_MS).default(0),
});

type Batches = AsyncGenerator<AGUIEvent[]>;

export function clientRoutes(): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .post("/claim", async (c) => c.json({ outcome: await c.var.caller.claim(await readBody(c, claimBody)) }))

    .post("/run/:routeId{.+}", async (c) => {
      const run = await c.var.caller.start({
        ...(await readRunInput(c)),
        route: toRoutePath(c.req.param("routeId")),
        caller: "browser",
        isRejoinable: true,
      });
      return respond(c, relay(c.var.caller, run, encoderFor(c)));
    })

    .post("/watch", async (c) => {
      const body = await readBody(c, watchBody);
      // Before the headers, so that a refusal has its status.
      const thread = await lookAt(c.var.caller, body.threadId);
      return respond(c, watch(c, body, thread));
    });
}

async function* watch(
  c: Context<SignedIn>,
  { threadId, version, waitMs }: z.output<typeof watchBody>,
  first: WatchedThread | undefined,
): Batches {
  const { caller } = c.var;
  const encoder = encoderFor(c);
  let thread = first;
  if (versionOf(thread) === version && waitMs > 0) {
    // Nothing is written when a call expires.
    const expiries = thread?.pendingCalls.map(({ expiresAt }) => expiresAt - Date.now() + 1) ?? [];
    const over = new AbortController();
    const deadline = setTimeout(() => over.abort(), Math.min(waitMs, ...expiries)).unref();
    try {
      const until = AbortSignal.any([c.req.raw.signal, over.signal]);
      for await (thread of caller.changes(threadId, until)) if (versionOf(thread) !== version) break;
    } finally {
      clearTimeout(deadline);
      over.abort();
    }
  }
  // With no run in flight, this starts work that has stalled for want of a request of this caller's.
  const run = thread && (await caller.attach(threadId, thread.activeRunId));
  if (run) yield* relay(caller, run, encoder);
  else yield encoder.closing(thread);
}

async function* relay(caller: Caller, run: Run, encoder: Encoder): Batches {
  const translate = encoder.translatorFor(run);
  for await (const batch of run.events()) yield batch.flatMap(translate);
  yield encoder.closing(await lookAt(caller, run.threadId));
}

async function lookAt(caller: Caller, threadId: string): Promise<WatchedThread | undefined> {
  return (await caller.changes(threadId, AbortSignal.abort()).next()).value ?? undefined;
}

function encoderFor(c: Context): Encoder {
  const { length, hash = "" } = c.req.query();
  return new Encoder({ length: Number(length), hash });
}

/** A response that ends without the thread makes its client ask again, and be told why. */
function respond(c: Context<SignedIn>, batches: Batches): Promise<Response> {
  async function* untilRefused(): Batches {
    try {
      yield* batches;
    } catch (error) {
      if (!(error instanceof B4Error)) throw error;
    }
  }
  return streamEvents(c, untilRefused(), toFrame);
}
