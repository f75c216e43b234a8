import type { ToolCallResult } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import { fromStorage } from "../../errors.ts";
import { noticeOf } from "../../waits/notices.ts";
import type { Runtime } from "../runtime.ts";
import { keyOfCall } from "../wake/origin.ts";

/**
 * Answers a wait from outside its thread, with no lease, and wakes its call in the same transaction. A run that holds
 * the thread notices the answer as it commits. Resolves to false if the wait is no longer open.
 */
export async function answerWait(
  runtime: Runtime,
  record: StoredRecord,
  result: ToolCallResult,
): Promise<boolean> {
  const { threadId, toolCallId, parentId = "" } = record;
  const wakeUps = { rearm: [{ key: keyOfCall(parentId), dueAt: Date.now() }], put: noticeOf(record, result) };
  const outcome = await fromStorage(runtime.stores.records.answer(threadId, toolCallId, result, wakeUps));
  if (outcome === "answered") runtime.nudge();
  return outcome === "answered";
}
