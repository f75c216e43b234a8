import { memoryCallStore, type RecordsByThread } from "./call-store.ts";
import type {
  EventBatch,
  EventStore,
  Grant,
  GraphStore,
  Lease,
  LeaseStore,
  Storage,
  StorageDriver,
  StoredThread,
  Stores,
  ThreadInfo,
  ThreadStore,
} from "./stores.ts";

/** No store awaits between a check and the write that it guards, which makes each write atomic. */
class Tables {
  readonly leases = new Map<string, { lease: Lease; expiresAt: number; isCancelled: boolean }>();
  readonly threads = new Map<string, ThreadInfo>();
  readonly entries = new Map<string, Map<number, string>>();
  readonly records: RecordsByThread = new Map();
  readonly graphRows = new Map<string, Map<string, string>>();
  readonly grants = new Map<string, Grant["holder"]>();
  /** By the token of the run's lease. */
  readonly runs = new Map<string, { lease: Lease; batches: Map<number, string>; writtenAt: number }>();

  liveLease(threadId: string): Lease | undefined {
    const row = this.leases.get(threadId);
    return row && row.expiresAt > Date.now() ? row.lease : undefined;
  }

  holds({ threadId, token }: Lease): boolean {
    return this.liveLease(threadId)?.token === token;
  }
}

/** Storage for tests. Servers that are given the same one share its data, which ends with the process. */
export function memoryStorage(): Storage {
  const tables = new Tables();
  const stores: Stores = {
    leases: leaseStore(tables),
    threads: threadStore(tables),
    events: eventStore(tables),
    graphs: graphStore(tables),
    calls: memoryCallStore(tables.records),
    ping: () => Promise.resolve(),
    close: () => Promise.resolve(),
  };
  const driver: StorageDriver = { kind: "storage", open: () => Promise.resolve(stores) };
  return driver;
}

function leaseStore(tables: Tables): LeaseStore {
  const { leases } = tables;

  return {
    async acquire(lease, durationMs) {
      if (tables.liveLease(lease.threadId)) return false;
      leases.set(lease.threadId, {
        lease: { ...lease },
        expiresAt: Date.now() + durationMs,
        isCancelled: false,
      });
      return true;
    },

    async renew(lease, durationMs) {
      const row = leases.get(lease.threadId);
      if (!row || !tables.holds(lease)) return false;
      row.expiresAt = Date.now() + durationMs;
      return true;
    },

    async release({ threadId, token }) {
      if (leases.get(threadId)?.lease.token === token) leases.delete(threadId);
    },

    find: async (threadId) => structuredClone(tables.liveLease(threadId)),

    async requestCancel({ threadId, token }) {
      const row = leases.get(threadId);
      if (row?.lease.token === token) row.isCancelled = true;
    },

    listCancelRequests: async () =>
      [...leases.values()].flatMap(({ lease, isCancelled }) =>
        isCancelled && tables.holds(lease) ? [lease.token] : [],
      ),

    async prune(limit) {
      const lapsed = [...leases.keys()].filter((threadId) => !tables.liveLease(threadId)).slice(0, limit);
      for (const threadId of lapsed) leases.delete(threadId);
      return lapsed.length;
    },
  };
}

