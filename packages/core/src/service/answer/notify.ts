// Calls `onApproval` or `onDecision`. A hook that fails leaves its wake-up in the table, so it is called again.
import type { StoredWakeUp } from "@b4run/sdk/storage";
import { z } from "zod";
import { callApp } from "../../app-code.ts";
import { B4Error } from "../../errors.ts";
import { decisionEvent, type Notice } from "../../waits/notices.ts";
import type { RunHost } from "../run/start-run.ts";
import type { Runtime } from "../runtime.ts";
import type { Handled } from "../scheduler.ts";

export async function notify(
  { runtime, host }: { runtime: Runtime; host: RunHost },
  { threadId, tenantId, body }: StoredWakeUp,
): Promise<Handled> {
  const { config } = runtime;
  const { runId, routeId, approval, result }: Notice = JSON.parse(body);
  const match = host.findRoute(routeId);
  const owners = [
    ["the config", config.hooks],
    [routeId, match?.route.hooks],
  ] as const;

  for (const [owner, hooks] of owners) {
    const run = { threadId, runId, routeId, params: { ...match?.params }, tenantId };
    const name = `The hook ${result ? "onDecision" : "onApproval"} of ${owner}`;
    await callApp({ name, returns: z.unknown(), limitMs: config.server.agui.limits.hookMs }, () =>
      result
        ? hooks?.onDecision?.(structuredClone(decisionEvent(approval, result)), run)
        : hooks?.onApproval?.(structuredClone(approval), run),
    ).catch((error: unknown) => {
      throw B4Error.from(error).cause ?? error;
    });
  }
  return "finished";
}
