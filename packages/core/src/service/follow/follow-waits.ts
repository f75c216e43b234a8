// A response outlasts its run while the turn waits only for the world, and shows the runs that take the turn on.
import { fromStorage } from "../../errors.ts";
import type { Run, RunEvent } from "../../public/events.ts";
import type { ThreadView } from "../../public/thread-view.ts";
import type { RunRegistry } from "../run/run-registry.ts";
import type { Runtime } from "../runtime.ts";
import { type Followed, Following, goesOn } from "./following.ts";

export interface FollowOptions {
  /** The client has hung up. That ends the following, and cancels nothing. */
  signal: AbortSignal;
  /** It can only shorten `server.followWaitsMs`. */
  forMs?: number;
  /** As in a `RunRequest`. */
  runsCallsAtOnce?: boolean;
}

/** Each checks that the client may still read the thread. */
interface Reader {
  getThread(threadId: string): Promise<ThreadView>;
  attach(threadId: string, runId?: string): Promise<Run | undefined>;
}

/** The same run, with one `started` and one `ended` around all that it follows. */
export function followWaits(
  { config, stores }: Runtime,
  { followers, closing }: RunRegistry,
  reader: Reader,
  run: Run,
  { signal, forMs = Infinity, runsCallsAtOnce = false }: FollowOptions,
): Run {
  const { threadId, runId } = run;
  const patienceMs = Math.min(forMs, config.server.followWaitsMs);
  if (patienceMs === 0) return run;

  async function* follow(following: Following): AsyncGenerator<RunEvent[]> {
    const over = new AbortController();
    const deadline = setTimeout(() => over.abort(), patienceMs).unref();
    try {
      yield* following.events(followers.watch(threadId, AbortSignal.any([signal, closing, over.signal])));
    } finally {
      clearTimeout(deadline);
      over.abort();
    }
  }

  const thread: Followed = {
    view: () => reader.getThread(threadId),
    attach: (id) => reader.attach(threadId, id),
    willBeTakenUp: async () => (await fromStorage(stores.wakeUps.get(threadId, "turn"))) !== undefined,
    runsCallsAtOnce,
  };
  return {
    threadId,
    runId,
    before: () => run.before(),
    async *events() {
      const sent: RunEvent[][] = [];
      for await (const batch of run.events()) {
        const last = batch.at(-1);
        sent.push(batch);
        if (last?.type === "ended" && goesOn(last.ending)) {
          yield batch.slice(0, -1);
          yield* follow(new Following(run, sent.flat(), last, thread));
        } else {
          yield batch;
        }
      }
    },
  };
}
