import { adaptRequest, dialects, ModelError, ReplyBuilder } from "@b4run/models";
import type { ChatClient, ChatRequest, Message } from "@b4run/toolloop";
import { addUsage, isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { read } from "../read.ts";
import { anthropicBridge } from "./bridges/anthropic.ts";
import { type Bridge, standardBridge } from "./bridges/bridge.ts";
import { googleBridge } from "./bridges/google.ts";
import { chatCompletionsBridge, responsesBridge } from "./bridges/openai.ts";
import type { LangChainModel } from "./chat-client.ts";

/** `given` is `model`, or `model` with tools or options bound to it. */
export function bridgedClient(given: LangChainModel, model: BaseChatModel): ChatClient {
  // Tools that the app bound, such as the provider's web search, are offered beside ours.
  const boundOptions = [read(given, "config"), read(given, "defaultOptions")].find(isJsonObject) ?? {};
  const { tools: boundTools, ...otherOptions } = boundOptions;
  const providerTools = [boundTools].flat().filter(isJsonObject);
  const bridge = chooseBridge(model, boundOptions);

  function withTools({ tools: definitions = [], toolChoice }: ChatRequest): LangChainModel {
    if (definitions.length === 0 || !model.bindTools) return given;
    const choice = toolChoice && { tool_choice: bridge.toolChoice(toolChoice, definitions) };
    return model.bindTools([...providerTools, ...bridge.tools(definitions)], { ...otherOptions, ...choice });
  }

  return {
    async complete(original, { signal, onDelta }) {
      const request = adaptRequest(original, bridge.dialect);
      const messages = request.messages.map((message) => toLangChainMessage(message, bridge));
      if (request.system) messages.unshift(new SystemMessage(request.system));

      const reply = new ReplyBuilder(onDelta);
      const reader = bridge.reader(reply, request);
      const { callbacks } = reader;
      // LangChain's own retries would take minutes, and its "v1" output loses what providers need back.
      const options = { signal, maxRetries: 0, outputVersion: "v0", ...(callbacks && { callbacks }) };
      for await (const chunk of await withTools(request).stream(messages, options)) {
        reader.read(chunk);
        if (!chunk.usage_metadata) continue;
        const { input_tokens: inputTokens, output_tokens: outputTokens } = chunk.usage_metadata;
        reply.usage = addUsage({ inputTokens, outputTokens }, reply.usage);
      }

      if (bridge.reportsFinish && reply.finishReason === undefined) throw new ModelError("incomplete");
      reader.end?.();
      return reply.build();
    },
  };
}

/** Goes by what the model says of itself, since its package may not be ours to import. */
function chooseBridge(model: BaseChatModel, boundOptions: JsonObject): Bridge {
  // oxlint-disable-next-line no-underscore-dangle -- LangChain's name
  const type = model._llmType();
  if (type === "google") return googleBridge;
  if (type === "anthropic")
    return anthropicBridge((read(model, "thinking", "type") ?? "disabled") !== "disabled");
  if (type.includes("openai")) {
    // The model's name and its bound tools can select the Responses API too.
    const parameters: unknown = model.invocationParams(boundOptions);
    if (isJsonObject(parameters) && "max_output_tokens" in parameters) return responsesBridge;
    return chatCompletionsBridge(
      String(read(model, "model")),
      String(read(model, "clientConfig", "baseURL")),
    );
  }
  if (type.includes("mistral")) return standardBridge(dialects.mistral);
  return standardBridge(type.includes("bedrock") ? dialects.bedrock : dialects.conservative);
}

function toLangChainMessage(message: Message, bridge: Bridge): BaseMessage {
  if (message.role === "assistant") return bridge.writeReply(message);
  const content =
    typeof message.content === "string"
      ? message.content
      : message.content.map((part) =>
          part.type === "text" ? { type: "text", text: part.text } : bridge.writeMedia(part),
        );
  return message.role === "user"
    ? new HumanMessage({ content })
    : new ToolMessage({ content, tool_call_id: message.toolCallId });
}
