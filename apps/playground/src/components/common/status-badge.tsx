import type { VNode } from "preact";
import type { Call, CallStatus } from "../../state/calls.ts";
import { now } from "../../state/clock.ts";

export const STATUSES: Record<CallStatus, { label: string; tone: "waiting" | "good" | "bad" | "quiet" }> = {
  running: { label: "No result yet", tone: "quiet" },
  parked: { label: "Parked", tone: "waiting" },
  unsent: { label: "Answer not sent yet", tone: "waiting" },
  approval: { label: "Needs approval", tone: "waiting" },
  question: { label: "Needs your answer", tone: "waiting" },
  waiting: { label: "Waiting", tone: "waiting" },
  answered: { label: "Answered", tone: "good" },
  finished: { label: "Finished", tone: "good" },
  abandoned: { label: "Abandoned", tone: "quiet" },
  denied: { label: "Denied", tone: "bad" },
  failed: { label: "Failed", tone: "bad" },
};

export function StatusBadge({ call }: { call: Call }): VNode {
  const { label, tone } = STATUSES[call.status];
  return (
    <span class="badge" data-tone={tone}>
      {label}
    </span>
  );
}

export function TimeLeft({ until, after = "expired" }: { until: number; after?: string }): VNode {
  const seconds = Math.floor((until - Math.max(now.value, Date.now())) / 1000);
  return <span role="timer">{seconds < 0 ? after : describe(seconds)}</span>;
}

function describe(seconds: number): string {
  if (seconds >= 48 * 3600) return `${Math.floor(seconds / 86_400)} days left`;
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min left`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}
