import { setImmediate as letOthersRun } from "node:timers/promises";
import {
  type InspectedThread,
  type ListedThread,
  statusOfThread,
  type Stores,
  type ThreadInfo,
  type ThreadStatus,
} from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../errors.ts";
import type { Logger } from "../telemetry.ts";
import { type Entry, parentsOf, parseEntries, replay } from "../thread/log.ts";
import { nameOf } from "../thread/name.ts";
import type { Thread } from "../thread/thread.ts";
import { nextStep } from "../turn/next-step.ts";
import { loadRecords, type Records } from "../waits/records.ts";
import { type PublicMessage, publicTranscript, toPublicMessages } from "./messages.ts";
import { nothingPending, type Pending, toPending } from "./pending.ts";
import { type IsFiltered, withholdOldResults } from "./withheld-results.ts";

/** A thread as it stood after one commit. */
export interface PastState {
  sequence: number;
  /** The sequence that it goes on from, or -1 for the empty thread. */
  parent: number;
  at: number;
  runId: string;
  messages: PublicMessage[];
  state: unknown;
  output?: unknown;
}

/** What a list shows of a thread. It takes no transcript. */
export interface ThreadSummary extends ListedThread {
  /** `metadata.title`, or else the start of its first message. */
  title: string | undefined;
  status: ThreadStatus;
}

/** A thread as a client may see it. */
export interface ThreadView extends ThreadSummary, Pending {
  messages: PublicMessage[];
  state: unknown;
  /** The result of its last turn, if that has ended with one. */
  output?: unknown;
  /** By id, the bytes of each user message that a hook rewrote, as its client still has it. */
  originalSizes: ReadonlyMap<string, number>;
  /** This turn may have had an interrupt before, so an answer with no id may be meant for that one. */
  hasAskedBefore: boolean;
  /** The turn has yet to get its last reply. */
  isUnfinished: boolean;
  /** How many runs have yet to begin. */
  queuedRuns: number;
  /** Undefined until something is committed. */
  lastCommit: Pick<PastState, "sequence" | "parent" | "at" | "runId"> | undefined;
}

export interface HistoryPage {
  limit: number;
  /** Only the commits with a lower sequence. */
  before?: number;
}

/** What a view takes of the runtime. */
export interface Viewer {
  stores: Stores;
  logger: Logger;
  isFiltered?: IsFiltered;
}

/** How many threads of a list are read in one statement. A list uses one connection at a time. */
const BATCH_SIZE = 8;

/** Whether a thread that was judged still has its id. Once it is deleted, anyone may take that. */
export function isSameThread(judged: ThreadInfo, current: ThreadInfo | undefined): boolean {
  return (
    current?.createdAt === judged.createdAt &&
    current.ownerId === judged.ownerId &&
    (judged.tenantId === undefined || current.tenantId === judged.tenantId)
  );
}

export function summarise(thread: ListedThread): ThreadSummary {
  const { title } = thread.metadata;
  return {
    ...thread,
    title: (typeof title === "string" && title.trim()) || thread.name || undefined,
    status: statusOfThread(thread),
  };
}

/** Takes no lease and changes nothing. */
export async function viewThread(viewer: Viewer, info: ThreadInfo): Promise<ThreadView> {
  const [stored] = await fromStorage(viewer.stores.threads.inspect([info.id]));
  return toView(viewer, info, stored);
}

/** A thread that cannot be read is shown as failed and empty, so that it breaks no list. */
export async function* viewThreads(viewer: Viewer, infos: readonly ThreadInfo[]): AsyncGenerator<ThreadView> {
  for (let start = 0; start < infos.length; start += BATCH_SIZE) {
    const batch = infos.slice(start, start + BATCH_SIZE);
    const stored = await fromStorage(viewer.stores.threads.inspect(batch.map(({ id }) => id)));
    for (const [index, info] of batch.entries()) {
      yield await toView(viewer, info, stored[index]).catch((err: unknown) => {
        if (err instanceof B4Error) throw err;
        // A parser's message quotes what it could not read.
        viewer.logger.error(
          { threadId: info.id, errorType: err instanceof Error ? err.name : typeof err },
          "Could not read a thread",
        );
        return emptyView({ ...info, isInterrupted: undefined, hasFailed: true });
      });
      await letOthersRun();
    }
  }
}

