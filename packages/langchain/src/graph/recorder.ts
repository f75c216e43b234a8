import type { GraphRows, Turn } from "@b4run/core/turn";
import type { BaseMessage } from "@langchain/core/messages";
import { dropFinishedSubgraphs, pruneRows } from "../saver/saved-namespace.ts";
import { HeldReplies } from "./held-replies.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import type { Progress } from "./progress.ts";
import { ReplyStager } from "./reply-stager.ts";
import { ReplyStreamer } from "./reply-streamer.ts";
import { InFlight, RunSaver } from "./run-saver.ts";
import { StepCommits } from "./step-commits.ts";
import type { ToolWatcher } from "./tool-watcher.ts";
import { TranscriptWriter } from "./transcript-writer.ts";

interface Parts {
  rows: GraphRows;
  progress: Progress;
  tools: ToolWatcher;
}

/** Keeps a graph's checkpoint and the thread's transcript in step: each commit holds both. */
export class Recorder {
  readonly inFlight: InFlight = new InFlight();
  readonly saver: RunSaver;
  readonly streamer: ReplyStreamer;
  readonly writer: TranscriptWriter;
  readonly commits: StepCommits;
  readonly heldReplies: HeldReplies;
  readonly #turn: Turn;
  readonly #graph: OwnGraph;
  readonly #parts: Parts;
  /** The calls whose results the graph's next checkpoint will hold. */
  #delivered: readonly string[] = [];

  constructor(turn: Turn, graph: OwnGraph, parts: Parts, afterStep: () => void) {
    const { holds, toolNodes } = graph;
    const { rows, progress, tools } = parts;
    this.#turn = turn;
    this.#graph = graph;
    this.#parts = parts;
    this.streamer = new ReplyStreamer(turn, this.inFlight, holds === "replies");
    this.heldReplies = new HeldReplies(holds === "replies" ? undefined : this.streamer);
    const replies = new ReplyStager(turn, graph, this.streamer, this.heldReplies);
    this.writer = new TranscriptWriter(turn, { holds, progress, replies, tools });

    const isWaiting = (id: string): boolean =>
      this.writer.waitingReplies.some((reply) => reply.tool_calls?.some((call) => call.id === id));
    this.commits = new StepCommits(toolNodes, {
      commit: () => this.inFlight.run(() => this.#commit()),
      beforeTools: async () => (graph.hasToolNode ? undefined : this.release()),
      beforeCall: async (id) => (graph.hasToolNode && isWaiting(id) ? this.release() : undefined),
    });
    this.saver = new RunSaver(turn.run.threadId, rows, this.inFlight, {
      onLoad: (messages, comeAgain) => {
        // A graph that is entered at its start has its messages replaced.
        if (comeAgain && progress.mark !== "") this.writer.skip(messages);
        this.streamer.noteIds(messages);
      },
      onStep: async (step) => {
        await this.commits.hold();
        await this.writer.takeStep(step);
        this.streamer.endStep(this.writer.waitingReplies.map(({ text }) => text));
        progress.answers.clear();
        afterStep();
      },
      onSaved: (what) => {
        if (what === "root-step") this.#noteRootStep();
        this.commits.noteSaved(what === "writes");
      },
      onAnswersRead(ids) {
        for (const id of ids) progress.answers.delete(String(id));
      },
    });
  }

  /** With an answer, a tool that had stopped at its interrupt may run on, so that must be stored first. */
  begin(messages: readonly BaseMessage[], delivers: readonly string[], isAnswered: boolean): void {
    this.writer.restore();
    this.writer.skip(messages);
    this.streamer.noteIds(messages);
    this.#delivered = delivers;
    if (isAnswered) this.commits.require();
  }

  /** Stages the replies that were waiting. */
  async release(): Promise<void> {
    if (await this.inFlight.run(() => this.writer.release())) this.commits.require();
  }

  /** Waits for the graph's last writes. */
  async drain(): Promise<void> {
    await this.inFlight.drain();
    await this.commits.hold().catch(() => {});
    this.writer.takeResults(this.saver.written);
  }

  /** Stages what is left. Only text that must be taken back needs a commit of its own. */
  async end(failure: { error: unknown } | undefined): Promise<void> {
    // The middleware has kept its own reply.
    if (failure && !this.#graph.middleware) this.streamer.cutOff(failure.error);
    this.streamer.endStep([]);
    if (this.#parts.progress.mark === "") dropFinishedSubgraphs(this.#parts.rows);
    if (this.streamer.owesWithdrawal) await this.#commit();
    else this.#stage();
  }

  #noteRootStep(): void {
    const { rows, progress } = this.#parts;
    const delivered = [...this.#delivered, ...[...progress.admitted.values()].flat()];
    for (const id of delivered) progress.handedOver.delete(id);
    this.#delivered = [];
    progress.admitted.clear();
    progress.written.clear();
    dropFinishedSubgraphs(rows);
  }

  async #commit(): Promise<void> {
    this.writer.takeResults(this.saver.written);
    this.#stage();
    await this.#turn.held.commit();
    this.streamer.withdraw();
  }

  #stage(): void {
    const { held, run } = this.#turn;
    const { rows, progress } = this.#parts;
    const { lastReply, graph } = held.thread;
    pruneRows(rows);
    progress.save(rows);
    const graphRows = rows.takeChanges();
    if (graphRows.size > 0) held.stage({ graphRows });

    const looksFinished = lastReply !== undefined && !lastReply.toolCalls && !lastReply.interrupted;
    const isUnderway = progress.fits(held.thread);
    if (isUnderway && looksFinished && !graph)
      held.stage({ graph: { routeId: run.routeId, interruptIds: [] } });
    if (!isUnderway && graph?.interruptIds.length === 0) held.stage({ graph: null });
  }
}
