import type { Message } from "@ag-ui/client";
import type { VNode } from "preact";
import { textOf } from "../../state/calls.ts";
import type { Conversation } from "../../state/conversation.ts";
import { useFollowEnd } from "../common/use-follow-end.ts";
import { CallCard } from "./call-card.tsx";
import { FailureBanner } from "./failure-banner.tsx";
import { Markdown } from "./markdown.tsx";
import { NextPrompts } from "./next-prompts.tsx";
import { Welcome } from "./welcome.tsx";

export function Transcript({ conversation }: { conversation: Conversation }): VNode {
  const messages = conversation.messages.value;
  const isBusy = conversation.isBusy.value;
  const failure = conversation.failure.value;
  const queued = conversation.queuedRuns.value;
  const box = useFollowEnd(messages.findLast(({ role }) => role === "user")?.id);

  return (
    <div class="scroll" ref={box}>
      <div class="transcript" role="log" aria-label="Messages" aria-busy={isBusy}>
        {messages.length === 0 && !isBusy && !failure && <Welcome conversation={conversation} />}
        {messages.map((message) => (
          <Entry key={message.id} message={message} conversation={conversation} />
        ))}
        {isBusy && <span class="working" role="img" aria-label="Working" />}
        {conversation.wasStopped.value && <p class="hint">Stopped.</p>}
        {queued > 0 && <p class="hint">{queued === 1 ? "A run is" : `${queued} runs are`} queued.</p>}
        {!isBusy && !failure && <NextPrompts conversation={conversation} />}
        {failure && <FailureBanner failure={failure} onRetry={() => conversation.retry()} />}
      </div>
    </div>
  );
}

function Entry({ message, conversation }: { message: Message; conversation: Conversation }): VNode | null {
  if (message.role === "user") return <p class="user-message">{textOf(message.content)}</p>;
  if (message.role === "reasoning") {
    return (
      <details class="reasoning">
        <summary>Reasoning</summary>
        <Markdown text={message.content} />
      </details>
    );
  }
  if (message.role !== "assistant") return null;

  const calls = conversation.calls.value.filter(({ id }) => message.toolCalls?.some((it) => it.id === id));
  return (
    <>
      {message.content && <Markdown text={message.content} />}
      {calls.map((call) => (
        <CallCard key={call.id} call={call} conversation={conversation} />
      ))}
    </>
  );
}
