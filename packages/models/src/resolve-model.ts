import type { ChatClient } from "@b4run/toolloop";
import { hasMethods } from "@b4run/toolloop/internal";
import { chatCompletionsClient } from "./chat-completions/client.ts";
import type { Environment } from "./environment.ts";
import { withRetries } from "./with-retries.ts";

export interface Model {
  /** Has the timeout and the retries. */
  client: ChatClient;
  provider: string;
  name?: string;
}

/** An agent's `model`, checked as far as it can be without a key, a package or a network. */
export interface ModelSource {
  callsTools: boolean;
  /** Throws a `ConfigError` if a key or a package is missing. */
  connect(env: Environment, timeoutMs?: number): Promise<Model>;
}

/** For `"openai:<model>"` and a `ChatClient`. Undefined for anything else. */
export function resolveModel(model: unknown): ModelSource | undefined {
  if (isChatClient(model)) {
    return {
      callsTools: true,
      connect: async (_env, timeoutMs) => ({ provider: "custom", client: withRetries(model, timeoutMs) }),
    };
  }

  const name = typeof model === "string" && /^openai:(\S+)$/.exec(model)?.[1];
  if (!name) return undefined;
  return {
    callsTools: true,
    connect: async (env, timeoutMs) => ({
      provider: "openai",
      name,
      client: withRetries(chatCompletionsClient(name, env), timeoutMs),
    }),
  };
}

function isChatClient(value: unknown): value is ChatClient {
  return hasMethods(value, ["complete"]);
}
