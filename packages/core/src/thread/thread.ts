import { Branch } from "./branch.ts";
import { CallHistory, type OpenCall, type Origin, toOpenCall } from "./call-history.ts";
import type { StoredAssistantMessage, StoredMessage, StoredUserMessage, Summary } from "./messages.ts";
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

const ALL_ENDED: Unended = { calls: [], live: [], liveIds: new Set() };

/** A transcript, with the questions that are asked of it. */
export class Thread extends Branch {
  readonly subagents: Subagents<Thread>;
  readonly #shared: { state: unknown };
  /** The runs that have written to it, which tells a request sent twice from a wish to regenerate. */
  readonly runIds = new Set<string>();
  /** Of this branch, oldest first. Each takes in the one before it. */
  summaries: Summary[] = [];
  readonly #carried = new Set<string>();
  readonly #history = new CallHistory();
  readonly #raisedByGraph = new Set<string>();
  #graph: GraphStand | undefined;
  #turnStart = 0;
  #origin: Origin = {};
  #lastReply: StoredAssistantMessage | undefined;
  /** Worked out when first asked for, and forgotten when the transcript changes. */
  #open: Unended | undefined;

  /** A subagent's transcript shares the state and the subagents of the thread that it is `within`. */
  constructor(messages: readonly StoredMessage[] = [], within?: Thread) {
    super();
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
      this.add(message);
      if (message.role === "assistant") this.#noteReply(message);
      else if (message.role === "user") this.#noteUserMessage(message);
      else if (message.inProgress) this.#history.detach(message.toolCallId);
    }
  }

  #noteReply(reply: StoredAssistantMessage): void {
    const { requesterId } = this.#origin;
    this.#lastReply = reply;
    this.#graph = undefined;
    this.#origin = { routeId: reply.routeId, requesterId };
    for (const call of reply.toolCalls ?? []) this.#history.add({ call, reply, requesterId });
  }

  #noteUserMessage(message: StoredUserMessage): void {
    const { carries, detaches, ends } = message;
    this.#lastReply = undefined;
    if (carries === undefined) {
      this.#turnStart = this.messages.length - 1;
      this.#origin = { requesterId: message.principalId };
      this.#graph = undefined;
      // Even an empty set allocates when it is cleared.
      if (this.#raisedByGraph.size > 0) this.#raisedByGraph.clear();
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
    this.summaries = this.summaries.filter(({ end }) => end <= keep);
    this.#turnStart = 0;
    this.#origin = {};
    this.#lastReply = undefined;
    this.#graph = undefined;
    this.#open = undefined;
    this.append(this.leave(keep));
  }

  /** The user's latest message and all that follows it. */
  get turn(): readonly StoredMessage[] {
    return this.messages.slice(this.#turnStart);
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
    if (!reply?.toolCalls && !this.#graph && this.#history.detached.size === 0) return ALL_ENDED;
    const { requesterId } = this.#origin;
    const { interruptIds = [], keptCallIds = [] } = this.#graph ?? {};
    const calls = (reply?.toolCalls ?? []).flatMap((call, index): OpenCall | [] => {
      const open = reply && !this.resultOf(call.id) && toOpenCall({ call, reply, requesterId }, index);
      if (!open) return [];
      return keptCallIds.includes(call.id) ? { ...open, isKept: true } : open;
    });
    const live = [...this.#history.detached.values(), ...calls];
    const liveIds = new Set([...live.flatMap(({ id, approvalId }) => [id, approvalId]), ...interruptIds]);
    return { calls, live, liveIds };
  }

  /** A graph's interrupt counts as one. */
  get hasMadeCalls(): boolean {
    return this.#history.made.size + this.#history.raised.size > 0;
  }

  /** On this branch, or on one that a fork left behind. */
  hasCalled(toolCallId: string): boolean {
    return this.#history.made.has(toolCallId);
  }

  hasRaised(interruptId: string): boolean {
    return this.#history.raised.has(interruptId);
  }

  hasCarried(toolCallId: string): boolean {
    return this.#carried.has(toolCallId);
  }
}
