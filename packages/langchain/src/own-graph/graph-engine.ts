import {
  type Engine,
  pendingApprovals,
  pendingCallIds,
  recordedResults,
  type RunScope,
} from "@b4run/core/engine";
import { B4Error } from "@b4run/core/service";
import { isGraphDrained, isInterrupted, Overwrite, RunControl } from "@langchain/langgraph";
import { withNoConfig } from "../ambient-config.ts";
import { AgentSteps } from "../middleware/agent-steps.ts";
import { STEPS_KEY } from "../middleware/client-tools-middleware.ts";
import { explainFailure } from "./explain-failure.ts";
import { InFlight } from "./in-flight.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import { ReplyStreamer } from "./reply-streamer.ts";
import { RunSaver } from "./run-saver.ts";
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
  // The key by which LangGraph lends a checkpointer to a subgraph. It leaves the app's graph unchanged.
  const configurable = { thread_id: identity.threadId, __pregel_checkpointer: saver };
  const messages = await startingMessages(
    scope,
    async () => (await compiled.getState({ configurable })).values.messages ?? [],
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
      ? { recursionLimit: (middleware.maxIterations + 1) * Object.keys(compiled.nodes).length }
      : { callbacks: [streamer] }),
  };

  let failure: { error: unknown } | undefined;
  try {
    const output = await compiled.invoke({ messages: new Overwrite(messages) }, config);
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
