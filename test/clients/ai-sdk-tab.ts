import { Chat } from "@ai-sdk/react";
import {
  DefaultChatTransport,
  getToolName,
  isToolUIPart,
  lastAssistantMessageIsCompleteWithApprovalResponses as hasDecisions,
  lastAssistantMessageIsCompleteWithToolCalls as hasResults,
  type UIMessage,
} from "ai";
import { callLine, PARAMETERS, type Tab, type TabOptions } from "./tab.ts";

const QUESTION = "tool-b4_question";

export const loadMessages = async (url, threadId, route = "chat"): Promise<UIMessage[]> =>
  (await fetch(`${url}/ai-sdk/${route}/${encodeURIComponent(threadId)}/messages`)).json();

/** The AI SDK's `Chat`, which is what `useChat` wraps, set up as the manual says. */
export class AiSdkTab implements Tab {
  readonly errors: string[] = [];
  readonly chat: Chat<UIMessage>;
  /** How many requests it has posted. */
  posts = 0;

  static async open(options: TabOptions, extra = {}) {
    const messages = options.load ? await loadMessages(options.url, options.threadId, extra.route) : [];
    const tab = new AiSdkTab(options, messages, extra);
    if (options.load) void tab.chat.resumeStream();
    return tab;
  }

  constructor({ url, threadId, handlers }: TabOptions, messages, { route = "chat", body = {}, ...init }) {
    const tools = Object.fromEntries(
      Object.keys(handlers).map((name) => [name, { description: name, parameters: PARAMETERS }]),
    );
    this.chat = new Chat({
      id: threadId,
      messages,
      transport: new DefaultChatTransport({
        api: `${url}/ai-sdk/${route}`,
        body: { tools, ...body },
        fetch: (input, request) => ((this.posts += Number(request.method === "POST")), fetch(input, request)),
      }),
      sendAutomaticallyWhen: (chat) => hasResults(chat) || hasDecisions(chat),
      onToolCall: ({ toolCall }) => void this.#run(handlers[toolCall.toolName], toolCall),
      onData: ({ type, data }) => {
        if (type === "data-messages") this.chat.messages = data;
      },
      onError: (error) => void this.errors.push(error.message),
      ...init,
    });
  }

  async #run(handler, { toolName: tool, toolCallId, input }) {
    if (!handler) return;
    try {
      void this.chat.addToolOutput({ tool, toolCallId, output: await handler(input) });
    } catch (error) {
      void this.chat.addToolOutput({ tool, toolCallId, state: "output-error", errorText: error.message });
    }
  }

  get parts() {
    return this.chat.messages.flatMap(({ parts }) => parts);
  }

  get #prompts() {
    return this.parts.filter(
      ({ type, state }) =>
        state === "approval-requested" || (type === QUESTION && state === "input-available"),
    );
  }

  say(text) {
    void this.chat.sendMessage({ text });
  }

  decide(payload) {
    const { decision, approved = decision !== "deny", reason } = payload;
    for (const { type, toolCallId, approval } of this.#prompts) {
      if (type === QUESTION)
        void this.chat.addToolOutput({ tool: "b4_question", toolCallId, output: payload });
      else void this.chat.addToolApprovalResponse({ id: approval.id, approved, reason });
    }
  }

  stop() {
    void this.chat.stop();
  }

  regenerate() {
    void this.chat.regenerate();
  }

  edit(text) {
    void this.chat.sendMessage({
      text,
      messageId: this.chat.messages.findLast(({ role }) => role === "user").id,
    });
  }

  close() {
    this.stop();
  }

  get lines() {
    return this.chat.messages.flatMap(({ role, parts }) =>
      parts.flatMap((part) => {
        if (part.type === "text") return [`${role}: ${part.text}`];
        if (part.type === "reasoning") return [`reasoning: ${part.text}`];
        if (!isToolUIPart(part) || part.type === QUESTION) return [];
        const denial =
          part.state === "output-denied" ? `denied ${part.approval.reason ?? ""}`.trim() : undefined;
        return [callLine(getToolName(part), part.output ?? part.errorText ?? denial)];
      }),
    );
  }

  get approvals() {
    return this.#prompts.map(({ approval, input }) => approval?.requestReason ?? input.message);
  }

  get activities() {
    return this.parts.flatMap(({ toolMetadata: { progress, waits } = {} }) => [
      ...(progress ? [{ type: "progress", content: progress }] : []),
      ...(waits ? [{ type: "waiting", content: { waits } }] : []),
    ]);
  }

  get isBusy() {
    return this.chat.status === "submitted" || this.chat.status === "streaming";
  }
}
