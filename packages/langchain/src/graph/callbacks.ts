import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";

type Callback = Extract<keyof BaseCallbackHandler, `handle${string}`>;

export type Arguments<Method extends Callback> = Parameters<NonNullable<BaseCallbackHandler[Method]>>;

/** Names the task that a callback comes from: `node:id`, after those of the graphs around it and a `|`. */
export function taskOf(metadata: Record<string, unknown> | undefined): string {
  const namespace = metadata?.langgraph_checkpoint_ns;
  return typeof namespace === "string" ? namespace : "";
}
