// A model of the AI SDK, by its provider interface.
import type { LanguageModelV4, LanguageModelV4CallOptions, SharedV4ProviderOptions } from "@ai-sdk/provider";
import type { ChatClient, ChatOptions, ChatRequest } from "@b4run/toolloop";
import { isJsonObject } from "@b4run/toolloop/internal";
import { type Dialect, dialects } from "../dialects.ts";
import { codeIn } from "../error-fields.ts";
import { ModelError } from "../model-error.ts";
import { type Extra, providerClient } from "../provider-client.ts";
import { boundedCall, type OnBytes, watchFetch } from "../watch-fetch.ts";
import { PartReader } from "./parts.ts";
import { toPrompt } from "./prompt.ts";

const EPHEMERAL = { cacheControl: { type: "ephemeral" } };

/** Who is to hear of what the call with this signal receives. */
export interface Listener extends Pick<ChatOptions, "signal" | "onAlive"> {
  onBytes: OnBytes;
}

interface Transport {
  /** Tells apart the servers that one package is used for. */
  host: string;
  watch(listener: Listener, call: () => Promise<void>): Promise<void>;
}

const OWN_FETCH: Transport = { host: "", watch: ({ onBytes }, call) => watchFetch(() => onBytes, call) };

export function aiSdkClient(
  model: LanguageModelV4,
  account: string,
  transport: Transport = OWN_FETCH,
): ChatClient {
  const { provider, modelId } = model;
  // One package may reach many makers, whose models' names begin differently.
  const writer = `ai-sdk ${provider} ${transport.host} ${/^[^-/\d]*/.exec(modelId)?.[0]}`;
  const isResponses = provider.endsWith(".responses");
  const isClaude = /claude/i.test(modelId);

  function toCall(request: ChatRequest, without: ReadonlySet<Extra>): LanguageModelV4CallOptions {
    const {
      tools = [],
      toolChoice: choice,
      settings: { reasoningEffort: reasoning, ...settings } = {},
    } = request;
    const prompt = toPrompt(request, writer);
    const providerOptions: SharedV4ProviderOptions = {};
    if (isResponses)
      for (const name of ["openai", "azure", "xai"])
        providerOptions[name] = {
          store: false,
          ...(without.has("reasoningSummary") && { reasoningSummary: null }),
        };

    // Only Anthropic's own API moves the cache's end by itself.
    const caches = isClaude && !without.has("caching");
    const last = prompt.at(-1);
    if (caches && provider.startsWith("anthropic")) providerOptions.anthropic = EPHEMERAL;
    else if (caches && last)
      last.providerOptions = { anthropic: EPHEMERAL, bedrock: { cachePoint: { type: "default" } } };

    return {
      ...settings,
      reasoning,
      prompt,
      providerOptions,
      ...(tools.length > 0 && {
        tools: tools.map(({ parameters = { type: "object", properties: {} }, ...tool }) => ({
          ...tool,
          type: "function",
          inputSchema: parameters,
        })),
        toolChoice:
          choice?.type === "tool" ? { type: "tool", toolName: choice.name } : choice && { type: choice.type },
      }),
    };
  }

  return providerClient({
    account,
    model: modelId,
    dialect: dialectOf(`${provider} ${modelId}`),
    adds: isClaude ? ["caching"] : isResponses ? ["reasoningSummary"] : [],
    async send(request, reply, { signal, onAlive, without }) {
      const reader = new PartReader(reply);
      async function read(abortSignal: AbortSignal): Promise<void> {
        const call = { ...toCall(request, without), abortSignal, includeRawChunks: true };
        for await (const part of (await model.doStream(call)).stream) {
          // Raw chunks are asked for because a ping is among them.
          onAlive?.();
          reader.read(part);
        }
      }
      try {
        await boundedCall(reply, signal, (bounded, onBytes) =>
          transport.watch({ signal: bounded, onAlive, onBytes }, () => read(bounded)),
        );
      } catch (error) {
        throw withoutRequest(error);
      }
      reader.end(writer);
    },
  });
}

function dialectOf(names: string): Dialect {
  if (/bedrock/i.test(names) && !/anthropic\.messages/.test(names)) return dialects.bedrock;
  if (/anthropic|claude/i.test(names)) return dialects.anthropic;
  if (/^(google|vertex).*gemini/i.test(names)) return dialects.geminiNative;
  if (/mistral/i.test(names)) return dialects.mistral;
  return /^(openai|azure)/.test(names) ? dialects.openAi : dialects.conservative;
}

/** The AI SDK's errors hold the whole request, which must stay out of the log. */
function withoutRequest(error: unknown): unknown {
  if (!isJsonObject(error) || !("requestBodyValues" in error)) return error;
  const { message, responseBody = "", statusCode: status, responseHeaders: headers, cause } = error;
  const reason = cause instanceof Error && typeof status === "number" && status < 300 ? cause.message : "";
  const said = [message, responseBody, reason].filter((it) => typeof it === "string").join(" ");
  const code = codeIn(responseBody) ?? codeIn(cause);
  return ModelError.from(Object.assign(new Error(said.trim().slice(0, 4000)), { status, code }), headers);
}
