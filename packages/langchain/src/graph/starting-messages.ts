import { hash } from "node:crypto";
import { type GraphRows, modelHistory, type Thread } from "@b4run/core/turn";
import { type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { toGraphMessage } from "./graph-messages.ts";

/** A row that says how far the graph's messages reach in the transcript. Only a clean run leaves one. */
const MARK = "mark";

const parseMark: (body: string) => [length: number] = JSON.parse;

/**
 * What the graph's `messages` holds as a run begins. While only input has come since its last run, it
 * keeps its own, with whatever it trimmed or added. Otherwise the transcript replaces them.
 */
export async function startingMessages(
  thread: Thread,
  graphRows: GraphRows,
  loadOwn: () => Promise<BaseMessage[]>,
): Promise<BaseMessage[]> {
  const history = modelHistory(thread);
  const [mark] = await graphRows.read(MARK);
  if (mark) await graphRows.remove([MARK]);
  const [length] = mark ? parseMark(mark.body) : [0];
  const input = thread.messages.slice(length);
  if (mark?.body !== markAt(thread.messages, length) || input.some(({ role }) => role === "assistant"))
    return history.map((message) => toGraphMessage(message));

  const answered = new Set(input.flatMap((it) => (it.role === "tool" ? [it.toolCallId] : [])));
  const firstQuestion = history.length - (input.length - answered.size);
  const added = history.filter((it, index) =>
    it.role === "tool" ? answered.has(it.toolCallId) : index >= firstQuestion,
  );
  const own = (await loadOwn()).filter(
    (it) => !(ToolMessage.isInstance(it) && answered.has(it.tool_call_id)),
  );
  return [...own, ...added.map((message) => toGraphMessage(message))];
}

export function markInStep({ messages }: Thread, graphRows: GraphRows): Promise<void> {
  return graphRows.write([{ key: MARK, body: markAt(messages, messages.length) }], "replace");
}

/** The last message is hashed whole, because an edit keeps its id. */
function markAt(messages: Thread["messages"], length: number): string {
  return JSON.stringify([length, hash("sha256", JSON.stringify(messages[length - 1] ?? null))]);
}
