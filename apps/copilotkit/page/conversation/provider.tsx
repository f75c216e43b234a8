import { CopilotChatConfigurationProvider, useAgent, useCopilotKit } from "@copilotkit/react-core/v2";
import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useState,
  useSyncExternalStore,
} from "react";
import { Conversation, type View } from "./conversation.ts";
import { Link } from "./link.ts";

const Context = createContext<Conversation | undefined>(undefined);

interface ProviderProps {
  /** The route's id without its first slash. */
  route: string;
  threadId: string;
  children: ReactNode;
}

export function ConversationProvider({ route, threadId, children }: ProviderProps): ReactElement | undefined {
  const { copilotkit } = useCopilotKit();
  // Unlike the agents that CopilotKit discovers, one that is named here exists even if b4 is down as the page loads.
  const agentId = `thread:${threadId}`;
  const { agent, isReady } = useAgent({ agentId, runtimeAgentId: route, threadId, updates: [] });
  const [conversation, setConversation] = useState<Conversation>();

  useEffect(() => {
    if (!isReady) return undefined;
    const next = new Conversation(new Link(copilotkit, agent));
    const mounted = new AbortController();
    setConversation(next);
    void next.start(mounted.signal);
    return () => mounted.abort();
  }, [copilotkit, agent, isReady]);

  return (
    conversation && (
      <CopilotChatConfigurationProvider agentId={agentId} threadId={threadId}>
        <Context value={conversation}>{children}</Context>
      </CopilotChatConfigurationProvider>
    )
  );
}

export function useConversation(): View & Pick<Conversation, "send" | "setDraft" | "stop"> {
  const conversation = use(Context);
  if (!conversation) throw new Error("useConversation needs a ConversationProvider above it.");
  const view = useSyncExternalStore(conversation.subscribe, () => conversation.view);
  const { send, setDraft, stop } = conversation;
  return { ...view, send, setDraft, stop };
}
