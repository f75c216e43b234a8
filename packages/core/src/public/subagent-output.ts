import type { StoredMessage } from "../thread/messages.ts";
import type { Subagent } from "../thread/subagents.ts";
import type { Thread } from "../thread/thread.ts";
import type { Commit } from "../turn/change.ts";
import { announce } from "./announce.ts";
import type { RunEvent } from "./events.ts";
import { toSubagentMessages } from "./messages.ts";
import { closesOf, outermost } from "./subagents.ts";

/** The events of what a commit adds to subagents' transcripts, and of the calls that those which it ends leave open. */
export function subagentEvents(
  thread: Thread,
  { messages, subagents: parts = [] }: Commit,
  hasStreamed: (id: string) => boolean,
): RunEvent[] {
  if (thread.subagents.parts.length === 0) return [];
  function tell(subagent: Subagent, added: readonly StoredMessage[]): RunEvent[] {
    const shown = added.flatMap((it) => toSubagentMessages(thread, subagent, it));
    const source = added.some(({ role }) => role === "assistant") ? "model" : "tools";
    const step: RunEvent[] = shown.length > 0 ? [{ type: "step", source, messages: shown }] : [];
    return [...announce(shown, hasStreamed), ...step].map((event) => ({ type: "subagent", subagent, event }));
  }

  const ended = new Set(messages.map((it) => (it.role === "user" ? it.ends : it)).map(callIdOf));
  const stopped = thread.subagents.all.filter(
    (it) => ended.has(outermost(thread, it).toolCallId) && closesOf(thread, it).length > 0,
  );
  return [
    ...parts.flatMap((part) => tell(part.subagent, part.messages)),
    ...stopped.map((subagent): RunEvent => ({ type: "subagent", subagent })),
    ...stopped.toReversed().flatMap((it) => tell(it, closesOf(thread, it))),
  ];
}

function callIdOf(message: StoredMessage | undefined): string | undefined {
  return message?.role === "tool" ? message.toolCallId : undefined;
}
