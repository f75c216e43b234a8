import type { RunScope, StoredMessage } from "@b4run/core/engine";
import { Runnable, type RunnableConfig } from "@langchain/core/runnables";
import type { PregelNode } from "@langchain/langgraph";
import { Channel } from "@langchain/langgraph/pregel";
import { withTracingOnly } from "../ambient-config.ts";
import type { Next, NodeName } from "./next-node.ts";

/** A node's work. It reads `scope.thread`, which holds all earlier steps, and returns what it adds. */
export type Step = (scope: RunScope) => StoredMessage[] | Promise<StoredMessage[]>;

/** A node runs when the channel of its name is written. The saver commits what is written to `added`. */
const HAND_OVER = {
  model: Channel.writeTo(["added", "model"]),
  tools: Channel.writeTo(["added", "tools"]),
  wait: Channel.writeTo(["added", "wait"]),
  end: Channel.writeTo(["added"]),
};

export function stepNode(name: NodeName, step: Step, next: Next): PregelNode {
  return Channel.subscribeTo(name).pipe(new StepRunner(step, next));
}

/**
 * Not a plain function, whose whole config LangChain makes ambient: a graph that a tool ran would then become
 * a subgraph, and commit its private messages to the thread.
 */
class StepRunner extends Runnable<unknown, void> {
  readonly lc_namespace = ["b4"];
  readonly #step: Step;
  readonly #next: Next;

  constructor(step: Step, next: Next) {
    super();
    this.#step = step;
    this.#next = next;
  }

  async invoke(_input: unknown, config: RunnableConfig & { context?: RunContext } = {}): Promise<void> {
    const scope = scopeIn(config.context);
    const added = await withTracingOnly(config, () => this.#step(scope));
    await HAND_OVER[this.#next(scope, added)].invoke(added, config);
  }
}

export interface RunContext {
  scope?: RunScope;
}

export function scopeIn(context: RunContext | undefined): RunScope {
  if (!context?.scope) throw new Error("The agent graph was run without a scope.");
  return context.scope;
}
