// What a thread waits for, as clients are told.
import type { StoredRecord } from "@b4run/sdk/storage";
import type { Subagent } from "../thread/subagents.ts";
import type { Thread } from "../thread/thread.ts";
import { waitsOf } from "../turn/next-step.ts";
import { questionFor } from "../waits/approvals.ts";
import { askingCall } from "../waits/asking-call.ts";
import { durableDataOf, questionOf } from "../waits/inner.ts";
import type { Records } from "../waits/records.ts";
import { hasExpired, type Wait } from "../waits/wait.ts";
import { type PublicCall, toPublicCall } from "./messages.ts";

interface PublicInterrupt {
  id: string;
  reason: "approval" | "input";
  /** A graph's `interrupt(value)` has none, and has `metadata`. */
  toolCallId?: string;
  message: string;
  responseSchema: Record<string, unknown>;
  metadata?: { value: unknown } | { replaces: string };
  /** The subagent that it comes from, with the call, which is in none of the thread's own messages. */
  subagent?: Subagent & { call: PublicCall };
}

/** A wait for the world: `waitFor`, `sleep`, or an approval by someone else. */
export interface PublicWait {
  toolCallId: string;
  kind: "signal" | "timer" | "review";
  /** What the tool calls it. A review has the tool's name. */
  name: string;
  /** When a timer is due, or any other wait times out. */
  expiresAt?: number;
}

/** A parked client call is never an interrupt. */
export interface Pending {
  interrupts: PublicInterrupt[];
  /** Each with the time when it stops taking an answer. */
  pendingCalls: { toolCallId: string; expiresAt: number }[];
  /** Those of earlier turns too. */
  waits: PublicWait[];
  /** The turn needs nothing from its client, and goes on once the world has answered. */
  goesOn: boolean;
}

export function nothingPending(): Pending {
  return { interrupts: [], pendingCalls: [], waits: [], goesOn: false };
}

export function toPending(
  thread: Thread,
  records: Records,
  now: number = Date.now(),
  waits: readonly Wait[] = waitsOf(thread, records),
): Pending {
  const pending = nothingPending();
  for (const wait of waits) {
    const { kind, record } = wait;
    const { toolCallId: id, expiresAt = 0 } = record;
    // One that is overdue is shown until its turn has gone on.
    pending.waits.push(...toPublicWait(record));
    if (hasExpired(record, now)) continue;
    if (kind === "client") pending.pendingCalls.push({ toolCallId: id, expiresAt });
    if (kind !== "approval" && kind !== "input") continue;
    if (!wait.call) {
      pending.interrupts.push({ id, reason: kind, ...questionOf(record) });
      continue;
    }
    const { call, subagent } = askingCall(thread, { call: wait.call, record });
    const inside = subagent && { subagent: { ...subagent, call: toPublicCall(call) } };
    const question = kind === "input" ? questionOf(record) : questionFor(call);
    pending.interrupts.push({ id, reason: kind, toolCallId: call.id, ...question, ...inside });
  }
  const open = new Set(thread.openCalls.map(({ id }) => id));
  pending.goesOn =
    pending.interrupts.length + pending.pendingCalls.length === 0 &&
    lastWaits(records).some(({ toolCallId }) => open.has(toolCallId));
  return pending;
}

/** The waits for the world that calls last stopped at, also those that have been answered since. */
export function lastWaits(records: Records): PublicWait[] {
  return [...records.values()].flatMap((record) =>
    toPublicWait(record).filter(
      ({ toolCallId }) =>
        durableDataOf(records.get(toolCallId))?.blockedOn.includes(record.toolCallId) ?? true,
    ),
  );
}

/** Nothing of a record's data, its result or its token's hash. */
function toPublicWait({ kind, parentId: toolCallId, name, expiresAt }: StoredRecord): PublicWait[] {
  if (toolCallId === undefined || (kind !== "signal" && kind !== "timer" && kind !== "review")) return [];
  return [{ toolCallId, kind, name, ...(expiresAt !== undefined && { expiresAt }) }];
}
