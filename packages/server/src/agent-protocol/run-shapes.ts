// Runs, in the shapes that LangGraph's SDK reads.
import type { Run, RunView } from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import { readToEnd, statusOf } from "./frames.ts";
import { toTime } from "./thread-shapes.ts";

export const RUN_STATUSES = ["pending", "running", "success", "interrupted", "error", "timeout"] as const;

export function toRun({ runId, threadId, route, status, ...view }: RunView): JsonObject {
  const hasEnded = typeof status !== "string";
  return {
    run_id: runId,
    thread_id: threadId,
    assistant_id: route.slice(1),
    status: hasEnded ? statusOf(status) : status,
    error: hasEnded && status.kind === "failed" ? { error: status.code, message: status.message } : null,
    metadata: view.metadata,
    multitask_strategy: view.strategy,
    created_at: toTime(view.createdAt),
    updated_at: toTime(view.updatedAt),
  };
}

export async function toWebhookBody(view: RunView, run: Run): Promise<JsonObject> {
  return { ...toRun(view), values: (await readToEnd(run)).values };
}
