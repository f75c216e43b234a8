import { useStream as useSdkStream } from "@langchain/langgraph-sdk/react";
import { useChannel, useExtension, useStream } from "@langchain/react";
import { createElement } from "react";
import { create } from "react-test-renderer";
import { vi } from "vitest";
import { callLine, type Tab, type TabOptions } from "./tab.ts";

const textOf = ({ content }) =>
  typeof content === "string" ? content : content.map((block) => block.text ?? "").join("");

/** A reply that streamed has blocks, and one that was loaded has `reasoning_content`. */
const reasoningOf = ({ content, additional_kwargs }) =>
  additional_kwargs?.reasoning_content ??
  (Array.isArray(content) ? content.map((block) => block.reasoning ?? "").join("") : "");

/** What the two hooks called `useStream` share. React renders them with no DOM. */
abstract class UseStreamTab implements Tab {
  /** What the hook last returned. */
  stream;
  activities = [];
  #root;

  constructor(readonly options: TabOptions) {}

  abstract useHook(options);
  abstract answer(payload): Promise<void>;

  async open(extra = {}) {
    const { url: apiUrl, threadId, handlers } = this.options;
    const tools = Object.entries(handlers).map(([name, execute]) => ({ tool: { name }, execute }));
    const defaultHeaders = { "B4-Tab": crypto.randomUUID() };
    const Chat = () => {
      this.stream = this.useHook({
        apiUrl,
        assistantId: "chat",
        ...(threadId && { threadId }),
        tools,
        defaultHeaders,
        ...extra,
      });
      return null;
    };
    // React warns that this renderer is deprecated, except for native apps. No other works without a DOM.
    vi.stubGlobal("IS_REACT_NATIVE_TEST_ENVIRONMENT", true);
    this.#root = create(createElement(Chat));
    await vi.waitUntil(() => this.stream && !this.stream.isThreadLoading, { timeout: 20_000, interval: 5 });
    return this;
  }

  get question() {
    return this.stream.messages.findLast(({ type }) => type === "human");
  }

  say(content, options?) {
    void this.stream.submit({ messages: [{ type: "human", content }] }, options);
  }

  edit(content) {
    void this.stream.submit({ messages: [{ type: "human", id: this.question.id, content }] });
  }

  decide(payload) {
    void this.answer(payload);
  }

  regenerate() {
    this.edit(this.question.content);
  }

  /** The recipe of docs/front-ends.md. */
  stop() {
    const { url, threadId } = this.options;
    void fetch(`${url}/threads/${threadId}/cancel`, { method: "POST" });
  }

  close() {
    this.#root.unmount();
  }

  answersWith(payload) {
    return Object.fromEntries(this.stream.interrupts.map(({ id }) => [id, payload]));
  }

  get lines() {
    const { messages } = this.stream;
    const resultOf = (id) => messages.find((it) => it.tool_call_id === id)?.content;
    return messages.flatMap((message) => {
      if (message.type !== "ai") return message.type === "human" ? [`user: ${textOf(message)}`] : [];
      return [
        reasoningOf(message) && `reasoning: ${reasoningOf(message)}`,
        textOf(message) && `assistant: ${textOf(message)}`,
        ...(message.tool_calls ?? []).map(({ id, name }) => callLine(name, resultOf(id))),
      ].filter(Boolean);
    });
  }

  get approvals() {
    return this.stream.interrupts.filter(({ value }) => value).map(({ value }) => value.message);
  }

  get isBusy() {
    return this.stream.isLoading;
  }

  get errors() {
    return this.stream.error ? [this.stream.error.message] : [];
  }

  get hasRunFailed() {
    return this.errors.length > 0 && !this.isBusy;
  }
}

/** `useStream` of `@langchain/react`. */
export class LangChainTab extends UseStreamTab {
  lifecycle = [];

  static open(options: TabOptions, extra?) {
    return new LangChainTab(options).open(extra);
  }

  useHook(options) {
    const stream = useStream({ ...options, reconnectDelayMs: () => 200, maxReconnectAttempts: 100 });
    const latest = { progress: useExtension(stream, "progress"), waiting: useExtension(stream, "waiting") };
    this.activities = Object.entries(latest).flatMap(([type, content]) =>
      content ? [{ type, content }] : [],
    );
    this.lifecycle = useChannel(stream, ["lifecycle"], undefined, { replay: false });
    return stream;
  }

  /** The hook hears of a failure on two streams. Should a new run begin in between, it blames that one too. */
  override get hasRunFailed() {
    return super.hasRunFailed && this.lifecycle.at(-1)?.params.data.event === "failed";
  }

  answer(payload) {
    // The hook shows a refusal as its `error` too.
    return this.stream.respondAll(this.answersWith(payload)).catch(() => {});
  }
}

/** It outlasts a reload, as a tab's own does. */
const sessionStorage = new Map();

/** `useStream` of LangGraph's SDK. */
export class LangGraphTab extends UseStreamTab {
  rendered;

  static async open(options: TabOptions, extra?) {
    // The hook loads any thread that it is given, so a page that names its own makes it first.
    await fetch(`${options.url}/threads`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ thread_id: options.threadId, if_exists: "do_nothing" }),
    });
    vi.stubGlobal("window", {});
    return new LangGraphTab(options).open(extra);
  }

  useHook(options) {
    const stream = useSdkStream({
      reconnectOnMount: () => ({
        getItem: (key) => sessionStorage.get(key) ?? null,
        setItem: (key, value) => sessionStorage.set(key, value),
        removeItem: (key) => sessionStorage.delete(key),
      }),
      onCustomEvent: (content) => {
        const { type } = content;
        this.activities = [...this.activities.filter((it) => it.type !== type), { type, content }];
      },
      ...options,
    });
    // The hook asks for the modes of what a page reads.
    this.rendered = { messages: stream.messages, toolProgress: stream.toolProgress };
    return stream;
  }

  answer(payload) {
    return this.stream.submit(null, { command: { resume: this.answersWith(payload) } });
  }
}
