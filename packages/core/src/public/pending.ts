// What a thread waits for, as clients are told.
import type { Thread } from "../thread/thread.ts";
import { waitsOf } from "../turn/next-step.ts";
import { questionFor } from "../waits/approvals.ts";
import type { Records } from "../waits/records.ts";
import { hasExpired, type Wait } from "../waits/wait.ts";

interface PublicInterrupt {
  id: string;
  reason: "approval" | "input";
  toolCallId: string;
  message: string;
  responseSchema: Record<string, unknown>;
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
  for (const { kind, call, record } of waits) {
    if (hasExpired(record, now)) continue;
    if (kind === "client") {
      pending.pendingCalls.push({ toolCallId: call.id, expiresAt: record.expiresAt || 0 });
    } else if (kind === "approval") {
      pending.interrupts.push({
        id: record.toolCallId,
        reason: kind,
        toolCallId: call.id,
        ...questionFor(call),
      });
    }
  }
  return pending;
}
