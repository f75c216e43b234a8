// The protocol of `@langchain/react`: commands go in one request each, and all events come on streams of the thread's.
import type { Run } from "@b4run/core/service";
import { Hono } from "hono";
import { z } from "zod";
import { refuseUnserved } from "../agent-protocol/options.ts";
import { patienceOf } from "../http/follow.ts";
import { readBody } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { streamEvents } from "../http/streams.ts";
import { carryOut, command } from "./commands.ts";
import { encodeThread } from "./encode-thread.ts";
import { ownRuns } from "./tabs.ts";

/** The hook opens its streams once its command is answered, and a quick run is over by then. */
const REPLAY_MS = 5000;

const subscription = z.looseObject({
  channels: z.array(z.string()).min(1).max(1000),
  namespaces: z.array(z.array(z.string())).nullish(),
});

/** Under `/threads`. */
export function threadStreamRoutes(): Hono<SignedIn> {
  /** By their ids, which are made here. Storage has their events too, but for progress. */
  const recentRuns = new Map<string, Run>();

  return new Hono<SignedIn>()
    .post("/:threadId/commands", async (c) => {
      const asked = await readBody(c, command);
      const run = await carryOut(c, c.req.param("threadId"), asked);
      const { runId } = run;
      recentRuns.set(runId, run);
      setTimeout(() => recentRuns.delete(runId), REPLAY_MS).unref();
      return c.json({ type: "success", id: asked.id, result: { run_id: runId } });
    })

    .post("/:threadId/stream/events", async (c) => {
      const threadId = c.req.param("threadId");
      const { channels, namespaces, ...options } = await readBody(c, subscription);
      // Clients drop a replayed event by its id, and every event is the root's.
      refuseUnserved(options, { since: "harmless", depth: "harmless" });
      const wantsRoot = !namespaces?.length || namespaces.some((it) => it.length === 0);
      const watched = await c.var.caller.watch(threadId, { signal: c.req.raw.signal, forMs: patienceOf(c) });
      const fullest = (run: Run): Run => {
        const recent = recentRuns.get(run.runId);
        return recent?.threadId === threadId ? recent : run;
      };
      const reader = { channels: new Set(wantsRoot ? channels : []), owns: ownRuns(c), fullest };
      return streamEvents(c, encodeThread(watched, reader), String);
    });
}
