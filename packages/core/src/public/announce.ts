// Whole messages as the events that would have streamed them.
import { isInnerId } from "../waits/inner.ts";
import type { RunEvent } from "./events.ts";
import { withoutCalls } from "./held-back.ts";
import { innerReplyId } from "./inner-calls.ts";
import type { PublicMessage } from "./messages.ts";
import type { Pending } from "./pending.ts";

export function announce(
  messages: readonly PublicMessage[],
  hasStreamed: (id: string) => boolean,
): RunEvent[] {
  return messages.flatMap((message): RunEvent[] => {
    if (message.role !== "assistant") return message.role === "tool" ? [{ type: "result", message }] : [];
    const { id: messageId, content: text, toolCalls = [] } = message;
    const calls = toolCalls.map((call): RunEvent => ({ type: "call", messageId, call }));
    if (text === undefined || hasStreamed(messageId)) return calls;
    const at = { stream: "text", messageId } as const;
    return [{ type: "opened", ...at }, { type: "delta", ...at, text }, { type: "closed", ...at }, ...calls];
  });
}

/** What a run's client knows of the calls that it is to answer. */
interface Page {
  /** The calls that tools have made to it in this run. */
  untold: PublicMessage[];
  /** The calls that it heard of only beside an interrupt, or not at all. */
  unheard: ReadonlySet<string>;
  hasWaitingSibling: boolean;
  runsCallsAtOnce: boolean;
  transcript: () => PublicMessage[];
}

/** The events, at a run's end, that get the page to run its calls and to send their results. */
export function handOver({ interrupts, pendingCalls }: Pending, page: Page): RunEvent[] {
  const { untold, unheard, hasWaitingSibling, runsCallsAtOnce } = page;
  const due = interrupts.length === 0 ? pendingCalls.map(({ toolCallId }) => toolCallId) : [];
  if (runsCallsAtOnce) {
    const anew = due.filter((id) => unheard.has(id) || untold.some((it) => it.id === innerReplyId(id)));
    return anew.length === 0 ? [] : announceAnew(page.transcript(), anew, due);
  }
  const step: RunEvent = { type: "step", source: "model", messages: untold };
  const told = untold.length === 0 ? [] : [...announce(untold, () => false), step];
  const isOverlooked = (id: string): boolean => unheard.has(id) || (hasWaitingSibling && !isInnerId(id));
  if (!due.some(isOverlooked)) return told;
  return [...told, { type: "reminder", messages: page.transcript(), toolCallIds: due }];
}

/** For a client that runs only the calls of a message that is new to it. */
function announceAnew(messages: PublicMessage[], toolCallIds: string[], due: string[]): RunEvent[] {
  const anew = new Set(toolCallIds);
  const calls = messages.flatMap((it) =>
    ((it.role === "assistant" && it.toolCalls) || [])
      .filter(({ id }) => anew.has(id))
      .map((call): RunEvent => ({
        type: "call",
        messageId: isInnerId(call.id) ? it.id : `${it.id}-calls`,
        call,
      })),
  );
  return [{ type: "transcript", messages: withoutCalls(messages, anew), reorders: false, due }, ...calls];
}
