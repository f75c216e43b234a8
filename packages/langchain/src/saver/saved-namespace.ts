// How checkpoints lie in the graph store. Released data must stay readable.
import type { GraphRows } from "@b4run/core/turn";
import type { RunnableConfig } from "@langchain/core/runnables";
import {
  type Checkpoint,
  type CheckpointMetadata,
  type CheckpointPendingWrite,
  type CheckpointTuple,
  compareWritesSortKeys,
  type WritesSortKey,
} from "@langchain/langgraph-checkpoint";
import { decodeValue } from "./encode-value.ts";

/** A row's key is one of these as JSON. A channel's value has one row for each version. */
export type RowKey =
  | [namespace: string, kind: "checkpoint", checkpointId: string]
  | [namespace: string, kind: "value", channel: string, version: string | number]
  | [namespace: string, kind: "write", checkpointId: string, taskId: string, index: number];

export interface CheckpointBody {
  checkpoint: Omit<Checkpoint, "channel_values">;
  /** Encoded. */
  metadata: string;
  parentId?: string;
}

export interface WriteBody {
  channel: string;
  taskPath: string;
  /** Encoded. */
  value: string;
}

export const toRowKey: (...key: RowKey) => string = (...key) => JSON.stringify(key);
const parseRowKey: (key: string) => RowKey = JSON.parse;
const parseCheckpoint: (body: string) => CheckpointBody = JSON.parse;
const parseWrite: (body: string) => WriteBody = JSON.parse;

/** What the keys of one namespace, or of all, start with. */
export function keyPrefix(namespace?: string): string {
  return namespace === undefined ? "[" : `[${JSON.stringify(namespace)},`;
}

const ROOT = keyPrefix("");

function isMetadata(value: unknown): value is CheckpointMetadata {
  return typeof value === "object" && value !== null;
}

interface SavedWrite extends WriteBody {
  key: string;
  order: WritesSortKey;
}

export function configAt(threadId: string, namespace: string, checkpointId: string): RunnableConfig {
  return { configurable: { thread_id: threadId, checkpoint_ns: namespace, checkpoint_id: checkpointId } };
}

/** Drops the checkpoints that later ones have superseded. */
export function pruneRows(rows: GraphRows): void {
  rows.remove(SavedNamespace.read(rows).flatMap((saved) => saved.supersededKeys()));
}

/** Once a step of the root graph has ended. A name with a task's id in it belongs to one call of a subgraph. */
export function dropFinishedSubgraphs(rows: GraphRows): void {
  const keys = rows.keysStartingWith(keyPrefix());
  rows.remove(keys.filter((key) => !key.startsWith(ROOT) && parseRowKey(key)[0].includes(":")));
}

/** The checkpoints of one graph or subgraph. A row is read only when it is asked for, and most never are. */
export class SavedNamespace {
  readonly name: string;
  readonly #rows: GraphRows;
  readonly #keys = new Set<string>();
  readonly #checkpointIds: string[] = [];
  /** By the checkpoint that they follow. */
  readonly #writes = new Map<string, { key: string; taskId: string; index: number }[]>();

  private constructor(name: string, rows: GraphRows) {
    this.name = name;
    this.#rows = rows;
  }

  /** The namespace of that name, or all of them. */
  static read(rows: GraphRows, only?: string): SavedNamespace[] {
    const namespaces = new Map<string, SavedNamespace>();
    for (const key of rows.keysStartingWith(keyPrefix(only))) {
      const parts = parseRowKey(key);
      const saved = namespaces.get(parts[0]) ?? new SavedNamespace(parts[0], rows);
      namespaces.set(saved.name, saved);
      saved.#keys.add(key);
      if (parts[1] === "checkpoint") saved.#checkpointIds.push(parts[2]);
      if (parts[1] !== "write") continue;
      const [, , checkpointId, taskId, index] = parts;
      const writes = saved.#writes.get(checkpointId) ?? [];
      writes.push({ key, taskId, index });
      saved.#writes.set(checkpointId, writes);
    }
    return [...namespaces.values()];
  }

  /** Newest first: ids sort by time. */
  get ids(): string[] {
    return this.#checkpointIds.toSorted().toReversed();
  }

