// Some clients run a call as soon as they hear of it, yet send nothing while an interrupt is pending. A reload
// would lose that result, so they hear of a step's client calls only once its interrupts are answered.
import type { PublicMessage } from "./messages.ts";
import type { Pending } from "./pending.ts";

export function callsBehindApprovals({ interrupts, pendingCalls }: Pending): Set<string> {
  return new Set(interrupts.length > 0 ? pendingCalls.map((it) => it.toolCallId) : []);
}

export function withoutCalls(messages: PublicMessage[], ids: ReadonlySet<string>): PublicMessage[] {
  if (ids.size === 0) return messages;
  return messages.flatMap((it): PublicMessage[] => {
    if (it.role !== "assistant" || !it.toolCalls) return [it];
    const toolCalls = it.toolCalls.filter(({ id }) => !ids.has(id));
    return toolCalls.length === 0 && it.content === undefined ? [] : [{ ...it, toolCalls }];
  });
}
