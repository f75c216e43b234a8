import type { ClientToolCallStore, ToolCallRecord } from "@b4run/sdk";
import type { Lease, RecordWrite, StoredRecord, StoredThread, Stores } from "@b4run/sdk/storage";
import { withinLimit } from "../app-code.ts";
import { fromStorage } from "../errors.ts";
import type { Logger } from "../telemetry.ts";

type OwnWrite = RecordWrite & { record: ToolCallRecord };

const OWN_KINDS = new Set<string>([
  "client",
  "server",
  "rejected",
  "approval",
] satisfies ToolCallRecord["kind"][]);

/** The records of durable tools, reviews and background runs must commit with their wake-ups, so they stay in storage. */
function isOwn(record: StoredRecord): record is ToolCallRecord {
  const { kind, parentId, data, lookup } = record;
  return OWN_KINDS.has(kind) && parentId === undefined && data === undefined && lookup === undefined;
}

/** Oldest first. The app's store may be on storage's own table, so each record is taken from where it belongs. */
function merged(own: StoredRecord[], stored: StoredRecord[]): StoredRecord[] {
  const others = stored.filter((record) => !isOwn(record));
  const all = [...own.filter(isOwn), ...others];
  return others.length === 0 ? all : all.toSorted((a, b) => a.issuedAt - b.issuedAt);
}

function unlessOwn(record: StoredRecord | undefined): StoredRecord | undefined {
  return record && !isOwn(record) ? record : undefined;
}

/**
 * The stores, with the records of plain calls in an app's own call store. No transaction spans the two, so order stands
 * in for one: calls and answers are written before the transcript, and records are settled after it.
 */
export function withOwnCallStore(
  stores: Stores,
  own: ClientToolCallStore,
  { logger, hookMs }: { logger: Logger; hookMs: number },
): Stores {
  const { threads } = stores;
  const calls = namingFailures(own, hookMs);

  /** What a lease's holder wrote here ahead of a commit that storage then refused, and will send again. */
  const writtenAhead = new WeakMap<Lease, Set<string>>();

  const withOwn = <Stored extends StoredThread>(threadId: string, stored: Stored): Stored => ({
    ...stored,
    unsettledRecords: async () =>
      merged(await calls.listForThread(threadId, { unsettled: true }), await stored.unsettledRecords()),
    findRecord: async (toolCallId: string) =>
      unlessOwn(await stored.findRecord(toolCallId)) ?? calls.get(threadId, toolCallId),
  });

  /** Resolves to whether the record was as the write expects. */
  async function writeBefore({ record, was }: OwnWrite): Promise<boolean> {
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
    calls: joined(calls, stores.calls),
    threads: {
      ...threads,

      read: async (threadId) => withOwn(threadId, await threads.read(threadId)),

      inspect: async (threadIds) =>
        (await threads.inspect(threadIds)).map((it, index) => withOwn(threadIds[index] ?? "", it)),

      async commit(lease, { records = [], ...transaction }) {
        const { threadId } = lease;
        const ownWrites = records.filter((write): write is OwnWrite => isOwn(write.record));
        if (ownWrites.length === 0) return threads.commit(lease, { ...transaction, records });

        // This tests the lease. A grant goes with it: once its decision is in, a resent one is ignored.
        const { grants, ...rest } = transaction;
        if ((await threads.commit(lease, { grants })) === "lease_lost") return "lease_lost";
        for (const write of ownWrites)
          if (!writtenAhead.get(lease)?.has(keyOf(write)) && !(await writeBefore(write)))
            return "record_changed";

        const others = records.filter(({ record }) => !isOwn(record));
        const outcome = await threads.commit(lease, { ...rest, records: others });
        if (outcome === "record_changed") writtenAhead.set(lease, new Set(ownWrites.map(keyOf)));
        if (outcome !== "committed") return outcome;
        // What is left unsettled here, or by a crash, is settled by the thread's next commit.
        await settleAfter(threadId, ownWrites).catch((err: unknown) =>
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

function keyOf({ record, was }: RecordWrite): string {
  return `${was} ${record.status} ${record.toolCallId}`;
}

/** The app's store is asked first, so a plain call costs storage nothing. */
function joined(own: ClientToolCallStore, stored: Stores["calls"]): Stores["calls"] {
  return {
    ...own,
    get: async (...args) => (await own.get(...args)) ?? unlessOwn(await stored.get(...args)),
    listForThread: async (...args) =>
      merged(await own.listForThread(...args), await stored.listForThread(...args)),
    listOutstanding: async (...args) =>
      merged(await own.listOutstanding(...args), await stored.listOutstanding(...args)),
    async answer(threadId, toolCallId, result, runId) {
      // The app's store knows no such condition, so it is asked first.
      const issued = runId === undefined ? undefined : await own.get(threadId, toolCallId);
      if (issued && issued.runId !== runId) return "missing";
      const outcome = await own.answer(threadId, toolCallId, result);
      const isStored = outcome === "missing" && unlessOwn(await stored.get(threadId, toolCallId));
      return isStored ? stored.answer(threadId, toolCallId, result, runId) : outcome;
    },
    voidOutstanding: async (...args) => [
      ...(await own.voidOutstanding(...args)),
      ...(await stored.voidOutstanding(...args)),
    ],
    async settle(...args) {
      await own.settle(...args);
      await stored.settle(...args);
    },
    prune: async (selector) => (await own.prune(selector)) + (await stored.prune(selector)),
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
