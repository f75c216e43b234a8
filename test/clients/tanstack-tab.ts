import { ChatClient, fetchServerSentEvents } from "@tanstack/ai-client";
import { callLine, PARAMETERS, type Tab, type TabOptions } from "./tab.ts";

function linesOf(messages) {
  return messages.flatMap(({ role, parts }) =>
    parts.flatMap((part) => {
      if (part.type === "subagent") return linesOf(part.subagent.messages);
      if (part.type === "tool-call") return [callLine(part.name, part.output)];
      if (part.type === "thinking") return [`reasoning: ${part.content}`];
      return part.type === "text" ? [`${role}: ${part.content}`] : [];
    }),
  );
}

/** `@tanstack/ai-client`, which is what `useChat` wraps. */
export class TanStackTab implements Tab {
  readonly errors: string[] = [];
  readonly client: ChatClient;

  static async open(options: TabOptions) {
    return new TanStackTab(options);
  }

  constructor({ url, threadId, handlers, load }: TabOptions) {
    this.client = new ChatClient({
      connection: fetchServerSentEvents(`${url}/agui/chat`),
      threadId,
      persistence: load,
      tools: Object.entries(handlers).map(([name, execute]) => ({
        __toolSide: "client",
        name,
        description: name,
        inputSchema: PARAMETERS,
        execute,
      })),
      onError: (error) => void this.errors.push(error.message),
    });
    this.client.attach();
  }

  say(content) {
    void this.client.sendMessage(content);
  }

  decide(payload) {
    for (const interrupt of this.client.getInterrupts()) interrupt.resolveInterrupt(payload);
  }

  stop() {
    this.client.stop();
  }

  regenerate() {
    void this.client.reload();
  }

  edit(content) {
    const messages = this.client.getMessages();
    const index = messages.findLastIndex(({ role }) => role === "user");
    this.client.setMessagesManually(
      messages.with(index, { ...messages[index], parts: [{ type: "text", content }] }),
    );
    this.regenerate();
  }

  close() {
    this.client.dispose();
  }

  get lines() {
    return linesOf(this.client.getMessages());
  }

  get approvals() {
    return this.client.getInterrupts().map(({ message }) => message);
  }

  get activities() {
    const parts = this.client.getMessages().flatMap((message) => message.parts);
    return parts.flatMap(({ type, activityType, content }) =>
      type === "activity" ? [{ type: activityType, content }] : [],
    );
  }

  get isBusy() {
    return this.client.getIsLoading() || this.client.getIsHydrating();
  }
}
