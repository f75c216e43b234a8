import { HttpAgent } from "@ag-ui/client";
import { ExportedMessageRepository } from "@assistant-ui/core";
import { fromAgUiMessages, useAgUiRuntime } from "@assistant-ui/react-ag-ui";
import { createElement, useEffect } from "react";
import { create } from "react-test-renderer";
import { vi } from "vitest";
import { callLine, PARAMETERS, type Tab, type TabOptions } from "./tab.ts";

/** The recipe of docs/front-ends.md. */
function storedHistory(url: string, threadId: string) {
  return {
    async load() {
      const stored = new HttpAgent({
        url: `${url}/copilotkit/agent/chat/connect`,
        headers: { prefer: "respond-async" },
        threadId,
      });
      await stored.runAgent();
      const { messages, state, pendingInterrupts: interrupts } = stored;
      const asking = messages.findLast(({ role }) => role === "assistant");
      if (asking && interrupts.length > 0) asking.metadata = { custom: { agui: { interrupts } } };
      return { ...ExportedMessageRepository.fromArray(fromAgUiMessages(messages)), state };
    },
    async append() {},
  };
}

/** assistant-ui's runtime hook, rendered by React with no DOM. */
export class AssistantUiTab implements Tab {
  readonly errors: string[] = [];
  runtime;
  #root;

  static async open({ url, threadId, handlers, load }: TabOptions, { query = "", system = "" } = {}) {
    const tab = new AssistantUiTab();
    const options = {
      agent: new HttpAgent({ url: `${url}/agui/chat${query}`, threadId }).use((input, next) => {
        const knownMessageIds = tab.runtime.thread.export().messages.map(({ message }) => message.id);
        return next.run({ ...input, forwardedProps: { ...input.forwardedProps, knownMessageIds } });
      }),
      adapters: { history: load ? storedHistory(url, threadId) : undefined },
      onError: (error) => void tab.errors.push(error.message),
    };
    function Chat() {
      const runtime = useAgUiRuntime(options);
      useEffect(() => void (tab.runtime = runtime), [runtime]);
      return null;
    }
    // React warns that this renderer is deprecated, except for native apps. No other works without a DOM.
    vi.stubGlobal("IS_REACT_NATIVE_TEST_ENVIRONMENT", true);
    tab.#root = create(createElement(Chat));
    await vi.waitUntil(() => tab.runtime, 20_000);

    const tools = Object.entries(handlers).map(([name, execute]) => [
      name,
      { parameters: PARAMETERS, execute },
    ]);
    tab.runtime.registerModelContextProvider({
      getModelContext: () => ({ system, tools: Object.fromEntries(tools) }),
    });
    return tab;
  }

  say(text) {
    this.runtime.thread.append(text);
  }

  decide(payload) {
    const pending = this.runtime.unstable_getPendingInterrupts();
    void this.runtime.unstable_submitInterruptResponses(
      pending.map(({ id }) => ({ interruptId: id, status: "resolved", payload })),
    );
  }

  stop() {
    this.runtime.thread.cancelRun();
  }

  regenerate() {
    this.runtime.thread.getMessageByIndex(this.#messages.length - 1).reload();
  }

  edit(text) {
    const index = this.#messages.findLastIndex(({ role }) => role === "user");
    const { composer } = this.runtime.thread.getMessageByIndex(index);
    composer.beginEdit();
    composer.setText(text);
    composer.send();
  }

  /** Picks the previous branch at the message with this index. */
  switchBack(index) {
    this.runtime.thread.getMessageByIndex(index).switchToBranch({ position: "previous" });
  }

  close() {
    this.#root.unmount();
  }

  get lines() {
    return this.#messages.flatMap(({ role, content }) =>
      content.flatMap((part) => {
        if (part.type === "tool-call") return [callLine(part.toolName, part.result)];
        if (part.type === "reasoning") return [`reasoning: ${part.text}`];
        return part.type === "text" ? [`${role}: ${part.text}`] : [];
      }),
    );
  }

  get approvals() {
    return this.runtime.unstable_getPendingInterrupts().map(({ message }) => message);
  }

  /** A later run's activity is a part of its own, and the recipe shows only a call's latest. */
  get activities() {
    const parts = this.#messages.flatMap(({ content }) => content).filter(({ type }) => type === "data");
    const latest = new Map(parts.map((part) => [`${part.name} ${part.data.toolCallId}`, part]));
    return Array.from(latest.values(), ({ name, data }) => ({ type: name.split("/")[1], content: data }));
  }

  get isBusy() {
    const { isRunning, isLoading } = this.runtime.thread.getState();
    return isRunning || isLoading;
  }

  get #messages() {
    return this.runtime.thread.getState().messages;
  }
}
