import {
  CopilotChatAssistantMessage,
  type CopilotChatAssistantMessageProps,
} from "@copilotkit/react-core/v2";
import type { ComponentProps, ReactElement } from "react";
import { defaultRehypePlugins } from "streamdown";
import { useConversation } from "../conversation/provider.tsx";

// Streamdown redraws a node only when its position changes, and rehype-harden 1.1.12 strips positions, so a reply
// would stop at its first chunk. It is set to allow every URL anyway: `sanitize` is what makes the HTML safe.
const { harden: _harden, ...plugins } = defaultRehypePlugins;

const MARKDOWN = {
  rehypePlugins: Object.values(plugins),
  // An image loads with no click, so its address could carry off whatever the model has read.
  components: { img: ({ alt }: ComponentProps<"img">) => <>{alt}</> },
};

function ReplyView(props: CopilotChatAssistantMessageProps): ReactElement {
  const { messages, actions, phase, send } = useConversation();
  const { id } = props.message;
  const canRegenerate = phase === "idle" && actions.length === 0 && messages.at(-1)?.id === id;
  return (
    <CopilotChatAssistantMessage
      {...props}
      markdownRenderer={MARKDOWN}
      onRegenerate={canRegenerate ? () => send({ kind: "again", id }) : undefined}
    />
  );
}

/** The slot's type asks for the original's static parts too. */
export const Reply = Object.assign(ReplyView, CopilotChatAssistantMessage);
