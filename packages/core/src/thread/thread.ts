import { CallHistory, type MadeCall, type OpenCall, type Origin, toOpenCall } from "./call-history.ts";
import type {
  AppDataMark,
  StoredAssistantMessage,
  StoredCall,
  StoredMessage,
  StoredToolMessage,
  StoredUserMessage,
  Summary,
} from "./messages.ts";
import { Subagents } from "./subagents.ts";

export type { OpenCall, Origin };

/** An app's graph is part of the way through the turn, where its messages alone would not show that. */
export interface GraphStand {
  routeId: string;
  /** Of the records of the interrupts that it has stopped at. */
  interruptIds: readonly string[];
  keptCallIds?: readonly string[];
}

interface Unended {
  calls: readonly OpenCall[];
  live: readonly OpenCall[];
  /** With those of their approvals, and of a graph's interrupts. */
  liveIds: ReadonlySet<string | undefined>;
}

/** A transcript, with the questions that are asked of it. */
export class Thread {
  readonly subagents: Subagents<Thread>;
  readonly #shared: { state: unknown };
  /** The runs that have written to it, which tells a request sent twice from a wish to regenerate. */
  readonly runIds = new Set<string>();
  /** Of this branch, oldest first. Each takes in the one before it. */
  summaries: Summary[] = [];
  readonly #messages: StoredMessage[] = [];
  readonly #questions = new Map<string, StoredUserMessage>();
  readonly #calls = new Map<string, MadeCall>();
  readonly #results = new Map<string, StoredToolMessage>();
  readonly #clientToolNames = new Set<string>();
  readonly #carried = new Set<string>();
  readonly #history = new CallHistory();
  /** By a message's id: the latest branch that had it, if a fork has left it behind. */
  readonly #forkedAway = new Map<string, readonly StoredMessage[]>();
  readonly #ids = new Set<string>();
  readonly #raisedByGraph = new Set<string>();
  #graph: GraphStand | undefined;
  #turnStart = 0;
  #origin: Origin = {};
  #lastReply: StoredAssistantMessage | undefined;
  /** Worked out when first asked for, and forgotten when the transcript changes. */
  #open: Unended | undefined;

  /** A subagent's transcript shares the state and the subagents of the thread that it is `within`. */
  constructor(messages: readonly StoredMessage[] = [], within?: Thread) {
    this.#shared = within ?? { state: undefined };
    this.subagents = within?.subagents ?? new Subagents(() => new Thread([], this));
    this.append(messages);
  }

  /** The state that is shared with the client. */
  get state(): unknown {
    return this.#shared.state;
  }

  set state(state: unknown) {
    this.#shared.state = state;
  }

  append(messages: readonly StoredMessage[]): void {
    for (const message of messages) {
      this.#open = undefined;
      this.#messages.push(message);
      this.#ids.add(message.id);
      this.#forkedAway.delete(message.id);
      if (message.role === "tool") this.#noteResult(message);
      else if (message.role === "assistant") this.#noteReply(message);
      else this.#noteUserMessage(message);
    }
  }

