import type { Message } from "@b4run/client";
import type { VNode } from "preact";
import type { Conversation } from "../../state/conversation.ts";
import { CallCard } from "./call-card.tsx";
import { Markdown } from "./markdown.tsx";

interface Props {
  message: Message;
  conversation: Conversation;
}

export function Messages({
  messages,
  conversation,
}: {
  messages: Message[];
  conversation: Conversation;
}): VNode {
  return (
    <>
      {messages.map((message) => {
        const Entry = ENTRIES[message.role];
        return <Entry key={message.id} message={message} conversation={conversation} />;
      })}
    </>
  );
}

const ENTRIES: Record<Message["role"], (props: Props) => VNode> = {
  user: UserMessage,
  assistant: Reply,
  reasoning: Reasoning,
};

function UserMessage({ message: { id, text, content, delivery }, conversation }: Props): VNode {
  const { thread, draft, snapshot } = conversation;
  const files = typeof content === "string" ? [] : content.filter(({ type }) => type !== "text");
  // A delivery that is under way needs no word.
  const isHeldUp = delivery && !["running", "loading"].includes(snapshot.value.status);

  function takeBack(): void {
    draft.value = [text, draft.value].filter(Boolean).join("\n");
    thread.discard(id);
  }

  return (
    <>
      <p class="user-message">{[text, ...files.map(({ type }) => `[${type}]`)].join("\n").trim()}</p>
      {isHeldUp && (
        <div class="delivery actions hint">
          {delivery === "failed" ? "Not sent." : "Not sent yet."}
          {delivery === "failed" && <button onClick={takeBack}>Edit</button>}
        </div>
      )}
    </>
  );
}

function Reply({ message: { text, author, calls }, conversation }: Props): VNode {
  return (
    <>
      {author && <p class="eyebrow">{author}</p>}
      {text && <Markdown text={text} />}
      {calls.map((call) => (
        <CallCard key={call.id} call={call} conversation={conversation}>
          <Messages messages={call.subagent?.messages ?? []} conversation={conversation} />
        </CallCard>
      ))}
    </>
  );
}

function Reasoning({ message }: Props): VNode {
  return (
    <details class="reasoning">
      <summary>Reasoning</summary>
      <Markdown text={message.text} />
    </details>
  );
}
