import { type AGUIEvent, EventType, type Message, type RunFinishedOutcome } from "@ag-ui/core";
import type { Plan } from "./plan.ts";

/** What one user said and was told. The transcript must agree with it. */
export interface Memory {
  threadId: string;
  turns: { plan: Plan; isFinished: boolean }[];
  calls: Set<string>;
  results: { toolCallId: string; content: unknown }[];
  /** The ids of the messages that were streamed by runs which then finished. */
  replies: Set<string>;
  /** The client calls with an acknowledged answer. */
  answered: Set<string>;
  /** Acknowledged decisions, by the call that they guard. */
  approved: Map<string, boolean>;
}

/** A thread as a reload shows it. */
export interface Stored {
  messages: readonly Message[];
  state?: unknown;
  outcome?: RunFinishedOutcome;
}

export function newMemory(threadId: string): Memory {
  return {
    threadId,
    turns: [],
    calls: new Set(),
    results: [],
    replies: new Set(),
    answered: new Set(),
    approved: new Map(),
  };
}

/** A listener for the events of one run. */
export function remember({ calls, results, replies }: Memory): (event: AGUIEvent) => void {
  const streamed: string[] = [];
  return (event) => {
    if (event.type === EventType.TOOL_CALL_START) calls.add(event.toolCallId);
    if (event.type === EventType.TOOL_CALL_RESULT) results.push(event);
    if (event.type === EventType.TEXT_MESSAGE_START) streamed.push(event.messageId);
    if (event.type === EventType.RUN_FINISHED && event.outcome?.type !== "cancelled")
      for (const id of streamed) replies.add(id);
  };
}
