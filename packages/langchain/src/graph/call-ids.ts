import { isJsonObject, planCalls } from "@b4run/toolloop/internal";
import { type AIMessage, AIMessageChunk } from "@langchain/core/messages";

/** Gives a reply's calls the ids that the transcript would, in place, before its node sees it. */
export function replaceCallIds(message: AIMessage, isIdTaken: (id: string) => boolean): void {
  const toolCalls = (message.tool_calls ?? []).map(({ id = "", name }) => ({ id, name, arguments: "" }));
  const planned = planCalls(
    { message: { role: "assistant", content: "", toolCalls } },
    { findTool: () => true, toolNames: [], isIdTaken },
  );
  const byOldId = Map.groupBy(planned, (_, index): unknown => toolCalls[index]?.id);
  // Providers read a call back from different copies of it.
  const copies: unknown[] = [
    message.tool_calls,
    message.content,
    message.additional_kwargs.tool_calls,
    AIMessageChunk.isInstance(message) && message.tool_call_chunks,
  ];

  for (const copy of copies) {
    const entries = (Array.isArray(copy) ? copy : [])
      .filter(isJsonObject)
      .filter(({ id, type }) => id || type === "tool_call");
    for (const [oldId, namesakes] of Map.groupBy(entries, ({ id }): unknown => id ?? ""))
      for (const [index, entry] of namesakes.entries())
        entry.id = byOldId.get(oldId)?.[index]?.call.id ?? entry.id;
  }
}
