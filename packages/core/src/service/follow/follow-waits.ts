// A response outlasts its run while the turn waits only for the world, and shows the runs that take the turn on.
import { fromStorage } from "../../errors.ts";
import type { Run, RunEvent } from "../../public/events.ts";
import type { ThreadView } from "../../public/thread-view.ts";
import type { RunRegistry } from "../run/run-registry.ts";
import type { Runtime } from "../runtime.ts";
import { TURN } from "../wake/origin.ts";
import { type Followed, Following, goesOn } from "./following.ts";

type Ended = Extract<RunEvent, { type: "ended" }>;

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
  runs: RunRegistry,
  reader: Reader,
  run: Run,
  { signal, forMs = Infinity, runsCallsAtOnce = false }: FollowOptions,
): Run {
  const { threadId, runId } = run;
  const patienceMs = Math.min(forMs, config.server.followWaitsMs);
  if (patienceMs === 0) return run;

  function rest(sent: RunEvent[], ended: Ended): AsyncGenerator<RunEvent[]> {
    const thread: Followed = {
      view: () => reader.getThread(threadId),
      attach: (id) => reader.attach(threadId, id),
      willBeTakenUp: async () => (await fromStorage(stores.wakeUps.get(threadId, TURN))) !== undefined,
      runsCallsAtOnce,
    };
    return follow(new Following(run, sent, ended, thread), runs, { threadId, signal, patienceMs });
  }
  return { threadId, runId, before: () => run.before(), events: () => eventsOf(run, rest) };
}

/** If the run ends while its turn goes on, `rest` takes the place of its end. */
async function* eventsOf(
  run: Run,
  rest: (sent: RunEvent[], ended: Ended) => AsyncGenerator<RunEvent[]>,
): AsyncGenerator<RunEvent[]> {
  const sent: RunEvent[][] = [];
  for await (const batch of run.events()) {
    const last = batch.at(-1);
    sent.push(batch);
    if (last?.type === "ended" && goesOn(last.ending)) {
      yield batch.slice(0, -1);
      yield* rest(sent.flat(), last);
    } else {
      yield batch;
    }
  }
}

async function* follow(
  following: Following,
  { followers, closing }: RunRegistry,
  { threadId, signal, patienceMs }: { threadId: string; signal: AbortSignal; patienceMs: number },
): AsyncGenerator<RunEvent[]> {
  const over = new AbortController();
  const deadline = setTimeout(() => over.abort(), patienceMs).unref();
  try {
    yield* following.events(followers.watch(threadId, AbortSignal.any([signal, closing, over.signal])));
  } finally {
    clearTimeout(deadline);
    over.abort();
  }
}
