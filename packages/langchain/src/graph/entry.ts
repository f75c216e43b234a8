// Where a run enters a graph: at its start, or at the checkpoint of an unfinished turn.
import type { GraphRows, Thread } from "@b4run/core/turn";
import { OUTCOME_UNKNOWN_RESULT } from "@b4run/toolloop/internal";
import { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { Command, Overwrite } from "@langchain/langgraph";
import { forgetMark, newsAfter, startingMessages, toGraphResult } from "./graph-messages.ts";
import type { CompiledGraph, OwnGraph } from "./inspect-graph.ts";
import type { Progress } from "./progress.ts";
import type { RunSaver } from "./run-saver.ts";

export interface Entry {
  input: object | null;
  /** What the input adds to `messages`, all of which the transcript has. */
  messages: BaseMessage[];
  /** The calls whose results are among them. */
  delivers: string[];
}

/** A copy of the app's graph, with the run's saver. */
export interface Served {
  graph: CompiledGraph;
  saver: RunSaver;
  config: RunnableConfig;
}

export async function ownMessages({ graph, saver, config }: Served): Promise<BaseMessage[]> {
  const { checkpoint, pendingWrites = [] } = (await saver.preload(config)) ?? {};
  const saved = checkpoint?.channel_values.messages;
  // `getState` prepares the next step too. Only it can rebuild a delta channel, or apply a step's writes.
  const isPlain = Array.isArray(saved) && saved.every((it) => BaseMessage.isInstance(it));
  if (isPlain && pendingWrites.length === 0) return saved;
  return (await graph.getState(config)).values.messages ?? [];
}

export async function enterAtStart(served: Served, thread: Thread, rows: GraphRows): Promise<Entry> {
  const messages = await startingMessages(thread, rows, () => ownMessages(served));
  return { input: { messages: new Overwrite(messages) }, messages, delivers: [] };
}

export function enterAtCheckpoint(
  { middleware }: OwnGraph,
  thread: Thread,
  rows: GraphRows,
  progress: Progress,
): Entry {
  const { answers, handedOver, admitted } = progress;
  forgetMark(rows);
  // A tool node fetches its own results. The middleware let its step end without them.
  const delivers = middleware ? [...handedOver].filter((id) => thread.resultOf(id)) : [];
  const results = delivers.flatMap((id) => {
    const result = thread.resultOf(id);
    return result ? [toGraphResult(result, { id, name: thread.call(id)?.name })] : [];
  });
  const takesNews = delivers.length > 0 && answers.size === 0;
  const messages = [...results, ...(takesNews ? newsAfter(thread, delivers[0]) : [])];
  progress.missesNews ||=
    !takesNews && admitted.size === 0 && progress.since(thread).some(({ role }) => role === "user");

  const resume = answers.size > 0 ? Object.fromEntries(answers) : undefined;
  const update = messages.length > 0 ? { messages } : undefined;
  return { input: resume || update ? new Command({ resume, update }) : null, messages, delivers };
}

/**
 * A tool that the graph runs itself, and that was cut off, must not run again. So its node is passed over, as if
 * it had given the transcript's results. Resolves to false if the graph has not stopped at such a node.
 */
export async function passOverCutOffCalls(
  { graph, config }: Served,
  { middleware, ownToolNodes }: OwnGraph,
  thread: Thread,
  progress: Progress,
): Promise<boolean> {
  const closes = progress
    .since(thread)
    .filter((it) => it.role === "tool")
    .filter(
      ({ toolCallId, content }) => content === OUTCOME_UNKNOWN_RESULT && !progress.handedOver.has(toolCallId),
    );
  // The middleware meets each call, and gives it the transcript's result.
  if (middleware || closes.length === 0) return true;

  const [node, ...others] = new Set((await graph.getState(config)).next);
  if (node === undefined || others.length > 0 || !ownToolNodes.includes(node)) return false;
  const messages = closes.map((it) =>
    toGraphResult(it, { id: it.toolCallId, name: thread.call(it.toolCallId)?.name }),
  );
  await graph.updateState(config, { messages }, node);
  progress.noteInStep(thread);
  return true;
}
