import { boundedCall, dialects, newLessons, ModelError, providerClient, watchFetch } from "@b4run/models";
import type { ChatClient, ChatRequest, Message, ModelSettings } from "@b4run/toolloop";
import { addUsage, isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";
import { read } from "../read.ts";
import { anthropicBridge } from "./bridges/anthropic.ts";
import { type Bridge, standardBridge, usageOf } from "./bridges/bridge.ts";
import { googleBridge } from "./bridges/google.ts";
import { chatCompletionsBridge, responsesBridge } from "./bridges/openai.ts";
import { accountOfModel, type LangChainModel, namesOf } from "./chat-client.ts";
import { withFields } from "./with-settings.ts";

/** Packages that mark the end of each stream, and models that have been seen to. One with no mark was cut off. */
const MARK_THEIR_END = /^(groq|ollama|deepseek|xai|cohere|mistral_ai|chat_bedrock_converse)$/;
const markTheirEnd = newLessons<true>();

/** `given` is `model`, or `model` with tools or options bound to it. */
export function bridgedClient(given: LangChainModel, model: BaseChatModel): ChatClient {
  // Tools that the app bound, such as the provider's web search, are offered beside ours.
  const boundOptions = [read(given, "config"), read(given, "defaultOptions")].find(isJsonObject) ?? {};
  const { tools: boundTools, ...otherOptions } = boundOptions;
  const providerTools = [boundTools].flat().filter(isJsonObject);
  const bridge = chooseBridge(model, boundOptions);
  const isKnownToMark = MARK_THEIR_END.test(typeOf(model)) && read(model, "streamUsage") !== false;
  const account = accountOfModel(model);
  let latest: { key: string; copy: BaseChatModel } | undefined;

  function withSettings(settings: ModelSettings = {}): BaseChatModel {
    const key = JSON.stringify(settings);
    if (key === "{}") return model;
    if (latest?.key !== key) latest = { key, copy: withFields(model, bridge.fields(settings, model)) };
    return latest.copy;
  }

  function prepare({ tools: definitions = [], toolChoice, settings }: ChatRequest): LangChainModel {
    const tuned = withSettings(settings);
    if (definitions.length === 0 || !tuned.bindTools)
      return tuned === model ? given : tuned.withConfig(boundOptions);
    const choice = toolChoice && { tool_choice: bridge.toolChoice(toolChoice, definitions) };
    return tuned.bindTools([...providerTools, ...bridge.tools(definitions)], { ...otherOptions, ...choice });
  }

  return providerClient({
    account,
    model: namesOf(model).name ?? "",
    dialect: bridge.dialect,
    refuses: bridge.refusesChoice ? ["toolChoice"] : [],
    adds: bridge.caching ? ["caching"] : [],
    async send(request, reply, { signal, onAlive, without }) {
      const messages = request.messages.map((message) => toLangChainMessage(message, bridge));
      if (request.system) messages.unshift(new SystemMessage(request.system));

      const reader = bridge.reader(reply);
      const { callbacks } = reader;
      const caching = !without.has("caching") && !("cache_control" in boundOptions) && bridge.caching;
      // LangChain's own retries would take minutes, and its "v1" output loses what providers need back.
      const options = {
        maxRetries: 0,
        outputVersion: "v0",
        ...caching,
        ...(callbacks && { callbacks }),
      };
      let chunks = 0;
      async function readStream(bounded: AbortSignal): Promise<void> {
        for await (const chunk of await prepare(request).stream(messages, { ...options, signal: bounded })) {
          onAlive?.();
          chunks += 1;
          reader.read(chunk);
          const usage = usageOf(chunk);
          if (usage) reply.usage = addUsage(usage, reply.usage);
        }
      }
      await boundedCall(reply, signal, (bounded, onBytes) =>
        watchFetch(
          () => onBytes,
          () => readStream(bounded),
        ),
      );

      // A package that passes no finish reason on may still end each stream with its usage.
      const hasEnded =
        reply.finishReason !== undefined || (!bridge.reportsFinish && Boolean(reply.usage?.outputTokens));
      const shouldHaveEnded =
        bridge.reportsFinish || (chunks > 1 && (isKnownToMark || markTheirEnd.get(account)));
      if (shouldHaveEnded && !hasEnded) throw new ModelError("incomplete");
      if (chunks > 1 && reply.finishReason !== undefined) markTheirEnd.set(account, true);
      reader.end?.();
    },
  });
}

function typeOf(model: BaseChatModel): string {
  // oxlint-disable-next-line no-underscore-dangle -- LangChain's name
  return model._llmType();
}

/** Goes by what the model says of itself, since its package may not be ours to import. */
function chooseBridge(model: BaseChatModel, boundOptions: JsonObject): Bridge {
  const type = typeOf(model);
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
