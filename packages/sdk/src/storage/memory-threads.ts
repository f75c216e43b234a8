import { areAsExpected, writeRecords } from "./memory-records.ts";
import { appendBatch, inSequence, isWithin, rowsOf, type Tables } from "./memory-tables.ts";
import { addUsage, hasUsage } from "./memory-usage.ts";
import { changeWakeUps } from "./memory-wake-ups.ts";
import {
  applyEdit,
  type ListedThread,
  scopesOf,
  statusOfThread,
  type ThreadCursor,
  type ThreadFilter,
  type ThreadInfo,
} from "./thread-info.ts";
import {
  type Grant,
  type GrantHolder,
  keyOfGrant,
  type StoredThread,
  type ThreadStore,
} from "./thread-store.ts";

export function threadStore(tables: Tables): ThreadStore {
  const { threads, entries, records, grants, runs } = tables;
  const grantsOf = ({ kind, id, tenantId }: GrantHolder): (Grant & { id: string })[] =>
    [...grants.values()].filter(
      ({ holder }) => holder.kind === kind && holder.id === id && holder.tenantId === tenantId,
    );
  const hasWorkComing = (threadId: string): boolean =>
    [...(tables.wakeUps.get(threadId)?.values() ?? [])].some(({ dueAt }) => dueAt !== undefined) ||
    [...(records.get(threadId)?.values() ?? [])].some(
      ({ status, lookup }) => status === "outstanding" && lookup !== undefined,
    );

  function read(threadId: string): StoredThread {
    const snapshot = structuredClone(records.get(threadId));
    const unsettled = [...(snapshot?.values() ?? [])].filter((it) => it.settledAt === undefined);
    return {
      info: structuredClone(threads.get(threadId)),
      entries: inSequence(entries.get(threadId)).map(({ body }) => body),
      runs: unsettled.filter(({ kind }) => kind === "run"),
      unsettledRecords: async () => unsettled.filter(({ kind }) => kind !== "run"),
      findRecord: async (toolCallId) => snapshot?.get(toolCallId),
    };
  }

  return {
    getThread: async (threadId) => structuredClone(threads.get(threadId)),

    async listThreads(page) {
      const { sortBy, order, after, offset, limit } = page;
      const compare = (thread: ThreadInfo, { time, id }: ThreadCursor): number =>
        (order === "asc" ? 1 : -1) *
        (thread[sortBy] - time || Number(thread.id > id) - Number(thread.id < id));
      const sorted = [...threads.values()]
        .map((info) => ({ ...info, activeRunId: tables.liveLease(info.id)?.runId }))
        .filter((thread) => matches(thread, page) && (!after || compare(thread, after) > 0))
        .filter(({ id }) => page.idleSince === undefined || !hasWorkComing(id))
        .toSorted((a, b) => compare(a, { time: b[sortBy], id: b.id }));
      return structuredClone(sorted.slice(offset, offset + limit));
    },

    async editThread(threadId, edit) {
      const current = threads.get(threadId);
      if (current) threads.set(threadId, structuredClone(applyEdit(current, edit(structuredClone(current)))));
      return structuredClone(threads.get(threadId));
    },

    hasGrant: async (grant) => grants.has(keyOfGrant(grant)),

    listGrants: async (holder) =>
      grantsOf(holder)
        .toSorted((a, b) => (keyOfGrant(a) < keyOfGrant(b) ? -1 : 1))
        .map(({ id, routeId, tool }) => ({ id, routeId, tool })),

    async revokeGrant(holder, id) {
      const grant = grantsOf(holder).find((it) => it.id === id);
      return grant !== undefined && grants.delete(keyOfGrant(grant));
    },

    read: async (threadId) => read(threadId),

    inspect: async (threadIds) =>
      threadIds.map((id) => ({ ...read(id), activeRunId: tables.liveLease(id)?.runId })),

    async commit(lease, transaction) {
      const { threadId } = lease;
      const {
        info,
        entry,
        records: writes = [],
        graphRows,
        grants: granted = [],
        usage = [],
        events = [],
      } = structuredClone(transaction);
      if (!tables.holds(lease) || (entry && entries.get(threadId)?.has(entry.sequence))) return "lease_lost";
      if (hasUsage(tables, usage)) return "lease_lost";
      if (!areAsExpected(tables, threadId, writes)) return "record_changed";

      if (info) threads.set(threadId, keepingEdits(info, threads.get(threadId)));
      if (entry) rowsOf(entries, threadId).set(entry.sequence, entry.body);
      writeRecords(tables, threadId, writes);
      if (transaction.wakeUps) changeWakeUps(tables, threadId, transaction.wakeUps);
      for (const { key, body } of graphRows?.put ?? []) rowsOf(tables.graphRows, threadId).set(key, body);
      for (const key of graphRows?.remove ?? []) tables.graphRows.get(threadId)?.delete(key);
      for (const grant of granted)
        if (!grants.has(keyOfGrant(grant)))
          grants.set(keyOfGrant(grant), { ...grant, id: crypto.randomUUID() });
      addUsage(tables, usage);
      for (const batch of events) appendBatch(tables, lease, batch);
      if (transaction.release) tables.leases.delete(threadId);
      return "committed";
    },

    async deleteThread(lease) {
      const { threadId } = lease;
      if (!tables.holds(lease) || !threads.has(threadId)) return false;
      for (const table of [threads, entries, records, tables.wakeUps, tables.graphRows])
        table.delete(threadId);
      for (const [token, run] of runs) if (run.lease.threadId === threadId) runs.delete(token);
      for (const [key, { holder }] of grants)
        if (holder.kind === "thread" && holder.id === threadId) grants.delete(key);
      return true;
    },
  };
}

function keepingEdits(info: ThreadInfo, stored: ThreadInfo | undefined): ThreadInfo {
  if (!stored) return info;
  const { metadata, isArchived = false, isPaused = false, tenantId = info.tenantId } = stored;
  return applyEdit({ ...info, tenantId: undefined }, { metadata, isArchived, isPaused, tenantId });
}

function matches(thread: ListedThread, filter: ThreadFilter): boolean {
  const { ids, routeId, isArchived, status, idleSince } = filter;
  const isAtRest = (): boolean => ["idle", "error"].includes(statusOfThread(thread)) && !thread.isPaused;
  return (
    scopesOf(filter).some((scope) => isWithin(scope, thread.ownerId, thread.tenantId)) &&
    (ids === undefined || ids.includes(thread.id)) &&
    (routeId === undefined || routeId === thread.routeId) &&
    (isArchived === undefined || isArchived === (thread.isArchived ?? false)) &&
    (status === undefined || status === statusOfThread(thread)) &&
    (idleSince === undefined || (thread.updatedAt < idleSince && isAtRest()))
  );
}
