// LangChain passes its config down the async call stack. A graph that finds another's there becomes its
// subgraph, and inherits its checkpointer, streams and signal.
import type { RunnableConfig } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton as ambient } from "@langchain/core/singletons";

/** For a run, which a server that is embedded may be asked for from inside the app's own graph. */
export function withNoConfig<Result>(work: () => Result): Result {
  return ambient.getInstance().run(undefined, work);
}

/** For a node. What it calls joins the run's trace, if there is one, and inherits nothing else. */
export function withTracingOnly<Result>({ callbacks, metadata }: RunnableConfig, work: () => Result): Result {
  return callbacks ? ambient.runWithConfig({ callbacks, metadata }, work) : work();
}
