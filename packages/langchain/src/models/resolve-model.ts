// Loads no LangChain until a model is connected.
import { type Environment, type Model, type ModelSource, readBaseUrl, requireKey } from "@b4run/models";
import { importProvider } from "../peers.ts";
import {
  accountOfModel,
  chatModelIn,
  isLangChainModel,
  type LangChainModel,
  loadChatClient,
  namesOf,
} from "./chat-client.ts";

const PROVIDERS = new Map([
  ["anthropic", anthropicModel],
  ["google", googleModel],
]);

/** For a LangChain chat model instance, `"anthropic:<model>"` and `"google:<model>"`. Undefined for anything else. */
export function resolveLangChainModel(model: unknown): ModelSource | undefined {
  if (isLangChainModel(model)) {
    const chatModel = chatModelIn(model);
    return source(namesOf(chatModel), chatModel.bindTools !== undefined, async () => model);
  }

  const [, provider = "", name = ""] = (typeof model === "string" && /^(\w+):(\S+)$/.exec(model)) || [];
  const create = PROVIDERS.get(provider);
  return create && source({ provider, name }, true, (env) => create(name, env));
}

function source(
  names: Pick<Model, "provider" | "name">,
  callsTools: boolean,
  create: (env: Environment) => Promise<LangChainModel>,
): ModelSource {
  return {
    callsTools,
    async connect(env) {
      const model = await create(env);
      return { ...names, client: await loadChatClient(model), account: accountOfModel(chatModelIn(model)) };
    },
  };
}

async function anthropicModel(model: string, env: Environment): Promise<LangChainModel> {
  const { ChatAnthropic } = await importProvider("@langchain/anthropic");
  return new ChatAnthropic({
    model,
    apiKey: requireKey(env, "ANTHROPIC_API_KEY"),
    anthropicApiUrl: readBaseUrl(env, "ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
  });
}

async function googleModel(model: string, env: Environment): Promise<LangChainModel> {
  const { ChatGoogle } = await importProvider("@langchain/google");
  return new ChatGoogle({
    model,
    apiKey: requireKey(env, "GOOGLE_API_KEY", "GEMINI_API_KEY"),
    endpoint: readBaseUrl(env, "GOOGLE_BASE_URL", "https://generativelanguage.googleapis.com"),
    platformType: "gai",
  });
}
