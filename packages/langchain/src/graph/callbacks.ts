import { BaseCallbackHandler } from "@langchain/core/callbacks/base";

type Callback = Extract<keyof BaseCallbackHandler, `handle${string}`>;

export type Arguments<Method extends Callback> = Parameters<NonNullable<BaseCallbackHandler[Method]>>;

/** Names the task that a callback comes from: `node:id`, after those of the graphs around it and a `|`. */
export function taskOf(metadata: Record<string, unknown> | undefined): string {
  const namespace = metadata?.langgraph_checkpoint_ns;
  return typeof namespace === "string" ? namespace : "";
}

/** Makes the served agent's tools wait for `prepare`. A subagent's do not. */
export function beforeTools(prepare: () => Promise<void>): BaseCallbackHandler {
  const handler = BaseCallbackHandler.fromMethods({
    async handleChainStart(...[, , , , , metadata]: Arguments<"handleChainStart">) {
      if (/^tools:[^|]*$/.test(taskOf(metadata))) await prepare();
    },
  });
  return Object.assign(handler, { awaitHandlers: true, raiseError: true });
}
