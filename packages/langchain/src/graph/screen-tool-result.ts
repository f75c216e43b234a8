import { screenResult, toText, type Turn } from "@b4run/core/turn";
import type { HookCall } from "@b4run/sdk";
import { isJsonObject } from "@b4run/toolloop/internal";
import { type ContentBlock, coerceMessageLikeToMessage, ToolMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { isMessageLike } from "./transcript-writer.ts";

/** What an agent's own tool gave, as `afterTool` leaves it. The graph's checkpoints get only that. */
export async function screenToolResult(
  turn: Turn,
  call: HookCall,
  given: ToolMessage | Command,
): Promise<ToolMessage | Command> {
  if (ToolMessage.isInstance(given)) return screenMessage(turn, call, given);

  const { update, goto, graph, resume } = given;
  const entries: [string, unknown][] = isJsonObject(update) ? Object.entries(update) : (update ?? []);
  const screened: [string, unknown][] = [];
  for (const [key, value] of entries) {
    if (key !== "messages") screened.push([key, value]);
    else screened.push([key, await Promise.all([value].flat().map((it) => screenIfResult(turn, call, it)))]);
  }
  return new Command({ update: screened, goto, graph, resume });
}

async function screenIfResult(turn: Turn, call: HookCall, given: unknown): Promise<unknown> {
  const message = isMessageLike(given) && coerceMessageLikeToMessage(given);
  const isResult = ToolMessage.isInstance(message) && message.tool_call_id === call.id;
  return isResult ? screenMessage(turn, call, message) : given;
}

async function screenMessage(turn: Turn, call: HookCall, message: ToolMessage): Promise<ToolMessage> {
  const { id, name, tool_call_id, artifact, content: given, status } = message;
  const returned = { output: structuredClone(given), isError: status === "error" };
  const { output, isError } = await screenResult(turn, call, returned);
  // A list of blocks stays one, so that its images still reach the model.
  const content =
    Array.isArray(given) && isBlocks(output) ? output : (toText(output, turn.limits.serverResultBytes) ?? "");
  return new ToolMessage({ id, name, tool_call_id, artifact, content, status: isError ? "error" : status });
}

function isBlocks(value: unknown): value is ContentBlock[] {
  return Array.isArray(value) && value.every((it) => isJsonObject(it) && typeof it.type === "string");
}
