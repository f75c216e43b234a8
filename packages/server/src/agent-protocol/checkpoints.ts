// LangGraph's clients edit and regenerate by naming a checkpoint to go back to. b4's own way is a list of messages.
import { B4Error, type Caller, type InputMessage, type PublicMessage } from "@b4run/core/service";
import { isJsonObject } from "@b4run/toolloop/internal";
import { refuseUnserved, unsupported } from "./options.ts";

/** The sequence of the empty thread, which is the parent of its first checkpoint. */
export const START = -1;

/** The sequence that the first of these options names, if any is given. */
export function readCheckpoint(options: Record<string, unknown>): number | undefined {
  for (const [name, given] of Object.entries(options)) {
    const { checkpoint_id: id, checkpoint_ns } = isJsonObject(given)
      ? given
      : { checkpoint_id: given, checkpoint_ns: "" };
    refuseUnserved({ checkpoint_ns }, { checkpoint_ns: [] }, `${name}.`);
    if (!id) continue;
    if (typeof id === "string" && /^(-1|\d{1,15})$/.test(id)) return Number(id);
    throw unsupported(name, "That is, unless it names one of the thread's checkpoints.");
  }
  return undefined;
}

/** The list that forks the thread there. A thread forks by whole turns, so a checkpoint inside one stands for it. */
export async function forkAt(
  caller: Caller,
  threadId: string,
  sequence: number,
  sent: InputMessage[],
): Promise<{ messages: InputMessage[]; editsFork?: boolean }> {
  const { messages: current, lastCommit } = await caller.getThread(threadId);
  const head = lastCommit?.sequence ?? START;
  if (sequence === head) return { messages: sent };
  if (sequence > head) throw invalid("The thread has no such checkpoint. Take one from its history.");

  const [past] = await Array.fromAsync(await caller.getHistory(threadId, { limit: 1, before: sequence + 1 }));
  const kept = (past?.messages ?? []).flatMap(toInput);
  const question = kept.findLast(({ role }) => role === "user");
  const spoken = current.flatMap(toInput);
  const position = spoken.findIndex(({ id }) => id === kept.at(-1)?.id);
  const isInsideTurn = position !== -1 && spoken[position + 1]?.role === "assistant";
  const turn = question && isInsideTurn ? kept.splice(kept.indexOf(question)) : [];

  if (sent.length > 0) return { messages: [...kept, ...sent], editsFork: true };
  if (turn.length > 0) return { messages: [...kept, ...turn.slice(0, 1)] };
  throw invalid(
    "No reply follows this checkpoint on the thread's current branch, so there is none to regenerate. Send a message with it.",
  );
}

function toInput(message: PublicMessage): InputMessage[] {
  const { id, subagent } = message;
  if (subagent) return [];
  if (message.role === "user") return [{ role: "user", id, content: message.content }];
  return message.role === "assistant" ? [{ role: "assistant", id, content: message.content ?? "" }] : [];
}

function invalid(message: string): B4Error {
  return new B4Error("invalid_envelope", { message });
}
