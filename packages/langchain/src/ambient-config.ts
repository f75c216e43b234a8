// LangChain passes its config down the async call stack. A graph that finds another's there becomes its
// subgraph, and inherits its checkpointer, streams and signal.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Engine } from "@b4run/core/turn";
import { CallbackManager } from "@langchain/core/callbacks/manager";
import { AsyncLocalStorageProviderSingleton as ambient } from "@langchain/core/singletons";

// LangGraph does this as it loads, but a model needs no LangGraph.
ambient.initializeGlobalInstance(new AsyncLocalStorage());

/** For a run, which a server that is embedded may be asked for from inside the app's own graph. */
export function withNoConfig<Result>(work: () => Result): Result {
  return ambient.getInstance().run(undefined, work);
}

/** Makes a run one LangSmith trace, if tracing is on. What the run calls joins it, and inherits nothing else. */
export const inOneTrace: NonNullable<Engine["around"]> = ({ threadId, routeId }, steps) =>
  withNoConfig(async () => {
    const metadata = { thread_id: threadId };
    const manager = CallbackManager.configure(undefined, undefined, undefined, undefined, metadata);
    const trace = await manager?.handleChainStart(
      { lc: 1, type: "not_implemented", id: ["b4", routeId] },
      {},
    );
    if (!trace) return steps();
    const outcome = await ambient.runWithConfig({ callbacks: trace.getChild(), metadata }, steps);
    await trace.handleChainEnd({ outcome: outcome.kind });
    return outcome;
  });
