// SQLite waits for another process's lock by sleeping, which would stop the event loop. So it is told not
// to wait at all, and the waiting is done here.
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";

/** How long a statement waits for a lock. */
export const LOCK_TIMEOUT_MS = 5000;
const PAUSE_MS = { least: 1, most: 25 };

export function isBusy(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
}

/** Most locks last for one commit, so the first tries come quickly. */
export function pauseAfter(waitedMs: number): number {
  return Math.min(Math.max(waitedMs / 4, PAUSE_MS.least), PAUSE_MS.most);
}

/** Does `work` at once, and again for as long as it meets a lock. */
export async function whenUnlocked<Result>(work: () => Result, timeoutMs = LOCK_TIMEOUT_MS): Promise<Result> {
  for (let since: number | undefined; ;) {
    try {
      return work();
    } catch (error) {
      since ??= performance.now();
      const waitedMs = performance.now() - since;
      if (!isBusy(error) || waitedMs >= timeoutMs) throw error;
      await sleep(pauseAfter(waitedMs));
    }
  }
}
