import { readyServerCalls, type RunScope, type StoredMessage, Thread } from "@b4run/core/engine";

export type NodeName = "model" | "tools" | "wait";

/** Picks a node's successor. The messages that the node has `added` are not yet in the thread. */
export type Next = (scope: RunScope, added: readonly StoredMessage[]) => NodeName | "end";

export function afterModel({ recorder }: RunScope, added: readonly StoredMessage[]): NodeName | "end" {
  const step = new Thread(added);
  if (readyServerCalls(step, recorder.records).length > 0) return "tools";
  // Nobody has heard of calls that are this new, so the wait node would have no answer to read.
  return step.isUnfinished && step.openCalls.length === 0 ? "model" : "end";
}

/** Server calls that are ready come first, and do not wait for the rest of their step. */
export function afterResults({ thread, recorder }: RunScope, added: readonly StoredMessage[]): NodeName {
  const step = Thread.lastStepOf([...thread.turn, ...added]);
  if (readyServerCalls(step, recorder.records).length > 0) return "tools";
  return step.openCalls.length > 0 ? "wait" : "model";
}
