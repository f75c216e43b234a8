import type { TargetedKeyboardEvent, VNode } from "preact";
import { linkTo, pane, place } from "../../state/place.ts";
import { hasListFailed, showMoreThreads, threadList } from "../../state/threads.ts";

export function ThreadList(): VNode {
  const { threads, next } = threadList.value;
  const current = threads.find(({ id }) => id === place.value.threadId);
  // However long the list is, Tab stops in it once.
  const tabStop = current ?? threads[0];

  return (
    <nav class="threads" aria-label="Threads">
      <h2 class="eyebrow">Threads</h2>
      {threads.length === 0 && !hasListFailed.value && <p class="hint">No threads yet.</p>}
      <ul>
        {threads.map((thread) => (
          <li key={thread.id}>
            <a
              href={linkTo({ ...place.value, threadId: thread.id })}
              aria-current={thread === current ? "page" : undefined}
              tabIndex={thread === tabStop ? 0 : -1}
              onClick={() => (pane.value = "chat")}
              onKeyDown={moveByArrow}
            >
              <span class="truncate">{thread.title || "Untitled"}</span>
              <time dateTime={thread.updatedAt.toISOString()}>{shortTime(thread.updatedAt)}</time>
            </a>
          </li>
        ))}
      </ul>
      {hasListFailed.value && <p class="hint">The threads could not be loaded.</p>}
      {next !== undefined && (
        <button class="quiet" onClick={() => void showMoreThreads()}>
          Show older threads
        </button>
      )}
    </nav>
  );
}

function moveByArrow(event: TargetedKeyboardEvent<HTMLAnchorElement>): void {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const item = event.currentTarget.parentElement;
  const neighbour = event.key === "ArrowDown" ? item?.nextElementSibling : item?.previousElementSibling;
  neighbour?.querySelector("a")?.focus();
}

function shortTime(date: Date): string {
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(
    undefined,
    isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" },
  );
}
