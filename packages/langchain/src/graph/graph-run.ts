import type { GraphRows, Turn } from "@b4run/core/turn";
import { watchFetch } from "@b4run/models";
import {
  Command,
  INTERRUPT,
  type Interrupt,
  isGraphDrained,
  isInterrupted,
  Overwrite,
  RunControl,
} from "@langchain/langgraph";
import { AgentSteps } from "./agent-steps.ts";
import { STEPS_KEY } from "./client-tools-middleware.ts";
import {
  enterAtCheckpoint,
  enterAtStart,
  type Entry,
  ownMessages,
  passOverCutOffCalls,
  type Served,
} from "./entry.ts";
import { explainFailure } from "./explain-failure.ts";
import { GraphCallbacks } from "./graph-callbacks.ts";
import { markInStep } from "./graph-messages.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import { breakpoint, isPark, raise } from "./interrupts.ts";
import { ModelWatcher } from "./model-watcher.ts";
import { Progress } from "./progress.ts";
import { Recorder } from "./recorder.ts";
import { mayRefuseMedia, withoutMedia } from "./refused-media.ts";
import { stageResponse } from "./response-format.ts";
import { TOOL_STEPS_KEY } from "./tool-node.ts";
import { ToolSteps } from "./tool-steps.ts";
import { ToolWatcher } from "./tool-watcher.ts";
import { closeOwnCalls, ownCalls } from "./transcript-writer.ts";

type Stop =
  | { kind: "ended"; output: unknown }
  /** Between two steps, because the middleware asked for it. */
  | { kind: "drained" }
  | { kind: "interrupted"; interrupts: Interrupt[] }
  | { kind: "failed"; error: unknown };

/** One stretch of a graph's work: from its start or its checkpoint, until it ends, fails or has to wait. */
export class GraphRun {
  readonly #turn: Turn;
  readonly #own: OwnGraph;
  readonly #rows: GraphRows;
  readonly #progress: Progress;
  /** Aborted, with the error to end on, when the graph goes past a limit. */
  readonly #overrun = new AbortController();
  readonly #control = new RunControl();
  readonly #models: ModelWatcher;
  readonly #tools: ToolWatcher;
  readonly #recorder: Recorder;
  readonly #steps: AgentSteps | undefined;
  readonly #served: Served;

  constructor(turn: Turn, own: OwnGraph, rows: GraphRows, progress: Progress) {
    const { compiled, middleware } = own;
    this.#turn = turn;
    this.#own = own;
    this.#rows = rows;
    this.#progress = progress;
    const models = (this.#models = new ModelWatcher(turn, this.#overrun));
    const tools = (this.#tools = new ToolWatcher(turn, models, middleware ? undefined : this.#overrun));
    const recorder = (this.#recorder = new Recorder(turn, own, { rows, progress, tools }, () => {
      if (this.#steps?.mustStop) this.#control.requestDrain();
    }));
    this.#steps =
      middleware &&
      new AgentSteps(turn, {
        ...middleware,
        holdsReplies: own.holds !== "nothing",
        recorder,
        progress,
        models,
        tools,
      });
    // A copy takes the run's saver, so the app's graph is unchanged and no two runs share one.
    const graph = compiled.withConfig({});
    graph.checkpointer = recorder.saver;
    this.#served = {
      graph,
      saver: recorder.saver,
      config: { configurable: { thread_id: turn.run.threadId } },
    };
  }

