// A queued run is a record: outstanding while it waits its turn, answered once it has begun, and settled at its
// end. A start and a cancellation are both conditional writes to the outstanding record, so only one happens.
import type { RecordWrite, StoredRecord, Stores, WakeUp, WakeUpChanges } from "@b4run/sdk/storage";
import type { JsonObject } from "@b4run/toolloop/internal";
import { fromStorage } from "../../errors.ts";
import type { Ending } from "../../public/events.ts";

/** How long the thread of a run that was given none can still be joined. */
export const TEMPORARY_MS = 3_600_000;
const PAGE_SIZE = 500;

/** What becomes of a new run on a thread that has others. */
export type Strategy = "reject" | "enqueue" | "interrupt";

/** Where a run left its thread. */
export interface RunEnd {
  ending: Ending;
  /** The length of the log. */
  entries: number;
}

/** The input is not here but in a wake-up that is never due, so that loading a thread does not load it. */
interface RunData {
  strategy: Strategy;
  metadata: JsonObject;
  inputBytes: number;
  webhook?: string;
  /** The thread was made for this run, and is deleted after it. */
  isTemporary?: boolean;
  /** Its turn waits for the world, so the next run may begin. */
  isWaiting?: boolean;
  end?: RunEnd;
}

/** Its `expiresAt` is the earliest time at which it may begin. */
export type RunRecord = StoredRecord & { data: RunData };

export interface Writes {
  records: RecordWrite[];
  wakeUps: Required<Pick<WakeUpChanges, "put" | "remove">>;
}

export function isRunRecord(record: StoredRecord | undefined): record is RunRecord {
  return record?.kind === "run";
}

export function isPending({ status }: StoredRecord): boolean {
  return status === "outstanding";
}

export function lookupOf(threadId: string): string {
  return `runs:${threadId}`;
}

/** Runs are numbered, so of two that are accepted at once only one gets a place, and the other looks again. */
export function nextId(runs: readonly RunRecord[]): string {
  return `run:${Number(runs.at(-1)?.toolCallId.split(":")[1] ?? 0) + 1}`;
}

/** Oldest first, with those that have ended and are not yet pruned. */
export async function loadRuns({ records }: Stores, threadId: string): Promise<RunRecord[]> {
  const runs: RunRecord[] = [];
  let after: number | undefined;
  do {
    const page = await fromStorage(records.find(lookupOf(threadId), { after, limit: PAGE_SIZE }));
    runs.push(...page.records.filter(isRunRecord));
    after = page.next;
  } while (after !== undefined);
  return runs;
}

/** Undefined once it is pruned or its thread deleted, also if another run has its number by now. */
export async function reloadRun({ records }: Stores, run: RunRecord): Promise<RunRecord | undefined> {
  const { threadId, toolCallId, runId } = run;
  const page = await fromStorage(records.find(lookupOf(threadId), { toolCallId, limit: 1 }));
  return page.records.filter(isRunRecord).find((it) => it.runId === runId);
}

export function started(run: RunRecord): RunRecord {
  return { ...run, status: "answered", result: { messageId: run.runId, content: "" } };
}

export function ended(run: RunRecord, end: RunEnd): RunRecord {
  const status = isPending(run) ? "voided" : run.status;
  return { ...run, status, settledAt: Date.now(), data: { ...run.data, end } };
}

/** The writes that take each run from one state to the next, with all that is due because of it. */
export function writesFor(changes: readonly { from?: RunRecord; to: RunRecord }[]): Writes {
  const left = changes.filter(({ from, to }) => from && isPending(from) && !isPending(to));
  const over = changes.map(({ to }) => to).filter(({ data }) => data.end);
  const queue = { key: "queue", dueAt: Date.now(), needsThread: true, body: "null" };
  return {
    records: changes.map(({ from, to }) => ({ record: to, was: from?.status ?? "absent" })),
    wakeUps: { put: [queue, ...over.flatMap(followUps)], remove: left.map(({ to }) => to.toolCallId) },
  };
}

/** A webhook has its own copy of the record, which may be pruned before the last attempt. */
function followUps(run: RunRecord): WakeUp[] {
  const now = Date.now();
  const { webhook, isTemporary } = run.data;
  const report = { key: `webhook:${run.runId}`, dueAt: now, needsThread: false, body: JSON.stringify(run) };
  const discard = { key: "discard", dueAt: now + TEMPORARY_MS, needsThread: true, body: "null" };
  return [...(webhook === undefined ? [] : [report]), ...(isTemporary ? [discard] : [])];
}

/** Ends a run that has not begun. Resolves to false if it has, or has ended. */
export async function endPending({ records }: Stores, run: RunRecord, ending: Ending): Promise<boolean> {
  const writes = writesFor([{ from: run, to: ended(run, { ending, entries: 0 }) }]);
  return (await fromStorage(records.write(run.threadId, writes))) === "committed";
}
