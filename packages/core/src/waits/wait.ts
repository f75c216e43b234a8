import type { ToolCallRecord } from "@b4run/sdk";
import type { OpenCall } from "../thread/thread.ts";

/** What holds a call up: an outstanding record, which someone outside the server must answer. */
export type Wait =
  | { kind: "client"; call: OpenCall; record: ToolCallRecord }
  | { kind: "approval"; call: OpenCall; record: ToolCallRecord };

export function waitOf(call: OpenCall, records: ReadonlyMap<string, ToolCallRecord>): Wait | undefined {
  const [kind, id] =
    call.kind === "client" ? (["client", call.id] as const) : (["approval", call.approvalId] as const);
  const record = id === undefined ? undefined : records.get(id);
  return record?.status === "outstanding" ? { kind, call, record } : undefined;
}

/** Nothing happens at that time: the thread's next request finds out. An unreadable expiry has passed. */
export function hasExpired({ kind, expiresAt = Number.NaN }: ToolCallRecord, now: number): boolean {
  return kind !== "approval" && !(Number.isFinite(expiresAt) && now < expiresAt);
}