async function toView(
  { isFiltered }: Viewer,
  info: ThreadInfo,
  stored: InspectedThread | undefined,
): Promise<ThreadView> {
  if (!stored?.info || !isSameThread(info, stored.info)) return emptyView(info);

  const entries = parseEntries(stored.entries);
  const thread = replay(entries);
  const records: Records =
    thread.liveCalls.length > 0 || thread.graph ? await loadRecords(stored, thread) : new Map();
  const last = entries.at(-1);
  withholdOldResults(isFiltered, thread, records);
  const pending = toPending(thread, records);

  return {
    ...summarise({
      ...stored.info,
      name: stored.info.name ?? nameOf(thread.messages),
      activeRunId: stored.activeRunId,
      isInterrupted: pending.interrupts.length > 0 || undefined,
    }),
    ...pending,
    messages: publicTranscript(thread, records),
    state: thread.state,
    output: thread.lastReply?.output,
    originalSizes: new Map(
      thread.messages.flatMap((it) =>
        it.role === "user" && it.original ? [[it.id, it.original.bytes]] : [],
      ),
    ),
    hasAskedBefore: hasAskedBefore(thread, records, pending),
    isUnfinished: nextStep(thread, records, Date.now()).kind !== "finish",
    queuedRuns: stored.runs.filter(({ status }) => status === "outstanding").length,
    lastCommit: last && {
      sequence: entries.length - 1,
      parent: parentsOf(entries).at(-1) ?? -1,
      at: last.at,
      runId: last.runId,
    },
  };
}

function hasAskedBefore(thread: Thread, records: Records, { interrupts }: Pending): boolean {
  const { turn, lastReply, raisedByGraph } = thread;
  if ([...raisedByGraph].some((id) => !interrupts.some((it) => it.id === id))) return true;
  const earlier = turn.flatMap((it) => (it !== lastReply && it.role === "assistant" && it.toolCalls) || []);
  if (earlier.some((call) => call.kind === "server" && call.approvalId !== undefined)) return true;
  if (!interrupts.some(({ reason, subagent }) => reason === "input" || subagent)) return false;
  // The transcript does not say whether a tool that has ended asked anything.
  return (
    earlier.some(({ kind }) => kind === "server") ||
    [...records.values()].some(({ kind, result }) => result && (kind === "input" || kind === "approval"))
  );
}

function emptyView(info: ThreadInfo): ThreadView {
  const nothing = {
    messages: [],
    state: undefined,
    hasAskedBefore: false,
    queuedRuns: 0,
    isUnfinished: false,
    lastCommit: undefined,
  };
  return { ...summarise(info), ...nothingPending(), ...nothing, originalSizes: new Map() };
}

/** Newest first. Branches that a fork left behind are in it too. */
export async function viewHistory(
  { stores, isFiltered }: Viewer,
  judged: ThreadInfo,
  { limit, before }: HistoryPage,
): Promise<AsyncIterable<PastState>> {
  const { info, entries } = await fromStorage(stores.threads.read(judged.id));
  if (!isSameThread(judged, info)) throw new B4Error("thread_not_found");
  return statesOf(parseEntries(entries.slice(0, before)), limit, isFiltered);
}

/** Each state holds the whole thread, so they are made one at a time. */
async function* statesOf(
  entries: readonly Entry[],
  limit: number,
  isFiltered: IsFiltered | undefined,
): AsyncGenerator<PastState> {
  const parents = parentsOf(entries);
  for (const [sequence, { at, runId }] of [...entries.entries()].toReversed().slice(0, limit)) {
    const thread = replay(entries.slice(0, sequence + 1));
    withholdOldResults(isFiltered, thread);
    const { messages, state, lastReply } = thread;
    yield {
      sequence,
      parent: parents[sequence] ?? -1,
      at,
      runId,
      messages: toPublicMessages(thread, messages),
      state,
      output: lastReply?.output,
    };
    await letOthersRun();
  }
}
