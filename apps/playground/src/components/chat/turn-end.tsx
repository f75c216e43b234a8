import type { Snapshot, Thread, Usage } from "@b4run/client";
import type { VNode } from "preact";
import { prettyJson } from "../../json.ts";
import { visible } from "../../visible.ts";

/** What the latest turn came to, besides its messages. */
export function TurnEnd({ snapshot, thread }: { snapshot: Snapshot; thread: Thread }): VNode {
  const { status, messages, output, usage, isTruncated, isPaused, queuedRuns } = snapshot;
  const canRegenerate = status === "idle" && !isPaused && messages.at(-1)?.role === "assistant";
  return (
    <>
      {output !== undefined && (
        <section class="output" aria-label="Typed output">
          <h3 class="eyebrow">Typed output</h3>
          <pre>{visible(prettyJson(output))}</pre>
        </section>
      )}
      {isTruncated && <p class="hint">The reply was cut off at the model's output limit.</p>}
      {isPaused && <p class="hint">A person has taken this thread over, so the model does not reply.</p>}
      {queuedRuns > 0 && (
        <p class="hint">{queuedRuns === 1 ? "A run is" : `${queuedRuns} runs are`} queued.</p>
      )}
      <div class="turn-end actions hint">
        {canRegenerate && (
          <button class="quiet" onClick={() => void thread.regenerate()}>
            Regenerate
          </button>
        )}
        {usage.length > 0 && <span>{describeUsage(usage)}</span>}
      </div>
    </>
  );
}

function describeUsage(usage: Usage[]): string {
  const sum = (key: "inputTokens" | "outputTokens"): string =>
    usage.reduce((total, it) => total + (it[key] ?? 0), 0).toLocaleString();
  const models = new Set(usage.flatMap(({ model }) => model ?? []));
  return [`Tokens: ${sum("inputTokens")} in, ${sum("outputTokens")} out`, ...models].join(" · ");
}
