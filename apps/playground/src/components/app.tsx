import type { VNode } from "preact";
import { pane } from "../state/place.ts";
import { conversation } from "../state/workspace.ts";
import { Chat } from "./chat/chat.tsx";
import { Inspector } from "./inspector/inspector.tsx";
import { Brand } from "./common/brand.tsx";
import { Segmented } from "./common/segmented.tsx";
import { Sidebar } from "./sidebar/sidebar.tsx";

export function App(): VNode {
  return (
    <div class="app" data-pane={pane.value}>
      <header class="top-bar">
        <Brand />
        <Segmented
          label="View"
          choice={pane}
          options={[
            { value: "threads", label: "Threads" },
            { value: "chat", label: "Chat" },
            { value: "inspector", label: "Inspect" },
          ]}
        />
      </header>
      <Sidebar />
      <Chat />
      <Inspector conversation={conversation.value} />
    </div>
  );
}
