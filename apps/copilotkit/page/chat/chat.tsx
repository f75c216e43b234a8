import { CopilotChatView, type Message } from "@copilotkit/react-core/v2";
import type { ReactElement } from "react";
import { useConversation } from "../conversation/provider.tsx";
import { Reply } from "./reply.tsx";
import { Status } from "./status.tsx";

const MESSAGE_VIEW = { assistantMessage: Reply };
const INPUT = {
  textArea: { "aria-label": "Message" },
  // It would open a menu of attachments, which this page does not take.
  addMenuButton: () => <span />,
};

/** CopilotKit's chat, driven by the conversation. `CopilotChat` would drive itself, and drop what it cannot send. */
export function Chat({ suggestions }: { suggestions: string[] }): ReactElement {
  const { messages, actions, draft, phase, send, setDraft, stop } = useConversation();
  const say = (text: string): void => send({ kind: "say", id: crypto.randomUUID(), text });
  const unsent = actions.flatMap((action): Message[] =>
    action.kind === "say" && !messages.some(({ id }) => id === action.id)
      ? [{ id: action.id, role: "user", content: action.text }]
      : [],
  );
  const isAtRest = phase === "idle" && actions.length === 0;

  return (
    <CopilotChatView
      messages={[...messages, ...unsent]}
      messageView={MESSAGE_VIEW}
      isRunning={phase === "running"}
      onStop={stop}
      input={INPUT}
      inputValue={draft}
      onInputChange={setDraft}
      onSubmitMessage={say}
      suggestions={isAtRest ? suggestions.map((it) => ({ title: it, message: it, isLoading: false })) : []}
      onSelectSuggestion={({ message }) => say(message)}
      disclaimer={Status}
      welcomeScreen={false}
    />
  );
}
