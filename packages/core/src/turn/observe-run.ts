import type { HookEvents } from "@b4run/sdk";
import type { Usage } from "@b4run/toolloop";
import { addUsage } from "@b4run/toolloop/internal";
import { askerAttributes, inSpan, markFailed, usageAttributes } from "../telemetry.ts";
import { isForUser, isInterrupt } from "../waits/wait.ts";
import { QuotaExceeded } from "./quotas.ts";
import type { Outcome, Turn } from "./turn.ts";

/** Gives a run one span and one log line. Neither holds message text or tool output. */
export function observeRun(
  routeId: string,
  { run, held, spent, logger }: Turn,
  work: () => Promise<Outcome>,
): Promise<HookEvents["afterRun"]> {
  const { threadId, runId, routeId: route, principal, tenantId } = run;
  const attributes = {
    "gen_ai.agent.name": routeId,
    "gen_ai.conversation.id": threadId,
    "b4.run.id": runId,
    ...askerAttributes(run),
  };

  return inSpan({ name: "invoke_agent", subject: routeId, attributes }, async (span) => {
    const startedAt = performance.now();
    const ending = await work();
    const summary = { outcome: nameOf(ending), usage: totalOf(spent.usage) };
    const fields = {
      threadId,
      runId,
      route,
      principalId: principal?.id,
      tenantId,
      ...summary,
      estimatedUsage: totalOf(held.ledger.rows.filter(({ isEstimated }) => isEstimated)),
      durationMs: Math.round(performance.now() - startedAt),
      failedSteps: spent.progress.malformedSteps || undefined,
    };

    span.setAttributes({ ...usageAttributes(summary.usage), "b4.run.outcome": summary.outcome });
    if (ending.kind !== "failed") {
      logger.info(fields, "Run finished");
      return summary;
    }
    const { error } = ending;
    markFailed(span, summary.outcome);
    // A quota and a refusal are the app's own choice, and no fault.
    if (error instanceof QuotaExceeded) logger.warn({ ...fields, quota: error.quota }, "Run refused");
    else if (error.code === "refused") logger.warn(fields, "Run refused");
    else logger.error({ ...fields, err: error.cause }, "Run failed");
    return summary;
  });
}

function totalOf(usage: readonly Usage[]): Usage | undefined {
  return usage.length > 0 ? usage.reduce(addUsage, { inputTokens: 0, outputTokens: 0 }) : undefined;
}

function nameOf(outcome: Outcome): string {
  if (outcome.kind === "failed") return outcome.error.code;
  if (outcome.kind === "cancelled") return "cancelled";
  if (outcome.waits.some(isInterrupt)) return "interrupt";
  return outcome.waits.some((wait) => isForUser(wait) || !wait.call?.isDetached) ? "parked" : "success";
}
