import { memoryCallStore } from "./call-store.ts";
import { checkSubject, type ErasureStore, markOf, type Subject } from "./erasure-store.ts";
import { recordStore } from "./memory-records.ts";
import { appendBatch, inSequence, isWithin, Tables } from "./memory-tables.ts";
import { threadStore } from "./memory-threads.ts";
import { quotaStore, usageStore } from "./memory-usage.ts";
import { allWakeUps, changeWakeUps, wakeUpStore } from "./memory-wake-ups.ts";
import type { EventStore, GraphStore, LeaseStore, Storage, StorageDriver, Stores } from "./stores.ts";
import { type Grant, keyOfGrant, type Lease } from "./thread-store.ts";
import { ERASED_BODY } from "./wake-up-store.ts";

/** Storage for tests. Servers that are given the same one share its data, which ends with the process. */
export function memoryStorage(): Storage {
  const tables = new Tables();
  const stores: Stores = {
    leases: leaseStore(tables),
    threads: threadStore(tables),
    events: eventStore(tables),
    graphs: graphStore(tables),
    calls: memoryCallStore(tables.records),
    records: recordStore(tables),
    wakeUps: wakeUpStore(tables),
    usage: usageStore(tables),
    quotas: quotaStore(tables),
    erasure: erasureStore(tables),
    ping: () => Promise.resolve(),
    close: () => Promise.resolve(),
  };
  const driver: StorageDriver = { kind: "storage", open: () => Promise.resolve(stores) };
  return driver;
}

function leaseStore(tables: Tables): LeaseStore {
  const { leases } = tables;

  return {
    async acquire({ principalId, tenantId, ...lease }, durationMs) {
      if (tables.liveLease(lease.threadId)) return false;
      leases.set(lease.threadId, {
        lease,
        runner: { principalId, tenantId },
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

function graphStore(tables: Tables): GraphStore {
  const { graphRows } = tables;

  return {
    read: async (threadId, prefix) =>
      [...(graphRows.get(threadId) ?? [])].flatMap(([key, body]) =>
        key.startsWith(prefix) ? [{ key, body }] : [],
      ),
  };
}

function erasureStore(tables: Tables): ErasureStore {
  const { threads, grants, usage, leases, erasures } = tables;
  const leasesOf = (subject: Subject): Lease[] =>
    [...leases.values()].flatMap(({ lease, runner }) =>
      isWithin(subject, runner.principalId, runner.tenantId) ? [{ ...lease }] : [],
    );
  const grantsOf = (subject: Subject): (Grant & { id: string })[] =>
    [...grants.values()].filter(
      ({ holder }) => holder.kind === "principal" && isWithin(subject, holder.id, holder.tenantId),
    );

  return {
    async tenantsOf(principalId) {
      const found = [
        ...[...threads.values()].filter(({ ownerId }) => ownerId === principalId),
        ...grantsOf({ principalId }).map(({ holder }) => holder),
        ...[...usage.values(), ...allWakeUps(tables)].filter((row) => row.principalId === principalId),
      ];
      return [...new Set(found.map(({ tenantId }) => tenantId ?? null))];
    },

    grantsOf: async (subject) => structuredClone(grantsOf(checkSubject(subject))),

    leasesOf: async (subject) => leasesOf(checkSubject(subject)).filter((lease) => tables.holds(lease)),

    async clearWakeUps(subject) {
      checkSubject(subject);
      const theirs = allWakeUps(tables).filter((it) => isWithin(subject, it.principalId, it.tenantId));
      for (const { threadId, key, needsThread } of theirs)
        changeWakeUps(
          tables,
          threadId,
          needsThread ? { put: [{ key, needsThread, dueAt: 0, body: ERASED_BODY }] } : { remove: [key] },
        );
      return theirs.length;
    },

    async forget(subject) {
      erasures.set(markOf(checkSubject(subject)), Date.now());
      for (const lease of leasesOf(subject)) if (!tables.holds(lease)) leases.delete(lease.threadId);
      const held = grantsOf(subject);
      for (const grant of held) grants.delete(keyOfGrant(grant));
      const rows = [...usage.values()].filter((row) => isWithin(subject, row.principalId, row.tenantId));
      for (const row of rows) {
        row.principalId = undefined;
        if (subject.principalId === undefined) row.tenantId = undefined;
      }
      return { grants: held.length, usageRows: rows.length };
    },

    scrub: () => Promise.resolve(),

    async prune(before) {
      for (const [mark, erasedAt] of erasures) if (erasedAt < before) erasures.delete(mark);
    },
  };
}
