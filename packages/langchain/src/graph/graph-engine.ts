import { B4Error, type Engine, type Turn } from "@b4run/core/turn";
import { ModelError } from "@b4run/models";
import { isGraphDrained, isInterrupted, Overwrite, RunControl } from "@langchain/langgraph";
import { withNoConfig } from "../ambient-config.ts";
import { AgentSteps } from "./agent-steps.ts";
import { STEPS_KEY } from "./client-tools-middleware.ts";
import { markInStep, startingMessages } from "./graph-messages.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import { ReplyStreamer } from "./reply-streamer.ts";
import { InFlight, RunSaver } from "./run-saver.ts";
import { closeServerCalls, TranscriptWriter, unknownOutcome } from "./transcript-writer.ts";

/** Serves an app's own graph. Each run enters it at its start, so it never has a place to resume from. */
export function createGraphEngine(graph: OwnGraph): Engine {
  return {
    callModel: (turn) => withNoConfig(() => runGraph(turn, graph)),
    // The graph runs its tools itself, so a call that is open here was cut off by a crash, and may have run.
    runTools: async ({ held }, calls) => held.stage({ messages: calls.map(unknownOutcome) }),
  };
}

/** Commits each of the graph's steps as it ends. Resolves to true if the graph stopped to wait for a client. */
async function runGraph(turn: Turn, { compiled, middleware }: OwnGraph): Promise<boolean> {
  const { run, held, signal, logger } = turn;
  const { forcedTool: _forcedTool, ...runContext } = run;
  const { thread } = held;
  const rows = held.graphRows(run.routeId);
  const inFlight = new InFlight();
  const control = new RunControl();
  const saver = new RunSaver(run.threadId, rows, inFlight, afterStep);
  // A copy takes the run's saver, so the app's graph is unchanged and no two runs share one.
  const graph = compiled.withConfig({});
  graph.checkpointer = saver;
  const configurable = { thread_id: run.threadId };
  const messages = await startingMessages(
    thread,
    rows,
    async () => (await graph.getState({ configurable })).values.messages ?? [],
  );

  const streamer = new ReplyStreamer(turn, inFlight, messages);
  const writer = new TranscriptWriter(held, streamer);
  writer.skip(messages);
  const steps = middleware && new AgentSteps(turn, { ...middleware, inFlight, writer });
  async function afterStep(current: readonly unknown[]): Promise<void> {
    await writer.commitStep(current);
    if (steps?.mustStop) control.requestDrain();
  }

  const config = {
    configurable: { ...configurable, [STEPS_KEY]: steps },
    context: { ...runContext, state: structuredClone(thread.state) },
    control,
    signal,
    durability: "sync",
    // The middleware streams its own model calls, and stops at its own limit.
    ...(middleware
      ? { recursionLimit: (middleware.maxIterations + 1) * Object.keys(graph.nodes).length }
      : { callbacks: [streamer] }),
  };

  let failure: { error: unknown } | undefined;
  try {
    const output = await graph.invoke({ messages: new Overwrite(messages) }, config);
    if (isInterrupted(output)) throw new B4Error("graph_interrupt_not_supported");
  } catch (error) {
    if (!isGraphDrained(error)) failure = { error: explainFailure(error, streamer.modelErrors, signal) };
  }

  await inFlight.drain();
  const leftCallsOpen = closeServerCalls(held);
  // The middleware has kept its own reply.
  if (failure && !middleware) streamer.cutOff(failure.error);
  if (!failure && !leftCallsOpen) await markInStep(thread, rows);
  await saver.prune(run.threadId).catch((err: unknown) => {
    logger.warn({ threadId: run.threadId, err }, "Could not prune a graph's checkpoints");
  });
  if (failure) throw failure.error;
  return thread.openCalls.length > 0;
}

/** Finds what a client may be told in an error that LangChain may have wrapped. */
function explainFailure(error: unknown, modelErrors: ReadonlySet<unknown>, signal: AbortSignal): unknown {
  const chain = new Set([error]);
  for (const cause of chain) {
    if (cause instanceof B4Error || cause instanceof ModelError) return cause;
    if (!(cause instanceof Error) || signal.aborted) break;
    if (modelErrors.has(cause)) return ModelError.from(cause);
    if (cause.name === "GraphRecursionError") {
      const message =
        "The graph reached its limit of steps. Send a new message to go on, or raise its recursionLimit.";
      return new B4Error("max_iterations", { message, cause });
    }
    chain.add(cause.cause);
  }
  return error;
}
