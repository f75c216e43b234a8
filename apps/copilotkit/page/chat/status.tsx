import type { ReactElement } from "react";
import { isCutOff } from "../conversation/actions.ts";
import type { View } from "../conversation/conversation.ts";
import { useConversation } from "../conversation/provider.tsx";

interface Notice {
  text: string;
  isProblem?: boolean;
  canRetry?: boolean;
}

/** The line under the text box: what is wrong or held up, and the way on. */
export function Status(): ReactElement {
  const { send, ...view } = useConversation();
  const notice = noticeOf(view);
  const lastId = view.messages.at(-1)?.id;
  return (
    <div className="status" role="status" data-problem={notice?.isProblem}>
      {notice && <p>{notice.text}</p>}
      {notice?.canRetry && lastId !== undefined && (
        <button type="button" onClick={() => send({ kind: "again", id: lastId })}>
          Try again
        </button>
      )}
    </div>
  );
}

function noticeOf({ phase, failure, actions, messages }: View): Notice | undefined {
  const hasUnsent = actions.some(({ kind, id }) => kind === "say" && !messages.some((it) => it.id === id));
  switch (phase) {
    case "loading":
      return { text: "Loading the conversation…" };
    case "unreachable":
      return { text: "Cannot reach the server. What you send is kept until it is back.", isProblem: true };
    case "refused":
      return { text: `Cannot open this conversation. ${failure?.cause ?? ""}`, isProblem: true };
    case "busy":
      return { text: "Waiting for a reply to end…" };
    case "running":
      return hasUnsent ? { text: "Your message will be sent when this reply ends." } : undefined;
    case "idle":
      break;
  }
  if (actions.length > 0) return undefined;
  if (failure) return { text: failure.cause, isProblem: true, canRetry: failure.kind === "failed" };
  return isCutOff(messages) ? { text: "The reply was stopped or cut off.", canRetry: true } : undefined;
}
