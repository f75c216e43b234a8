import { CopilotKitCore } from "@copilotkit/core";
import { vi } from "vitest";
import { z } from "zod";
import { user } from "../support/agui.ts";
import { callLine, type Tab, type TabOptions } from "./tab.ts";

/** `@copilotkit/core`, called as its React hooks call it. */
export class CopilotKitTab implements Tab {
  readonly errors: string[] = [];
  readonly core: CopilotKitCore;
  agent;
  #working = 0;

  static async open({ url, threadId, handlers, load }: TabOptions, { agentId = "default", tool = {} } = {}) {
    const tab = new CopilotKitTab(url, handlers, tool);
    tab.agent = await vi.waitUntil(() => tab.core.getAgent(agentId), 20_000);
    tab.agent.threadId = threadId;
    if (load) tab.#track(tab.core.connectAgent({ agent: tab.agent }));
    return tab;
  }

  constructor(url: string, handlers, tool) {
    // It asks for the runtime's agents only in a browser.
    vi.stubGlobal("window", { location: new URL(url) });
    this.core = new CopilotKitCore({
      runtimeUrl: `${url}/copilotkit`,
      tools: Object.entries(handlers).map(([name, handler]) => ({
        name,
        parameters: z.object({ q: z.string().optional() }),
        handler,
        ...tool,
      })),
    });
    this.core.subscribe({ onError: ({ error }) => void this.errors.push(error.message) });
  }

  say(content) {
    this.agent.addMessage(user(content));
    this.#run();
  }

  decide(payload) {
    this.#run(
      this.agent.pendingInterrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload })),
    );
  }

  stop() {
    this.core.stopAgent({ agent: this.agent });
  }

  regenerate() {
    this.#resend({});
  }

  edit(content) {
    this.#resend({ content });
  }

  close() {
    void this.agent.detachActiveRun();
    this.agent.abortController.abort();
  }

  get lines() {
    const { messages } = this.agent;
    const resultOf = (id) => messages.find(({ toolCallId }) => toolCallId === id)?.content;
    return messages.flatMap(({ role, content, toolCalls = [] }) => [
      ...(role !== "tool" && role !== "activity" && content ? [`${role}: ${content}`] : []),
      ...toolCalls.map((call) => callLine(call.function.name, resultOf(call.id))),
    ]);
  }

  get approvals() {
    return this.agent.pendingInterrupts.map(({ message }) => message);
  }

  get activities() {
    return this.agent.messages.flatMap(({ role, activityType: type, content }) =>
      role === "activity" ? [{ type, content }] : [],
    );
  }

  get isBusy() {
    return this.#working > 0 || this.agent.isRunning;
  }

  #resend(changes) {
    const { messages } = this.agent;
    const index = messages.findLastIndex(({ role }) => role === "user");
    this.agent.setMessages([...messages.slice(0, index), { ...messages[index], ...changes }]);
    this.#run();
  }

  #run(resume?) {
    this.#track(this.core.runAgent({ agent: this.agent, resume }));
  }

  #track(work: Promise<unknown>) {
    this.#working++;
    void work.finally(() => this.#working--);
  }
}
