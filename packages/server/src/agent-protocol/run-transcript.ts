import type { PublicMessage, Run, RunEvent } from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import { toValues } from "./thread-shapes.ts";

export type Call = NonNullable<Extract<PublicMessage, { role: "assistant" }>["toolCalls"]>[number];

/** A call begins, reports and ends. */
export type ToolPhase = { call: Call } & (
  | { phase: "start" }
  | { phase: "progress"; value: JsonObject }
  | { phase: "end"; result: Extract<PublicMessage, { role: "tool" }> }
);

/** The thread as a run's events have left it so far. LangGraph's clients are sent it whole after each step. */
export class RunTranscript {
  /** By call id. */
  readonly toolNames = new Map<string, string>();
  readonly #messages = new Map<string, PublicMessage>();
  readonly #calls = new Map<string, Call>();
  readonly #started = new Set<string>();
  #state: unknown;

  constructor(before: ReturnType<Run["before"]>) {
    this.#state = before.state;
    this.#add(before.messages);
  }

  get messages(): PublicMessage[] {
    return [...this.#messages.values()];
  }

  get values(): JsonObject {
    return toValues({ messages: this.messages, state: this.#state });
  }

  call(id: string): Call | undefined {
    return this.#calls.get(id);
  }

  /** Takes an event in, and says what it means for the calls. */
  take(event: RunEvent): ToolPhase[] {
    if (event.type === "state") this.#state = event.state;
    if (event.type === "transcript" || event.type === "reminder") {
      this.#messages.clear();
      this.#add(event.messages);
    }
    if (event.type === "progress")
      return this.#about(event.toolCallId, (call) => [{ call, phase: "progress", value: event.value }]);
    if (event.type !== "step") return [];

    this.#add(event.messages);
    return event.messages.flatMap((it) =>
      it.role === "tool"
        ? this.#about(it.toolCallId, (call) => [{ call, phase: "end", result: it }])
        : callsOf(it).flatMap(({ id }) => this.#about(id, () => [])),
    );
  }

  /** Clients ignore news of a call that this run has not started, though an earlier one may have. */
  #about(callId: string, news: (call: Call) => ToolPhase[]): ToolPhase[] {
    const call = this.#calls.get(callId);
    if (!call) return [];
    if (this.#started.has(callId)) return news(call);
    this.#started.add(callId);
    return [{ call, phase: "start" }, ...news(call)];
  }

  #add(messages: readonly PublicMessage[]): void {
    for (const message of messages.filter(({ subagent }) => !subagent)) {
      this.#messages.set(
        message.role === "tool" ? `result ${message.toolCallId}` : `message ${message.id}`,
        message,
      );
      for (const call of callsOf(message)) {
        this.#calls.set(call.id, call);
        this.toolNames.set(call.id, call.function.name);
      }
    }
  }
}

function callsOf(message: PublicMessage): Call[] {
  return (message.role === "assistant" && message.toolCalls) || [];
}
