import {
  type AdmittedCall,
  resultMessageId,
  type StoredAssistantMessage,
  type StoredCall,
  type StoredUserMessage,
} from "./messages.ts";

/** Where a turn runs, and as whom. */
export interface Origin {
  /** Undefined until the model has replied. */
  routeId?: string;
  /** Without it, the thread's owner. */
  requesterId?: string;
}

/** A call that has yet to end. */
export interface OpenCall extends AdmittedCall, Origin {
  routeId: string;
  /** The id to give its result, if the server writes one. */
  resultId: string;
  /** The thread has moved on from it, so its result will be carried. */
  isDetached?: true;
  /** An app's graph has stopped at an interrupt on the way to it, or inside it. Only the graph may go on with it. */
  isKept?: true;
}

/** A call, where it stands. */
export interface MadeCall {
  call: StoredCall;
  reply: StoredAssistantMessage;
  requesterId: string | undefined;
}

/** What has become of a thread's calls, on all of its branches. No fork undoes any of it. */
export class CallHistory {
  readonly made: Map<string, MadeCall> = new Map();
  /** The ids of their approvals, and of a graph's interrupts. */
  readonly raised: Set<string> = new Set();
  readonly detached: Map<string, OpenCall> = new Map();
  /** The messages that carried the ends of detached calls. */
  readonly ends: Map<string, StoredUserMessage> = new Map();

  add(made: MadeCall): void {
    const { call } = made;
    this.made.set(call.id, made);
    if (call.kind === "server" && call.approvalId) this.raised.add(call.approvalId);
  }

  /** A branch may tell of a call as in progress when it has long ended. */
  detach(toolCallId: string): void {
    const made = this.made.get(toolCallId);
    const call = made && !this.ends.has(toolCallId) && toOpenCall(made);
    if (call) this.detached.set(toolCallId, { ...call, resultId: `${call.resultId}-end`, isDetached: true });
  }

  /** Returns where the call was made. */
  end(toolCallId: string, message: StoredUserMessage): Origin {
    this.ends.set(toolCallId, message);
    this.detached.delete(toolCallId);
    const { reply, requesterId } = this.made.get(toolCallId) ?? {};
    return { routeId: reply?.routeId, requesterId };
  }
}

export function toOpenCall(
  { call, reply, requesterId }: MadeCall,
  index: number = reply.toolCalls?.indexOf(call) ?? 0,
): OpenCall | undefined {
  if (call.kind === "rejected") return undefined;
  return { ...call, routeId: reply.routeId, requesterId, resultId: resultMessageId(reply.id, index) };
}
