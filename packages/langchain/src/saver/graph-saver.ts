import { isDeepStrictEqual } from "node:util";
import type { GraphRows } from "@b4run/core/turn";
import type { RunnableConfig } from "@langchain/core/runnables";
import { START } from "@langchain/langgraph";
import {
  BaseCheckpointSaver,
  type ChannelVersions,
  type Checkpoint,
  type CheckpointListOptions,
  type CheckpointMetadata,
  type CheckpointTuple,
  type DeltaChannelHistory,
  type PendingWrite,
  WRITES_IDX_MAP,
} from "@langchain/langgraph-checkpoint";
import { encodeValue } from "./encode-value.ts";
import {
  type CheckpointBody,
  configAt,
  keyPrefix,
  SavedNamespace,
  toRowKey,
  type WriteBody,
} from "./saved-namespace.ts";

/** The threads that a saver may use. A run's saver has only the one whose lease the run holds. */
export interface HeldThreads {
  ids(): string[];
  rowsOf(threadId: string): Promise<GraphRows>;
}

interface SaverConfig extends RunnableConfig {
  configurable?: { thread_id?: string; checkpoint_ns?: string; checkpoint_id?: string };
}

const SPECIAL_WRITES = new Map(Object.entries(WRITES_IDX_MAP));

/** A complete LangGraph checkpointer on b4's storage, for an app's own graphs. */
export class GraphSaver extends BaseCheckpointSaver {
  readonly #threads: HeldThreads;
  /**
   * The root's input and its first write each hold the whole thread. The next checkpoint usually replaces them, so
   * they are encoded only if they are read or committed.
   */
  #inputCheckpointId: string | undefined;

  constructor(threads: HeldThreads) {
    super();
    this.#threads = threads;
  }

  /** The fraction keeps two branches from giving one version, and so one row, to different values. */
  override getNextVersion(current: number | undefined): number {
    return Math.floor(current ?? 0) + 1 + Math.random() / 2;
  }

  async getTuple({ configurable = {} }: SaverConfig): Promise<CheckpointTuple | undefined> {
    const { thread_id: threadId, checkpoint_ns: namespace = "", checkpoint_id: id } = configurable;
    if (threadId === undefined) return undefined;
    const [saved] = await this.#read(threadId, namespace);
    return saved?.tuple(threadId, id || saved.ids[0]);
  }

  async *list(
    { configurable = {} }: SaverConfig,
    { before, filter = {}, limit = Infinity }: CheckpointListOptions = {},
  ): AsyncGenerator<CheckpointTuple> {
    const { thread_id: onlyThread, checkpoint_ns: namespace, checkpoint_id: onlyId } = configurable;
    const beforeId: unknown = before?.configurable?.checkpoint_id;
    let left = limit;

    for (const threadId of onlyThread === undefined ? this.#threads.ids() : [onlyThread]) {
      const found = (await this.#read(threadId, namespace))
        .flatMap((saved) => saved.ids.map((id) => ({ saved, id })))
        .filter(({ id }) => (!onlyId || id === onlyId) && (typeof beforeId !== "string" || id < beforeId))
        .toSorted((a, b) => (a.id < b.id ? 1 : -1));
      for (const { saved, id } of found) {
        if (left <= 0) return;
        const tuple = saved.tuple(threadId, id);
        if (!tuple || !isDeepStrictEqual({ ...tuple.metadata }, { ...tuple.metadata, ...filter })) continue;
        left -= 1;
        yield tuple;
      }
    }
  }

  /** The inherited walk would decode all the values of each ancestor. */
  override async getDeltaChannelHistory(options: {
    config: SaverConfig;
    channels: string[];
  }): Promise<Record<string, DeltaChannelHistory>> {
    const { threadId, namespace, id } = placeOf(options.config);
    const [saved] = await this.#read(threadId, namespace);
    const [, ...ancestors] = saved?.lineage(id || saved.ids[0]) ?? [];

    const historyOf = (channel: string): DeltaChannelHistory => {
      const writes: DeltaChannelHistory["writes"] = [];
      for (const ancestor of ancestors) {
        writes.unshift(...(saved?.pendingWrites(ancestor.checkpoint.id, channel) ?? []));
        const key = saved?.valueKey(ancestor, channel);
        if (key !== undefined) return { writes, seed: saved?.value(key) };
      }
      return { writes };
    };
    return Object.fromEntries(options.channels.map((channel) => [channel, historyOf(channel)]));
  }

  async put(
    config: SaverConfig,
    { channel_values: values, ...checkpoint }: Checkpoint,
    metadata: CheckpointMetadata,
    newVersions: ChannelVersions,
  ): Promise<RunnableConfig> {
    const { threadId, namespace, id: parentId } = placeOf(config);
    const body: CheckpointBody = { checkpoint, metadata: encodeValue(metadata), parentId };
    if (namespace === "" && Object.hasOwn(values, START)) this.#inputCheckpointId = checkpoint.id;
    const rows = Object.entries(newVersions)
      .filter(([channel]) => Object.hasOwn(values, channel))
      .map(([channel, version]) => {
        const encode = (): string => encodeValue(values[channel]);
        const isInput = checkpoint.id === this.#inputCheckpointId && channel === START;
        return { key: toRowKey(namespace, "value", channel, version), body: isInput ? encode : encode() };
      });
    rows.push({ key: toRowKey(namespace, "checkpoint", checkpoint.id), body: JSON.stringify(body) });
    const saved = await this.#threads.rowsOf(threadId);
    for (const row of rows) saved.set(row.key, row.body);
    return configAt(threadId, namespace, checkpoint.id);
  }

  /** A task's first ordinary writes stand. Its error, interrupt or resume value is the latest one. */
  async putWrites(config: SaverConfig, writes: PendingWrite[], taskId: string, taskPath = ""): Promise<void> {
    const { threadId, namespace, id } = placeOf(config);
    if (id === undefined) throw new Error("Writes need `configurable.checkpoint_id`.");
    const rows = await this.#threads.rowsOf(threadId);
    for (const [position, [channel, value]] of writes.entries()) {
      const index = SPECIAL_WRITES.get(channel) ?? position;
      const key = toRowKey(namespace, "write", id, taskId, index);
      if (index >= 0 && rows.has(key)) continue;
      const encode = (): string =>
        JSON.stringify({ channel, taskPath, value: encodeValue(value) } satisfies WriteBody);
      const isInput = id === this.#inputCheckpointId && channel === "messages";
      rows.set(key, isInput ? encode : encode());
    }
  }

  async deleteThread(threadId: string): Promise<void> {
    const rows = await this.#threads.rowsOf(threadId);
    rows.remove(rows.keysStartingWith(keyPrefix()));
  }

  async #read(threadId: string, namespace: string | undefined): Promise<SavedNamespace[]> {
    return SavedNamespace.read(await this.#threads.rowsOf(threadId), namespace);
  }
}

function placeOf({ configurable = {} }: SaverConfig): { threadId: string; namespace: string; id?: string } {
  const { thread_id: threadId, checkpoint_ns: namespace = "", checkpoint_id: id } = configurable;
  if (threadId === undefined) throw new Error("A checkpoint needs `configurable.thread_id`.");
  return { threadId, namespace, id };
}
