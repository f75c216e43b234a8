// What a thread's commits carry for the service: the wake-ups of its turn, and the records of its queued runs.
import type { Transaction } from "@b4run/sdk/storage";
import type { Write } from "../../turn/change.ts";
import type { HeldThread } from "../../turn/held-thread.ts";
import { noticesOf } from "../../waits/notices.ts";
import type { Runtime } from "../runtime.ts";

export type Extras = Pick<Transaction, "records" | "wakeUps">;

/** Keeps some rows in step with the transcript. */
export interface Keeper {
  /** For the next commit, which may fail and be made again. */
  extrasFor(write: Write): Extras | undefined;
  noteCommitted?(): void;
}

/** Returns a function to call after each commit, the release too. */
export function keepAlongside(runtime: Runtime, held: HeldThread, keepers: readonly Keeper[]): () => void {
  let bringsWork = false;

  held.alongside = (write) => {
    const parts = keepers.flatMap((keeper) => keeper.extrasFor(write) ?? []);
    const put = parts.flatMap(({ wakeUps }) => wakeUps?.put ?? []);
    const rearm = parts.flatMap(({ wakeUps }) => wakeUps?.rearm ?? []);
    const remove = parts.flatMap(({ wakeUps }) => wakeUps?.remove ?? []);
    const hasWakeUps = put.length + rearm.length + remove.length > 0;
    // Most work waits for the lease, so only the release is worth a look.
    bringsWork =
      (write.release && (put.length + rearm.length > 0 || held.source.runs.length > 0)) ||
      [...put, ...noticesOf(write.records)].some(({ needsThread }) => !needsThread);
    return {
      records: parts.flatMap(({ records = [] }) => records),
      wakeUps: hasWakeUps ? { put, rearm, remove } : undefined,
    };
  };

  return () => {
    for (const keeper of keepers) keeper.noteCommitted?.();
    if (bringsWork) runtime.nudge();
  };
}
