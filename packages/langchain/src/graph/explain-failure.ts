import { B4Error } from "@b4run/core/turn";
import type { ModelWatcher } from "./model-watcher.ts";

/** Finds what a client may be told in an error that LangChain may have wrapped. */
export function explainFailure(error: unknown, models: ModelWatcher, signal: AbortSignal): unknown {
  const chain = new Set([error]);
  for (const cause of chain) {
    if (cause instanceof B4Error) return cause;
    if (!(cause instanceof Error) || signal.aborted) break;
    if (cause.name === "GraphRecursionError") {
      const message =
        "The graph reached its limit of steps. Send a new message to go on, or raise its recursionLimit.";
      return new B4Error("max_iterations", { message, cause });
    }
    chain.add(cause.cause);
  }
  return (!signal.aborted && models.failureIn(error)) || error;
}
