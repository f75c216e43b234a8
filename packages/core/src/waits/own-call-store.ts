import type { ClientToolCallStore } from "@b4run/sdk";
import type { RecordWrite, StoredThread, Stores } from "@b4run/sdk/storage";
import { withinLimit } from "../app-code.ts";
import { fromStorage } from "../errors.ts";
import type { Logger } from "../telemetry.ts";

/**
 * The stores, with the records in an app's own call store. No transaction spans the two, so order stands
 * in for one: calls and answers are written before the transcript, and records are settled after it.
 */
export function withOwnCallStore(
  stores: Stores,
  own: ClientToolCallStore,
  { logger, hookMs }: { logger: Logger; hookMs: number },
): Stores {
  const { threads } = stores;
  const calls = namingFailures(own, hookMs);

  const recordsOf = (threadId: string): Pick<StoredThread, "unsettledRecords" | "findRecord"> => ({
    unsettledRecords: () => calls.listForThread(threadId, { unsettled: true }),
    findRecord: (toolCallId) => calls.get(threadId, toolCallId),
  });

  /** Resolves to whether the record was as the write expects. */
  async function writeBefore({ record, was }: RecordWrite): Promise<boolean> {
    const { status: _status, settledAt: _settledAt, result, ...call } = record;
    if (was === "absent") return calls.issue(call);
    // A server tool's result was offered to its record when it came, and now the transcript has it.
    if (was !== "outstanding" || !result || call.kind === "server") return true;
    return (await calls.answer(call.threadId, call.toolCallId, result)) === "answered";
  }

  async function settleAfter(threadId: string, writes: readonly RecordWrite[]): Promise<void> {
    const spent = writes.filter(({ record }) => record.settledAt !== undefined);
    const idsOf = (list: RecordWrite[]): string[] => list.map(({ record }) => record.toolCallId);
    const open = spent.filter(
      ({ record, was }) => record.status === "voided" || (record.kind === "server" && was === "outstanding"),
    );
    if (open.length > 0) await calls.voidOutstanding(threadId, idsOf(open));
    if (spent.length > 0) await calls.settle(threadId, idsOf(spent), Date.now());
  }

  return {
    ...stores,
    calls,
    threads: {
      ...threads,

      read: async (threadId) => ({ ...(await threads.read(threadId)), ...recordsOf(threadId) }),

      inspect: async (threadIds) =>
        (await threads.inspect(threadIds)).map((it, index) => ({
          ...it,
          ...recordsOf(threadIds[index] ?? ""),
        })),

      async commit(lease, { records = [], grants, ...transaction }) {
        const { threadId } = lease;
        // This tests the lease. A grant goes with it: once its decision is in, a resent one is ignored.
        if (records.length > 0 && (await threads.commit(lease, { grants })) === "lease_lost")
          return "lease_lost";
        for (const write of records) if (!(await writeBefore(write))) return "record_changed";

        const outcome = await threads.commit(lease, transaction);
        if (outcome !== "committed") return outcome;
        // What is left unsettled here, or by a crash, is settled by the thread's next commit.
        await settleAfter(threadId, records).catch((err: unknown) =>
          logger.warn({ threadId, err }, "Could not settle a run's records"),
        );
        return outcome;
      },

      async deleteThread(lease) {
        if ((await threads.commit(lease, {})) === "lease_lost") return false;
        // Records go first. Left behind by a crash, they would belong to whoever next used the id.
        await calls.prune({ threadId: lease.threadId });
        return threads.deleteThread(lease);
      },
    },

    async ping() {
      await stores.ping();
      await calls.get("readyz", "readyz");
    },
  };
}

function namingFailures(own: ClientToolCallStore, hookMs: number): ClientToolCallStore {
  const ask = <Result>(operation: () => Promise<Result>): Promise<Result> =>
    fromStorage(withinLimit("The call store", hookMs, operation), "client_tool_store_unavailable");
  return {
    issue: (...args) => ask(() => own.issue(...args)),
    get: (...args) => ask(() => own.get(...args)),
    listForThread: (...args) => ask(() => own.listForThread(...args)),
    listOutstanding: (...args) => ask(() => own.listOutstanding(...args)),
    answer: (...args) => ask(() => own.answer(...args)),
    voidOutstanding: (...args) => ask(() => own.voidOutstanding(...args)),
    settle: (...args) => ask(() => own.settle(...args)),
    prune: (...args) => ask(() => own.prune(...args)),
  };
}
