import { readyServerCalls, type RunScope, type StoredMessage, Thread } from "@b4run/core/engine";
import { Runnable, type RunnableConfig } from "@langchain/core/runnables";
import { Annotation, Command } from "@langchain/langgraph";

/** Only what the latest step added. Each step is committed before the next, which reads `scope.thread`. */
export const State = Annotation.Root({ added: Annotation<readonly StoredMessage[]>() });
export const Context = Annotation.Root({ scope: Annotation<RunScope>() });

export type Step = (scope: RunScope) => StoredMessage[] | Promise<StoredMessage[]>;
type Next = (step: Thread) => string;
type Node = (
  state: typeof State.State,
  config?: RunnableConfig & { context?: typeof Context.State },
) => Promise<Command>;

/** A node names its own successor, because an edge costs LangGraph as much as a node does. */
export function node(step: Step, next: Next): Node {
  return async (_state, config) => {
    const scope = scopeIn(config?.context);
    const added = await step(scope);
    return new Command({ update: { added }, goto: route(scope, added, next) });
  };
}

/** Server calls that are ready always come first. `otherwise` looks at the last step and its results. */
export function route(
  { thread, recorder }: RunScope,
  added: readonly StoredMessage[],
  otherwise: Next,
): string {
  const step = Thread.lastStepOf([...thread.turn, ...added]);
  return readyServerCalls(step, recorder.records).length > 0 ? "tools" : otherwise(step);
}

export function scopeIn(holder: { scope?: RunScope } | undefined): RunScope {
  if (!holder?.scope) throw new Error("The agent graph was run without a scope.");
  return holder.scope;
}

/**
 * For a node that runs the app's code. LangGraph makes a plain function's config ambient, so a graph that
 * a tool ran would become a subgraph, and save its private messages to the thread.
 */
export function isolated(run: Node): Runnable<typeof State.State, Command> {
  return new (class extends Runnable<typeof State.State, Command> {
    readonly lc_namespace = ["b4"];
    readonly invoke = run;
  })();
}
