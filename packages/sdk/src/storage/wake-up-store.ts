/** Work that a thread has coming, which any replica may take up. Times are the caller's, in milliseconds since the epoch. */
export interface WakeUp {
  /** Unique within its thread, and no longer than 1,000 bytes. */
  key: string;
  /** Left out, it is never due, and only keeps its body. */
  dueAt?: number;
  /** Its work takes the thread's lease, so it is not due while another lease is live. */
  needsThread: boolean;
  /** JSON that only the run service reads. */
  body: string;
  /** Whose work it is, so that an erasure can find it. */
  principalId?: string;
  tenantId?: string;
}

export interface StoredWakeUp extends WakeUp {
  threadId: string;
  /** How often it has been claimed since it was last put or re-armed. */
  attempts: number;
  /** New at each put, re-arming and claim, so that a slow claimant cannot undo what came after its claim. */
  stamp: string;
}

/** A key is in at most one of the three, and once. */
export interface WakeUpChanges {
  /** Each replaces any that has its key. `attempts` defaults to 0. */
  put?: readonly (WakeUp & { attempts?: number })[];
  /** Sets the time, zeroes `attempts` and keeps the rest. One that is not there is added, with `needsThread` and the body `null`. */
  rearm?: readonly Pick<WakeUp, "key" | "dueAt">[];
  remove?: readonly string[];
}

/** What an erasure leaves of a wake-up's body. */
export const ERASED_BODY = '"erased"';

export type Claim = Pick<StoredWakeUp, "threadId" | "key" | "stamp">;

/** Wake-ups belong to a thread, and are deleted with it. */
export interface WakeUpStore {
  /** The earliest time at which `claim` would find one, as leases stand. One indexed read, which writes nothing. */
  nextDue(): Promise<number | undefined>;
  /**
   * Takes up to `limit` of those that have been due the longest, and gives them in no order. Each counts an
   * attempt and is due again after `holdMs`, in case its claimant dies. Claims that race get different ones.
   */
  claim(now: number, options: { limit: number; holdMs: number }): Promise<StoredWakeUp[]>;
  /** Deletes it. Resolves to false, and changes nothing, if its stamp has changed. */
  finish(claim: Claim): Promise<boolean>;
  /** Sets its time, and its count if one is given. The claim stays good. Resolves as `finish` does. */
  postpone(claim: Claim, to: { dueAt: number | undefined; attempts?: number }): Promise<boolean>;
  /** Needs no lease. Resolves to false, and changes nothing, if there is no such thread. */
  change(threadId: string, changes: WakeUpChanges): Promise<boolean>;
  get(threadId: string, key: string): Promise<StoredWakeUp | undefined>;
  /** In no order. */
  list(threadId: string): Promise<StoredWakeUp[]>;
  /** For a store that learns by itself that work is due. `runDue` resolves once none is due or going on. */
  watch?(runDue: () => Promise<void>): void;
}
