import { createClient, type Thread } from "@b4run/client";
import { callLine, PARAMETERS, type Tab, type TabOptions } from "./tab.ts";

/** A tab's `sessionStorage`. */
export function tabStorage(items = new Map<string, string>()) {
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

export function linesOf({ messages }: Pick<Thread, "messages">) {
  return messages.flatMap(({ role, text, calls }) => [
    ...(text ? [`${role}: ${text}`] : []),
    ...calls.map(({ name, result, error }) => callLine(name, result || error)),
  ]);
}

/** `@b4run/client`, which is what `useThread` wraps. */
export class B4Tab implements Tab {
  readonly thread: Thread;

  static async open(options: TabOptions, extra?) {
    return new B4Tab(options, extra);
  }

  constructor({ url, threadId: id, handlers }: TabOptions, { tool = {}, ...client } = {}) {
    const tools = Object.entries(handlers).map(([name, run]) => [
      name,
      { description: name, inputSchema: PARAMETERS, run, ...tool },
    ]);
    this.thread = createClient({ url, ...client }).thread({
      route: "/chat",
      id,
      tools: Object.fromEntries(tools),
    });
    this.thread.subscribe(() => {});
  }

  say(text) {
    void this.thread.send(text);
  }

  decide(payload) {
    for (const { id } of this.thread.interrupts) void this.thread.resolve(id, payload);
  }

  stop() {
    void this.thread.stop();
  }

  regenerate() {
    void this.thread.regenerate();
  }

  edit(text) {
    void this.thread.edit(this.thread.messages.findLast(({ role }) => role === "user").id, text);
  }

  close() {
    this.thread.close();
  }

  get calls() {
    return this.thread.messages.flatMap(({ calls }) => calls);
  }

  get lines() {
    return linesOf(this.thread);
  }

  get approvals() {
    return this.thread.interrupts.map(({ message }) => message);
  }

  get activities() {
    return this.calls.flatMap(({ progress, waits }) => [
      ...(progress ? [{ type: "progress", content: progress }] : []),
      ...(waits.length > 0 ? [{ type: "waiting", content: { waits } }] : []),
    ]);
  }

  get isBusy() {
    return ["loading", "running"].includes(this.thread.status);
  }

  get errors() {
    return this.thread.error ? [this.thread.error.code] : [];
  }
}
