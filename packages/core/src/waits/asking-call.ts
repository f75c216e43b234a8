import type { Subagent } from "../thread/subagents.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import type { CallWait } from "./wait.ts";

/** The call that an approval guards, or whose tool asks a question. A wait's own `call` is the outermost. */
export function askingCall(
  { subagents }: Thread,
  { call, record }: Pick<CallWait, "call" | "record">,
): { call: OpenCall; subagent?: Subagent } {
  const { toolCallId: id, within } = record;
  for (const subagent of within ? subagents.all : []) {
    const { openCalls } = subagents.transcriptOf(subagent);
    const inner = openCalls.find((it) =>
      record.kind === "input" ? it.id === within?.callId : it.approvalId === id,
    );
    if (inner) return { call: inner, subagent };
  }
  return { call };
}