  /** Resolves to whether the graph has more to do in this turn. */
  async run(isAnswered: boolean): Promise<boolean> {
    const { thread } = this.#turn.held;
    const { input, messages, delivers } = await this.#enter();
    this.#recorder.begin(messages, delivers, isAnswered);

    let stop = await this.#invoke(input);
    // The middleware has already tried without attachments, and a tool never runs twice.
    // Before its first step has ended, the graph would only take its input again.
    const mayRetry = !this.#own.middleware && thread.openCalls.length === 0 && this.#progress.mark !== "";
    const worded =
      mayRetry &&
      stop.kind === "failed" &&
      mayRefuseMedia(stop.error) &&
      withoutMedia(await ownMessages(this.#served));
    if (worded) {
      this.#recorder.writer.skip(worded);
      // A command goes on from the last checkpoint, so only the node that failed runs again.
      stop = await this.#invoke(new Command({ update: { messages: new Overwrite(worded) } }));
    }

    this.#tools.stop();
    this.#models.stop();
    await this.#recorder.drain();
    try {
      return this.#leave(stop);
    } finally {
      await this.#recorder.end(stop.kind === "failed" ? stop : undefined);
    }
  }

  async #enter(): Promise<Entry> {
    const { thread } = this.#turn.held;
    const progress = this.#progress;
    if (progress.fits(thread) && (await passOverCutOffCalls(this.#served, this.#own, thread, progress)))
      return enterAtCheckpoint(this.#own, thread, this.#rows, progress);
    Object.assign(progress, new Progress());
    return enterAtStart(this.#served, thread, this.#rows);
  }

  async #invoke(input: Entry["input"]): Promise<Stop> {
    const { graph, config } = this.#served;
    try {
      const output = await watchFetch(this.#models.listen, () => graph.invoke(input, this.#config()));
      if (!isInterrupted(output)) {
        await this.#recorder.release();
        return { kind: "ended", output };
      }
      const interrupts = output[INTERRUPT];
      if (interrupts.length === 0) interrupts.push(breakpoint((await graph.getState(config)).next));
      return { kind: "interrupted", interrupts };
    } catch (error) {
      if (isGraphDrained(error)) return { kind: "drained" };
      const { reason = explainFailure(error, this.#models, this.#turn.signal) } = this.#overrun.signal;
      return { kind: "failed", error: reason };
    }
  }

  #config(): object {
    const { run, held, limits, signal } = this.#turn;
    const { forcedTool: _forcedTool, ...runContext } = run;
    const { graph, config } = this.#served;
    const { middleware, hasToolNode } = this.#own;
    const { inFlight, writer, streamer, commits } = this.#recorder;
    const toolSteps = new ToolSteps(this.#turn, { hasToolNode, inFlight, writer, progress: this.#progress });
    const listeners = { commits, models: this.#models, tools: this.#tools };
    return {
      configurable: { ...config.configurable, [STEPS_KEY]: this.#steps, [TOOL_STEPS_KEY]: toolSteps },
      context: { ...runContext, state: structuredClone(held.thread.state) },
      control: this.#control,
      signal: AbortSignal.any([signal, this.#overrun.signal]),
      durability: "sync",
      maxConcurrency: graph.config?.maxConcurrency ?? limits.concurrentTools,
      callbacks: [new GraphCallbacks({ ...listeners, streamer: middleware ? undefined : streamer })],
      // The middleware stops at its own limit.
      ...(middleware && { recursionLimit: (middleware.maxIterations + 1) * Object.keys(graph.nodes).length }),
    };
  }

  /** Stages how the graph leaves the turn. */
  #leave(stop: Stop): boolean {
    const [turn, progress] = [this.#turn, this.#progress];
    const { held, agenda } = turn;
    const hasMovedOn = agenda.input?.resumesGraph === true;
    const asked = stop.kind === "interrupted" ? stop.interrupts.filter((it) => !isPark(it)) : [];
    if (asked.length > 0 && !hasMovedOn) {
      raise(
        turn,
        asked,
        ownCalls(turn, progress).map(({ id }) => id),
      );
      return true;
    }

    const leftCallsOpen = closeOwnCalls(turn, progress);
    if (stop.kind === "failed") throw stop.error;
    if (stop.kind === "ended" && this.#own.isAgent) stageResponse(turn, stop.output);
    const isInStep = stop.kind !== "interrupted" && !leftCallsOpen && !progress.missesNews;
    if (isInStep && progress.unwritten.length === 0) markInStep(held.thread, this.#rows);
    if (stop.kind === "ended") progress.drop();
    return hasMovedOn || held.thread.openCalls.length > 0;
  }
}
