import type { ClientToolCallStore, ToolCallRecord } from "./call-store.ts";

export interface Stores {
  leases: LeaseStore;
  threads: ThreadStore;
  events: EventStore;
  graphs: GraphStore;
  calls: ClientToolCallStore;
  /** Rejects when the database would not take a write. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The right to write one thread. */
export interface Lease {
  threadId: string;
  /** Unique to the holder. */
  token: string;
  /** Set when the holder is a run. */
  runId?: string;
}

/** Leases expire by the store's own clock. */
export interface LeaseStore {
  /** Resolves to false while another lease on the thread is live. */
  acquire(lease: Lease, durationMs: number): Promise<boolean>;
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

export interface ThreadStore {
  getThread(threadId: string): Promise<ThreadInfo | undefined>;
  listThreads(page: ThreadPage): Promise<ThreadInfo[]>;
  hasGrant(grant: Grant): Promise<boolean>;
  /** The thread at one instant. */
  read(threadId: string): Promise<StoredThread>;
  /** A few threads at one instant, in this order, for a reader who holds no lease. */
  inspect(threadIds: readonly string[]): Promise<InspectedThread[]>;
  /** All or nothing, and on disk when it resolves. "lease_lost" also if the entry's sequence is taken. */
  commit(lease: Lease, transaction: Transaction): Promise<CommitOutcome>;
  /**
   * Deletes the thread with its entries, records, grants, run events and graph rows, all or nothing.
   * Resolves to false if there is no such thread, or the lease has lapsed.
   */
  deleteThread(lease: Lease): Promise<boolean>;
}

/** Times are milliseconds since the epoch. */
export interface ThreadInfo {
  id: string;
  ownerId?: string;
  metadata: Record<string, unknown>;
  /** The concrete path of the route that last ran on it. */
  routeId?: string;
  /** The start of its first message. 0.1.0 stored none. */
  name?: string;
  /** Its last run ended in an error. */
  hasFailed?: true;
  createdAt: number;
  updatedAt: number;
}

export interface ThreadPage {
  /** Only this principal's threads. */
  ownerId?: string;
  sortBy: "createdAt" | "updatedAt";
  order: "asc" | "desc";
  offset: number;
  limit: number;
}

/** A standing approval of one tool on one route. */
export interface Grant {
  holder: { kind: "principal" | "thread"; id: string };
  routeId: string;
  tool: string;
}

/** A thread as storage holds it. */
export interface StoredThread {
  info: ThreadInfo | undefined;
  /** The body of each entry of its log, oldest first. */
  entries: string[];
  /** Oldest first. Functions, because an app's own call store is asked only when records are needed. */
  unsettledRecords(): Promise<ToolCallRecord[]>;
  /** Any record of the thread, settled or not. */
  findRecord(toolCallId: string): Promise<ToolCallRecord | undefined>;
}

export interface InspectedThread extends StoredThread {
  /** The run that holds its lease. */
  activeRunId: string | undefined;
}

export interface Transaction {
  /** Creates the thread, or replaces what is known of it. */
  info?: ThreadInfo;
  /** Its sequence counts from 0 within the thread. Its body is JSON that holds only what changed. */
  entry?: { sequence: number; body: string };
  /** At most one for each id. */
  records?: readonly RecordWrite[];
  grants?: readonly Grant[];
  /** A batch whose sequence is taken is ignored. Only a lease with a `runId` has events. */
  events?: readonly EventBatch[];
  /** Frees the lease. */
  release?: boolean;
}

/**
 * Compare and set: `record` is stored only if its row's status is still `was`. Answers need no lease, so
 * a holder notices one by writing an outstanding record as it was.
 */
export interface RecordWrite {
  record: ToolCallRecord;
  was: ToolCallRecord["status"] | "absent";
}

/** "lease_lost" outranks "record_changed". */
export type CommitOutcome = "committed" | "lease_lost" | "record_changed";

export interface EventBatch {
  /** Counts from 0 within the run. */
  sequence: number;
  /** JSON that only the run service reads. */
  body: string;
}

/** A run's events, kept only for re-attaching. Clients may reuse a run id, so its lease names a run. */
export interface EventStore {
  /** Writes nothing if the lease has lapsed or the sequence is taken. */
  append(lease: Required<Lease>, batch: EventBatch): Promise<void>;
  /** The lease of the latest run with this id that has events. */
  findRun(threadId: string, runId: string): Promise<Lease | undefined>;
  /** In order, from `fromSequence` on. */
  read(lease: Lease, fromSequence: number): Promise<EventBatch[]>;
  /** Deletes the events of up to `limit` ended runs that wrote none for `ageMs`. Resolves to how many batches. */
  prune(ageMs: number, limit: number): Promise<number>;
}

/** A piece of a graph's saved state. Only the checkpoint saver reads either field. */
export interface GraphRow {
  key: string;
  /** JSON. */
  body: string;
}

/** The state of an app's own graphs, as rows that belong to a thread and are deleted with it. */
export interface GraphStore {
  /** The thread's rows whose keys start with `prefix`, in no order. */
  read(threadId: string, prefix: string): Promise<GraphRow[]>;
  /**
   * Writes one or more rows with distinct keys, all or nothing. `existing` says what becomes of a row
   * that is there already. Resolves to false, and writes nothing, if the lease has lapsed.
   */
  write(lease: Lease, rows: readonly GraphRow[], existing: "keep" | "replace"): Promise<boolean>;
  /** Removes nothing if the lease has lapsed. */
  remove(lease: Lease, keys: readonly string[]): Promise<void>;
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
