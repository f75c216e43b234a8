// What clients see of subagents: their replies, and their server calls with the results as filtered. A subagent's
// calls to the page are not among them. Those are told as a durable tool's are, so that every client runs them.
import { SUBAGENT_STOPPED_RESULT } from "../thread/fixed-results.ts";
import { errorResult, type StoredMessage } from "../thread/messages.ts";
import type { Subagent, SubagentPart } from "../thread/subagents.ts";
import type { Thread } from "../thread/thread.ts";

/** The messages, with each subagent's after the step that it ran in. */
export function withSubagents(
  thread: Thread,
  messages: readonly StoredMessage[],
  parts: readonly SubagentPart[],
): { messages: readonly StoredMessage[]; speakers: ReadonlyMap<StoredMessage, Subagent> } {
  const speakers = new Map<StoredMessage, Subagent>();
  const { subagents } = thread;
  if (parts.length === 0) return { messages, speakers };

  const lastParts = new Map(subagents.parts.map((it) => [it.subagent.toolCallId, it]));
  const byAnchor = Map.groupBy(parts, ({ after }) => after);
  const anchored: SubagentPart[] = [];
  const merged = messages.flatMap((message, index) => {
    anchored.push(...(byAnchor.get(message.id) ?? []));
    if (messages[index + 1]?.role === "tool") return [message];
    const said = anchored.splice(0).flatMap((part) => {
      const { subagent } = part;
      const isLast = lastParts.get(subagent.toolCallId) === part;
      const all = [...part.messages, ...(isLast ? closesOf(thread, subagent) : [])];
      for (const it of all) speakers.set(it, subagent);
      return all;
    });
    return [message, ...said];
  });
  return { messages: merged, speakers };
}

/** A subagent that is cancelled or abandoned takes no more steps. A client would wait for its open calls for good. */
export function closesOf(thread: Thread, subagent: Subagent): StoredMessage[] {
  const { toolCallId } = outermost(thread, subagent);
  if (thread.isLive(toolCallId)) return [];
  return thread.subagents
    .transcriptOf(subagent)
    .openCalls.map((it) => errorResult(it, SUBAGENT_STOPPED_RESULT));
}

/** The subagent that the thread's own model called, which this one is or is inside. */
export function outermost(thread: Thread, subagent: Subagent): Subagent {
  const maker = thread.subagents.makerOf(subagent.toolCallId);
  return maker ? outermost(thread, maker) : subagent;
}

/** Its task is in the arguments of its call already. */
export function withoutPagesPart(transcript: Thread, message: StoredMessage): StoredMessage[] {
  if (message.role === "user") return [];
  if (message.role === "tool") return transcript.call(message.toolCallId)?.kind === "client" ? [] : [message];
  return [{ ...message, toolCalls: message.toolCalls?.filter(({ kind }) => kind !== "client") }];
}
