import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Stores, ThreadInfo } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { type Entry, parseEntries, replay } from "../thread/log.ts";
import { waitsOf } from "../turn/next-step.ts";
import { loadRecords, type Records } from "../waits/records.ts";
import {
  type Pending,
  type PublicMessage,
  publicTranscript,
  toPending,
  toPublicMessages,
} from "./messages.ts";

/** A thread as it stood after one commit. */
export interface PastState {
  sequence: number;
  at: number;
  runId: string;
  messages: PublicMessage[];
  state: unknown;
}

/** A thread as a client may see it. */
export interface ThreadView extends ThreadInfo, Pending {
  messages: PublicMessage[];
  state: unknown;
  activeRunId: string | undefined;
  /** Undefined until something is committed. */
  lastCommit: Pick<PastState, "sequence" | "at" | "runId"> | undefined;
}

export interface HistoryPage {
  limit: number;
  /** Only the commits with a lower sequence. */
  before?: number;
}

/** Takes no lease and changes nothing. */
export async function viewThread(stores: Stores, info: ThreadInfo): Promise<ThreadView> {
  const lease = await fromStorage(stores.leases.find(info.id));
  const stored = await fromStorage(stores.threads.read(info.id));
  const entries = parseEntries(stored.entries);
  const thread = replay(entries);
  const records: Records = thread.openCalls.length > 0 ? await loadRecords(stored, thread) : new Map();
  const last = entries.at(-1);

  return {
    ...info,
    ...toPending(waitsOf(thread, records)),
    messages: publicTranscript(thread, records),
    state: thread.state,
    activeRunId: lease?.runId,
    lastCommit: last && { sequence: entries.length - 1, at: last.at, runId: last.runId },
  };
}

/** Newest first. Branches that a fork left behind are in it too. */
export async function viewHistory(
  stores: Stores,
  threadId: string,
  { limit, before }: HistoryPage,
): Promise<AsyncIterable<PastState>> {
  const { entries } = await fromStorage(stores.threads.read(threadId));
  return statesOf(parseEntries(entries.slice(0, before)), limit);
}

/** Each state holds the whole thread, so they are made one at a time. */
async function* statesOf(entries: readonly Entry[], limit: number): AsyncGenerator<PastState> {
  for (const [sequence, { at, runId }] of [...entries.entries()].toReversed().slice(0, limit)) {
    const thread = replay(entries.slice(0, sequence + 1));
    yield { sequence, at, runId, messages: toPublicMessages(thread, thread.messages), state: thread.state };
    await letOthersRun();
  }
}
