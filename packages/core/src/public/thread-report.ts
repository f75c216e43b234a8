import type { Stores, ThreadInfo } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { parseEntries, replay } from "../thread/log.ts";
import type { StoredAssistantMessage } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { nextStep } from "../turn/next-step.ts";
import type { Records } from "../waits/records.ts";
import { type CallReport, reportCall, reportWaits, type WaitReport } from "./call-report.ts";
import { type PublicMessage, publicTranscript } from "./messages.ts";
import { waitsOfGraph } from "../waits/graph-interrupts.ts";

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
  /** The calls that wait, and what for. */
  waitsFor: CallReport[];
  waits: WaitReport[];
  /** In the order in which they will begin. */
  queuedRuns: { runId: string; notBefore: number | undefined }[];
  /** When a server next takes the thread up by itself, if one will. */
  wakesAt: number | undefined;
  steps: StepReport[];
  /** As clients see them, so a filtered result stays filtered. */
  messages: ReportedMessage[];
}

/** Takes no lease and changes nothing. */
export async function reportThread(stores: Stores, info: ThreadInfo): Promise<ThreadReport> {
  const lease = await fromStorage(stores.leases.find(info.id));
  const stored = await fromStorage(stores.threads.read(info.id));
  const thread = replay(parseEntries(stored.entries));
  const listed = await fromStorage(stores.calls.listForThread(info.id));
  const records = new Map(listed.map((record) => [record.toolCallId, record]));
  const wakeUps = await fromStorage(stores.wakeUps.list(info.id));
  const dueTimes = wakeUps.flatMap(({ needsThread, dueAt }) => (needsThread ? (dueAt ?? []) : []));

  const steps = thread.messages.flatMap((message) =>
    message.role === "assistant" && message.toolCalls ? [reportStep(thread, records, message)] : [],
  );
  const waitsFor = thread.liveCalls
    .map((call) => reportCall(thread, records, call))
    .filter(({ state }) => state.startsWith("awaiting_"));
  const queuedRuns = stored.runs
    .filter(({ status }) => status === "outstanding")
    .map(({ runId, expiresAt }) => ({ runId, notBefore: expiresAt }));
  const progress = nextStep(thread, records, Date.now()).kind === "finish" ? "idle" : "unfinished";
  const isWaiting = waitsFor.length + waitsOfGraph(thread, records).length + queuedRuns.length > 0;
  const atRest = info.isPaused ? "paused" : isWaiting ? "waiting" : progress;
  return {
    ...info,
    status: lease?.runId === undefined ? atRest : "running",
    activeRunId: lease?.runId,
    waitsFor,
    waits: reportWaits(thread, records),
    queuedRuns,
    wakesAt: dueTimes.length > 0 ? Math.min(...dueTimes) : undefined,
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
): StepReport {
  const calls = toolCalls.map((call) => reportCall(thread, records, call));
  const hasFailed = stoppedBy !== undefined || calls.some(({ reason }) => reason === "malformed");
  const isOpen = toolCalls.some(({ id }) => !thread.resultOf(id) || thread.isLive(id));
  return {
    messageId,
    routeId,
    status: hasFailed ? "failed" : isOpen ? "open" : "completed",
    stoppedBy,
    calls,
  };
}
