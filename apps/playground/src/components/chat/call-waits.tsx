import type { VNode } from "preact";
import type { Activity, Wait } from "../../state/call-activity.ts";
import { TimeLeft } from "../common/status-badge.tsx";

const WORDS: Record<Wait["kind"], string> = {
  signal: "Waits for the webhook",
  timer: "Waits for the timer",
  review: "Waits for someone else to approve",
};

/** What a call is doing, or waits for, that is not up to the user. */
export function CallWaits({ waits, progress, onStop }: Activity & { onStop: () => void }): VNode | null {
  if (waits.length === 0 && progress === undefined) return null;
  return (
    <div class="waits stack" role="status">
      {progress !== undefined && <p class="truncate">{progress}</p>}
      {waits.map(({ kind, name, expiresAt }, index) => (
        <div key={name} class="actions">
          <span>
            {WORDS[kind]} <code>{name}</code>
          </span>
          {expiresAt !== undefined && (
            <TimeLeft until={expiresAt} after={kind === "timer" ? "due" : undefined} />
          )}
          {index === 0 && <button onClick={onStop}>Stop waiting</button>}
        </div>
      ))}
    </div>
  );
}
