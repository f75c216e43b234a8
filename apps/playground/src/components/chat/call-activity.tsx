import type { Call, Thread, Wait } from "@b4run/client";
import type { VNode } from "preact";
import { TimeLeft } from "../common/time-left.tsx";

const WORDS: Record<Wait["kind"], string> = {
  signal: "Waits for the webhook",
  timer: "Waits for the timer",
  review: "Waits for someone else to approve",
};

/** What a call is doing, or waits for, that is not up to the user. */
export function CallActivity({ call, thread }: { call: Call; thread: Thread }): VNode {
  const { id, status, progress, waits } = call;
  return (
    <div class="waits stack" role="status">
      {progress && (
        <p class="truncate">
          {typeof progress.label === "string" ? progress.label : JSON.stringify(progress)}
        </p>
      )}
      {waits.map(({ kind, name, expiresAt }, index) => (
        <div key={name} class="actions">
          <span>
            {WORDS[kind]} <code>{name}</code>
          </span>
          {expiresAt !== undefined && (
            <TimeLeft until={expiresAt} after={kind === "timer" ? "due" : undefined} />
          )}
          {index === 0 && <button onClick={() => void thread.stop()}>Stop waiting</button>}
        </div>
      ))}
      {status === "elsewhere" && (
        <div class="actions">
          <span>Another tab took this call, and may have run it.</span>
          <button onClick={() => void thread.takeOver(id)}>Run it here</button>
        </div>
      )}
      {status === "abandoned" && <p>It takes no answer now: it expired, or the chat moved on.</p>}
    </div>
  );
}
