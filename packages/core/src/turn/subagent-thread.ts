import type { ToolCallResult } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import { parseArguments } from "@b4run/toolloop/internal";
import type { StoredMessage } from "../thread/messages.ts";
import type { Subagent } from "../thread/subagents.ts";
import type { Thread } from "../thread/thread.ts";
import { type InnerData, innerId } from "../waits/inner.ts";
import type { Records } from "../waits/records.ts";
import type { Change } from "./change.ts";
import type { TurnThread } from "./held-thread.ts";

/**
 * A held thread as a subagent's turn has it: a transcript of its own, under the same lease, in the same commits and
 * with the same state. Its records become inner records of the call that began it. So whatever answers, wakes, cancels
 * or deletes a durable call does the same for a subagent, at any depth, without knowing of it.
 */
export class SubagentThread implements TurnThread {
  readonly thread: Thread;
  readonly lease: TurnThread["lease"];
  readonly ledger: TurnThread["ledger"];
  readonly #outer: TurnThread;
  readonly #subagent: Subagent;
  /** Of the call that began it. */
  readonly #record: StoredRecord;

  constructor(outer: TurnThread, subagent: Subagent, record: StoredRecord) {
    this.thread = outer.thread.subagents.transcriptOf(subagent);
    this.lease = outer.lease;
    this.ledger = outer.ledger;
    this.#outer = outer;
    this.#subagent = subagent;
    this.#record = record;
  }

  get records(): Records {
    return this.#outer.records;
  }

  get info(): TurnThread["info"] {
    return this.#outer.info;
  }

  /** Two subagents' models may choose the same id, and a client's copy of one must tell whose it is. */
  callIdFor(): string {
    return innerId(this.#subagent.toolCallId, crypto.randomUUID());
  }

  async usedCallIds(): Promise<Set<string>> {
    return new Set();
  }

  loadGraphRows(): never {
    throw new Error("A subagent is never a graph.");
  }

  stage(change: Change): void {
    this.#outer.stage(this.#toOuter(change));
  }

  commit(change?: Change): Promise<void> {
    return this.#outer.commit(change && this.#toOuter(change));
  }

  recordToolResult(toolCallId: string, result: ToolCallResult): Promise<void> {
    return this.#outer.recordToolResult(toolCallId, result);
  }

  recordLateResult(call: StoredRecord, result: ToolCallResult): Promise<void> {
    return this.#outer.recordLateResult(call, result);
  }

  /** It has one turn, so it neither forks nor has older turns to summarise. */
  #toOuter({ messages = [], records = [], state, bySubagent }: Change): Change {
    return {
      state,
      records: records.map((record) => this.#toInner(record, messages)),
      bySubagent: messages.length > 0 ? { subagent: this.#subagent, messages } : bySubagent,
    };
  }

  /** The page answers on the route that it knows, and the thread's own call is the one that is woken. */
  #toInner(record: StoredRecord, beside: readonly StoredMessage[]): StoredRecord {
    if (record.within) return record;
    const { toolCallId, parentId = toolCallId, routeId } = this.#record;
    const within = { routeId: record.routeId, callId: record.parentId ?? toolCallId };
    const data = record.kind === "client" ? (record.data ?? askedIn(beside, record)) : record.data;
    return { ...record, parentId, routeId, within, ...(data !== undefined && { data }) };
  }
}

/** The record of a call to the page says all that the page is told, as that of a `callClient` does. */
function askedIn([reply]: readonly StoredMessage[], { toolCallId }: StoredRecord): InnerData | undefined {
  const call = reply?.role === "assistant" && reply.toolCalls?.find(({ id }) => id === toolCallId);
  return call ? { input: parseArguments(call.arguments), after: reply.id } : undefined;
}
