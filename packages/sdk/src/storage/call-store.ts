import type { ContentPart } from "@ag-ui/core";

export interface ToolCallResult {
  /** The id of the tool message that holds this result. A client's result keeps the client's id. */
  messageId: string;
  content: string | ContentPart[];
  isError?: boolean;
  /** The reason that a client gave for a failure. */
  error?: string;
  /** What clients are shown in place of `content`, for a tool with `clientOutput`. */
  clientView?: string;
  /** The answer to an approval. `content` then holds the reason given, if any. */
  decision?: "once" | "always" | "deny";
  /** The arguments that were approved in place of the model's. */
  editedArgs?: Record<string, unknown>;
  /** The id of the principal who answered, if that was not the one who began the turn. */
  answeredBy?: string;
  /** A denial that nobody made: the time for a decision ran out. */
  timedOut?: true;
}

/** What is known of a call when it is made. Times are milliseconds since the epoch. */
export interface IssuedToolCall {
  threadId: string;
  toolCallId: string;
  runId: string;
  /** The concrete path of the issuing route, the only one that may answer. */
  routeId: string;
  /**
   * A `rejected` call never ran and never reached a client. An `approval` guards a server call, and its
   * `toolCallId` is the id of its interrupt.
   */
  kind: "client" | "server" | "rejected" | "approval";
  /** The tool's own name, without any prefix. */
  name: string;
  issuedAt: number;
  /** When a client call stops taking an answer. */
  expiresAt?: number;
  /** This record holds the result of that server call, which came after the call was closed. */
  lateFor?: string;
  failure?: { executed: false; reason: string; rawArguments?: string };
}

export interface ToolCallRecord extends IssuedToolCall {
  /** Leaves `outstanding` once, and never changes again. */
  status: "outstanding" | "answered" | "voided";
  /** Present when the status is `answered`. */
  result?: ToolCallResult;
  /** When the transcript took over from this record. */
  settledAt?: number;
}

export type AnswerOutcome = "answered" | "already_answered" | "voided" | "missing";

export type PruneSelector = { threadId: string } | { settledBefore: number; limit: number };

/**
 * The durable record of every tool call, keyed by thread and call id. Each method is atomic, also
 * across processes. Values come back as they went in, so a store may keep them as JSON.
 */
export interface ClientToolCallStore {
  /** Stores the call as outstanding. Resolves to false, and changes nothing, if it has a record. */
  issue(call: IssuedToolCall): Promise<boolean>;
  get(threadId: string, toolCallId: string): Promise<ToolCallRecord | undefined>;
  /** Oldest first. With `unsettled`, only the records without `settledAt`. */
  listForThread(threadId: string, filter?: { unsettled?: boolean }): Promise<ToolCallRecord[]>;
  /** Oldest first. */
  listOutstanding(threadId: string): Promise<ToolCallRecord[]>;
  /** Of all the answers and voids that race for an outstanding record, exactly one wins. */
  answer(threadId: string, toolCallId: string, result: ToolCallResult): Promise<AnswerOutcome>;
  /** Voids those of the calls that are outstanding, and resolves to their ids. */
  voidOutstanding(threadId: string, toolCallIds: readonly string[]): Promise<string[]>;
  /** Sets `settledAt` on those of the calls that are neither outstanding nor settled. */
  settle(threadId: string, toolCallIds: readonly string[], settledAt: number): Promise<void>;
  /** Deletes all of one thread's records, or a batch of settled ones. Resolves to how many. */
  prune(selector: PruneSelector): Promise<number>;
}

/** Records the client calls of one run. */
export interface ClientToolRecorder {
  /** Resolves once the call is durable. */
  recordClientCall(call: { toolCallId: string; name: string }): Promise<void>;
}

/** A call store on a table that may hold other records too, which it then reads but does not issue. */
export interface CallStoreOf<Other> extends Omit<
  ClientToolCallStore,
  "answer" | "get" | "listForThread" | "listOutstanding"
> {
  /** With `runId`, only a record that this run issued is answered: an erased thread's ids may be in use again. */
  answer(
    threadId: string,
    toolCallId: string,
    result: ToolCallResult,
    runId?: string,
  ): Promise<AnswerOutcome>;
  get(threadId: string, toolCallId: string): Promise<ToolCallRecord | Other | undefined>;
  listForThread(threadId: string, filter?: { unsettled?: boolean }): Promise<(ToolCallRecord | Other)[]>;
  listOutstanding(threadId: string): Promise<(ToolCallRecord | Other)[]>;
}

/** A call store that lasts as long as the process. */
export function createMemoryClientToolCallStore(): ClientToolCallStore {
  return memoryCallStore<never>(new Map());
}

export function memoryCallStore<Other extends Omit<ToolCallRecord, "kind">>(
  threads: Map<string, Map<string, ToolCallRecord | Other>>,
): CallStoreOf<Other> {
  type Held = ToolCallRecord | Other;
  const find = (threadId: string, toolCallId: string): Held | undefined =>
    threads.get(threadId)?.get(toolCallId);
  const list = (threadId: string, keep: (record: Held) => boolean): Held[] =>
    structuredClone([...(threads.get(threadId)?.values() ?? [])].filter(keep));

  return {
    async issue(call) {
      const records = threads.get(call.threadId) ?? new Map<string, Held>();
      if (records.has(call.toolCallId)) return false;
      records.set(call.toolCallId, { ...structuredClone(call), status: "outstanding" });
      threads.set(call.threadId, records);
      return true;
    },

    get: async (threadId, toolCallId) => structuredClone(find(threadId, toolCallId)),

    listForThread: async (threadId, filter) =>
      list(threadId, (record) => !filter?.unsettled || record.settledAt === undefined),

    listOutstanding: async (threadId) => list(threadId, (record) => record.status === "outstanding"),

    async answer(threadId, toolCallId, result, runId) {
      const record = find(threadId, toolCallId);
      if (!record || record.runId !== (runId ?? record.runId)) return "missing";
      if (record.status === "answered") return "already_answered";
      if (record.status === "voided") return "voided";
      record.result = structuredClone(result);
      record.status = "answered";
      return "answered";
    },

    async voidOutstanding(threadId, toolCallIds) {
      const voided: string[] = [];
      for (const toolCallId of toolCallIds) {
        const record = find(threadId, toolCallId);
        if (record?.status !== "outstanding") continue;
        record.status = "voided";
        voided.push(toolCallId);
      }
      return voided;
    },

    async settle(threadId, toolCallIds, settledAt) {
      for (const toolCallId of toolCallIds) {
        const record = find(threadId, toolCallId);
        if (record && record.status !== "outstanding") record.settledAt ??= settledAt;
      }
    },

    async prune(selector) {
      if ("threadId" in selector) {
        const count = threads.get(selector.threadId)?.size ?? 0;
        threads.delete(selector.threadId);
        return count;
      }
      const batch = [...threads.values()]
        .flatMap((records) => [...records.values()])
        .filter(({ settledAt }) => settledAt !== undefined && settledAt < selector.settledBefore)
        .slice(0, selector.limit);
      for (const { threadId, toolCallId } of batch) {
        threads.get(threadId)?.delete(toolCallId);
        if (threads.get(threadId)?.size === 0) threads.delete(threadId);
      }
      return batch.length;
    },
  };
}