function threadStore(tables: Tables): ThreadStore {
  const { threads, entries, records, grants, runs } = tables;
  const scopeOf = ({ holder, routeId, tool }: Grant): string =>
    JSON.stringify([holder.kind, holder.id, routeId, tool]);

  function read(threadId: string): StoredThread {
    const snapshot = structuredClone(records.get(threadId));
    return {
      info: structuredClone(threads.get(threadId)),
      entries: inSequence(entries.get(threadId)).map(({ body }) => body),
      unsettledRecords: async () =>
        [...(snapshot?.values() ?? [])].filter((it) => it.settledAt === undefined),
      findRecord: async (toolCallId) => snapshot?.get(toolCallId),
    };
  }

  return {
    getThread: async (threadId) => structuredClone(threads.get(threadId)),

    async listThreads({ ownerId, sortBy, order, offset, limit }) {
      const sorted = [...threads.values()]
        .filter((thread) => ownerId === undefined || thread.ownerId === ownerId)
        .toSorted((a, b) => a[sortBy] - b[sortBy] || (a.id < b.id ? -1 : 1));
      return structuredClone((order === "asc" ? sorted : sorted.toReversed()).slice(offset, offset + limit));
    },

    hasGrant: async (grant) => grants.has(scopeOf(grant)),

    read: async (threadId) => read(threadId),

    inspect: async (threadIds) =>
      threadIds.map((id) => ({ ...read(id), activeRunId: tables.liveLease(id)?.runId })),

    async commit(lease, transaction) {
      const { threadId } = lease;
      const {
        info,
        entry,
        records: writes = [],
        grants: granted = [],
        events = [],
      } = structuredClone(transaction);
      const statusOf = (toolCallId: string): string =>
        records.get(threadId)?.get(toolCallId)?.status ?? "absent";
      if (!tables.holds(lease) || (entry && entries.get(threadId)?.has(entry.sequence))) return "lease_lost";
      if (writes.some(({ record, was }) => statusOf(record.toolCallId) !== was)) return "record_changed";

      if (info) threads.set(threadId, info);
      if (entry) rowsOf(entries, threadId).set(entry.sequence, entry.body);
      for (const { record } of writes) rowsOf(records, threadId).set(record.toolCallId, record);
      for (const grant of granted) grants.set(scopeOf(grant), grant.holder);
      for (const batch of events) appendBatch(tables, lease, batch);
      if (transaction.release) tables.leases.delete(threadId);
      return "committed";
    },

    async deleteThread(lease) {
      const { threadId } = lease;
      if (!tables.holds(lease) || !threads.has(threadId)) return false;
      for (const table of [threads, entries, records, tables.graphRows]) table.delete(threadId);
      for (const [token, run] of runs) if (run.lease.threadId === threadId) runs.delete(token);
      for (const [scope, { kind, id }] of grants)
        if (kind === "thread" && id === threadId) grants.delete(scope);
      return true;
    },
  };
}

function eventStore(tables: Tables): EventStore {
  const { runs } = tables;

  return {
    async append(lease, batch) {
      if (tables.holds(lease)) appendBatch(tables, lease, batch);
    },

    findRun: async (threadId, runId) =>
      [...runs.values()].findLast(({ lease }) => lease.threadId === threadId && lease.runId === runId)?.lease,

    read: async ({ token }, fromSequence) =>
      inSequence(runs.get(token)?.batches).filter(({ sequence }) => sequence >= fromSequence),

    async prune(ageMs, limit) {
      const ended = [...runs.values()]
        .filter(({ lease, writtenAt }) => !tables.holds(lease) && writtenAt <= Date.now() - ageMs)
        .slice(0, limit);
      for (const { lease } of ended) runs.delete(lease.token);
      return ended.reduce((count, { batches }) => count + batches.size, 0);
    },
  };
}

function appendBatch(
  { runs }: Tables,
  { threadId, token, runId }: Lease,
  { sequence, body }: EventBatch,
): void {
  const batches = runs.get(token)?.batches ?? new Map<number, string>();
  if (runId === undefined || batches.has(sequence)) return;
  batches.set(sequence, body);
  runs.set(token, { lease: { threadId, token, runId }, batches, writtenAt: Date.now() });
}

function graphStore(tables: Tables): GraphStore {
  const { graphRows } = tables;

  return {
    read: async (threadId, prefix) =>
      [...(graphRows.get(threadId) ?? [])].flatMap(([key, body]) =>
        key.startsWith(prefix) ? [{ key, body }] : [],
      ),

    async write(lease, rows, existing) {
      if (!tables.holds(lease)) return false;
      const bodies = rowsOf(graphRows, lease.threadId);
      for (const { key, body } of rows) if (existing === "replace" || !bodies.has(key)) bodies.set(key, body);
      return true;
    },

    async remove(lease, keys) {
      if (tables.holds(lease)) for (const key of keys) graphRows.get(lease.threadId)?.delete(key);
    },
  };
}

function rowsOf<Key, Row>(table: Map<string, Map<Key, Row>>, threadId: string): Map<Key, Row> {
  const rows = table.get(threadId) ?? new Map<Key, Row>();
  table.set(threadId, rows);
  return rows;
}

function inSequence(bodies: Map<number, string> = new Map()): { sequence: number; body: string }[] {
  return Array.from(bodies, ([sequence, body]) => ({ sequence, body })).toSorted(
    (a, b) => a.sequence - b.sequence,
  );
}
