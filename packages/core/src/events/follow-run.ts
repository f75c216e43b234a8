import { setTimeout as sleep } from "node:timers/promises";
import { EventType } from "@ag-ui/core";
import type { Lease } from "@b4run/sdk/storage";
import { B4Error, failAs } from "../errors.ts";
import { toPublicMessages } from "../public/public-messages.ts";
import type { Run, RunEvent } from "../public/run.ts";
import type { Runtime } from "../runtime.ts";
import { readCommits, replay } from "../thread/thread-log.ts";
import type { StoredBatch } from "./event-writer.ts";

const POLL_MS = 100;
const parseBatch: (body: string) => StoredBatch = JSON.parse;

/** A run that is going on in another process, or has just ended. Undefined if it left no events. */
export async function followRun(runtime: Runtime, lease: Lease): Promise<Run | undefined> {
  const opening = await nextBatches(runtime, lease, 0);
  const base = opening[0]?.base;
  if (!base) return undefined;
  const commits = await readCommits(runtime.stores.threads, lease.threadId);
  // A later run may have forked the thread.
  const thread = replay(commits.slice(0, base.commits));
  const messages = toPublicMessages(thread, thread.messages.slice(0, base.length));

  return {
    id: lease.runId ?? "",
    before: () => ({ messages, state: base.state }),

    async *events() {
      for (let batches = opening, count = 0; batches.length > 0;) {
        const events = batches.flatMap((batch) => batch.events);
        yield events;
        if (events.some(({ type }) => type === EventType.RUN_FINISHED || type === EventType.RUN_ERROR))
          return;
        count += batches.length;
        batches = await nextBatches(runtime, lease, count).catch(() => []);
      }
      yield [lostTrack()];
    },
  };
}

/** Waits for more. None means that no more will come. */
function nextBatches({ stores }: Runtime, lease: Lease, from: number): Promise<StoredBatch[]> {
  return failAs("storage_unavailable", async () => {
    for (;;) {
      // The lease is read first: a run writes its last batch before it lets go.
      const isRunning = (await stores.leases.find(lease.threadId))?.token === lease.token;
      const batches = await stores.events.read(lease, from);
      if (batches.length > 0 || !isRunning) return batches.map(({ body }) => parseBatch(body));
      await sleep(POLL_MS);
    }
  });
}

function lostTrack(): RunEvent {
  const { code, message } = new B4Error("internal_error", {
    message: "The run's events broke off. Load the thread to see how far it got.",
  });
  return { type: EventType.RUN_ERROR, code, message };
}
