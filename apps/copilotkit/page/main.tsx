import { CopilotKitProvider } from "@copilotkit/react-core/v2";
import { createRoot } from "react-dom/client";
import { Chat } from "./chat/chat.tsx";
import { ConversationProvider } from "./conversation/provider.tsx";
import { PackingList } from "./packing-list.tsx";
import "@copilotkit/react-core/v2/styles.css";
import "./style.css";

const SUGGESTIONS = ["Add socks and a map", "Make it green", "Order a tent", "Clear the list"];

// The thread's id is in the address, so a reload comes back to the same conversation.
const threadId = new URLSearchParams(location.search).get("thread") || crypto.randomUUID();
history.replaceState(null, "", `?${new URLSearchParams({ thread: threadId }).toString()}`);

const root = document.getElementById("root");
if (!root) throw new Error("index.html has no #root.");

createRoot(root).render(
  <CopilotKitProvider runtimeUrl="/copilotkit" useSingleEndpoint={false} enableInspector={false}>
    <ConversationProvider route="chat" threadId={threadId}>
      <PackingList />
      <aside aria-label="Chat">
        <Chat suggestions={SUGGESTIONS} />
      </aside>
    </ConversationProvider>
  </CopilotKitProvider>,
);
