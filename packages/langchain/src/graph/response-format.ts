// An agent's `responseFormat`. Its value becomes the turn's result.
import {
  type AgentSettings,
  askForRepair,
  B4Error,
  checkArguments,
  Draft,
  judgeOutput,
  modelHistory,
  toText,
  type Turn,
} from "@b4run/core/turn";
import type { InputSchema } from "@b4run/sdk";
import { hasMethods, isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import type { AIMessage } from "@langchain/core/messages";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { Command } from "@langchain/langgraph";
import { read } from "../read.ts";
import type { HeldReplies } from "./held-replies.ts";

/** Gets a reply with calls, or the last one with its value. That is asked for as `agent()` does, with one repair. */
export async function askForResponse(
  turn: Turn,
  replies: HeldReplies,
  agent: AgentSettings,
  responseFormat: unknown,
): Promise<AIMessage | Command> {
  const output = toTypedOutput(responseFormat);
  let { history } = agent;
  for (const isRepair of [false, true]) {
    const reply = await replies.ask(turn, { ...agent, output, history });
    if (reply.tool_calls?.length) return reply;
    const content = reply.text;
    const { output: structuredResponse, outputError } = await judgeOutput(turn, output, { content });
    if (outputError === undefined) return new Command({ update: { messages: [reply], structuredResponse } });
    if (isRepair) break;
    history = [
      ...(history ?? modelHistory(turn.held.thread)),
      { role: "assistant", content },
      { role: "user", content: askForRepair(outputError) },
    ];
  }
  throw new B4Error("invalid_output");
}

/** On a reply of its own, which no client is shown: the agent's last one may be committed already. */
export function stageResponse(turn: Turn, state: unknown): void {
  const value = read(state, "structuredResponse");
  if (value === undefined || turn.held.thread.openCalls.length > 0) return;
  const [output]: unknown[] = JSON.parse(toText([value], turn.limits.replyBytes) ?? "[null]");
  turn.held.stage({ messages: [{ ...new Draft(turn).end(""), output }] });
}

/** It is a schema, a JSON Schema, a strategy that holds one, or a list of which any may be given. */
function toTypedOutput(responseFormat: unknown): NonNullable<AgentSettings["output"]> {
  const formats = [responseFormat].flat();
  const [only, other] = formats;
  const jsonSchema = other === undefined ? jsonSchemaOf(only) : { anyOf: formats.map(jsonSchemaOf) };
  if (other === undefined && isSchema(only)) return { schema: only, jsonSchema };

  function validate(value: unknown): { value: unknown } | { issues: { message: string }[] } {
    const issues = checkArguments(jsonSchema, value).map((message) => ({ message }));
    return issues.length > 0 ? { issues } : { value };
  }
  return { schema: { "~standard": { version: 1, vendor: "b4", validate } }, jsonSchema };
}

function jsonSchemaOf(format: unknown): JsonObject {
  const isStrategy = !isSchema(format) && hasMethods(format, ["parse"]);
  const schema = isStrategy ? read(format, "schema") : format;
  if (!isJsonObject(schema)) throw new TypeError("`responseFormat` must be a schema or a strategy.");
  return { ...toJsonSchema(schema) };
}

function isSchema(value: unknown): value is InputSchema {
  return hasMethods(read(value, "~standard"), ["validate"]);
}