  /** The checkpoint, then its parent, and so on. */
  *lineage(id: string | undefined): Generator<CheckpointBody> {
    for (let body = this.#find(id); body; body = this.#find(body.parentId)) yield body;
  }

  /** The key of the channel's value at that checkpoint, if it has one there. */
  valueKey({ checkpoint }: CheckpointBody, channel: string): string | undefined {
    const version = checkpoint.channel_versions[channel];
    const key = version === undefined ? undefined : toRowKey(this.name, "value", channel, version);
    return key !== undefined && this.#rows.has(key) ? key : undefined;
  }

  value(key: string): unknown {
    return decodeValue(this.#rows.get(key) ?? "null");
  }

  /** In the order in which a run applies them. */
  #writesAfter(id: string): SavedWrite[] {
    const writes = (this.#writes.get(id) ?? []).flatMap(({ key, taskId, index }): SavedWrite[] => {
      const write = this.#parsed(key, parseWrite);
      return write ? [{ ...write, key, order: [write.taskPath, taskId, index] }] : [];
    });
    return writes.toSorted((a, b) => compareWritesSortKeys(a.order, b.order));
  }

  pendingWrites(id: string, only?: string): CheckpointPendingWrite[] {
    return this.#writesAfter(id)
      .filter(({ channel }) => only === undefined || channel === only)
      .map(({ order: [, taskId], channel, value }) => [taskId, channel, decodeValue(value)]);
  }

  #metadata({ metadata }: CheckpointBody): CheckpointMetadata | undefined {
    return [decodeValue(metadata)].find(isMetadata);
  }

  tuple(threadId: string, id: string | undefined): CheckpointTuple | undefined {
    const body = this.#find(id);
    if (!body) return undefined;
    const { checkpoint, parentId } = body;
    const values = Object.keys(checkpoint.channel_versions).flatMap((channel): [string, unknown][] => {
      const key = this.valueKey(body, channel);
      return key === undefined ? [] : [[channel, this.value(key)]];
    });
    return {
      config: configAt(threadId, this.name, checkpoint.id),
      checkpoint: { ...checkpoint, channel_values: Object.fromEntries(values) },
      metadata: this.#metadata(body),
      pendingWrites: this.pendingWrites(checkpoint.id),
      ...(parentId !== undefined && { parentConfig: configAt(threadId, this.name, parentId) }),
    };
  }

  /** The keys of all that the graph will not read again. */
  supersededKeys(): string[] {
    const needed = this.#neededKeys();
    return [...this.#keys].filter((key) => !needed.has(key));
  }

  /** The latest checkpoint whole, and of its ancestors only what rebuilds its delta channels. */
  #neededKeys(): Set<string | undefined> {
    const latest = this.#find(this.ids[0]);
    if (!latest) return this.#keys;
    const { id, channel_versions: versions } = latest.checkpoint;
    const needed = new Set([
      toRowKey(this.name, "checkpoint", id),
      ...Object.keys(versions).map((channel) => this.valueKey(latest, channel)),
      // A task's writes can come ahead of the checkpoint that they follow.
      ...[...this.#writes].flatMap(([after, writes]) => (after >= id ? writes.map(({ key }) => key) : [])),
    ]);

    // A delta channel's value is its last snapshot and every write since.
    let deltas = Object.keys(this.#metadata(latest)?.counters_since_delta_snapshot ?? {}).filter(
      (channel) => channel in versions && this.valueKey(latest, channel) === undefined,
    );
    for (const ancestor of this.lineage(latest.parentId)) {
      if (deltas.length === 0) break;
      needed.add(toRowKey(this.name, "checkpoint", ancestor.checkpoint.id));
      for (const { key, channel } of this.#writesAfter(ancestor.checkpoint.id))
        if (deltas.includes(channel)) needed.add(key);
      for (const channel of deltas) needed.add(this.valueKey(ancestor, channel));
      deltas = deltas.filter((channel) => this.valueKey(ancestor, channel) === undefined);
    }
    return needed;
  }

  #find(id: string | undefined): CheckpointBody | undefined {
    return id === undefined
      ? undefined
      : this.#parsed(toRowKey(this.name, "checkpoint", id), parseCheckpoint);
  }

  #parsed<Body>(key: string, parse: (body: string) => Body): Body | undefined {
    const body = this.#rows.get(key);
    return body === undefined ? undefined : parse(body);
  }
}
