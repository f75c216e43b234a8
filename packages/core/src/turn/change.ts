// What a turn stages on its thread, and what a commit makes of that.
import type { RecordWrite, StoredRecord, Transaction } from "@b4run/sdk/storage";
import type { ChangedRows } from "../thread/graph-rows.ts";
import type { Entry } from "../thread/log.ts";
import type { StoredMessage, Summary } from "../thread/messages.ts";
import type { SubagentPart } from "../thread/subagents.ts";
import type { GraphStand } from "../thread/thread.ts";

export interface Change extends Pick<Transaction, "info" | "grants"> {
  /** A fork: only this many of the earlier messages stay. */
  keep?: number;
  messages?: readonly StoredMessage[];
  bySubagent?: Omit<SubagentPart, "after">;
  /** Replaces the state that is shared with the client. */
  state?: unknown;
  summary?: Summary;
  /** New records, and those that now have an answer. */
  records?: readonly StoredRecord[];
  /** Where an app's graph stands after the messages, or null once that is over. */
  graph?: GraphStand | null;
  graphRows?: ChangedRows;
}

/** What a commit adds to the transcript, from all the changes that were staged for it. */
export type Commit = Pick<Entry, "keep" | "messages" | "subagents">;

/** A change, with the place in the log of what a subagent said in it. */
export type StagedChange = Change & { part?: SubagentPart };

/** A write that is about to be made. */
export interface Write {
  entry?: Transaction["entry"];
  records: readonly RecordWrite[];
  release: boolean;
}

export type Extras = Pick<Transaction, "records" | "wakeUps">;

/** Keeps some rows in step with the transcript. Its records are none of the turn's. */
export interface Keeper {
  /** For the next commit, which may fail and be made again. */
  extrasFor(write: Write): Extras | undefined;
  noteCommitted?(): void;
}

export function commitOf(changes: readonly StagedChange[]): Commit {
  const subagents = changes.flatMap(({ part }) => part ?? []);
  return {
    keep: changes.find(({ keep }) => keep !== undefined)?.keep,
    messages: changes.flatMap(({ messages = [] }) => messages),
    ...(subagents.length > 0 && { subagents }),
  };
}

export function mayChangeInterrupts({ records = [] }: Change): boolean {
  return records.some(
    ({ kind, data }) => kind === "approval" || kind === "input" || (kind === "server" && data),
  );
}

/** A step commits once for each tool that it starts, so such a commit looks at no other record. */
export function idsIn(changes: readonly Change[]): string[] {
  return changes.flatMap(({ records = [] }) => records.map(({ toolCallId }) => toolCallId));
}
