import { type ClientToolCallStore, type IssuedToolCall, memoryStorage, type Storage } from "@b4run/sdk";
import { openStorage, type StorageDriver, type StoredThread, type ThreadStore } from "@b4run/sdk/storage";

export interface TestClock {
  /** Give this to the server. Its tool calls age with the clock. */
  readonly storage: Storage;
  advance(ms: number): void;
}

/** Lets calls expire without a wait. It ages the stored calls, so `Date` and timers stay real. */
export function testClock(storage: Storage = memoryStorage()): TestClock {
  let aheadMs = 0;

  // The store holds the clock's times, and the server sees real ones.
  const ageCalls = (calls: ClientToolCallStore): ClientToolCallStore => ({
    issue: (call) => calls.issue(shift(call, aheadMs)),
    async get(threadId, toolCallId) {
      const record = await calls.get(threadId, toolCallId);
      return record && shift(record, -aheadMs);
    },
    listForThread: async (threadId, filter) =>
      (await calls.listForThread(threadId, filter)).map((record) => shift(record, -aheadMs)),
    listOutstanding: async (threadId) =>
      (await calls.listOutstanding(threadId)).map((record) => shift(record, -aheadMs)),
    answer: (threadId, toolCallId, result) => calls.answer(threadId, toolCallId, result),
    voidOutstanding: (threadId, toolCallIds) => calls.voidOutstanding(threadId, toolCallIds),
    settle: (threadId, toolCallIds, settledAt) => calls.settle(threadId, toolCallIds, settledAt + aheadMs),
    prune: (selector) =>
      calls.prune(
        "settledBefore" in selector
          ? { ...selector, settledBefore: selector.settledBefore + aheadMs }
          : selector,
      ),
  });

  const ageRecords = <Stored extends StoredThread>(stored: Stored): Stored => ({
    ...stored,
    unsettledRecords: async () => (await stored.unsettledRecords()).map((record) => shift(record, -aheadMs)),
    async findRecord(toolCallId: string) {
      const record = await stored.findRecord(toolCallId);
      return record && shift(record, -aheadMs);
    },
  });

  const ageThreads = (threads: ThreadStore): ThreadStore => ({
    ...threads,
    read: async (threadId) => ageRecords(await threads.read(threadId)),
    inspect: async (threadIds) => (await threads.inspect(threadIds)).map(ageRecords),
    commit: (lease, transaction) =>
      threads.commit(lease, {
        ...transaction,
        records: transaction.records?.map(({ record, was }) => ({ record: shift(record, aheadMs), was })),
      }),
  });

  const driver: StorageDriver = {
    kind: "storage",
    async open(options) {
      const stores = await openStorage(storage, options);
      return { ...stores, calls: ageCalls(stores.calls), threads: ageThreads(stores.threads) };
    },
  };

  return {
    storage: driver,
    advance(ms) {
      if (!Number.isSafeInteger(ms) || ms < 0)
        throw new RangeError("advance takes a whole number of milliseconds, 0 or more.");
      aheadMs += ms;
    },
  };
}

function shift<Call extends IssuedToolCall & { settledAt?: number }>(call: Call, byMs: number): Call {
  const { issuedAt, expiresAt, settledAt } = call;
  return {
    ...call,
    issuedAt: issuedAt + byMs,
    ...(expiresAt !== undefined && { expiresAt: expiresAt + byMs }),
    ...(settledAt !== undefined && { settledAt: settledAt + byMs }),
  };
}
