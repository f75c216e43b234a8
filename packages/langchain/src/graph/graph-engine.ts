import { B4Error, type Engine, type Turn } from "@b4run/core/turn";
import { watchFetch } from "@b4run/models";
import type { BaseMessage } from "@langchain/core/messages";
import { Command, isGraphDrained, isInterrupted, Overwrite, RunControl } from "@langchain/langgraph";
import { withNoConfig } from "../ambient-config.ts";
import { AgentSteps } from "./agent-steps.ts";
import { beforeTools } from "./callbacks.ts";
import { STEPS_KEY } from "./client-tools-middleware.ts";
import { markInStep, startingMessages } from "./graph-messages.ts";
import { HeldReplies } from "./held-replies.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import { ModelWatcher } from "./model-watcher.ts";
import { mayRefuseMedia, withoutMedia } from "./refused-media.ts";
import { ReplyStreamer } from "./reply-streamer.ts";
import { InFlight, RunSaver, type StepMessages } from "./run-saver.ts";
import { ToolWatcher } from "./tool-watcher.ts";
import { closeServerCalls, TranscriptWriter, unknownOutcome } from "./transcript-writer.ts";

/** Serves an app's own graph. Each run enters it at its start. */
export function createGraphEngine(graph: OwnGraph): Engine {
  return {
    callModel: (turn) => withNoConfig(() => runGraph(turn, graph)),
    // The graph runs its tools itself, so a call that is open here was cut off by a crash, and may have run.
    runTools: async ({ held }, calls) => held.stage({ messages: calls.map(unknownOutcome) }),
  };
}

/** Commits each of the graph's steps as it ends. Resolves to true if the graph stopped to wait for a client. */
async function runGraph(turn: Turn, { compiled, isReviewed, middleware }: OwnGraph): Promise<boolean> {
  const { run, held, limits, signal, logger } = turn;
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
  const loadOwn = async (): Promise<BaseMessage[]> =>
    (await graph.getState({ configurable })).values.messages ?? [];
  const messages = await startingMessages(thread, rows, loadOwn);

  /** Aborted, with the error to end on, when the graph goes past a limit. */
  const overrun = new AbortController();
  const models = new ModelWatcher(turn, overrun);
  const tools = new ToolWatcher(turn, models, middleware ? undefined : overrun);
  const streamer = new ReplyStreamer(turn, inFlight, messages, isReviewed);
  const heldReplies = isReviewed ? new HeldReplies() : undefined;
  const writer = new TranscriptWriter(held, { streamer, tools, heldReplies });
  writer.skip(messages);
  const steps =
    middleware && new AgentSteps(turn, { ...middleware, inFlight, writer, models, tools, heldReplies });
  const release = (): Promise<void> => inFlight.run(() => writer.release());
  async function afterStep(step: StepMessages): Promise<void> {
    await writer.commitStep(step);
    if (steps?.mustStop) control.requestDrain();
  }

  const config = {
    configurable: { ...configurable, [STEPS_KEY]: steps },
    context: { ...runContext, state: structuredClone(thread.state) },
    control,
    signal: AbortSignal.any([signal, overrun.signal]),
    durability: "sync",
    maxConcurrency: graph.config?.maxConcurrency ?? limits.concurrentTools,
    // The middleware streams its own model calls, and stops at its own limit.
    callbacks: [
      models,
      tools,
      ...(middleware ? [] : [streamer]),
      ...(isReviewed ? [beforeTools(release)] : []),
    ],
    ...(middleware && { recursionLimit: (middleware.maxIterations + 1) * Object.keys(graph.nodes).length }),
  };

  async function invoke(input: object): Promise<{ error: unknown } | undefined> {
    try {
      const output = await watchFetch(models.listen, () => graph.invoke(input, config));
      if (isInterrupted(output)) throw new B4Error("graph_interrupt_not_supported");
      if (isReviewed) await release();
    } catch (error) {
      if (!isGraphDrained(error))
        return { error: overrun.signal.reason ?? explainFailure(error, models, signal) };
    }
    return undefined;
  }

  let failure = await invoke({ messages: new Overwrite(messages) });
  // The middleware has already tried without attachments, and a tool never runs twice.
  const mayRetry = !middleware && thread.openCalls.length === 0 && mayRefuseMedia(failure?.error);
  const worded = mayRetry && withoutMedia(await loadOwn());
  if (worded) {
    writer.skip(worded);
    // A command goes on from the last checkpoint, so only the node that failed runs again.
    failure = await invoke(new Command({ update: { messages: new Overwrite(worded) } }));
  }

  tools.stop();
  models.stop();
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
function explainFailure(error: unknown, models: ModelWatcher, signal: AbortSignal): unknown {
  const chain = new Set([error]);
  for (const cause of chain) {
    if (cause instanceof B4Error) return cause;
    if (!(cause instanceof Error) || signal.aborted) break;
    if (cause.name === "GraphRecursionError") {
      const message =
        "The graph reached its limit of steps. Send a new message to go on, or raise its recursionLimit.";
      return new B4Error("max_iterations", { message, cause });
    }
    chain.add(cause.cause);
  }
  return (!signal.aborted && models.failureIn(error)) || error;
}
