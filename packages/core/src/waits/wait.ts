import type { StoredRecord } from "@b4run/sdk/storage";
import type { OpenCall } from "../thread/thread.ts";
import { durableDataOf } from "./inner.ts";

type Records = ReadonlyMap<string, StoredRecord>;

/** Who ends each kind of wait. A new message can end one for the user, and leaves one for the world alone. */
const ENDED_BY = {
  client: "user",
  approval: "user",
  input: "user",
  review: "world",
  signal: "world",
  timer: "world",
} as const;

/**
 * What holds a turn up: an outstanding record, which someone outside the server must answer. `call` is
 * always the model's, so for a durable tool's call to the page it is the tool's. A graph's interrupt has none.
 */
export interface Wait {
  kind: keyof typeof ENDED_BY;
  call?: OpenCall;
  record: StoredRecord;
}

export interface CallWait extends Wait {
  call: OpenCall;
}

export function isForUser({ kind }: Pick<Wait, "kind">): boolean {
  return ENDED_BY[kind] === "user";
}

/** Whether a person must answer it in `resume` before the thread takes a new message. */
export function isInterrupt({ kind }: Wait): boolean {
  return kind === "approval" || kind === "input";
}

export function waitsOfCall(call: OpenCall, records: Records): CallWait[] {
  const waits: CallWait[] = [];
  for (const id of holdersOf(call, records)) {
    const record = records.get(id);
    if (record?.status === "outstanding" && isWaitKind(record.kind))
      waits.push({ kind: record.kind, call, record });
  }
  return waits;
}

/** Whether a server call can run now: it has no result, and nothing that it waits for or one thing less. */
export function isReady(call: OpenCall, records: Records): boolean {
  const own = records.get(call.id);
  if (call.kind !== "server" || call.isKept || own?.result) return false;
  const { isSuspended, blockedOn } = durableDataOf(own) ?? {};
  const open = waitsOfCall(call, records).length;
  return blockedOn ? !isSuspended || open < blockedOn.length : open === 0;
}

/** The ids of the records that a call may be waiting on. */
function holdersOf({ id, kind, approvalId }: OpenCall, records: Records): readonly string[] {
  if (kind === "client") return [id];
  const own = records.get(id);
  if (own?.result) return [];
  return durableDataOf(own)?.blockedOn ?? (approvalId === undefined ? [] : [approvalId]);
}

function isWaitKind(kind: string): kind is Wait["kind"] {
  return Object.hasOwn(ENDED_BY, kind);
}

/** A client call always has an expiry, so one that is unreadable has passed. */
export function hasExpired({ kind, expiresAt }: StoredRecord, now: number): boolean {
  if (expiresAt === undefined && kind !== "client") return false;
  return !(expiresAt !== undefined && Number.isFinite(expiresAt) && now < expiresAt);
}

/** When the turn ends a wait by itself. At a client call's expiry nothing happens: the next request finds out. */
export function deadlineOf({ kind, record }: Wait): number | undefined {
  return kind === "client" ? undefined : record.expiresAt;
}

export function isOverdue(wait: Wait, now: number): boolean {
  return (deadlineOf(wait) ?? Infinity) <= now;
}
