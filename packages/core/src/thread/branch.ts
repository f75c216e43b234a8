import type {
  AppDataMark,
  StoredAssistantMessage,
  StoredCall,
  StoredMessage,
  StoredToolMessage,
  StoredUserMessage,
} from "./messages.ts";

/** The messages of a thread's current branch, found by id. It knows nothing of turns. */
export class Branch {
  readonly #messages: StoredMessage[] = [];
  readonly #questions = new Map<string, StoredUserMessage>();
  readonly #calls = new Map<string, { call: StoredCall; reply: StoredAssistantMessage }>();
  readonly #results = new Map<string, StoredToolMessage>();
  readonly #clientToolNames = new Set<string>();
  /** By a message's id: the latest branch that had it, if a fork has left it behind. */
  readonly #forkedAway = new Map<string, readonly StoredMessage[]>();
  readonly #ids = new Set<string>();

  protected add(message: StoredMessage): void {
    this.#messages.push(message);
    this.#ids.add(message.id);
    // Each run replays every message, and most threads have no fork.
    if (this.#forkedAway.size > 0) this.#forkedAway.delete(message.id);
    if (message.role === "tool") this.#results.set(message.toolCallId, message);
    else if (message.role === "assistant") this.#addCallsOf(message);
    else if (message.carries === undefined) this.#questions.set(message.id, message);
  }

  #addCallsOf(reply: StoredAssistantMessage): void {
    for (const call of reply.toolCalls ?? []) {
      this.#calls.set(call.id, { call, reply });
      if (call.kind === "client") this.#clientToolNames.add(call.publicName);
    }
  }

  /** Empties it for a fork, and returns the first messages, which the new branch begins with. */
  protected leave(keep: number): StoredMessage[] {
    const branch = this.#messages.splice(0);
    for (const { id } of branch.slice(keep)) this.#forkedAway.set(id, branch);
    for (const index of [this.#ids, this.#questions, this.#calls, this.#results, this.#clientToolNames])
      index.clear();
    return branch.slice(0, keep);
  }

  get messages(): readonly StoredMessage[] {
    return this.#messages;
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

  get userMessageCount(): number {
    return this.#questions.size;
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
}
