// Loads no LangChain until a model is used.
import { accountOf, idOf } from "@b4run/models";
import { type ChatClient, ConfigError } from "@b4run/toolloop";
import { hasMethods, isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import type { AIMessageChunk } from "@langchain/core/messages";
import type { Runnable } from "@langchain/core/runnables";
import { withPeers } from "../peers.ts";
import { read } from "../read.ts";

/** A chat model, or what its `bindTools` or `withConfig` returns. */
export type LangChainModel = Runnable<BaseLanguageModelInput, AIMessageChunk>;

/** Adapts any LangChain chat model to the tool loop's `ChatClient`. It has no timeout, and makes no retries. */
export function chatClient(given: LangChainModel): ChatClient {
  const model = chatModelIn(given);
  let loading: Promise<ChatClient> | undefined;
  return {
    complete: async (request, options) =>
      (await (loading ??= loadChatClient(given, model))).complete(request, options),
  };
}

export async function loadChatClient(
  given: LangChainModel,
  model: BaseChatModel = chatModelIn(given),
): Promise<ChatClient> {
  const { bridgedClient } = await withPeers(
    "This model",
    ["@langchain/core"],
    // A bundler that followed this would insist on finding LangChain.
    () => import(/* webpackIgnore: true */ /* turbopackIgnore: true */ "@b4run/langchain/bridged-client"),
  );
  return bridgedClient(given, model);
}

export function isLangChainModel(value: unknown): value is LangChainModel {
  return [value, read(value, "bound")].some(isChatModel);
}

/** The model itself, without the tools or options that are bound to it. */
export function chatModelIn(given: LangChainModel): BaseChatModel {
  const model = [given, read(given, "bound")].find(isChatModel);
  if (!model) throw new ConfigError("chatClient takes a LangChain chat model instance.");
  return model;
}

export function namesOf(model: BaseChatModel): { provider: string; name?: string } {
  const { ls_provider: provider = "custom", ls_model_name: name } = model.getLsParams?.({}) ?? {};
  return { provider, name };
}

/** What the model was constructed with, if it has kept that. */
export function fieldsOf(model: BaseChatModel): JsonObject | undefined {
  // A class that lists its serialisable keys keeps only those in `lc_kwargs`, which may then lack its address.
  const fields = model.lc_serializable_keys === undefined ? model.lc_kwargs : read(model, "fields");
  return isJsonObject(fields) ? fields : undefined;
}

/** Two instances of a class that were given the same model, address and key are one account. */
export function accountOfModel(model: BaseChatModel): string {
  const fields = fieldsOf(model);
  return fields?.model === undefined ? idOf(model) : accountOf(model.constructor, fields);
}

function isChatModel(value: unknown): value is BaseChatModel {
  return hasMethods(value, ["stream", "_llmType"]);
}