  #noteResult(result: StoredToolMessage): void {
    this.#results.set(result.toolCallId, result);
    if (result.inProgress) this.#history.detach(result.toolCallId);
  }

  #noteReply(reply: StoredAssistantMessage): void {
    const { requesterId } = this.#origin;
    this.#lastReply = reply;
    this.#graph = undefined;
    this.#origin = { routeId: reply.routeId, requesterId };
    for (const call of reply.toolCalls ?? []) {
      const made = { call, reply, requesterId };
      this.#calls.set(call.id, made);
      this.#history.add(made);
      if (call.kind === "client") this.#clientToolNames.add(call.publicName);
    }
  }

  #noteUserMessage(message: StoredUserMessage): void {
    const { id, carries, detaches, ends } = message;
    this.#lastReply = undefined;
    if (carries === undefined) {
      this.#questions.set(id, message);
      this.#turnStart = this.#messages.length - 1;
      this.#origin = { requesterId: message.principalId };
      this.#graph = undefined;
      this.#raisedByGraph.clear();
      return;
    }
    this.#carried.add(carries);
    if (detaches !== undefined) this.#history.detach(detaches);
    if (!ends) return;
    const origin = this.#history.end(ends.toolCallId, message);
    if (message.takesTurn) this.#origin = origin;
  }

  /** Keeps only the first messages. */
  rewind(keep: number): void {
    const branch = this.#messages.splice(0);
    for (const { id } of branch.slice(keep)) this.#forkedAway.set(id, branch);
    for (const index of [this.#ids, this.#questions, this.#calls, this.#results, this.#clientToolNames])
      index.clear();
    this.summaries = this.summaries.filter(({ end }) => end <= keep);
    this.#turnStart = 0;
    this.#origin = {};
    this.#lastReply = undefined;
    this.#graph = undefined;
    this.#open = undefined;
    this.append(branch.slice(0, keep));
  }

  get messages(): readonly StoredMessage[] {
    return this.#messages;
  }

  /** The user's latest message and all that follows it. */
  get turn(): readonly StoredMessage[] {
    return this.#messages.slice(this.#turnStart);
  }

  /** The model's latest message, unless a user message follows it. */
  get lastReply(): StoredAssistantMessage | undefined {
    return this.#lastReply;
  }

  /** A reply, a user's message and a fork each end it. */
  get graph(): GraphStand | undefined {
    return this.#graph;
  }

  set graph(graph: GraphStand | undefined) {
    this.#graph = graph;
    this.#open = undefined;
    if (!graph) return;
    this.#origin = { ...this.#origin, routeId: graph.routeId };
    for (const id of graph.interruptIds)
      for (const ids of [this.#raisedByGraph, this.#history.raised]) ids.add(id);
  }

  /** The ids of the interrupts that a graph has raised in this turn. */
  get raisedByGraph(): ReadonlySet<string> {
    return this.#raisedByGraph;
  }

  /** The client tools that have been called on this branch. */
  get clientToolNames(): ReadonlySet<string> {
    return this.#clientToolNames;
  }

  get appDataMark(): AppDataMark | undefined {
    return this.#messages.findLast(
      (it): it is StoredAssistantMessage => "appData" in it && it.appData !== undefined,
    )?.appData;
  }

  /** The last reply's calls that have no result in the transcript, in the model's order. */
  get openCalls(): readonly OpenCall[] {
    return (this.#open ??= this.#findOpen()).calls;
  }

  /** The calls that the thread has moved on from, on any branch, and whose end is yet to be carried. */
  get detachedCalls(): readonly OpenCall[] {
    return [...this.#history.detached.values()];
  }

  /** The detached calls, then the open ones. */
  get liveCalls(): readonly OpenCall[] {
    return (this.#open ??= this.#findOpen()).live;
  }

  /** Whether this is the id of a live call, of the approval that guards one, or of a graph's interrupt. */
  isLive(id: string): boolean {
    return (this.#open ??= this.#findOpen()).liveIds.has(id);
  }

  /** Of the latest turn. */
  get origin(): Origin {
    return this.#origin;
  }

  /** The message that carried a detached call's end, on any branch. */
  endOf(toolCallId: string): StoredUserMessage | undefined {
    return this.#history.ends.get(toolCallId);
  }

  #findOpen(): Unended {
    const reply = this.#lastReply;
    const { requesterId } = this.#origin;
    const { interruptIds = [], keptCallIds = [] } = this.#graph ?? {};
    const calls = (reply?.toolCalls ?? []).flatMap((call, index): OpenCall | [] => {
      const open = reply && !this.#results.has(call.id) && toOpenCall({ call, reply, requesterId }, index);
      if (!open) return [];
      return keptCallIds.includes(call.id) ? { ...open, isKept: true } : open;
    });
    const live = [...this.#history.detached.values(), ...calls];
    const liveIds = new Set([...live.flatMap(({ id, approvalId }) => [id, approvalId]), ...interruptIds]);
    return { calls, live, liveIds };
  }

  get userMessageCount(): number {
    return this.#questions.size;
  }

  /** A graph's interrupt counts as one. */
  get hasMadeCalls(): boolean {
    return this.#history.made.size + this.#history.raised.size > 0;
  }

  /** On this branch, or on one that a fork left behind. */
  hasCalled(toolCallId: string): boolean {
    return this.#history.made.has(toolCallId);
  }

  wasForkedAway(messageId: string): boolean {
    return this.#forkedAway.has(messageId);
  }

  /** All of the branch that a message was on when a fork left it behind. */
  leftBranchOf(messageId: string): readonly StoredMessage[] | undefined {
    return this.#forkedAway.get(messageId);
  }

  hasMessage(id: string): boolean {
    return this.#ids.has(id);
  }

  hasRaised(interruptId: string): boolean {
    return this.#history.raised.has(interruptId);
  }

  userMessage(id: string): StoredUserMessage | undefined {
    return this.#questions.get(id);
  }

  call(toolCallId: string): StoredCall | undefined {
    return this.#calls.get(toolCallId)?.call;
  }

  replyOf(toolCallId: string): StoredAssistantMessage | undefined {
    return this.#calls.get(toolCallId)?.reply;
  }

  resultOf(toolCallId: string): StoredToolMessage | undefined {
    return this.#results.get(toolCallId);
  }

  hasCarried(toolCallId: string): boolean {
    return this.#carried.has(toolCallId);
  }
}
