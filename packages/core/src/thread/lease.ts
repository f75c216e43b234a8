import { setTimeout as sleep } from "node:timers/promises";
import type { CommitOutcome, Lease, StoredRecord, Stores, Transaction } from "@b4run/sdk/storage";
import type { Backlog } from "../backlog.ts";
import { B4Error, fromStorage } from "../errors.ts";
import type { Logger } from "../telemetry.ts";

/** Long enough for a run that is about to end. */
const PATIENCE_MS = 2000;
/** A wait asks less often the longer it has lasted, so that many of them cannot fill the pool. */
const POLL_MS = { least: 20, most: 500 };
const RETRY_MS = 200;

interface LeaseOptions {
  stores: Stores;
  backlog: Backlog;
  config: { server: { leaseMs: number } };
  logger: Logger;
}

interface AcquireOptions {
  patienceMs?: number;
  signal?: AbortSignal;
  /** As in `LeaseStore.acquire`. */
  commitsAtOnce?: boolean;
}

export class LeaseLost extends B4Error {
  constructor() {
    super("internal_error", {
      message: "The run stalled for so long that it lost its hold on the thread. Send the request again.",
    });
  }
}

/** Twice, because the statement that takes the lease may have been held up, and land after the first. */
function releaseLater({ stores, backlog }: LeaseOptions, key: Lease): void {
  backlog.add(() => stores.leases.release(key), 2);
}

/** All that a commit can change in a record. */
function markOf(record: StoredRecord | undefined): string {
  const { runId, status, result, settledAt, data } = record ?? {};
  return JSON.stringify([runId, status, result?.messageId, settledAt !== undefined, data]);
}

/** The right to write one thread, kept alive until it is given up. */
export class HeldLease {
  readonly key: Lease;
  readonly takenAt: number = Date.now();
  /** Whether a commit that fails is tried again, for up to a lease's length. */
  ridesOutOutages = false;
  readonly #options: LeaseOptions;
  #loss: B4Error | undefined;
  #work: AbortController | undefined;
  readonly #heartbeat: NodeJS.Timeout;
  /** Without word from the database for this long, another replica may have the thread. */
  readonly #lapse: NodeJS.Timeout;
  #isReleased = false;

  /** Undefined if the thread stays taken for `patienceMs`, or until `signal` aborts. */
  static async acquire(
    options: LeaseOptions,
    { threadId, runId, principalId, tenantId }: Omit<Lease, "token">,
    { patienceMs = PATIENCE_MS, signal, commitsAtOnce }: AcquireOptions = {},
  ): Promise<HeldLease | undefined> {
    const key = { threadId, runId, principalId, tenantId, token: crypto.randomUUID() };
    const startedAt = performance.now();
    try {
      while (!(await options.stores.leases.acquire(key, options.config.server.leaseMs, { commitsAtOnce }))) {
        const waitedMs = performance.now() - startedAt;
        if (signal?.aborted || waitedMs >= patienceMs) return undefined;
        await sleep(Math.min(Math.max(waitedMs / 10, POLL_MS.least), POLL_MS.most));
      }
    } catch (cause) {
      // A statement that timed out may still have its effect.
      releaseLater(options, key);
      throw new B4Error("storage_unavailable", { cause });
    }
    return new HeldLease(options, key);
  }

  private constructor(options: LeaseOptions, key: Lease) {
    const { leaseMs } = options.config.server;
    this.key = key;
    this.#options = options;
    this.#lapse = setTimeout(() => this.#lose(new B4Error("storage_unavailable")), leaseMs).unref();
    this.#heartbeat = setInterval(() => {
      this.confirm().catch((err: unknown) => this.#warn(err, "Could not renew a thread's lease"));
    }, leaseMs / 3).unref();
  }

  /** Set once the lease has lapsed, or must have. */
  get loss(): B4Error | undefined {
    return this.#loss;
  }

  /** The loss is the reason. */
  abortWhenLost(work: AbortController): void {
    this.#work = work;
    if (this.#loss) work.abort(this.#loss);
  }

  /** A renewal that is refused says less: this run's own last commit may have freed the thread, unheard. */
  get #isCutOff(): boolean {
    return this.#loss?.code === "storage_unavailable";
  }

  /** Renews the lease now. Rejects if it has lapsed, which a stalled process may not have noticed. */
  async confirm(): Promise<void> {
    const { stores, config } = this.#options;
    if (await fromStorage(stores.leases.renew(this.key, config.server.leaseMs))) {
      this.#lapse.refresh();
      return;
    }
    this.#lose(new LeaseLost());
    throw new LeaseLost();
  }

  /** All or nothing. Resolves to false if a record was not as the transaction expects. */
  async commit(transaction: Transaction): Promise<boolean> {
    const outcome = await fromStorage(
      this.#options.stores.threads
        .commit(this.key, transaction)
        .catch((failure: unknown) => this.#commitAgain(transaction, failure)),
    );
    if (outcome === "lease_lost") throw new LeaseLost();
    if (outcome === "committed" && transaction.release) this.#letGo();
    return outcome === "committed";
  }

  /** For when no commit has freed the thread. Never rejects. */
  async release(): Promise<void> {
    if (this.#isReleased) return;
    try {
      await this.#options.stores.leases.release(this.key);
    } catch (err) {
      this.#warn(err, "Could not release a thread's lease");
      releaseLater(this.#options, this.key);
    } finally {
      this.#letGo();
    }
  }

  /** The commit that failed may have landed all the same. Its guards then refuse it a second time. */
  async #commitAgain(transaction: Transaction, failure: unknown): Promise<CommitOutcome> {
    const { stores, config } = this.#options;
    const deadline = performance.now() + config.server.leaseMs;
    while (this.ridesOutOutages && !this.#isCutOff && performance.now() < deadline) {
      await sleep(RETRY_MS);
      try {
        const outcome = await stores.threads.commit(this.key, transaction);
        if (outcome === "committed" || !(await this.#hasLanded(transaction))) return outcome;
        // Only an entry proves it. Without one, the lease may have lapsed before either copy came.
        if (!transaction.entry && transaction.usage?.length)
          await stores.usage.record(transaction.usage, this.takenAt);
        return "committed";
      } catch {
        // The first failure is the one that is reported.
      }
    }
    throw failure;
  }

  async #hasLanded({ entry, records = [], graphRows, release }: Transaction): Promise<boolean> {
    const { leases, threads, graphs } = this.#options.stores;
    const { threadId, token } = this.key;
    // Nothing in it need show that. While the lease holds, only its own first copy can be what refused it.
    if (!entry && records.length === 0 && !release) return (await leases.find(threadId))?.token === token;
    const stored = await threads.read(threadId);
    if (entry) return stored.entries[entry.sequence] === entry.body;
    for (const { record } of records)
      if (markOf(await stored.findRecord(record.toolCallId)) !== markOf(record)) return false;
    for (const { key, body } of graphRows?.put ?? [])
      if (!(await graphs.read(threadId, key)).some((row) => row.key === key && row.body === body))
        return false;
    return true;
  }

  #lose(reason: B4Error): void {
    clearInterval(this.#heartbeat);
    if (this.#isReleased) return;
    this.#loss ??= reason;
    this.#work?.abort(this.#loss);
  }

  #letGo(): void {
    this.#isReleased = true;
    clearInterval(this.#heartbeat);
    clearTimeout(this.#lapse);
  }

  #warn(err: unknown, message: string): void {
    if (!this.#isReleased) this.#options.logger.warn({ threadId: this.key.threadId, err }, message);
  }
}
