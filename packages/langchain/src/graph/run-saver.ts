import type { GraphRows } from "@b4run/core/turn";
import type { RunnableConfig } from "@langchain/core/runnables";
import { BinaryOperatorAggregate } from "@langchain/langgraph";
import type {
  ChannelVersions,
  Checkpoint,
  CheckpointMetadata,
  PendingWrite,
} from "@langchain/langgraph-checkpoint";
import { GraphSaver } from "../saver/graph-saver.ts";

export interface StepMessages {
  messages: readonly unknown[];
  /** If not, they are only what the step wrote. */
  isWhole: boolean;
}

type OnStep = (step: StepMessages) => Promise<void>;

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
  readonly #onStep: OnStep;
  /** A delta channel's value is in no checkpoint, so its writes stand in for it. */
  readonly #written: unknown[] = [];

  constructor(threadId: string, graphRows: GraphRows, inFlight: InFlight, onStep: OnStep) {
    super({
      ids: () => [threadId],
      async rowsOf(id) {
        if (id !== threadId) throw new Error("A served graph can use only its run's own `thread_id`.");
        return graphRows;
      },
    });
    this.#inFlight = inFlight;
    this.#onStep = onStep;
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
        const written = this.#written.splice(0).flat();
        const isWhole = Array.isArray(messages);
        await this.#onStep({ messages: isWhole ? messages : written, isWhole });
      }
      return super.put(config, checkpoint, metadata, newVersions);
    });
  }

  override putWrites(
    config: RunnableConfig,
    writes: PendingWrite[],
    taskId: string,
    taskPath?: string,
  ): Promise<void> {
    for (const [channel, value] of isRoot(config) ? writes : []) {
      if (channel === "messages") this.#written.push(unwrapped(value) ?? []);
    }
    return this.#inFlight.run(() => super.putWrites(config, writes, taskId, taskPath));
  }
}

/** An `Overwrite` may be a plain object, which only a channel can open. */
function unwrapped(write: unknown): unknown {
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
