import type { AgentCapabilities } from "@ag-ui/core";
import type { RouteInfo, RunService } from "@b4run/core/service";
import { Hono } from "hono";
import { follow } from "../http/follow.ts";
import { findThread, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJson, streamEvents } from "../http/streams.ts";
import { connect } from "./connect.ts";
import { toFrame } from "./events.ts";
import { streamRun } from "./large-events.ts";
import { readRunInput } from "./run-input.ts";
import { readRunHandle, toTanStackThread } from "./tanstack.ts";

export function aguiRoutes(service: RunService): Hono<SignedIn> {
  const cancelsOnHangUp = service.config.agui.onDisconnect === "cancel";
  const app = new Hono<SignedIn>();

  app.get("/:routeId{.*}", async (c) => {
    const route = service.route(toRoutePath(c.req.param("routeId")));
    const { threadId, runId } = c.req.query();
    // TanStack knows the run by its handle from now on.
    if (runId !== undefined) return streamEvents(c, await connect(c, readRunHandle(runId), runId), toFrame);
    if (threadId === undefined) return c.json(capabilitiesOf(route));
    return sendJson(c, toTanStackThread(await findThread(c.get("caller"), threadId)));
  });

  app.post("/:routeId{.*}", async (c) => {
    const { signal } = c.req.raw;
    const { protocolVersion, ...input } = await readRunInput(c);
    const editsFork = c.req.query("edits") === "fork";
    const started = await c.get("caller").start({
      ...input,
      route: toRoutePath(c.req.param("routeId")),
      editsFork,
      // Only assistant-ui asks for forks.
      runsCallsAtOnce: editsFork,
      caller: "browser",
      isRejoinable: !cancelsOnHangUp,
      hangUp: cancelsOnHangUp ? signal : undefined,
    });
    const run = follow(c, started, editsFork);
    // TanStack AI declares no version, and takes an event of any size. assistant-ui reads only snapshots.
    if (!protocolVersion) return streamRun(c, run, "whole");
    return streamRun(c, run, editsFork ? "abridged" : "in_pieces");
  });

  return app;
}

/** Says nothing of what depends on the model, such as reasoning and media: in AG-UI, absent means unknown. */
export function capabilitiesOf(route: RouteInfo): AgentCapabilities {
  const { id, description, takesClientTools, clientTools, asksForApprovals } = route;
  const items = clientTools.map((it) => ({ ...it, description: it.description ?? "" }));
  return {
    identity: { name: id, type: "b4", description },
    transport: { streaming: true },
    tools: {
      supported: true,
      parallelCalls: true,
      clientProvided: takesClientTools,
      ...(items.length > 0 && { items }),
    },
    state: { snapshots: true, deltas: false, persistentState: true },
    humanInTheLoop: {
      supported: asksForApprovals,
      approvals: asksForApprovals,
      interrupts: asksForApprovals,
      approveWithEdits: asksForApprovals,
    },
  };
}
