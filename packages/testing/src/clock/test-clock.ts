import { memoryStorage, type Storage } from "@b4run/sdk";
import { openStorage, type RecordWrite, type StorageDriver, type Stores } from "@b4run/sdk/storage";
import { ageStores } from "./aged-stores.ts";

/** The kinds of record whose work goes on with no request. */
const WAKING_KINDS: ReadonlySet<string> = new Set(["timer", "signal", "review", "run"]);

export interface TestClock {
  /** Give this to the server. Its calls, waits and background runs age with the clock. */
  readonly storage: Storage;
  /** Stops at each timer, timeout and delayed run on the way, and resolves once their work is done. */
  advance(ms: number): Promise<void>;
  /** Resolves once the work that is due is done, such as the rest of a turn whose wait has been answered. */
  settle(): Promise<void>;
}

interface Server {
  nextDue(): Promise<number | undefined>;
  runDue(): Promise<void>;
}

/** Lets time pass without a wait. It ages what is stored, so `Date` and timers stay real. */
export function testClock(storage: Storage = memoryStorage()): TestClock {
  const lead = { ms: 0 };
  const servers = new Set<Server>();
  let goalMs = 0;
  let claims = 0;
  let hasStops = false;

  function notice(writes: readonly RecordWrite[] = []): void {
    hasStops ||= writes.some(({ record }) => WAKING_KINDS.has(record.kind));
  }

  function observe({ threads, records, wakeUps, ...stores }: Stores): Stores {
    let server: Server | undefined;
    return {
      ...stores,
      threads: {
        ...threads,
        commit(lease, transaction) {
          notice(transaction.records);
          return threads.commit(lease, transaction);
        },
      },
      records: {
        ...records,
        write(threadId, changes) {
          notice(changes.records);
          return records.write(threadId, changes);
        },
      },
      wakeUps: {
        ...wakeUps,
        async claim(now, options) {
          const claimed = await wakeUps.claim(now, options);
          claims += claimed.length;
          return claimed;
        },
        watch: (runDue) => void servers.add((server = { runDue, nextDue: () => wakeUps.nextDue() })),
      },
      close() {
        if (server) servers.delete(server);
        return stores.close();
      },
    };
  }

  async function settle(): Promise<void> {
    // One server's work may be taken up by another that had just found none.
    let before: number;
    do {
      before = claims;
      await Promise.all([...servers].map((server) => server.runDue()));
    } while (claims > before);
  }

  /** The lead at which the next wake-up is due. */
  async function nextStop(): Promise<number> {
    const times = await Promise.all([...servers].map((server) => server.nextDue()));
    return lead.ms + Math.min(...times.map((dueAt = Infinity) => dueAt)) - Date.now();
  }

  async function catchUp(): Promise<void> {
    await settle();
    while (lead.ms < goalMs) {
      const before = claims;
      const stopMs = await nextStop();
      const isDue = stopMs <= lead.ms;
      if (!isDue) lead.ms = Math.min(goalMs, stopMs);
      await settle();
      // One that is due and stays, as when no server does background work, must not hold the clock up.
      if (isDue && claims === before) lead.ms = goalMs;
    }
  }

  const driver: StorageDriver = {
    kind: "storage",
    open: async (options) => observe(ageStores(await openStorage(storage, options), lead)),
  };

  return {
    storage: driver,
    settle,
    advance(ms) {
      if (!Number.isSafeInteger(ms) || ms < 0)
        throw new RangeError("advance takes a whole number of milliseconds, 0 or more.");
      goalMs += ms;
      // With nowhere to stop it is there at once, so a test of client calls alone need not await it.
      if (!hasStops) lead.ms = goalMs;
      return catchUp();
    },
  };
}
