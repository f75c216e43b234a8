// A tool that gains a `clientOutput` has results from before it, with no view stored beside them.
import type { ToolCallResult } from "@b4run/sdk";
import { WITHHELD_RESULT } from "../thread/fixed-results.ts";
import type { Thread } from "../thread/thread.ts";
import type { Records } from "../waits/records.ts";

/** Whether this route's tool has a `clientOutput` today. */
export type IsFiltered = (routeId: string, tool: string) => boolean;

/** Gives each such result the fixed view. No stored message changes. Returns the ids of their calls. */
export function withholdOldResults(
  isFiltered: IsFiltered | undefined,
  thread: Thread,
  records: Records = new Map(),
): Set<string> {
  if (!isFiltered) return new Set();
  const { subagents } = thread;
  const transcripts = [thread, ...subagents.all.map((it) => subagents.transcriptOf(it))];
  return new Set(transcripts.flatMap((it) => withholdIn(it, records, isFiltered)));
}

function withholdIn(thread: Thread, records: Records, isFiltered: IsFiltered): string[] {
  const withheld: string[] = [];

  const withhold = (toolCallId: string, result: Pick<ToolCallResult, "isError" | "clientView">): void => {
    // An error is a `ToolError` or b4's own words, which no filter sees.
    if (result.clientView !== undefined || result.isError) return;
    const call = thread.call(toolCallId);
    const reply = thread.replyOf(toolCallId);
    if (call?.kind !== "server" || !reply || !isFiltered(reply.routeId, call.name)) return;
    result.clientView = WITHHELD_RESULT;
    withheld.push(toolCallId);
  };
  for (const message of thread.messages) {
    if (message.role !== "tool") continue;
    const result = message.inProgress ? thread.endOf(message.toolCallId)?.ends : message;
    if (result) withhold(result.toolCallId, result);
  }
  for (const { toolCallId, result } of records.values()) if (result) withhold(toolCallId, result);
  return withheld;
}
