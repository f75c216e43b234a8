import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { pane, startThread } from "../../state/place.ts";
import { conversation } from "../../state/workspace.ts";
import { Icon } from "../common/icon.tsx";

export function NewThread(): VNode {
  useEffect(() => {
    addEventListener("keydown", startByShortcut);
    return () => removeEventListener("keydown", startByShortcut);
  }, []);

  return (
    <button
      disabled={!conversation.value}
      title="Ctrl+Shift+O, or ⌘⇧O"
      aria-keyshortcuts="Control+Shift+O Meta+Shift+O"
      onClick={start}
    >
      <Icon name="plus" /> New thread
    </button>
  );
}

function startByShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || !event.shiftKey || event.key.toLowerCase() !== "o") return;
  event.preventDefault();
  start();
}

function start(): void {
  startThread();
  pane.value = "chat";
}
