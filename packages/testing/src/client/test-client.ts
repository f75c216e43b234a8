import { HttpAgent, type Message } from "@ag-ui/client";
import type { Principal } from "@b4run/sdk";
import { toResultMessage } from "./calls.ts";
import { connect, type Connection, type TestTarget } from "./connection.ts";
import type { Approver, InboxEntry, Replier, TestClientOptions, TestDecision, TestTool } from "./options.ts";
import { Responses } from "./responses.ts";
import { type Heard, runAgent } from "./run-agent.ts";
import { isQuestion, standingOf, type Turn } from "./turn.ts";

/** Stops a model that calls the browser's tools for ever. */
const MAX_RUNS = 100;
/** A response then ends when the turn waits for the world, which only the test can move. */
const DO_NOT_FOLLOW_WAITS = { prefer: "respond-async" };

const parseInbox: (json: string) => { approvals: InboxEntry[] } = JSON.parse;

/** Plays a page with one thread, on AG-UI's own client. Its methods reject with a `RunError`. */
export class TestClient {
  readonly #target: TestTarget;
  readonly #connection: Connection;
  readonly #agent: HttpAgent;
  readonly #responses: Responses;
  readonly #options: TestClientOptions;
  readonly #tools: Map<string, TestTool>;

  constructor(target: TestTarget, options: TestClientOptions = {}) {
    const { basePath = "", tools = {}, principal, threadId, state } = options;
    this.#target = target;
    this.#connection = connect(target, basePath, principal);
    const { fetch } = this.#connection;
    const headers = { ...DO_NOT_FOLLOW_WAITS, ...options.headers };
    this.#agent = new HttpAgent({ url: "", fetch, headers, threadId, initialState: state });
    this.#responses = new Responses(this.#agent);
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
    const heard: Heard = { events: [], texts: [] };
    this.#agent.setMessages([]);
    this.#agent.pendingInterrupts = [];
    this.#responses.take();
    await this.#run(`/copilotkit/agent/${this.#route}/connect`, heard);
    return this.#turn(heard);
  }

  /** Calls any other endpoint as this user, and resolves to the JSON of its reply, if it has one. */
  async request(method: string, path: string, body?: unknown): Promise<unknown> {
    const text = await this.#send(method, path, body);
    const reply: unknown = text ? JSON.parse(text) : undefined;
    return reply;
  }

  async say(content: string): Promise<Turn> {
    const interrupts = this.#agent.pendingInterrupts;
    if (interrupts.some(isQuestion)) throw new Error("A question is pending. Call reply or dismiss first.");
    if (interrupts.length > 0) throw new Error("An approval is pending. Call decide first.");
    this.#agent.addMessage({ id: crypto.randomUUID(), role: "user", content });
    return this.#play();
  }

  /** Runs with no new message, so that an unfinished turn goes on. */
  async retry(): Promise<Turn> {
    return this.#play();
  }

  /** Sends a call's result. While an approval or a question is pending, the result goes with its response. */
  async answer(toolCallId: string, result: unknown): Promise<Turn> {
    this.#agent.addMessage(toResultMessage(toolCallId, result));
    return this.#agent.pendingInterrupts.length > 0 ? this.#turn() : this.#play();
  }

  /** Decides all the pending approvals. */
  async decide(approver: Approver): Promise<Turn> {
    if (this.#agent.pendingInterrupts.every(isQuestion)) throw new Error("No approval is pending.");
    await this.#responses.decide(approver);
    return this.#resume();
  }

  /** Replies to all the pending questions. */
  async reply(replier: Replier): Promise<Turn> {
    this.#requireQuestion();
    await this.#responses.reply(replier);
    return this.#resume();
  }

  /** Cancels all the pending questions. */
  async dismiss(): Promise<Turn> {
    this.#requireQuestion();
    this.#responses.dismiss();
    return this.#resume();
  }

  /** The calls of any thread that this user may decide for someone else. */
  async inbox(): Promise<InboxEntry[]> {
    return parseInbox(await this.#send("GET", "/approvals")).approvals;
  }

  /** Decides a call in the inbox. Its turn goes on in the background. */
  async review(id: string, decision: Exclude<TestDecision, "always">): Promise<void> {
    const body = typeof decision === "string" ? { decision } : decision;
    await this.#send("POST", `/approvals/${encodeURIComponent(id)}`, body);
  }

  /** Answers a tool's `waitFor`, as a webhook does. Its turn goes on in the background. */
  async resolve(token: string, value: unknown): Promise<void> {
    await this.#send("POST", `/waits/${encodeURIComponent(token)}`, value);
  }

  get #route(): string {
    return encodeURIComponent(this.#options.route ?? "/chat");
  }

  #requireQuestion(): void {
    if (!this.#agent.pendingInterrupts.some(isQuestion)) throw new Error("No question is pending.");
  }

  async #resume(): Promise<Turn> {
    return (await this.#respondByOptions()) ? this.#play() : this.#turn();
  }

  async #play(): Promise<Turn> {
    const heard: Heard = { events: [], texts: [] };
    for (let runs = 0; runs < MAX_RUNS; runs++) {
      await this.#run(`/agui/${this.#route}`, heard);
      const hasResults = await this.#runHandlers();
      const goesOn = this.#agent.pendingInterrupts.length > 0 ? await this.#respondByOptions() : hasResults;
      if (!goesOn) return this.#turn(heard);
    }
    throw new Error(`The model was still calling tools after ${MAX_RUNS} runs.`);
  }

  /** Resolves to whether every interrupt now has its response. */
  async #respondByOptions(): Promise<boolean> {
    const { approve, reply } = this.#options;
    if (approve !== undefined) await this.#responses.decide(approve);
    if (reply !== undefined) await this.#responses.reply(reply);
    return this.#responses.isComplete;
  }

  /** Resolves to whether there are new results. */
  async #runHandlers(): Promise<boolean> {
    const handled = this.#turn().pending.filter(({ name }) => this.#tools.get(name)?.handler !== undefined);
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

  #run(path: string, heard: Heard): Promise<void> {
    this.#agent.url = this.#connection.urlOf(path);
    return runAgent(this.#agent, this.#options, this.#responses.take(), heard);
  }

  async #send(method: string, path: string, body?: unknown): Promise<string> {
    const response = await this.#connection.fetch(this.#connection.urlOf(path), {
      method,
      headers: { "content-type": "application/json", ...this.#options.headers },
      body: JSON.stringify(body),
    });
    return response.text();
  }

  #turn({ events, texts }: Heard = { events: [], texts: [] }): Turn {
    const standing = standingOf(this.messages, this.#agent.pendingInterrupts, (name) =>
      this.#tools.has(name),
    );
    const output: unknown = events.at(-1)?.result;
    return { text: texts.join("\n"), output, events, ...standing };
  }
}
