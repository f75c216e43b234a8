import type { ToolCallRecord, ToolCallResult } from "@b4run/sdk";
import type { Stores, ThreadInfo } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { parseEntries, replay } from "../thread/log.ts";
import type { StoredAssistantMessage, StoredCall } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { nextStep, waitsOf } from "../turn/next-step.ts";
import { denialOf } from "../waits/approvals.ts";
import type { Records } from "../waits/records.ts";
import { hasExpired, type Wait } from "../waits/wait.ts";
import { type PublicMessage, publicTranscript } from "./messages.ts";

type CallState =
  | `awaiting_${Wait["kind"]}`
  | "expired"
  | "not_started"
  | "started"
  | "answered"
  | "abandoned"
  | "denied"
  | "failed";

interface CallReport extends Partial<NonNullable<ToolCallRecord["failure"]>> {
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
interface StepReport extends Pick<StoredAssistantMessage, "routeId" | "stoppedBy"> {
  messageId: string;
  status: "open" | "completed" | "failed";
  calls: CallReport[];
}

/** With the model that wrote it, which no client is told. */
export type ReportedMessage = PublicMessage & { model?: string };

/** A thread as its operator sees it. It holds diagnostics, so it must never reach a client. */
export interface ThreadReport extends ThreadInfo {
  status: "running" | "paused" | "waiting" | "unfinished" | "idle";
  activeRunId: string | undefined;
  waitsFor: CallReport[];
  steps: StepReport[];
  /** As clients see them, so a filtered result stays filtered. */
  messages: ReportedMessage[];
}

/** Takes no lease and changes nothing. */
export async function reportThread(stores: Stores, info: ThreadInfo): Promise<ThreadReport> {
  const lease = await fromStorage(stores.leases.find(info.id));
  const thread = replay(parseEntries((await fromStorage(stores.threads.read(info.id))).entries));
  const listed = await fromStorage(stores.calls.listForThread(info.id));
  const records = new Map(listed.map((record) => [record.toolCallId, record]));
  const waits = waitsOf(thread, records).filter(({ record }) => !hasExpired(record, Date.now()));

  const steps = thread.messages.flatMap((message) =>
    message.role === "assistant" && message.toolCalls ? [reportStep(thread, records, message, waits)] : [],
  );
  const waitsFor = steps.flatMap(({ calls }) => calls).filter(({ state }) => state.startsWith("awaiting_"));
  const progress = nextStep(thread, records, Date.now()).kind === "finish" ? "idle" : "unfinished";
  const atRest = info.isPaused ? "paused" : waitsFor.length > 0 ? "waiting" : progress;
  return {
    ...info,
    status: lease?.runId === undefined ? atRest : "running",
    activeRunId: lease?.runId,
    waitsFor,
    steps,
    messages: withModels(thread, publicTranscript(thread, records)),
  };
}

export function withModels(thread: Thread, messages: readonly PublicMessage[]): ReportedMessage[] {
  const models = new Map(thread.messages.map((it) => [it.id, it.role === "assistant" && it.model]));
  return messages.map((message) => {
    const model = models.get(message.id);
    return model ? { ...message, model } : message;
  });
}

function reportStep(
  thread: Thread,
  records: Records,
  { id: messageId, routeId, stoppedBy, toolCalls = [] }: StoredAssistantMessage,
  waits: readonly Wait[],
): StepReport {
  const calls = toolCalls.map((call): CallReport => {
    const record = records.get(call.id);
    const wait = waits.find((it) => it.call.id === call.id);
    const interruptId = call.kind === "rejected" ? undefined : call.approvalId;
    return {
      toolCallId: call.id,
      name: call.kind === "client" ? call.publicName : call.name,
      kind: call.kind,
      state: wait ? `awaiting_${wait.kind}` : stateOf(thread, records, call),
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

/** Of a call that waits for nobody. */
function stateOf(thread: Thread, records: Records, call: StoredCall): CallState {
  if (call.kind === "rejected") return "failed";
  if (thread.resultOf(call.id)?.abandoned) return "abandoned";
  if (records.has(call.approvalId ?? "") && denialOf(call, records) !== undefined) return "denied";

  const record = records.get(call.id);
  const result = thread.resultOf(call.id) ?? record?.result;
  if (result) return result.isError || result.error !== undefined ? "failed" : "answered";
  if (call.kind === "client") return "expired";
  return record ? "started" : "not_started";
}
