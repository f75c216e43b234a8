import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Interrupt, Message } from "@ag-ui/core";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { failAs } from "../errors.ts";
import { toInterrupts } from "../public/interrupts.ts";
import { toPublicMessages } from "../public/public-messages.ts";
import { loadRecords } from "../records/load-records.ts";
import { pendingCallIds, type Records, withRecordedResults } from "../records/record-state.ts";
import type { Runtime } from "../runtime.ts";
import { readCommits, replay, type StoredCommit } from "../thread/thread-log.ts";

/** A thread as it stood after one commit. */
export interface PastState {
  sequence: number;
  at: number;
  runId: string;
  messages: Message[];
  state: unknown;
}

/** A thread as a client may see it. */
export interface ThreadView extends ThreadInfo {
  messages: Message[];
  state: unknown;
  /** Pending approvals. */
  interrupts: Interrupt[];
  /** Parked client calls. */
  pendingToolCallIds: string[];
  /** The same calls, each with the time when it stops taking an answer. */
  pendingToolCalls: { toolCallId: string; expiresAt: number }[];
  activeRunId: string | undefined;
  /** Undefined until something is committed. */
  lastCommit: Pick<PastState, "sequence" | "at" | "runId"> | undefined;
}

/** Takes no lease and changes nothing. */
export async function viewThread({ stores }: Pick<Runtime, "stores">, info: ThreadInfo): Promise<ThreadView> {
  const lease = await failAs("storage_unavailable", () => stores.leases.find(info.id));
  const commits = await readCommits(stores.threads, info.id);
  const thread = replay(commits);
  const records: Records =
    thread.openCalls.length > 0 ? await loadRecords(stores.calls, info.id, thread) : new Map();
  const last = commits.at(-1);
  const pendingToolCallIds = pendingCallIds(thread, records);

  return {
    ...info,
    messages: toPublicMessages(thread, withRecordedResults(thread, records)),
    state: thread.state,
    interrupts: toInterrupts(thread, records, last?.runId ?? ""),
    pendingToolCallIds,
    pendingToolCalls: pendingToolCallIds.map((id) => ({
      toolCallId: id,
      expiresAt: records.get(id)?.expiresAt || 0,
    })),
    activeRunId: lease?.runId,
    lastCommit: last && { sequence: commits.length - 1, at: last.at, runId: last.runId },
  };
}

export interface HistoryPage {
  limit: number;
  /** Only the commits with a lower sequence. */
  before?: number;
}

/** Newest first. Branches that a fork left behind are in it too. */
export async function viewHistory(
  { stores }: Runtime,
  threadId: string,
  { limit, before }: HistoryPage,
): Promise<AsyncIterable<PastState>> {
  return statesOf((await readCommits(stores.threads, threadId)).slice(0, before), limit);
}

/** Each state holds the whole thread, so they are made one at a time. */
async function* statesOf(commits: readonly StoredCommit[], limit: number): AsyncGenerator<PastState> {
  for (const [sequence, { at, runId }] of [...commits.entries()].toReversed().slice(0, limit)) {
    const thread = replay(commits.slice(0, sequence + 1));
    yield { sequence, at, runId, messages: toPublicMessages(thread, thread.messages), state: thread.state };
    await letOthersRun();
  }
}
