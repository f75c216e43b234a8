import type { RecordWrite, StoredRecord } from "./record-store.ts";
import type { ListedThread, ThreadEdit, ThreadInfo, ThreadPage } from "./thread-info.ts";
import type { UsageRow } from "./usage-store.ts";
import type { WakeUpChanges } from "./wake-up-store.ts";

/** The right to write one thread. */
export interface Lease {
  threadId: string;
  /** Unique to the holder. */
  token: string;
  /** Set when the holder is a run. */
  runId?: string;
  /** Whose run it is, so that an erasure can find it. Only `acquire` reads these two. */
  principalId?: string;
  tenantId?: string;
}

export interface ThreadStore {
  getThread(threadId: string): Promise<ThreadInfo | undefined>;
  listThreads(page: ThreadPage): Promise<ListedThread[]>;
  /**
   * Needs no lease, and no commit undoes it. `edit` is asked again if the thread changes meanwhile, and may
   * throw to refuse. Resolves to the thread as edited, or to nothing if there is no such thread.
   */
  editThread(threadId: string, edit: (current: ThreadInfo) => ThreadEdit): Promise<ThreadInfo | undefined>;
  hasGrant(grant: Grant): Promise<boolean>;
  /** By route, then by tool. */
  listGrants(holder: GrantHolder): Promise<ListedGrant[]>;
  /** Resolves to false unless this holder has a grant with this id. */
  revokeGrant(holder: GrantHolder, id: string): Promise<boolean>;
  /** The thread at one instant. */
  read(threadId: string): Promise<StoredThread>;
  /** A few threads at one instant, in this order, for a reader who holds no lease. */
  inspect(threadIds: readonly string[]): Promise<InspectedThread[]>;
  /**
   * All or nothing, and on disk when it resolves. "lease_lost" also if the entry's sequence is taken or a
   * usage row is there already, as when a commit that has landed is sent again.
   */
  commit(lease: Lease, transaction: Transaction): Promise<CommitOutcome>;
  /**
   * Deletes the thread with its entries, records, wake-ups, grants, run events and graph rows, all or nothing.
   * Resolves to false if there is no such thread, or the lease has lapsed.
   */
  deleteThread(lease: Lease): Promise<boolean>;
}

export interface GrantHolder {
  kind: "principal" | "thread";
  id: string;
  /** The same id in another tenant, or in none, is another holder. */
  tenantId?: string;
}

/** A standing approval of one tool on one route. */
export interface Grant {
  holder: GrantHolder;
  routeId: string;
  tool: string;
}

export interface ListedGrant extends Omit<Grant, "holder"> {
  /** Fit for a URL's path. */
  id: string;
}

/** Stored, so it never changes: a grant with no tenant has the key that 0.1.0 gave it. */
export function keyOfGrant({ holder: { kind, id, tenantId }, routeId, tool }: Grant): string {
  return JSON.stringify([kind, id, routeId, tool, ...(tenantId === undefined ? [] : [tenantId])]);
}

/** A thread as storage holds it. */
export interface StoredThread {
  info: ThreadInfo | undefined;
  /** The body of each entry of its log, oldest first. */
  entries: string[];
  /** The unsettled records of its background runs, oldest first. */
  runs: StoredRecord[];
  /** All others, oldest first. Functions, because an app's own call store is asked only when records are needed. */
  unsettledRecords(): Promise<StoredRecord[]>;
  /** Any record of the thread, settled or not. */
  findRecord(toolCallId: string): Promise<StoredRecord | undefined>;
}

export interface InspectedThread extends StoredThread {
  /** The run that holds its lease. */
  activeRunId: string | undefined;
}

export interface Transaction {
  /**
   * Creates the thread, or replaces what is known of it. A thread that exists keeps its `metadata`,
   * `isArchived` and `isPaused`, and its `tenantId` if it has one.
   */
  info?: ThreadInfo;
  /** Its sequence counts from 0 within the thread. Its body is JSON that holds only what changed. */
  entry?: { sequence: number; body: string };
  /** At most one for each id. */
  records?: readonly RecordWrite[];
  /** The thread must exist, or be made by this transaction. */
  wakeUps?: WakeUpChanges;
  /** So must it for these. */
  graphRows?: GraphRowChanges;
  grants?: readonly Grant[];
  usage?: readonly UsageRow[];
  /** A batch whose sequence is taken is ignored. Only a lease with a `runId` has events. */
  events?: readonly EventBatch[];
  /** Frees the lease. */
  release?: boolean;
}

/** A piece of a graph's saved state. Only the graph's engine reads either field. */
export interface GraphRow {
  key: string;
  /** JSON. */
  body: string;
}

/** No key comes twice. A row that is put replaces any with its key. */
export interface GraphRowChanges {
  put: readonly GraphRow[];
  remove: readonly string[];
}

/** "lease_lost" outranks "record_changed". */
export type CommitOutcome = "committed" | "lease_lost" | "record_changed";

export interface EventBatch {
  /** Counts from 0 within the run. */
  sequence: number;
  /** JSON that only the run service reads. */
  body: string;
}
