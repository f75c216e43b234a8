import { B4Error, fromStorage } from "../../errors.ts";
import { type ThreadView, viewThread } from "../../public/thread-view.ts";
import { type Asker, authorisedThread } from "../access.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { TURN } from "../wake/origin.ts";

export interface WatchedThread extends ThreadView {
  /** Its turn was cut off, and some replica will go on with it. */
  willBeTakenUp: boolean;
}

/**
 * Yields the thread now, and again whenever it may have changed, until the signal aborts. Access is checked each
 * time, and a thread that the principal may not read looks like one that does not exist yet.
 */
export async function* threadChanges(
  waker: Waker,
  asker: Asker,
  threadId: string,
  until: AbortSignal,
): AsyncGenerator<WatchedThread | undefined, void> {
  const { followers, closing } = waker.host.runs;
  if (closing.aborted) throw new B4Error("shutting_down");
  const watch = followers.watch(threadId, AbortSignal.any([until, closing]));
  do {
    watch.runs.length = 0;
    yield await look(waker, asker, threadId);
  } while (await watch.changed());
}

async function look({ runtime }: Waker, asker: Asker, threadId: string): Promise<WatchedThread | undefined> {
  const info = await authorisedThread(runtime, asker, "read", threadId).catch((error: unknown) => {
    if (B4Error.from(error).code !== "thread_not_found") throw error;
  });
  if (!info) return undefined;
  // Before the view, or a turn that ends between the two would seem to have been given up.
  const wakeUp = await fromStorage(runtime.stores.wakeUps.get(threadId, TURN));
  const view = await viewThread(runtime, info);
  return { ...view, willBeTakenUp: view.isUnfinished && wakeUp?.dueAt !== undefined };
}
