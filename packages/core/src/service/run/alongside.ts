// What a thread's commits carry for the service: the wake-ups of its turn, and the records of its queued runs.
import type { Extras, Keeper } from "../../turn/change.ts";
import type { HeldThread } from "../../turn/held-thread.ts";
import { noticesOf } from "../../waits/notices.ts";
import type { Runtime } from "../runtime.ts";

/** Joins the keepers' rows to each of the thread's commits, and has the scheduler look once there is new work. */
export function keepAlongside(runtime: Runtime, held: HeldThread, keepers: readonly Keeper[]): void {
  let bringsWork = false;

  held.keeper = {
    extrasFor(write) {
      const extras = keepers.map((keeper) => keeper.extrasFor(write)).reduce(join, undefined);
      const { put = [], rearm = [] } = extras?.wakeUps ?? {};
      // Most work waits for the lease, so only the release is worth a look.
      bringsWork =
        (write.release && (put.length + rearm.length > 0 || held.source.runs.length > 0)) ||
        [...put, ...noticesOf(write.records)].some(({ needsThread }) => !needsThread);
      return extras;
    },

    noteCommitted() {
      for (const keeper of keepers) keeper.noteCommitted?.();
      if (bringsWork) runtime.nudge();
    },
  };
}

function join(first: Extras | undefined, second: Extras | undefined): Extras | undefined {
  if (!first || !second) return first ?? second;
  const { wakeUps: a } = first;
  const { wakeUps: b } = second;
  return {
    records: both(first.records, second.records),
    wakeUps: {
      put: both(a?.put, b?.put),
      rearm: both(a?.rearm, b?.rearm),
      remove: both(a?.remove, b?.remove),
    },
  };
}

function both<Item>(first: readonly Item[] = [], second: readonly Item[] = []): Item[] {
  return [...first, ...second];
}
