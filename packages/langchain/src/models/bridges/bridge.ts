import { chatCompletions, type Dialect, type ReplyBuilder, usageWith } from "@b4run/models";
import type {
  AssistantMessage,
  MediaPart,
  ModelSettings,
  ToolCall,
  ToolChoice,
  ToolDefinition,
  Usage,
} from "@b4run/toolloop";
import { isJsonObject, type JsonObject, parseArguments, writeArguments } from "@b4run/toolloop/internal";
import type { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import {
  AIMessage,
  type AIMessageChunk,
  type ContentBlock,
  type ToolCall as LangChainCall,
} from "@langchain/core/messages";

/** How to talk to one LangChain package, where packages differ. */
export interface Bridge {
  dialect: Dialect;
  /** The package always passes the finish reason on, so a reply without one was cut off. */
  reportsFinish: boolean;
  refusesChoice?: boolean;
  /** The call options that turn on prompt caching. */
  caching?: JsonObject;
  /** The constructor's fields for these settings. */
  fields(settings: ModelSettings, model: unknown): JsonObject;
  tools(definitions: readonly ToolDefinition[]): JsonObject[];
  toolChoice(choice: ToolChoice, definitions: readonly ToolDefinition[]): string | JsonObject;
  writeMedia(part: MediaPart): ContentBlock;
  writeReply(message: AssistantMessage): AIMessage;
  reader(reply: ReplyBuilder): ChunkReader;
}

/** Reads one reply. */
export interface ChunkReader {
  callbacks?: BaseCallbackHandler[];
  read(chunk: AIMessageChunk): void;
  end?(): void;
}

/** Uses only the forms that LangChain defines for all of its packages. */
export function standardBridge(dialect: Dialect): Bridge {
  return {
    dialect,
    reportsFinish: false,
    fields: (settings) => ({ ...settings, maxTokens: settings.maxOutputTokens }),
    tools: (definitions) => definitions.map((definition) => ({ type: "function", function: definition })),
    toolChoice: (choice) =>
      choice.type === "tool" ? choice.name : choice.type === "required" ? "any" : choice.type,
    writeMedia: toMediaBlock,
    writeReply: ({ content, toolCalls }) =>
      new AIMessage({ content, tool_calls: toolCalls?.map(toLangChainCall) }),
    reader: (reply) => ({
      read(chunk) {
        readContent(chunk, reply);
        readCalls(chunk, reply);
        readFinish(chunk, reply);
      },
    }),
  };
}

export function toLangChainCall({ id, name, arguments: text }: ToolCall): LangChainCall {
  return { id, name, args: parseArguments(text) ?? {} };
}

export function toMediaBlock(part: MediaPart): ContentBlock {
  const { type, mimeType, value } = part.source;
  return type === "data" && mimeType === "application/pdf"
    ? {
        type: "file",
        source_type: "base64",
        mime_type: mimeType,
        data: value,
        metadata: { filename: chatCompletions.pdfName(part) },
      }
    : chatCompletions.toWirePart(part);
}

export function usageOf({ usage_metadata: usage }: Pick<AIMessage, "usage_metadata">): Usage | undefined {
  if (!usage) return undefined;
  const { cache_read: cached, cache_creation: written } = usage.input_token_details ?? {};
  const { reasoning } = usage.output_token_details ?? {};
  return usageWith(usage.input_tokens ?? 0, usage.output_tokens ?? 0, { cached, written, reasoning });
}

export function blocksOf({ content }: AIMessageChunk): JsonObject[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export function readContent(
  chunk: AIMessageChunk,
  reply: Record<"addText" | "addReasoning", (text: string) => void>,
): void {
  const { reasoning_content: aside } = chunk.additional_kwargs;
  if (typeof aside === "string") reply.addReasoning(aside);

  for (const { type, text, reasoning, thinking } of blocksOf(chunk)) {
    const thought = reasoning ?? thinking;
    if (type === "text" && typeof text === "string") reply.addText(text);
    else if (typeof thought === "string" && !aside) reply.addReasoning(thought);
  }
}

/** `tool_calls` holds arguments that LangChain has "repaired", so it serves only where no raw text exists. */
export function readCalls(chunk: AIMessageChunk, reply: ReplyBuilder): void {
  if (chunk.tool_call_chunks?.length) {
    for (const { index, id, name, args } of chunk.tool_call_chunks)
      reply.addCall({ index, id, name, arguments: args });
    return;
  }
  for (const { id, name, args } of chunk.tool_calls ?? [])
    reply.addCall({ id, name, arguments: writeArguments(args) });
  for (const { id, name, args } of chunk.invalid_tool_calls ?? [])
    reply.addCall({ id, name, arguments: args });
}

export function readFinish(chunk: AIMessageChunk, reply: ReplyBuilder): void {
  reply.finishReason = finishReasonIn(chunk.response_metadata) ?? reply.finishReason;
}

/** Each package has its own name for it. */
export function finishReasonIn(metadata: JsonObject): string | undefined {
  const { finish_reason, finishReason, stop_reason, done_reason, messageStop } = metadata;
  const { stopReason } = isJsonObject(messageStop) ? messageStop : metadata;
  const reason = finish_reason ?? finishReason ?? stop_reason ?? done_reason ?? stopReason;
  return typeof reason === "string" ? reason : undefined;
}
