// A subagent's transcript is kept in its thread's log, under the id of the call that began it.
import type { StoredMessage } from "./messages.ts";

/** One call of a subagent. */
export interface Subagent {
  toolCallId: string;
  /** The tool's name. */
  name: string;
  /** The call of the subagent that made this one, unless the thread's own model did. */
  parentId?: string;
}

/** What one commit adds to a subagent's transcript. */
export interface SubagentPart {
  subagent: Subagent;
  /** The id of the thread's own last message at the time. */
  after: string;
  messages: readonly StoredMessage[];
}

/** The subagents of a thread, at any depth and on any branch. */
export class Subagents<Transcript extends { append(messages: readonly StoredMessage[]): void }> {
  /** Oldest first. */
  readonly parts: SubagentPart[] = [];
  readonly #byCall = new Map<string, { subagent: Subagent; transcript: Transcript }>();
  readonly #messageIds = new Set<string>();
  readonly #makers = new Map<string, Subagent>();
  readonly #newTranscript: () => Transcript;

  constructor(newTranscript: () => Transcript) {
    this.#newTranscript = newTranscript;
  }

  add(part: SubagentPart): void {
    const { subagent, messages } = part;
    this.parts.push(part);
    this.transcriptOf(subagent).append(messages);
    for (const message of messages) {
      this.#messageIds.add(message.id);
      for (const { id } of (message.role === "assistant" && message.toolCalls) || [])
        this.#makers.set(id, subagent);
    }
  }

  /** Each comes after the one that called it. */
  get all(): Subagent[] {
    return Array.from(this.#byCall.values(), ({ subagent }) => subagent);
  }

  /** Empty until the subagent has been given its task. */
  transcriptOf(subagent: Subagent): Transcript {
    const known = this.#byCall.get(subagent.toolCallId) ?? { subagent, transcript: this.#newTranscript() };
    this.#byCall.set(subagent.toolCallId, known);
    return known.transcript;
  }

  /** The subagent that this call began. */
  begunBy(toolCallId: string): Subagent | undefined {
    return this.#byCall.get(toolCallId)?.subagent;
  }

  /** The subagent whose model made this call. */
  makerOf(toolCallId: string): Subagent | undefined {
    return this.#makers.get(toolCallId);
  }

  hasMessage(id: string): boolean {
    return this.#messageIds.has(id);
  }
}
