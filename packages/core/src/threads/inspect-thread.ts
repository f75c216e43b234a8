import type { Message } from "@ag-ui/core";
import type { ToolCallRecord, ToolCallResult } from "@b4run/sdk";
import type { Stores, ThreadInfo } from "@b4run/sdk/storage";
import { failAs } from "../errors.ts";
import { toPublicMessages } from "../public/public-messages.ts";
import { denialOf } from "../records/approvals.ts";
import { isAwaited, type Records, withRecordedResults } from "../records/record-state.ts";
import type { StoredAssistantMessage, StoredCall } from "../thread/stored-message.ts";
import type { Thread } from "../thread/thread.ts";
import { readCommits, replay } from "../thread/thread-log.ts";

type CallState =
  | "awaiting_approval"
  | "awaiting_client"
  | "expired"
  | "not_started"
  | "started"
  | "answered"
  | "abandoned"
  | "denied"
  | "failed";

export interface CallReport extends Partial<NonNullable<ToolCallRecord["failure"]>> {
  toolCallId: string;
  name: string;
  kind: StoredCall["kind"];
  state: CallState;
  arguments: string;
  expiresAt: number | undefined;
  interruptId: string | undefined;
  decision: ToolCallResult["decision"];
}

/** One reply of the model that made calls. */
export interface StepReport extends Pick<StoredAssistantMessage, "routeId" | "stoppedBy"> {
  messageId: string;
  status: "open" | "completed" | "failed";
  calls: CallReport[];
}

/** A thread as its operator sees it. It holds diagnostics, so it must never reach a client. */
export interface ThreadReport extends ThreadInfo {
  status: "running" | "waiting" | "unfinished" | "idle";
  activeRunId: string | undefined;
  waitsFor: CallReport[];
  steps: StepReport[];
  /** As clients see them, so a filtered result stays filtered. */
  messages: Message[];
}

/** Takes no lease and changes nothing. */
export async function inspectThread(stores: Stores, info: ThreadInfo, now: number): Promise<ThreadReport> {
  const lease = await failAs("storage_unavailable", () => stores.leases.find(info.id));
  const thread = replay(await readCommits(stores.threads, info.id));
  const listed = await failAs("client_tool_store_unavailable", () => stores.calls.listForThread(info.id));
  const records = new Map(listed.map((record) => [record.toolCallId, record]));

  const steps = thread.messages.flatMap((message) =>
    message.role === "assistant" && message.toolCalls ? [reportStep(thread, records, message, now)] : [],
  );
  const waitsFor = steps.flatMap(({ calls }) => calls).filter(({ state }) => state.startsWith("awaiting_"));
  const atRest = waitsFor.length > 0 ? "waiting" : thread.isUnfinished ? "unfinished" : "idle";
  return {
    ...info,
    status: lease?.runId === undefined ? atRest : "running",
    activeRunId: lease?.runId,
    waitsFor,
    steps,
    messages: toPublicMessages(thread, withRecordedResults(thread, records)),
  };
}

function reportStep(
  thread: Thread,
  records: Records,
  { id: messageId, routeId, stoppedBy, toolCalls = [] }: StoredAssistantMessage,
  now: number,
): StepReport {
  const calls = toolCalls.map((call): CallReport => {
    const record = records.get(call.id);
    const interruptId = call.kind === "rejected" ? undefined : call.approvalId;
    return {
      toolCallId: call.id,
      name: call.kind === "client" ? call.publicName : call.name,
      kind: call.kind,
      state: stateOf(thread, records, call, now),
      arguments: call.arguments,
      expiresAt: record?.expiresAt,
      interruptId,
      decision: interruptId === undefined ? undefined : records.get(interruptId)?.result?.decision,
      ...record?.failure,
    };
  });
  const hasFailed = stoppedBy !== undefined || calls.some(({ reason }) => reason === "malformed");
  const isOpen = toolCalls.some(({ id }) => !thread.resultOf(id));
  return {
    messageId,
    routeId,
    status: hasFailed ? "failed" : isOpen ? "open" : "completed",
    stoppedBy,
    calls,
  };
}

function stateOf(thread: Thread, records: Records, call: StoredCall, now: number): CallState {
  if (call.kind === "rejected") return "failed";
  const record = records.get(call.id);
  const approval = call.approvalId === undefined ? undefined : records.get(call.approvalId);
  if (thread.resultOf(call.id)?.abandoned) return "abandoned";

  const result = thread.resultOf(call.id) ?? record?.result;
  if (!result && approval?.status === "outstanding") return "awaiting_approval";
  if (approval && denialOf(call, records) !== undefined) return "denied";
  if (result) return result.isError || result.error !== undefined ? "failed" : "answered";
  if (call.kind === "client") return isAwaited(record, now) ? "awaiting_client" : "expired";
  return record ? "started" : "not_started";
}
