// The stores hold the clock's times, and the server sees real ones.
import type {
  RecordStore,
  RecordWrite,
  StoredThread,
  Stores,
  ThreadStore,
  WakeUpChanges,
  WakeUpStore,
} from "@b4run/sdk/storage";

/** How far the clock is ahead of real time. */
export interface Lead {
  readonly ms: number;
}

interface Timed {
  issuedAt?: number;
  expiresAt?: number;
  settledAt?: number;
  dueAt?: number;
}

export function ageStores(stores: Stores, lead: Lead): Stores {
  return {
    ...stores,
    calls: ageCalls(stores.calls, lead),
    threads: ageThreads(stores.threads, lead),
    records: ageRecords(stores.records, lead),
    wakeUps: ageWakeUps(stores.wakeUps, lead),
  };
}

function ageCalls(calls: Stores["calls"], lead: Lead): Stores["calls"] {
  return {
    issue: (call) => calls.issue(shift(call, lead.ms)),
    async get(threadId, toolCallId) {
      const record = await calls.get(threadId, toolCallId);
      return record && shift(record, -lead.ms);
    },
    listForThread: async (threadId, filter) =>
      shiftAll(await calls.listForThread(threadId, filter), -lead.ms),
    listOutstanding: async (threadId) => shiftAll(await calls.listOutstanding(threadId), -lead.ms),
    answer: (...args) => calls.answer(...args),
    voidOutstanding: (threadId, toolCallIds) => calls.voidOutstanding(threadId, toolCallIds),
    settle: (threadId, toolCallIds, settledAt) => calls.settle(threadId, toolCallIds, settledAt + lead.ms),
    prune: (selector) =>
      calls.prune(
        "settledBefore" in selector
          ? { ...selector, settledBefore: selector.settledBefore + lead.ms }
          : selector,
      ),
  };
}

function ageThreads(threads: ThreadStore, lead: Lead): ThreadStore {
  const age = <Stored extends StoredThread>(stored: Stored): Stored => ({
    ...stored,
    runs: shiftAll(stored.runs, -lead.ms),
    unsettledRecords: async () => shiftAll(await stored.unsettledRecords(), -lead.ms),
    async findRecord(toolCallId: string) {
      const record = await stored.findRecord(toolCallId);
      return record && shift(record, -lead.ms);
    },
  });
  return {
    ...threads,
    read: async (threadId) => age(await threads.read(threadId)),
    inspect: async (threadIds) => (await threads.inspect(threadIds)).map(age),
    commit: (lease, { records, wakeUps, ...rest }) =>
      threads.commit(lease, {
        ...rest,
        records: records && shiftWrites(records, lead.ms),
        wakeUps: wakeUps && shiftChanges(wakeUps, lead.ms),
      }),
  };
}

function ageRecords(store: RecordStore, lead: Lead): RecordStore {
  return {
    ...store,
    answer: (threadId, toolCallId, result, wakeUps) =>
      store.answer(threadId, toolCallId, result, shiftChanges(wakeUps, lead.ms)),
    write: (threadId, { records, wakeUps }) =>
      store.write(threadId, {
        records: shiftWrites(records, lead.ms),
        wakeUps: wakeUps && shiftChanges(wakeUps, lead.ms),
      }),
    async find(lookup, query) {
      const page = await store.find(lookup, query);
      return { ...page, records: shiftAll(page.records, -lead.ms) };
    },
  };
}

function ageWakeUps(wakeUps: WakeUpStore, lead: Lead): WakeUpStore {
  return {
    ...wakeUps,
    async nextDue() {
      const dueAt = await wakeUps.nextDue();
      return dueAt === undefined ? undefined : dueAt - lead.ms;
    },
    claim: async (now, options) => shiftAll(await wakeUps.claim(now + lead.ms, options), -lead.ms),
    postpone: (claim, to) => wakeUps.postpone(claim, shift(to, lead.ms)),
    change: (threadId, changes) => wakeUps.change(threadId, shiftChanges(changes, lead.ms)),
    async get(threadId, key) {
      const wakeUp = await wakeUps.get(threadId, key);
      return wakeUp && shift(wakeUp, -lead.ms);
    },
    list: async (threadId) => shiftAll(await wakeUps.list(threadId), -lead.ms),
  };
}

function shiftWrites(writes: readonly RecordWrite[], byMs: number): RecordWrite[] {
  return writes.map(({ record, was }) => ({ record: shift(record, byMs), was }));
}

function shiftChanges({ put, rearm, remove }: WakeUpChanges, byMs: number): WakeUpChanges {
  return { put: put && shiftAll(put, byMs), rearm: rearm && shiftAll(rearm, byMs), remove };
}

function shiftAll<Item extends Timed>(items: readonly Item[], byMs: number): Item[] {
  return items.map((item) => shift(item, byMs));
}

function shift<Item extends Timed>(item: Item, byMs: number): Item {
  const { issuedAt, expiresAt, settledAt, dueAt } = item;
  return {
    ...item,
    ...(issuedAt !== undefined && { issuedAt: issuedAt + byMs }),
    ...(expiresAt !== undefined && { expiresAt: expiresAt + byMs }),
    ...(settledAt !== undefined && { settledAt: settledAt + byMs }),
    ...(dueAt !== undefined && { dueAt: dueAt + byMs }),
  };
}
