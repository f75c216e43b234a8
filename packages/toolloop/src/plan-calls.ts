import type { ChatResponse } from "./chat-client.ts";
import type { ToolCall } from "./messages.ts";
import { type JsonObject, MAX_REPLY_NESTING, parseArguments, parseObject } from "./parse-arguments.ts";

/** `call` is the form that belongs in the history: its id is unique and its arguments parse. */
export type PlannedCall<Tool> =
  | { kind: "ready"; call: ToolCall; tool: Tool; input: JsonObject }
  | { kind: "unknown_tool"; call: ToolCall; input: JsonObject; error: string }
  | { kind: "malformed"; call: ToolCall; error: string; rawArguments: string };

export interface PlanContext<Tool> {
  findTool(name: string): Tool | undefined;
  /** What the model is told it can call instead of an unknown tool. */
  toolNames: readonly string[];
  isIdTaken(id: string): boolean;
}

const MALFORMED_ERROR =
  "Error: the arguments were not a complete JSON object, so the tool did not run. Call it again with valid JSON.";
const TOO_DEEP_ERROR = `Error: the arguments nest deeper than ${MAX_REPLY_NESTING} levels, so the tool did not run. Flatten them.`;
const USABLE_ID = /^[!-~]{1,256}$/;

/** Sorts a reply's calls into those that can run and those that get an error instead. */
export function planCalls<Tool>(
  { message, finishReason }: ChatResponse,
  context: PlanContext<Tool>,
): PlannedCall<Tool>[] {
  const calls = message.toolCalls ?? [];
  const idsInStep = new Set<string>();

  return calls.map((call, index) => {
    const keepsId =
      call.id && USABLE_ID.test(call.id) && !idsInStep.has(call.id) && !context.isIdTaken(call.id);
    const id = keepsId ? call.id : `call_${crypto.randomUUID().replaceAll("-", "")}`;
    idsInStep.add(id);

    // Empty text means "no arguments", unless the token limit struck before they began.
    const wasCutOff = finishReason === "length" && index === calls.length - 1;
    const text = call.arguments.trim() === "" && !wasCutOff ? "{}" : call.arguments;
    return planCall({ ...call, id, arguments: text }, context);
  });
}

function planCall<Tool>(call: ToolCall, context: PlanContext<Tool>): PlannedCall<Tool> {
  const input = parseArguments(call.arguments);
  if (!input) {
    const rawArguments = call.arguments;
    const error = parseObject(rawArguments) ? TOO_DEEP_ERROR : MALFORMED_ERROR;
    return { kind: "malformed", call: { ...call, arguments: "{}" }, error, rawArguments };
  }
  const tool = context.findTool(call.name);
  if (tool === undefined) {
    const available = context.toolNames.join(", ") || "none";
    return {
      kind: "unknown_tool",
      call,
      input,
      error: `Error: there is no such tool. Available tools: ${available}.`,
    };
  }
  return { kind: "ready", call, tool, input };
}
