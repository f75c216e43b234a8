// Subagents in AG-UI's terms.
import { type AGUIEvent, EventType, type Message } from "@ag-ui/core";
import type { PublicMessage, RunEvent, Subagent } from "@b4run/core/service";

const CUT_OFF = "The subagent was stopped before it finished.";

export function subagentRunIdOf(toolCallId: string): string {
  return `${toolCallId}-subagent`;
}

/**
 * Opens and closes the subagents of one response. AG-UI lets each do so once in a run, while here one may wait and
 * go on many times. So it stays open until its call has a result, or is left `suspended` as the response ends.
 */
export class SubagentLifecycle {
  readonly #started = new Set<string>();
  /** Each comes after the one that called it. */
  readonly #open = new Map<string, Subagent>();

  /** The events that must go ahead of this one. */
  before(event: RunEvent): AGUIEvent[] {
    if (event.type === "subagent")
      return [...this.#start(event.subagent), ...(event.event ? this.before(event.event) : [])];
    if (event.type === "result") return this.#end(event.message.toolCallId, event.message.error);
    if (event.type !== "ended") return [];

    const { ending } = event;
    const open = [...this.#open.keys()].toReversed();
    if (ending.kind !== "done") return open.flatMap((id) => this.#end(id, CUT_OFF));
    return open.map((id) => {
      const interruptIds = ending.interrupts
        .filter((it) => it.subagent?.toolCallId === id)
        .map((it) => it.id);
      const outcome = { type: "suspended" as const, ...(interruptIds.length > 0 && { interruptIds }) };
      return { type: EventType.SUBAGENT_FINISHED, subagentRunId: subagentRunIdOf(id), outcome };
    });
  }

  #start(subagent: Subagent): AGUIEvent[] {
    const { toolCallId } = subagent;
    if (this.#started.has(toolCallId)) return [];
    this.#started.add(toolCallId);
    this.#open.set(toolCallId, subagent);
    return [
      { type: EventType.SUBAGENT_STARTED, subagentRunId: subagentRunIdOf(toolCallId), ...placeOf(subagent) },
    ];
  }

  #end(toolCallId: string, message: string | undefined): AGUIEvent[] {
    if (!this.#open.delete(toolCallId)) return [];
    const subagentRunId = subagentRunIdOf(toolCallId);
    return message === undefined
      ? [{ type: EventType.SUBAGENT_FINISHED, subagentRunId, outcome: { type: "success" } }]
      : [{ type: EventType.SUBAGENT_ERROR, subagentRunId, message }];
  }
}

interface Place {
  name: string;
  parentToolCallId: string;
  parentSubagentRunId?: string;
}

function placeOf({ name, toolCallId, parentId }: Subagent): Place {
  const inside = parentId !== undefined && { parentSubagentRunId: subagentRunIdOf(parentId) };
  return { name, parentToolCallId: toolCallId, ...inside };
}

/** What TanStack AI makes a subagent's card from. `result` is that of its call. */
export function cardOf(
  subagent: Subagent,
  result: { error?: string } | undefined,
): Place & { status: string } {
  if (result?.error === undefined) return { ...placeOf(subagent), status: result ? "finished" : "suspended" };
  const failed = { status: "error", error: { message: result.error } };
  return { ...placeOf(subagent), ...failed };
}

export type ShownMessage = Message & Pick<PublicMessage, "subagent">;

/** Marks a snapshot's messages with their subagents. */
export function attributed(messages: readonly ShownMessage[]): readonly Message[] {
  if (!messages.some(({ subagent }) => subagent)) return messages;
  const results = new Map(messages.flatMap((it) => (it.role === "tool" ? [[it.toolCallId, it]] : [])));
  return messages.map(({ subagent, ...message }) => {
    if (!subagent) return message;
    const { toolCallId } = subagent;
    const tanstack = { ...message.metadata?.tanstack, subagent: cardOf(subagent, results.get(toolCallId)) };
    return {
      ...message,
      subagentRunId: subagentRunIdOf(toolCallId),
      metadata: { ...message.metadata, tanstack },
    };
  });
}

/** AG-UI's client refuses an event whose owner differs from the one that a snapshot named. */
export function withoutAttribution(event: AGUIEvent): AGUIEvent {
  if (event.type !== EventType.MESSAGES_SNAPSHOT) return event;
  return { ...event, messages: event.messages.map(({ subagentRunId: _id, ...message }) => message) };
}
