// A thread is stored as a log that only grows. Released entries must stay readable.
import type { StoredMessage, Summary } from "./messages.ts";
import { type Delta, patch } from "./state.ts";
import type { SubagentPart } from "./subagents.ts";
import { type GraphStand, Thread } from "./thread.ts";

/** What one commit changed in a thread. */
export interface Entry {
  runId: string;
  at: number;
  /** A fork: only this many of the earlier messages stay. The rest live on in earlier entries. */
  keep?: number;
  /** Only the messages that this commit adds. */
  messages: readonly StoredMessage[];
  subagents?: readonly SubagentPart[];
  stateDelta?: Delta;
  summary?: Summary;
  /** After this commit, whether or not it changed. */
  graph?: GraphStand;
}

export function parseEntries(bodies: readonly string[]): Entry[] {
  const parse: (json: string) => Entry[] = JSON.parse;
  return parse(`[${bodies.join(",")}]`);
}

/**
 * For each entry, the position of the one that it goes on from, or -1. A fork goes on from before what it drops, but
 * for a message that it stores again, as a regeneration does its question.
 */
export function parentsOf(entries: readonly Entry[]): number[] {
  const parents: number[] = [];
  const lengths: number[] = [];
  for (const [position, { keep, messages }] of entries.entries()) {
    let parent = position - 1;
    const kept = keep ?? lengths[parent] ?? 0;
    const isDropped = (at: number): boolean =>
      (lengths[at] ?? 0) > kept && entries[at]?.messages.at(-1)?.id !== messages.at(-1)?.id;
    while (isDropped(parent)) parent = parents[parent] ?? -1;
    parents.push(parent);
    lengths.push(kept + messages.length);
  }
  return parents;
}

export function replay(entries: readonly Entry[]): Thread {
  const thread = new Thread();
  for (const { runId, keep, messages, summary, graph, subagents = [] } of entries) {
    thread.runIds.add(runId);
    if (keep !== undefined) thread.rewind(keep);
    thread.append(messages);
    thread.graph = graph;
    if (summary) thread.summaries.push(summary);
    for (const part of subagents) thread.subagents.add(part);
  }
  thread.state = patch(
    undefined,
    entries.flatMap(({ stateDelta }) => stateDelta ?? []),
  );
  return thread;
}
