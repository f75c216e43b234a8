import type { VNode } from "preact";
import { now } from "../../state/clock.ts";

export function TimeLeft({ until, after = "expired" }: { until: number; after?: string }): VNode {
  const seconds = Math.floor((until - Math.max(now.value, Date.now())) / 1000);
  return <span role="timer">{seconds < 0 ? after : describe(seconds)}</span>;
}

function describe(seconds: number): string {
  if (seconds >= 48 * 3600) return `${Math.floor(seconds / 86_400)} days left`;
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min left`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
}
