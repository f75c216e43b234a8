import { rowsOf, type Tables } from "./memory-tables.ts";
import type { Claim, StoredWakeUp, WakeUpChanges, WakeUpStore } from "./wake-up-store.ts";

export function changeWakeUps(tables: Tables, threadId: string, changes: WakeUpChanges): void {
  const { put = [], rearm = [], remove = [] } = changes;
  const rows = rowsOf(tables.wakeUps, threadId);
  const fresh = { threadId, stamp: crypto.randomUUID() };
  for (const wakeUp of put) rows.set(wakeUp.key, { ...wakeUp, ...fresh, attempts: wakeUp.attempts ?? 0 });
  for (const { key, dueAt } of rearm)
    rows.set(key, { key, needsThread: true, body: "null", ...rows.get(key), ...fresh, dueAt, attempts: 0 });
  for (const key of remove) rows.delete(key);
  if (rows.size === 0) tables.wakeUps.delete(threadId);
}

export function allWakeUps({ wakeUps }: Tables): StoredWakeUp[] {
  return [...wakeUps.values()].flatMap((rows) => [...rows.values()]);
}

export function wakeUpStore(tables: Tables): WakeUpStore {
  const isArmed = (row: StoredWakeUp): row is StoredWakeUp & { dueAt: number } =>
    row.dueAt !== undefined && !(row.needsThread && tables.liveLease(row.threadId));
  const soonestFirst = (): (StoredWakeUp & { dueAt: number })[] =>
    allWakeUps(tables)
      .filter(isArmed)
      .toSorted((a, b) => a.dueAt - b.dueAt);

  function claimed({ threadId, key, stamp }: Claim): StoredWakeUp | undefined {
    const row = tables.wakeUps.get(threadId)?.get(key);
    return row?.stamp === stamp ? row : undefined;
  }

  return {
    nextDue: async () => soonestFirst()[0]?.dueAt,

    async claim(now, { limit, holdMs }) {
      const rows = soonestFirst()
        .filter(({ dueAt }) => dueAt <= now)
        .slice(0, limit);
      for (const row of rows)
        Object.assign(row, { dueAt: now + holdMs, attempts: row.attempts + 1, stamp: crypto.randomUUID() });
      return structuredClone(rows);
    },

    async finish(claim) {
      if (!claimed(claim)) return false;
      changeWakeUps(tables, claim.threadId, { remove: [claim.key] });
      return true;
    },

    async postpone(claim, { dueAt, attempts }) {
      const row = claimed(claim);
      if (row) Object.assign(row, { dueAt, attempts: attempts ?? row.attempts });
      return row !== undefined;
    },

    async change(threadId, changes) {
      if (!tables.threads.has(threadId)) return false;
      changeWakeUps(tables, threadId, changes);
      return true;
    },

    get: async (threadId, key) => structuredClone(tables.wakeUps.get(threadId)?.get(key)),

    list: async (threadId) => structuredClone([...(tables.wakeUps.get(threadId)?.values() ?? [])]),
  };
}
