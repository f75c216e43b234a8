import {
  type AdmittedCall,
  type AppDataMark,
  resultMessageId,
  type StoredAssistantMessage,
  type StoredCall,
  type StoredMessage,
  type StoredToolMessage,
  type StoredUserMessage,
} from "./messages.ts";

export interface OpenCall extends AdmittedCall {
  /** The id to give its result, if the server writes one. */
  resultId: string;
}

/** A transcript, with the questions that are asked of it. */
export class Thread {
  /** The state that is shared with the client. */
  state: unknown;
  /** The runs that have written to it, which tells a request sent twice from a wish to regenerate. */
  readonly runIds = new Set<string>();
  readonly #messages: StoredMessage[] = [];
  readonly #questions = new Map<string, StoredUserMessage>();
  readonly #calls = new Map<string, { call: StoredCall; reply: StoredAssistantMessage }>();
  readonly #results = new Map<string, StoredToolMessage>();
  readonly #clientToolNames = new Set<string>();
  readonly #carried = new Set<string>();
  /** These two outlast a fork. */
  readonly #everCalled = new Set<string>();
  readonly #everRaised = new Set<string>();
  /** By a message's id: the latest branch that had it, if a fork has left it behind. */
  readonly #forkedAway = new Map<string, readonly StoredMessage[]>();
  readonly #ids = new Set<string>();
  #turnStart = 0;
  #lastReply: StoredAssistantMessage | undefined;
  /** Worked out when first asked for, and forgotten when the transcript changes. */
  #open: { calls: readonly OpenCall[]; approvalIds: ReadonlySet<string | undefined> } | undefined;

  constructor(messages: readonly StoredMessage[] = []) {
    this.append(messages);
  }

  append(messages: readonly StoredMessage[]): void {
    for (const message of messages) {
      this.#open = undefined;
      this.#messages.push(message);
      this.#ids.add(message.id);
      this.#forkedAway.delete(message.id);
      if (message.role === "tool") {
        this.#results.set(message.toolCallId, message);
      } else if (message.role === "assistant") {
        this.#lastReply = message;
        for (const call of message.toolCalls ?? []) {
          this.#calls.set(call.id, { call, reply: message });
          this.#everCalled.add(call.id);
          if (call.kind === "client") this.#clientToolNames.add(call.publicName);
          if (call.kind === "server" && call.approvalId) this.#everRaised.add(call.approvalId);
        }
      } else {
        this.#lastReply = undefined;
        if (message.carries === undefined) {
          this.#questions.set(message.id, message);
          this.#turnStart = this.#messages.length - 1;
        } else {
          this.#carried.add(message.carries);
        }
      }
    }
  }

  /** Keeps only the first messages. */
  rewind(keep: number): void {
    const branch = this.#messages.splice(0);
    for (const { id } of branch.slice(keep)) this.#forkedAway.set(id, branch);
    for (const index of [this.#ids, this.#questions, this.#calls, this.#results, this.#clientToolNames])
      index.clear();
    this.#turnStart = 0;
    this.#lastReply = undefined;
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

  /** Whether this approval guards an open call. */
  needsApproval(interruptId: string): boolean {
    return (this.#open ??= this.#findOpen()).approvalIds.has(interruptId);
  }

  #findOpen(): { calls: OpenCall[]; approvalIds: Set<string | undefined> } {
    const reply = this.#lastReply;
    const calls = (reply?.toolCalls ?? []).flatMap((call, index) =>
      !reply || call.kind === "rejected" || this.#results.has(call.id)
        ? []
        : [{ ...call, resultId: resultMessageId(reply.id, index) }],
    );
    return { calls, approvalIds: new Set(calls.map(({ approvalId }) => approvalId)) };
  }

  get userMessageCount(): number {
    return this.#questions.size;
  }

  get hasMadeCalls(): boolean {
    return this.#everCalled.size > 0;
  }

  /** On this branch, or on one that a fork left behind. */
  hasCalled(toolCallId: string): boolean {
    return this.#everCalled.has(toolCallId);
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
    return this.#everRaised.has(interruptId);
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
