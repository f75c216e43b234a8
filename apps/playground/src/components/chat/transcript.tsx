import type { VNode } from "preact";
import type { Conversation } from "../../state/conversation.ts";
import { useFollowEnd } from "../common/use-follow-end.ts";
import { InterruptPrompt } from "../prompts/interrupt-prompt.tsx";
import { Messages } from "./messages.tsx";
import { NextPrompts } from "./next-prompts.tsx";
import { Trouble } from "./trouble.tsx";
import { TurnEnd } from "./turn-end.tsx";
import { Welcome } from "./welcome.tsx";

export function Transcript({ conversation }: { conversation: Conversation }): VNode {
  const { thread } = conversation;
  const snapshot = conversation.snapshot.value;
  const { messages, status, interrupts } = snapshot;
  const isBusy = status === "loading" || status === "running";
  // A graph can ask outside any call.
  const loose = interrupts.filter(
    ({ toolCallId }) => !conversation.calls.value.some(({ id }) => id === toolCallId),
  );
  const box = useFollowEnd(messages.findLast(({ role }) => role === "user")?.id);

  return (
    <div class="scroll" ref={box}>
      <div class="transcript" role="log" aria-label="Messages" aria-busy={isBusy}>
        {messages.length === 0 && status === "idle" && <Welcome thread={thread} />}
        <Messages messages={messages} conversation={conversation} />
        {loose.map((it) => (
          <article key={it.id} class="call" data-waiting aria-label="Question">
            <InterruptPrompt interrupt={it} thread={thread} />
          </article>
        ))}
        {status === "running" && <span class="working" role="img" aria-label="Working" />}
        {!isBusy && <TurnEnd snapshot={snapshot} thread={thread} />}
        {status === "idle" && <NextPrompts messages={messages} thread={thread} />}
        <Trouble snapshot={snapshot} thread={thread} />
      </div>
    </div>
  );
}
