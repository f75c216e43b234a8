import { chatCompletions, dialects, type Layout, layouts, ModelError } from "@b4run/models";
import type { ModelSettings } from "@b4run/toolloop";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { AIMessage } from "@langchain/core/messages";
import { read } from "../../read.ts";
import { type Bridge, readCalls, readContent, readFinish, standardBridge } from "./bridge.ts";

const PROVIDER = "openai";

/** `ChatOpenAI` on Chat Completions. Calls travel in their wire form, since LangChain's has no signature. */
export function chatCompletionsBridge(model: string, baseUrl: string): Bridge {
  return {
    ...standardBridge(chatCompletions.dialectOf(model, baseUrl)),
    reportsFinish: true,
    fields: toFields,
    toolChoice: chatCompletions.toWireChoice,
    writeReply({ content, toolCalls }) {
      const message = new AIMessage({ content });
      // The constructor would parse these into LangChain's form.
      message.additional_kwargs.tool_calls = toolCalls?.map(chatCompletions.toWireCall);
      return message;
    },
    reader: (reply) => ({
      read(chunk) {
        readContent(chunk, reply);
        const calls = chunk.additional_kwargs.tool_calls;
        if (calls) for (const call of calls) reply.addCall(chatCompletions.toFragment(call));
        else readCalls(chunk, reply);
        readFinish(chunk, reply);
      },
    }),
  };
}

/** `ChatOpenAI` on the Responses API. LangChain drops a "none" or "required" choice there. */
export const responsesBridge: Bridge = {
  ...standardBridge(dialects.openAiResponses),
  reportsFinish: true,
  fields: toFields,
  // Strict is the default here, and it would make every optional argument required.
  tools: (definitions) => definitions.map((it) => ({ type: "function", function: it, strict: false })),
  toolChoice: (choice, definitions) =>
    choice.type === "required"
      ? {
          type: "allowed_tools",
          mode: "required",
          tools: definitions.map(({ name }) => ({ type: "function", name })),
        }
      : chatCompletions.toWireChoice(choice),
  writeReply(message) {
    const output = layouts.replay<JsonObject>(PROVIDER, message, {
      own: (fields) => fields,
      text: (text, fields) => ({
        ...fields,
        type: "message",
        role: "assistant",
        content: fields.id ? [{ type: "output_text", text, annotations: [] }] : text,
      }),
      call: ({ id, name, arguments: text }, fields) => ({
        ...fields,
        type: "function_call",
        call_id: id,
        name,
        arguments: text,
      }),
    });
    return new AIMessage({ content: message.content, response_metadata: { output } });
  },
  reader: (reply) => ({
    read(chunk) {
      readContent(chunk, reply);
      readCalls(chunk, reply);
      const { refusal, tool_outputs: providerCalls } = chunk.additional_kwargs;
      if (typeof refusal === "string") reply.addText(refusal);
      if (providerCalls) reply.noteProgress();

      const { status, incomplete_details: details, output, store } = chunk.response_metadata;
      if (status !== "completed" && status !== "incomplete") return;
      const reason = isJsonObject(details) ? details.reason : status;
      if (reason !== "completed" && reason !== "max_output_tokens" && reason !== "content_filter")
        throw new ModelError("incomplete", { cause: reason });
      reply.finishReason = reason;

      // An item's id ties it to its reasoning, so where that cannot be sent back, no id is kept.
      const items = [output].flat().filter(isJsonObject);
      const isLost = store === false && items.some((it) => it.type === "reasoning" && !it.encrypted_content);
      if (!isLost) reply.providerData = layouts.toProviderData(PROVIDER, layoutOf(items));
    },
  }),
};

function toFields(
  { maxOutputTokens: maxTokens, reasoningEffort: effort, ...sampling }: ModelSettings,
  model: unknown,
): JsonObject {
  return {
    ...sampling,
    maxTokens,
    maxCompletionTokens: maxTokens,
    reasoning: effort && { ...Object(read(model, "reasoning")), effort },
  };
}

function layoutOf(items: JsonObject[]): Layout {
  const layout: Layout = [];
  // OpenAI refuses reasoning without the item that followed it.
  let reasoning: Layout = [];

  for (const item of items) {
    const piece = toPiece(item);
    if (piece && item.type === "reasoning") reasoning.push(piece);
    else {
      if (piece) layout.push(...reasoning, piece);
      reasoning = [];
    }
  }
  return layout.some(({ kind, fields }) => kind === "own" || fields.phase) ? layout : [];
}

function toPiece(item: JsonObject): Layout[number] | undefined {
  const { type, id, status, phase, content } = item;
  if (type === "function_call") return { kind: "call", fields: { id } };
  if (type === "message") {
    const parts = [content].flat().filter(isJsonObject);
    const text = parts
      .map((part) => part.text ?? part.refusal)
      .filter((it) => typeof it === "string")
      .join("");
    return text.trim() ? { kind: "text", length: text.length, fields: { id, status, phase } } : undefined;
  }
  const isSettled = type === "reasoning" || (status ?? "completed") === "completed" || status === "failed";
  return isSettled ? { kind: "own", fields: item } : undefined;
}
