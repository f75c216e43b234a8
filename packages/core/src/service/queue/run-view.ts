// A run, and what it left, as a client may see them.
import type { JsonObject } from "@b4run/toolloop/internal";
import { fromStorage } from "../../errors.ts";
import type { Ending, Run } from "../../public/events.ts";
import { toPublicMessages } from "../../public/messages.ts";
import type { Viewer } from "../../public/thread-view.ts";
import { withholdOldResults } from "../../public/withheld-results.ts";
import { parseEntries, replay } from "../../thread/log.ts";
import { isPending, type RunEnd, type RunRecord, type Strategy } from "./run-records.ts";

export interface RunView {
  runId: string;
  threadId: string;
  route: string;
  status: "pending" | "running" | Ending;
  strategy: Strategy;
  metadata: JsonObject;
  createdAt: number;
  updatedAt: number;
}

export function viewRun(run: RunRecord): RunView {
  const { runId, threadId, routeId: route, issuedAt: createdAt, settledAt, data } = run;
  return {
    runId,
    threadId,
    route,
    status: data.end?.ending ?? (isPending(run) ? "pending" : "running"),
    strategy: data.strategy,
    metadata: data.metadata,
    createdAt,
    updatedAt: settledAt ?? createdAt,
  };
}

/** An ended run with no events but its ending. It shows the thread as the run left it, and nothing if it never began. */
export async function endedRun(
  { stores, isFiltered }: Viewer,
  { threadId, runId }: RunRecord,
  { ending, entries: length }: RunEnd,
): Promise<Run> {
  const { entries } = await fromStorage(stores.threads.read(threadId));
  const thread = replay(parseEntries(entries.slice(0, length)));
  withholdOldResults(isFiltered, thread);
  return {
    threadId,
    runId,
    before: () => ({ messages: toPublicMessages(thread, thread.messages), state: thread.state }),
    async *events() {
      yield [{ type: "started" }, { type: "ended", ending, usage: [] }];
    },
  };
}
