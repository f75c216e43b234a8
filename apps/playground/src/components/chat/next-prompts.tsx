import type { Message, Thread } from "@b4run/client";
import type { VNode } from "preact";
import { suggestedPrompts } from "../../state/app.ts";

const SHOWN = 3;

/** After a reply, a few of the suggested prompts that this thread has yet to try. */
export function NextPrompts({ messages, thread }: { messages: Message[]; thread: Thread }): VNode | null {
  const last = messages.at(-1);
  const isUntried = (prompt: string): boolean => !messages.some(({ text }) => text === prompt);
  const prompts = suggestedPrompts.value.filter(isUntried).slice(0, SHOWN);
  if (last?.role !== "assistant" || last.calls.length > 0 || prompts.length === 0) return null;

  return (
    <ul class="next-prompts" aria-label="Suggested prompts">
      {prompts.map((prompt) => (
        <li key={prompt}>
          <button onClick={() => void thread.send(prompt)}>{prompt}</button>
        </li>
      ))}
    </ul>
  );
}
