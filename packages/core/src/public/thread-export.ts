import type { ToolCallResult } from "@b4run/sdk";
import type { StoredRecord, ThreadInfo } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { parseEntries, replay } from "../thread/log.ts";
import type { Content } from "../thread/messages.ts";
import { Thread } from "../thread/thread.ts";
import { questionOf } from "../waits/inner.ts";
import { publicTranscript, toPublicMessages } from "./messages.ts";
import { type ReportedMessage, withModels } from "./thread-report.ts";
import type { Viewer } from "./thread-view.ts";
import { withholdOldResults } from "./withheld-results.ts";

interface ExportedRecord extends Pick<StoredRecord, "toolCallId" | "kind" | "name" | "status" | "issuedAt"> {
  decision?: ToolCallResult["decision"];
  reason?: Content;
  /** Of an `ask`. The answer is JSON. */
  question?: string;
  answer?: Content;
}

/** A thread to hand to its owner, so it shows no more of a message than a client is shown. */
export interface ExportedThread extends Pick<
  ThreadInfo,
  "id" | "ownerId" | "tenantId" | "routeId" | "metadata" | "createdAt" | "updatedAt"
> {
  state: unknown;
  messages: ReportedMessage[];
  /** What each edit or regeneration replaced, oldest first. */
  replaced: ReportedMessage[][];
  records: ExportedRecord[];
}

/** Undefined if it has been deleted since it was listed: its id may be someone else's by now. */
export async function exportThread(
  { stores, isFiltered }: Viewer,
  { id, ownerId, tenantId, routeId, metadata, createdAt, updatedAt }: ThreadInfo,
): Promise<ExportedThread | undefined> {
  const listed = await fromStorage(stores.calls.listForThread(id));
  const stored = await fromStorage(stores.threads.read(id));
  if (stored.info?.createdAt !== createdAt || stored.info.ownerId !== ownerId) return undefined;

  const entries = parseEntries(stored.entries);
  const branch = new Thread();
  const replaced: ReportedMessage[][] = [];
  for (const { keep, messages } of entries) {
    if (keep !== undefined && keep < branch.messages.length) {
      withholdOldResults(isFiltered, branch);
      replaced.push(withModels(branch, toPublicMessages(branch, branch.messages.slice(keep))));
      branch.rewind(keep);
    }
    branch.append(messages);
  }

  const thread = replay(entries);
  const records = new Map(listed.map((record) => [record.toolCallId, record]));
  withholdOldResults(isFiltered, thread, records);
  return {
    id,
    ownerId,
    tenantId,
    routeId,
    metadata,
    createdAt,
    updatedAt,
    state: thread.state,
    messages: withModels(thread, publicTranscript(thread, records)),
    replaced,
    records: listed.filter(({ kind }) => !["rejected", "step", "claim"].includes(kind)).map(exportRecord),
  };
}

/** A call's result is among the messages, where it is filtered. What the world answered is the tool's alone. */
function exportRecord(record: StoredRecord): ExportedRecord {
  const { toolCallId, kind, name, status, issuedAt, result } = record;
  const asked = kind === "input" && { question: questionOf(record).message, answer: result?.content };
  const verdict = result?.decision && { decision: result.decision, reason: result.content };
  return { toolCallId, kind, name, status, issuedAt, ...verdict, ...asked };
}
