import type { ModelError } from "@b4run/models";
import type { ChatResponse } from "@b4run/toolloop";
import type { ModelUsage, Turn } from "./turn.ts";

const REACHED_LIMIT = "The reply was cut short by the limit on output tokens";

export function logWarnings(
  { run: { threadId }, logger }: Turn,
  names: Pick<ModelUsage, "provider" | "model">,
  { finishReason, warnings = [] }: ChatResponse,
): void {
  for (const warning of finishReason === "length" ? [...warnings, REACHED_LIMIT] : warnings)
    logger.warn({ threadId, ...names, warning }, "A model call needs attention");
}

/** At `debug` only: a provider may quote the request, and with it a result that no client is shown. */
export function logWhatWasSaid(
  { run: { threadId, runId }, logger }: Turn,
  { kind, cause }: ModelError,
): void {
  logger.debug?.({ threadId, runId, kind, err: cause }, "A model call failed");
}
