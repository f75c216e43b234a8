import { type BaseEvent, HttpAgent, type Message, type ResumeEntry } from "@ag-ui/client";
import type { Principal } from "@b4run/sdk";
import { callsIn, type TestCall, toResultMessage } from "./calls.ts";
import { connect, type Connection, RunError, type TestTarget } from "./connection.ts";
import type { Approver, TestClientOptions, TestTool } from "./options.ts";

/** Stops a model that calls the browser's tools for ever. */
const MAX_RUNS = 100;

/** What happened until the client had nothing more to do by itself. */
export interface Turn {
  /** The assistant's messages, with a line break between them. */
  text: string;
  /** Every call since the user last spoke, of server tools too. */
  calls: TestCall[];
  /** The calls that wait for `answer`. */
  pending: TestCall[];
  /** The calls that wait for `decide`. */
  approvals: TestCall[];
  events: BaseEvent[];
}

/** Plays a page with one thread, on AG-UI's own client. Its methods reject with a `RunError`. */
export class TestClient {
  readonly #target: TestTarget;
  readonly #connection: Connection;
  readonly #agent: HttpAgent;
  readonly #options: TestClientOptions;
  readonly #tools: Map<string, TestTool>;

  constructor(target: TestTarget, options: TestClientOptions = {}) {
    const { basePath = "", tools = {}, principal, headers, threadId, state } = options;
    this.#target = target;
    this.#connection = connect(target, basePath, principal);
    const { fetch } = this.#connection;
    this.#agent = new HttpAgent({ url: "", fetch, headers, threadId, initialState: state });
    this.#options = options;
    this.#tools = new Map(Object.entries(tools));
  }

  get threadId(): string {
    return this.#agent.threadId;
  }

  get messages(): readonly Message[] {
    return this.#agent.messages;
  }

  get state(): unknown {
    const state: unknown = this.#agent.state;
    return state;
  }

  /** The same page on the same thread, for another user. It holds no messages until `load`. */
  as(principal: Principal): TestClient {
    return new TestClient(this.#target, { ...this.#options, principal, threadId: this.threadId });
  }

  /** Reloads the page from the server, and follows a run in flight. It runs no handler and decides nothing. */
  async load(): Promise<Turn> {
    const events: BaseEvent[] = [];
    const texts: string[] = [];
    this.#agent.setMessages([]);
    this.#agent.pendingInterrupts = [];
    await this.#run(`/copilotkit/agent/${this.#route}/connect`, undefined, events, texts);
    return { text: texts.join("\n"), events, ...this.#calls() };
  }

  /** Calls any other endpoint as this user, and resolves to the JSON of its reply, if it has one. */
  async request(method: string, path: string, body?: unknown): Promise<unknown> {
    const response = await this.#connection.fetch(this.#connection.urlOf(path), {
      method,
      headers: { "content-type": "application/json", ...this.#options.headers },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    const reply: unknown = text ? JSON.parse(text) : undefined;
    return reply;
  }

  async say(content: string): Promise<Turn> {
    if (this.#agent.pendingInterrupts.length > 0)
      throw new Error("An approval is pending. Call decide first.");
    this.#agent.addMessage({ id: crypto.randomUUID(), role: "user", content });
    return this.#play();
  }

  /** Runs with no new message, so that an unfinished turn goes on. */
  async retry(): Promise<Turn> {
    return this.#play();
  }

  /** Sends a call's result. While an approval is pending, the result goes with the decision. */
  async answer(toolCallId: string, result: unknown): Promise<Turn> {
    this.#agent.addMessage(toResultMessage(toolCallId, result));
    if (this.#agent.pendingInterrupts.length > 0) return { text: "", events: [], ...this.#calls() };
    return this.#play();
  }

  /** Decides all the pending approvals. */
  async decide(approver: Approver): Promise<Turn> {
    if (this.#agent.pendingInterrupts.length === 0) throw new Error("No approval is pending.");
    return this.#play(approver);
  }

  get #route(): string {
    return encodeURIComponent(this.#options.route ?? "/chat");
  }

  async #play(firstApprover?: Approver): Promise<Turn> {
    const events: BaseEvent[] = [];
    const texts: string[] = [];
    let approver = firstApprover;

    for (let runs = 0; runs < MAX_RUNS; runs++) {
      await this.#run(`/agui/${this.#route}`, approver && (await this.#decisions(approver)), events, texts);
      const hasResults = await this.#runHandlers();
      approver = this.#options.approve;
      const goesOn = this.#agent.pendingInterrupts.length > 0 ? approver !== undefined : hasResults;
      if (!goesOn) return { text: texts.join("\n"), events, ...this.#calls() };
    }
    throw new Error(`The model was still calling tools after ${MAX_RUNS} runs.`);
  }

  async #run(
    path: string,
    resume: ResumeEntry[] | undefined,
    events: BaseEvent[],
    texts: string[],
  ): Promise<void> {
    const tools = [...this.#tools].map(([name, { description = "", parameters }]) => ({
      name,
      description,
      parameters: parameters ?? { type: "object", properties: {} },
    }));
    let failure: Error | undefined;

    const { context, props: forwardedProps } = this.#options;
    this.#agent.url = this.#connection.urlOf(path);
    await this.#agent.runAgent(
      { tools, context, forwardedProps, ...(resume?.length && { resume }) },
      {
        onEvent: ({ event }) => void events.push(event),
        onTextMessageEndEvent: ({ textMessageBuffer }) => void texts.push(textMessageBuffer),
        onRunErrorEvent: ({ event }) => void (failure = new RunError(event)),
        onRunFailed({ error }) {
          failure ??= error;
          // Otherwise the agent prints the error, also in a test that expects it.
          return { state: undefined, stopPropagation: true };
        },
      },
    );
    if (failure) throw failure;
  }

  /** Resolves to whether there are new results. */
  async #runHandlers(): Promise<boolean> {
    const handled = this.#calls().pending.filter(({ name }) => this.#tools.get(name)?.handler !== undefined);
    for (const { id, name, args } of handled) {
      let result: unknown;
      try {
        result = await this.#tools.get(name)?.handler?.(args);
      } catch (error) {
        result = error instanceof Error ? error : new Error(String(error));
      }
      this.#agent.addMessage(toResultMessage(id, result));
    }
    return handled.length > 0;
  }

  async #decisions(approver: Approver): Promise<ResumeEntry[]> {
    const calls = callsIn(this.messages);
    const entries: ResumeEntry[] = [];
    for (const { id: interruptId, toolCallId, message } of this.#agent.pendingInterrupts) {
      const call = calls.find(({ id }) => id === toolCallId);
      if (!call) throw new Error("The run was interrupted for something other than a tool call.");
      const decision = typeof approver === "function" ? await approver({ ...call, message }) : approver;
      const payload = typeof decision === "string" ? { decision } : decision;
      entries.push({ interruptId, status: "resolved", payload });
    }
    return entries;
  }

  #calls(): Pick<Turn, "calls" | "pending" | "approvals"> {
    const calls = callsIn(
      this.messages.slice(this.messages.findLastIndex(({ role }) => role === "user") + 1),
    );
    const asked = new Map(this.#agent.pendingInterrupts.map((it) => [it.toolCallId, it.message]));
    const approvals = calls
      .filter(({ id }) => asked.has(id))
      .map((it) => ({ ...it, message: asked.get(it.id) }));
    const pending = calls.filter(
      (call) => call.result === undefined && this.#tools.has(call.name) && !asked.has(call.id),
    );
    return { calls, pending, approvals };
  }
}
