import { type BaseEvent, type Context, HttpAgent, type Message, type ResumeEntry } from "@ag-ui/client";
import { callsIn, connect, RunError, type TestCall, type TestTarget, toResultMessage } from "./connection.ts";

/** Stops a model that calls the browser's tools for ever. */
const MAX_RUNS = 100;

export interface TestTool {
  description?: string;
  /** A JSON Schema for the arguments. */
  parameters?: Record<string, unknown>;
  /** Without one, a call stays pending until `answer`. What it throws is sent as the tool's failure. */
  handler?(args: Record<string, unknown>): unknown;
}

export type TestDecision = "once" | "always" | "deny" | { decision: "deny"; reason: string };
export type Approver = TestDecision | ((call: TestCall) => TestDecision | Promise<TestDecision>);

export interface TestClientOptions {
  /** Default `"/chat"`. */
  route?: string;
  /** Where the server is mounted, such as `"/api"`. */
  basePath?: string;
  tools?: Record<string, TestTool>;
  /** Without it, approvals stay pending until `decide`. */
  approve?: Approver;
  headers?: Record<string, string>;
  threadId?: string;
  state?: unknown;
  context?: Context[];
}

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
  readonly #agent: HttpAgent;
  readonly #options: TestClientOptions;
  readonly #tools: Map<string, TestTool>;

  constructor(target: TestTarget, options: TestClientOptions = {}) {
    const { basePath = "", route = "/chat", tools = {}, headers, threadId, state } = options;
    this.#agent = new HttpAgent({
      ...connect(target, basePath, route),
      headers,
      threadId,
      initialState: state,
    });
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

  async say(content: string): Promise<Turn> {
    if (this.#agent.pendingInterrupts.length > 0)
      throw new Error("An approval is pending. Call decide first.");
    this.#agent.addMessage({ id: crypto.randomUUID(), role: "user", content });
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

  async #play(firstApprover?: Approver): Promise<Turn> {
    const events: BaseEvent[] = [];
    const texts: string[] = [];
    let approver = firstApprover;

    for (let runs = 0; runs < MAX_RUNS; runs++) {
      await this.#run(approver && (await this.#decisions(approver)), events, texts);
      const hasResults = await this.#runHandlers();
      approver = this.#options.approve;
      const goesOn = this.#agent.pendingInterrupts.length > 0 ? approver !== undefined : hasResults;
      if (!goesOn) return { text: texts.join("\n"), events, ...this.#calls() };
    }
    throw new Error(`The model was still calling tools after ${MAX_RUNS} runs.`);
  }

  async #run(resume: ResumeEntry[] | undefined, events: BaseEvent[], texts: string[]): Promise<void> {
    const tools = [...this.#tools].map(([name, { description = "", parameters }]) => ({
      name,
      description,
      parameters: parameters ?? { type: "object", properties: {} },
    }));
    let failure: Error | undefined;

    await this.#agent.runAgent(
      { tools, context: this.#options.context, ...(resume?.length && { resume }) },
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
    for (const { id: interruptId, toolCallId } of this.#agent.pendingInterrupts) {
      const call = calls.find(({ id }) => id === toolCallId);
      if (!call) throw new Error("The run was interrupted for something other than a tool call.");
      const decision = typeof approver === "function" ? await approver(call) : approver;
      const payload = typeof decision === "string" ? { decision } : decision;
      entries.push({ interruptId, status: "resolved", payload });
    }
    return entries;
  }

  #calls(): Pick<Turn, "calls" | "pending" | "approvals"> {
    const calls = callsIn(
      this.messages.slice(this.messages.findLastIndex(({ role }) => role === "user") + 1),
    );
    const approvals = calls.filter(({ id }) =>
      this.#agent.pendingInterrupts.some((it) => it.toolCallId === id),
    );
    const pending = calls.filter(
      (call) => call.result === undefined && this.#tools.has(call.name) && !approvals.includes(call),
    );
    return { calls, pending, approvals };
  }
}
