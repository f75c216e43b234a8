// Every open tab hears of every run, and the hook runs whatever call it hears of. So a run's id says which tab
// started it, in a way that each replica can read, and only that tab is told of its calls.
import { hash } from "node:crypto";
import { WOKEN_PREFIX } from "@b4run/core/service";
import type { Context } from "hono";
import { tabOf } from "../agent-protocol/pages.ts";

/** Pages that name no tab count as one. */
function markOf(c: Context): string {
  return `_${hash("sha256", tabOf(c) ?? "").slice(0, 12)}`;
}

export function newRunId(c: Context): string {
  return crypto.randomUUID() + markOf(c);
}

/** Ask it of each run in turn. One that the server started belongs with the run before it. */
export function ownRuns(c: Context): (runId: string) => boolean {
  const mark = markOf(c);
  let isOwn = true;
  return (runId) => {
    if (!runId.startsWith(WOKEN_PREFIX)) isOwn = runId.endsWith(mark);
    return isOwn;
  };
}
