import type { VNode } from "preact";
import { app } from "../../state/app.ts";
import { conversation } from "../../state/workspace.ts";
import { ChatHeader } from "./chat-header.tsx";
import { Composer } from "./composer.tsx";
import { NotReady } from "./not-ready.tsx";
import { Transcript } from "./transcript.tsx";

export function Chat(): VNode {
  const current = conversation.value;
  return (
    <main class="chat" onClickCapture={dropRepeatedClick}>
      {app.value?.isOutdated && (
        <p class="callout" role="alert">
          Your latest change does not load, so the last working version still runs. The terminal of{" "}
          <code>b4 dev</code> says why.
        </p>
      )}
      {current ? (
        <div class="conversation" key={current}>
          <ChatHeader conversation={current} />
          <Transcript conversation={current} />
          <Composer conversation={current} />
        </div>
      ) : (
        <NotReady />
      )}
    </main>
  );
}

/** The second half of a double click would press whatever the first half put under the pointer. */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}
