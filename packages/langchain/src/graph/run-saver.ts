import type { GraphRows } from "@b4run/core/turn";
import type { RunnableConfig } from "@langchain/core/runnables";
import { BinaryOperatorAggregate } from "@langchain/langgraph";
import {
  type ChannelVersions,
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointTuple,
  INTERRUPT,
  type PendingWrite,
  RESUME,
} from "@langchain/langgraph-checkpoint";
import { read } from "../read.ts";
import { GraphSaver } from "../saver/graph-saver.ts";

export interface StepMessages {
  messages: readonly unknown[];
  /** If not, they are only what the step wrote. */
  isWhole: boolean;
}

export interface SaverEvents {
  /** A graph's messages, as a run finds them. If they are the root's, whole, its next step reports them again. */
  onLoad(messages: readonly unknown[], comeAgain: boolean): void;
  /** A step of the root graph has ended. Its checkpoint is saved once this resolves. */
  onStep(step: StepMessages): Promise<void>;
  /** A checkpoint or a task's writes are in the rows. */
  onSaved(what: "root-step" | "checkpoint" | "writes"): void;
  /** A task's writes now hold the answers to these interrupts. */
  onAnswersRead(ids: readonly unknown[]): void;
}

/** A run's writes. LangGraph rejects on an abort while they go on, and they must end under the lease. */
export class InFlight {
  readonly #pending = new Set<Promise<unknown>>();
  #isDrained = false;

  get isDrained(): boolean {
    return this.#isDrained;
  }

  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#isDrained) throw new Error("The run is over, so its graph can write no more.");
    const running = work();
    this.#pending.add(running);
    try {
      return await running;
    } finally {
      this.#pending.delete(running);
    }
  }

  /** Waits for the writes that have begun, and refuses any others. */
  async drain(): Promise<void> {
    this.#isDrained = true;
    await Promise.allSettled(this.#pending);
  }
}

/** One run's saver. It reports the root graph's messages after each step, before the next begins. */
export class RunSaver extends GraphSaver {
  readonly #inFlight: InFlight;
  readonly #events: SaverEvents;
  /** By task. A delta channel's value is in no checkpoint, so its writes stand in for it. */
  readonly #written = new Map<string, unknown[]>();
  /** By task, the ids of the interrupts that it had stopped at. */
  readonly #stops = new Map<string, unknown[]>();
  #preloaded: CheckpointTuple | undefined;

  constructor(threadId: string, graphRows: GraphRows, inFlight: InFlight, events: SaverEvents) {
    super({
      ids: () => [threadId],
      async rowsOf(id) {
        if (id !== threadId) throw new Error("A served graph can use only its run's own `thread_id`.");
        return graphRows;
      },
    });
    this.#inFlight = inFlight;
    this.#events = events;
  }

  /** What the finished tasks of the root graph's current step have added to `messages`. */
  get written(): unknown[] {
    return [...this.#written.values()].flat(2);
  }

  /** The root's latest checkpoint. The graph is then given the same objects, so a long thread is decoded once. */
  async preload(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    return (this.#preloaded = await super.getTuple(config));
  }

  override async getTuple(config: RunnableConfig): Promise<CheckpointTuple | undefined> {
    const isLatest = isRoot(config) && !config.configurable?.checkpoint_id;
    const preloaded = isLatest ? this.#preloaded : undefined;
    this.#preloaded = undefined;
    const tuple = preloaded ?? (await super.getTuple(config));
    const { checkpoint, pendingWrites = [] } = tuple ?? {};
    for (const [taskId, writes] of Map.groupBy(pendingWrites, ([id]) => id)) {
      const stops = writes.flatMap(([, channel, value]) => (channel === INTERRUPT ? value : []));
      this.#stops.set(
        taskId,
        stops.map((it) => read(it, "id")),
      );
      this.#noteWrites(
        config,
        taskId,
        writes.map(([, channel, value]) => [channel, value]),
      );
    }
    const messages = checkpoint?.channel_values.messages;
    if (Array.isArray(messages)) this.#events.onLoad(messages, isRoot(config));
    return tuple;
  }

  override async getDeltaChannelHistory(
    options: Parameters<GraphSaver["getDeltaChannelHistory"]>[0],
  ): ReturnType<GraphSaver["getDeltaChannelHistory"]> {
    const histories = await super.getDeltaChannelHistory(options);
    const writes = histories.messages?.writes.map(([, , value]) => unwrapped(value)) ?? [];
    this.#events.onLoad(writes.flat(), false);
    return histories;
  }

  override put(
    config: RunnableConfig,
    checkpoint: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions,
  ): Promise<RunnableConfig> {
    return this.#inFlight.run(async () => {
      // The input's checkpoint still holds the messages of the run before.
      if (isRoot(config) && metadata.source === "loop") {
        const { messages } = checkpoint.channel_values;
        const isWhole = Array.isArray(messages);
        await this.#events.onStep({ messages: isWhole ? messages : this.written, isWhole });
      }
      if (isRoot(config)) this.#written.clear();
      const saved = await super.put(config, checkpoint, metadata, newVersions);
      this.#events.onSaved(isRoot(config) ? "root-step" : "checkpoint");
      return saved;
    });
  }

  override putWrites(
    config: RunnableConfig,
    writes: PendingWrite[],
    taskId: string,
    taskPath?: string,
  ): Promise<void> {
    this.#noteWrites(config, taskId, writes);
    return this.#inFlight.run(async () => {
      await super.putWrites(config, writes, taskId, taskPath);
      if (writes.some(([channel]) => channel === RESUME))
        this.#events.onAnswersRead(this.#stops.get(taskId) ?? []);
      this.#events.onSaved("writes");
    });
  }

  #noteWrites(config: RunnableConfig, taskId: string, writes: readonly PendingWrite[]): void {
    if (!isRoot(config)) return;
    const added = writes.flatMap(([channel, value]) =>
      channel === "messages" ? [unwrapped(value) ?? []] : [],
    );
    this.#written.set(taskId, added);
  }
}

/** An `Overwrite` may be a plain object, which only a channel can open. */
function unwrapped(write: unknown): unknown {
  if (Array.isArray(write)) return write;
  const channel = new BinaryOperatorAggregate<unknown>(
    (_, value) => value ?? [],
    () => [],
  );
  channel.update([write]);
  return channel.get();
}

function isRoot({ configurable }: RunnableConfig): boolean {
  return !configurable?.checkpoint_ns;
}
