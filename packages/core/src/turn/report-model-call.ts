import type { ModelError } from "@b4run/models";
import type { ChatResponse } from "@b4run/toolloop";
import { addUsage } from "@b4run/toolloop/internal";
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

/** Counts a model call's tokens, and logs what was amiss. Unknown usage adds nothing, not even an entry. */
export function accountFor(
  { run: { threadId }, spent, logger }: Turn,
  names: Pick<ModelUsage, "provider" | "model">,
  { usage, finishReason, warnings = [] }: ChatResponse,
): void {
  for (const warning of finishReason === "length" ? [...warnings, REACHED_LIMIT] : warnings)
    logger.warn({ threadId, ...names, warning }, "A model call needs attention");
  if (!usage) return;
  const index = spent.usage.findIndex((it) => it.provider === names.provider && it.model === names.model);
  const total = addUsage(spent.usage[index] ?? { ...names, inputTokens: 0, outputTokens: 0 }, usage);
  spent.usage = index === -1 ? [...spent.usage, total] : spent.usage.with(index, total);
}

/** At `debug` only: a provider may quote the request, and with it a result that no client is shown. */
export function logWhatWasSaid(
  { run: { threadId, runId }, logger }: Turn,
  { kind, cause }: ModelError,
): void {
  logger.debug?.({ threadId, runId, kind, err: cause }, "A model call failed");
}
