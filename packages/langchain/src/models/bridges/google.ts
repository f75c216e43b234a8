import { dialects, type Layout, layouts, type ReplyBuilder } from "@b4run/models";
import { isJsonObject, type JsonObject, parseArguments, writeArguments } from "@b4run/toolloop/internal";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { AIMessage, type ContentBlock } from "@langchain/core/messages";
import { blocksOf, type Bridge, type ChunkReader, toLangChainCall } from "./bridge.ts";

const PROVIDER = "google";
/** LangChain leaves an id of this form out of a result, so it must stay out of the call too. */
const LOCAL_ID = "lc-tool-call-";

/** `ChatGoogle`, on Gemini's own API. */
export const googleBridge: Bridge = {
  dialect: dialects.geminiNative,
  reportsFinish: true,
  fields: (settings) => ({ ...settings }),
  tools: (definitions) => [{ functionDeclarations: definitions }],
  toolChoice: (choice) =>
    choice.type === "tool" ? { mode: "any", function: { name: choice.name } } : choice.type,
  writeMedia: ({ source }) => ({ type: "media", mimeType: source.mimeType, data: source.value }),
  writeReply: (message) =>
    new AIMessage({
      tool_calls: message.toolCalls?.map(toLangChainCall),
      content: layouts.replay<ContentBlock>(PROVIDER, message, {
        own: (fields) => ({ ...fields, type: String(fields.type) }),
        text: (text, fields) => ({ ...fields, type: "text", text }),
        call: ({ id, name, arguments: text, providerSignature }) => ({
          type: "functionCall",
          functionCall: { name, args: parseArguments(text) ?? {}, ...(!id.startsWith(LOCAL_ID) && { id }) },
          thoughtSignature: providerSignature,
        }),
      }),
    }),
  reader,
};

function reader(reply: ReplyBuilder): ChunkReader {
  const layout: Layout = [];

  function readPart(part: JsonObject): void {
    const { text, thought, thoughtSignature, functionCall: call } = part;
    if (isJsonObject(call)) {
      layout.push({ kind: "call", fields: {} });
      reply.addCall({
        index: layout.length,
        id: typeof call.id === "string" ? call.id : undefined,
        name: String(call.name),
        arguments: writeArguments(call.args ?? {}),
        thoughtSignature,
      });
    } else if (typeof text === "string" && thought) {
      reply.addReasoning(text);
      if (thoughtSignature) layout.push({ kind: "own", fields: part });
    } else if (typeof text === "string") {
      reply.addText(text);
      layouts.extendText(layout, text, thoughtSignature ? { thoughtSignature } : {});
    } else if (part.executableCode || part.codeExecutionResult) {
      reply.noteProgress();
      layout.push({ kind: "own", fields: part });
    }
  }

  // LangChain drops the chunk that says a prompt was blocked, and shows it only to callbacks.
  const blockWatcher = BaseCallbackHandler.fromMethods({
    handleCustomEvent(_name, data: { chunk?: { promptFeedback?: { blockReason?: string } } | null }) {
      if (data.chunk?.promptFeedback?.blockReason) reply.finishReason = "content_filter";
    },
  });
  blockWatcher.awaitHandlers = true;

  return {
    callbacks: [blockWatcher],
    read(chunk) {
      const { originalTextContentBlock: textPart, finishReason, finishMessage } = chunk.additional_kwargs;
      for (const part of isJsonObject(textPart) ? [textPart] : blocksOf(chunk)) readPart(part);
      if (typeof finishReason === "string") reply.finishReason = finishReason;
      if (typeof finishMessage === "string") reply.finishMessage = finishMessage;
    },
    end() {
      const lastResult = layout.findLastIndex(({ fields }) => fields.codeExecutionResult);
      const settled = layout.filter(({ fields }, index) => !fields.executableCode || index < lastResult);
      reply.providerData = layouts.toProviderData(PROVIDER, settled);
    },
  };
}
