import type { LanguageModelV4 } from "@ai-sdk/provider";
import { type ChatClient, ConfigError } from "@b4run/toolloop";
import { hasMethods, isJsonObject } from "@b4run/toolloop/internal";
import { aiSdkClient } from "./ai-sdk/client.ts";
import type { Environment } from "./environment.ts";
import { accountOf, idOf } from "./lessons.ts";
import { connectOpenAi, parseOpenAi } from "./openai.ts";

export interface Model {
  provider: string;
  name?: string;
  /** Has no timeout, and makes no retries. */
  client: ChatClient;
  /** The same for all models with one address, name and key, which an outage affects together. */
  account: string;
}

/** One of an agent's models, checked as far as it can be without a key, a package or a network. */
export interface ModelSource {
  callsTools: boolean;
  /** Throws a `ConfigError` if a key or a package is missing. */
  connect(env: Environment): Promise<Model>;
}

/** For `"openai:<model>"`, `openai()`, an AI SDK model and a `ChatClient`. Undefined for anything else. */
export function resolveModel(given: unknown): ModelSource | undefined {
  const openAi = parseOpenAi(given);
  if (openAi) return { callsTools: true, connect: async (env) => connectOpenAi(openAi, env) };
  if (isChatClient(given)) return ready({ provider: "custom", client: given, account: idOf(given) });
  if (!isAiSdkModel(given)) return undefined;

  const version: string = given.specificationVersion;
  if (version !== "v4") {
    throw new ConfigError(
      `This AI SDK model has the provider interface ${version}, and b4 takes v4. Install the provider's package for AI SDK 7.`,
    );
  }
  const provider = given.provider.replace(/\..*/, "");
  const account = accountOfAiSdk(given);
  return ready({ provider, name: given.modelId, client: aiSdkClient(given, account), account });
}

export function labelOf({ provider, name }: Pick<Model, "provider" | "name">): string {
  return name === undefined ? provider : `${provider}:${name}`;
}

function ready(model: Model): ModelSource {
  return { callsTools: true, connect: async () => model };
}

/** Its address and key are hidden in functions. Those that make its headers belong to its provider object. */
function accountOfAiSdk(model: LanguageModelV4): string {
  const headers = "config" in model && isJsonObject(model.config) && model.config.headers;
  return accountOf(model.provider, model.modelId, typeof headers === "function" ? headers : idOf(model));
}

function isChatClient(value: unknown): value is ChatClient {
  return hasMethods(value, ["complete"]);
}

function isAiSdkModel(value: unknown): value is LanguageModelV4 {
  return hasMethods(value, ["doStream"]) && isJsonObject(value) && "specificationVersion" in value;
}
