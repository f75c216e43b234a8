import type { CallStoreOf } from "./call-store.ts";
import type { ErasureStore } from "./erasure-store.ts";
import type { RecordStore, StoredRecord } from "./record-store.ts";
import type { GraphRow, EventBatch, Lease, ThreadStore } from "./thread-store.ts";
import type { QuotaStore, UsageStore } from "./usage-store.ts";
import type { WakeUpStore } from "./wake-up-store.ts";

export interface Stores {
  leases: LeaseStore;
  threads: ThreadStore;
  events: EventStore;
  graphs: GraphStore;
  calls: CallStoreOf<StoredRecord>;
  records: RecordStore;
  wakeUps: WakeUpStore;
  usage: UsageStore;
  quotas: QuotaStore;
  erasure: ErasureStore;
  /** Rejects when the database would not take a write. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Leases expire by the store's own clock. */
export interface LeaseStore {
  /**
   * Resolves to false while another lease on the thread is live. With `commitsAtOnce`, the holder only reads and logs
   * before its first commit. A store may then write the two together, and keep both or neither.
   */
  acquire(lease: Lease, durationMs: number, options?: { commitsAtOnce?: boolean }): Promise<boolean>;
  /** Resolves to false once the lease has lapsed. */
  renew(lease: Lease, durationMs: number): Promise<boolean>;
  release(lease: Lease): Promise<void>;
  /** The thread's live lease. */
  find(threadId: string): Promise<Lease | undefined>;
  /** Asks the holder, in whichever process it is, to stop. */
  requestCancel(lease: Lease): Promise<void>;
  /** The tokens of the live leases whose holders have been asked to stop. */
  listCancelRequests(): Promise<string[]>;
  /** Deletes up to `limit` lapsed leases, as crashes leave them. Resolves to how many. */
  prune(limit: number): Promise<number>;
}

/** A run's events, kept only for re-attaching. Clients may reuse a run id, so its lease names a run. */
export interface EventStore {
  /** Writes nothing if the lease has lapsed or the sequence is taken. */
  append(lease: Lease & { runId: string }, batch: EventBatch): Promise<void>;
  /** The lease of the latest run with this id that has events. */
  findRun(threadId: string, runId: string): Promise<Lease | undefined>;
  /** In order, from `fromSequence` on. */
  read(lease: Lease, fromSequence: number): Promise<EventBatch[]>;
  /** Deletes the events of up to `limit` ended runs that wrote none for `ageMs`. Resolves to how many batches. */
  prune(ageMs: number, limit: number): Promise<number>;
}

/** The state of an app's own graphs, as rows that are committed with a thread and deleted with it. */
export interface GraphStore {
  /** The thread's rows whose keys start with `prefix`, in no order. */
  read(threadId: string, prefix: string): Promise<GraphRow[]>;
}

/** Names a database without touching it, so that a config can be checked offline. Only b4 opens it. */
export interface Storage {
  readonly kind: "storage";
}

export interface OpenOptions {
  /** The app has a `clientToolStore`, so a file of call records may be that store's, and is left alone. */
  hasOwnCallStore?: boolean;
}

/** What every `Storage` is inside. */
export interface StorageDriver extends Storage {
  open(options?: OpenOptions): Promise<Stores>;
  /** Writes a consistent copy to a new file while servers run. It migrates nothing. */
  backup?(file: string): Promise<void>;
}

function isStorageDriver(value: unknown): value is StorageDriver {
  return typeof value === "object" && value !== null && "open" in value && typeof value.open === "function";
}

export async function openStorage(storage: Storage, options?: OpenOptions): Promise<Stores> {
  if (!isStorageDriver(storage)) throw new TypeError("Expected a storage such as sqliteStorage({ dir }).");
  return storage.open(options);
}

export async function backUpStorage(storage: Storage, file: string): Promise<void> {
  if (!isStorageDriver(storage) || !storage.backup)
    throw new Error("Only SQLite is backed up this way. For Postgres, use pg_dump.");
  await storage.backup(file);
}
