import type { AgentCapabilities } from "@ag-ui/core";
import type { RouteInfo, RunService } from "@b4run/core/service";
import { Hono } from "hono";
import { findThread, readBody, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { streamEvents } from "../http/streams.ts";
import { connect } from "./connect.ts";
import { encodeAgui, toFrame } from "./events.ts";
import { runInputSchema } from "./run-input.ts";
import { readRunHandle, toTanStackThread } from "./tanstack.ts";

export function aguiRoutes(service: RunService): Hono<SignedIn> {
  const cancelsOnHangUp = service.config.agui.onDisconnect === "cancel";
  const app = new Hono<SignedIn>();

  app.get("/:routeId{.*}", async (c) => {
    const route = service.route(toRoutePath(c.req.param("routeId")));
    const { threadId, runId } = c.req.query();
    // TanStack knows the run by its handle from now on.
    if (runId !== undefined)
      return streamEvents(c, await connect(c.var.caller, readRunHandle(runId), runId), toFrame);
    if (threadId === undefined) return c.json(capabilitiesOf(route));
    return c.json(toTanStackThread(await findThread(c.var.caller, threadId)));
  });

  app.post("/:routeId{.*}", async (c) => {
    const { signal } = c.req.raw;
    const run = await c.var.caller.start({
      ...(await readBody(c, runInputSchema)),
      route: toRoutePath(c.req.param("routeId")),
      editsFork: c.req.query("edits") === "fork",
      caller: "browser",
      isRejoinable: !cancelsOnHangUp,
      hangUp: cancelsOnHangUp ? signal : undefined,
    });
    return streamEvents(c, run.events(), (event) => encodeAgui(event, run));
  });

  return app;
}

/** Says nothing of what depends on the model, such as reasoning and media: in AG-UI, absent means unknown. */
export function capabilitiesOf(route: RouteInfo): AgentCapabilities {
  const { id, description, takesClientTools, asksForApprovals } = route;
  return {
    identity: { name: id, type: "b4", description },
    transport: { streaming: true },
    tools: { supported: true, parallelCalls: true, clientProvided: takesClientTools },
    state: { snapshots: true, deltas: false, persistentState: true },
    humanInTheLoop: {
      supported: asksForApprovals,
      approvals: asksForApprovals,
      interrupts: asksForApprovals,
      approveWithEdits: false,
    },
  };
}
