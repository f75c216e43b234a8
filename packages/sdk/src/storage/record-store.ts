import type { AnswerOutcome, IssuedToolCall, ToolCallRecord, ToolCallResult } from "./call-store.ts";
import type { WakeUpChanges } from "./wake-up-store.ts";

/** What is known of any record when it is made. An app's own call store is given only `IssuedToolCall`s. */
export interface IssuedRecord extends Omit<IssuedToolCall, "kind"> {
  /**
   * A durable tool has a `step` for its work, and waits for an `input` from the user, a `signal` from outside or a
   * `timer`. A `review` is an approval by someone else, and a `run` is a background run. A `claim` says which page
   * runs a client call.
   */
  kind: IssuedToolCall["kind"] | "step" | "input" | "signal" | "timer" | "review" | "run" | "claim";
  /** The call that this step or wait belongs to. */
  parentId?: string;
  /** Where a subagent made it: on its own route, and for which call. `routeId` and `parentId` are then the outermost. */
  within?: { routeId: string; callId: string };
  /** JSON whose shape depends on `kind`. */
  data?: unknown;
  /** Finds the record without its thread. */
  lookup?: string;
}

export interface StoredRecord extends IssuedRecord, Omit<ToolCallRecord, keyof IssuedToolCall> {}

/**
 * Compare and set: `record` is stored only if its row's status is still `was`. Answers need no lease, so
 * a holder notices one by writing an outstanding record as it was. A record's `lookup` never changes.
 */
export interface RecordWrite {
  record: StoredRecord;
  was: StoredRecord["status"] | "absent";
}

export interface RecordQuery {
  /** With it, the records of other statuses cost nothing. */
  status?: StoredRecord["status"];
  toolCallId?: string;
  after?: number;
  limit: number;
}

export interface RecordPage {
  records: StoredRecord[];
  /** The `after` of the next page, which may be empty. Left out, there is no more. */
  next?: number;
}

/** What is done to records with no lease. It never reaches those that an app's own call store keeps. */
export interface RecordStore {
  /** As a call store's `answer`. The wake-ups change with it if this answer wins, and otherwise not at all. */
  answer(
    threadId: string,
    toolCallId: string,
    result: ToolCallResult,
    wakeUps: WakeUpChanges,
  ): Promise<AnswerOutcome>;
  /** All or nothing, and on disk when it resolves. "missing" if there is no such thread. */
  write(
    threadId: string,
    changes: { records: readonly RecordWrite[]; wakeUps?: WakeUpChanges },
  ): Promise<"committed" | "record_changed" | "missing">;
  /** The records with this `lookup`, in all threads, oldest first. */
  find(lookup: string, query: RecordQuery): Promise<RecordPage>;
}
