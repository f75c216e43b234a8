import type { RunService } from "@b4run/core/service";
import { Hono } from "hono";
import { z } from "zod";
import { connect } from "../agui/connect.ts";
import { streamAgui, streamRun } from "../agui/large-events.ts";
import { readRunInput } from "../agui/run-input.ts";
import { follow } from "../http/follow.ts";
import { id, ignoreMissingThread, readBody } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { Agents } from "./agents.ts";
import { threadRoutes } from "./threads.ts";

/** The release of CopilotKit whose runtime these routes stand in for. */
const RUNTIME_VERSION = "1.85.0";

const connectSchema = z.object({ threadId: id, runId: id.default(() => crypto.randomUUID()) });
const stopSchema = z.object({ runId: id.optional() });

/** What CopilotKit's `runtimeUrl` points at. */
export function copilotKitRoutes(service: RunService): Hono<SignedIn> {
  const agents = new Agents(service.routes);
  const app = new Hono<SignedIn>();

  app.get("/info", (c) =>
    c.json({
      version: RUNTIME_VERSION,
      mode: "sse",
      agents: agents.describe(),
      threadEndpoints: { list: true, inspect: false, mutations: true, realtimeMetadata: false },
      telemetryDisabled: true,
    }),
  );

  app.route("/threads", threadRoutes(agents));

  // Before the others, because a thread may be called "run" or "connect".
  app.post("/agent/:agentId{.+}/stop/:threadId", async (c) => {
    const { runId } = (await c.req.text()) === "" ? {} : await readBody(c, stopSchema);
    const stopped = await c.var.caller.cancel(c.req.param("threadId"), runId).catch(ignoreMissingThread);
    return c.json({ stopped: stopped ?? false });
  });

  app.post("/agent/:agentId{.+}/run", async (c) => {
    const run = await c.var.caller.start({
      ...(await readRunInput(c)),
      route: agents.pathOf(c.req.param("agentId")),
      caller: "browser",
      isRejoinable: true,
      runsCallsAtOnce: true,
    });
    return streamRun(c, follow(c, run, true));
  });

  app.post("/agent/:agentId{.+}/connect", async (c) =>
    streamAgui(c, await connect(c, await readBody(c, connectSchema))),
  );

  return app;
}
