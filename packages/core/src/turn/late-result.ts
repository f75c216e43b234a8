import type { ToolCallResult } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import { issued } from "../waits/records.ts";
import type { RunStorage } from "./ledger.ts";

/** Stores the result of a server call that was closed without it. It needs no lease, and never rejects. */
export async function recordLateResult(
  { stores: { calls }, logger }: RunStorage,
  { threadId, toolCallId, runId }: Pick<StoredRecord, "threadId" | "toolCallId" | "runId">,
  result: ToolCallResult,
): Promise<void> {
  /** Undefined once its thread has been deleted. Both ids may be someone else's by then. */
  async function ownRecord(): Promise<StoredRecord | undefined> {
    const record = await calls.get(threadId, toolCallId);
    return record?.runId === runId ? record : undefined;
  }

  try {
    const call = await ownRecord();
    if (!call) return;
    const id = `late_${crypto.randomUUID()}`;
    const late = { toolCallId: id, kind: "server", name: call.name, lateFor: toolCallId } as const;
    const { status: _status, ...record } = issued(call, late);
    await calls.issue({ ...record, kind: "server" });
    // A delete from here on takes the new record too. One that came just before has missed it.
    if (await ownRecord()) {
      await calls.answer(threadId, id, result);
    } else {
      await calls.voidOutstanding(threadId, [id]);
      await calls.settle(threadId, [id], Date.now());
    }
  } catch (err) {
    logger.warn({ threadId, toolCallId, err }, "Could not record a tool's result");
  }
}
