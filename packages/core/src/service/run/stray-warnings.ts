import QuickLRU from "quick-lru";
import type { Stray } from "../../decide/decide.ts";
import type { Logger } from "../../telemetry.ts";

const WARNINGS: Record<Stray["reason"], string> = {
  no_record: "Dropped a tool result: this route made no such client call on this thread",
  late: "Dropped a tool result: its call had expired or been abandoned",
  too_large: "Dropped a tool result: it is larger than server.agui.limits.resultBytes",
  carried: "Carried a tool result to the model as text: it can no longer stand beside its call",
};

const MAX_PER_REQUEST = 16;

export type StrayWarner = (threadId: string, strays: readonly Stray[]) => void;

/** Warns of each stray result once, although clients resend it with every later request. */
export function createStrayWarner(logger: Logger): StrayWarner {
  const warned = new QuickLRU<string, true>({ maxSize: 10_000 });

  return (threadId, strays) => {
    for (const { toolCallId, reason } of strays.slice(-MAX_PER_REQUEST)) {
      const key = JSON.stringify([threadId, toolCallId, reason === "carried"]);
      if (warned.get(key)) continue;
      warned.set(key, true);
      logger.warn({ threadId, toolCallId, reason }, WARNINGS[reason]);
    }
  };
}
