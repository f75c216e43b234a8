import type { Thread } from "@b4run/client";
import type { VNode } from "preact";
import { route, suggestedPrompts } from "../../state/app.ts";
import { Icon } from "../common/icon.tsx";

export function Welcome({ thread }: { thread: Thread }): VNode {
  return (
    <div class="welcome">
      <h2>Talk to your agent</h2>
      <p>
        {route.value?.takesClientTools
          ? "It can call tools in this page. A call waits for its answer, even through a reload or a restart of the server."
          : "Send a message, and watch each tool call and event as it happens."}
      </p>
      <ul aria-label="Suggested prompts">
        {suggestedPrompts.value.map((prompt) => (
          <li key={prompt}>
            <button onClick={() => void thread.send(prompt)}>
              {prompt} <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
