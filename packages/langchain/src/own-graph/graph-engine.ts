import {
  type Engine,
  pendingApprovals,
  pendingCallIds,
  recordedResults,
  RefusedInputError,
  type RunScope,
} from "@b4run/core/engine";
import { B4Error } from "@b4run/core/service";
import { ModelError } from "@b4run/models";
import { isGraphDrained, isInterrupted, Overwrite, RunControl } from "@langchain/langgraph";
import { withNoConfig } from "../ambient-config.ts";
import { AgentSteps } from "../middleware/agent-steps.ts";
import { STEPS_KEY } from "../middleware/client-tools-middleware.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import { ReplyStreamer } from "./reply-streamer.ts";
import { InFlight, RunSaver } from "./run-saver.ts";
import { markInStep, startingMessages } from "./starting-messages.ts";
import { closeServerCalls, TranscriptWriter } from "./transcript-writer.ts";

/** Serves an app's own graph. Each run enters it at its start, so it never has a place to resume from. */
export function createGraphEngine(graph: OwnGraph): Engine {
  return {
    supportsClientTools: graph.middleware !== undefined,

    async run(scope, input) {
      const { thread, recorder } = scope;
      await scope.commit({ messages: input });
      if (pendingApprovals(thread, recorder.records).length > 0) return;
      const isParked = pendingCallIds(thread, recorder.records).length > 0;
      if (!isParked) await scope.commit({ messages: recordedResults(thread, recorder.records) });
      // A call that is still open was cut off by a crash, and may have run.
      await closeServerCalls(scope);
      if (!isParked) await withNoConfig(() => runGraph(scope, graph));
    },
  };
}

async function runGraph(scope: RunScope, { compiled, middleware }: OwnGraph): Promise<void> {
  const { identity, thread, signal } = scope;
  const inFlight = new InFlight();
  const control = new RunControl();
  const saver = new RunSaver(scope, inFlight, afterStep);
  // A copy takes the run's saver, so the app's graph is unchanged and no two runs share one.
  const graph = compiled.withConfig({});
  graph.checkpointer = saver;
  const configurable = { thread_id: identity.threadId };
  const messages = await startingMessages(
    scope,
    async () => (await graph.getState({ configurable })).values.messages ?? [],
  );

  const streamer = new ReplyStreamer(scope, inFlight, messages);
  const writer = new TranscriptWriter(scope, streamer);
  writer.skip(messages);
  const steps = middleware && new AgentSteps(scope, { ...middleware, inFlight, writer });
  async function afterStep(current: readonly unknown[]): Promise<void> {
    await writer.commitStep(current);
    if (steps?.mustStop) control.requestDrain();
  }

  const config = {
    configurable: { ...configurable, [STEPS_KEY]: steps },
    context: { ...identity, context: scope.context, state: structuredClone(thread.state) },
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
    if (!isGraphDrained(error)) failure = { error };
  }

  await inFlight.drain();
  const leftCallsOpen = await closeServerCalls(scope);
  if (!failure && !leftCallsOpen) await markInStep(scope);
  await saver.prune(identity.threadId).catch((err: unknown) => {
    scope.logger.warn({ threadId: identity.threadId, err }, "Could not prune a graph's checkpoints");
  });
  if (failure) throw explainFailure(scope, failure.error, streamer.modelErrors);
}

/** Finds what a client may be told in an error that LangChain may have wrapped. */
function explainFailure(scope: RunScope, error: unknown, modelErrors: ReadonlySet<unknown>): unknown {
  const chain = new Set([error]);
  for (const cause of chain) {
    if (cause instanceof B4Error || cause instanceof ModelError) return B4Error.from(cause);
    if (!(cause instanceof Error) || scope.signal.aborted) break;
    if (modelErrors.has(cause)) return asModelError(scope, cause);
    if (cause.name === "GraphRecursionError") {
      const message =
        "The graph reached its limit of steps. Send a new message to go on, or raise its recursionLimit.";
      return new B4Error("max_iterations", { message, cause });
    }
    chain.add(cause.cause);
  }
  return error;
}

function asModelError(scope: RunScope, cause: Error): B4Error {
  const error = ModelError.from(cause);
  if (error.kind !== "refused" && error.kind !== "context_length") return B4Error.from(error);
  // A refusal is noted on a reply, and a silent model call has begun none.
  scope.beginReply();
  return new RefusedInputError(B4Error.from(error));
}
