// A model of the AI SDK, by its provider interface.
import type { LanguageModelV4, LanguageModelV4CallOptions, SharedV4ProviderOptions } from "@ai-sdk/provider";
import type { ChatClient, ChatRequest } from "@b4run/toolloop";
import { isJsonObject } from "@b4run/toolloop/internal";
import { type Dialect, dialects } from "../dialects.ts";
import { type Extra, providerClient } from "../provider-client.ts";
import { PartReader } from "./parts.ts";
import { toPrompt } from "./prompt.ts";

const EPHEMERAL = { cacheControl: { type: "ephemeral" } };

/** `host` tells apart the servers that one package is used for. */
export function aiSdkClient(model: LanguageModelV4, host = ""): ChatClient {
  const { provider, modelId } = model;
  // One package may reach many makers, whose models' names begin differently.
  const writer = `ai-sdk ${provider} ${host} ${/^[^-/\d]*/.exec(modelId)?.[0]}`;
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
    model: modelId,
    dialect: dialectOf(`${provider} ${modelId}`),
    adds: isClaude ? ["caching"] : isResponses ? ["reasoningSummary"] : [],
    async send(request, reply, { signal, onAlive, without }) {
      const reader = new PartReader(reply);
      try {
        const call = toCall(request, without);
        for await (const part of (
          await model.doStream({ ...call, abortSignal: signal, includeRawChunks: true })
        ).stream) {
          // Raw chunks are asked for because a ping is among them.
          onAlive?.();
          reader.read(part);
        }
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
  const retryAfter = isJsonObject(headers) && {
    "retry-after": headers["retry-after"],
    "retry-after-ms": headers["retry-after-ms"],
  };
  return Object.assign(new Error(said.trim().slice(0, 4000)), { status, headers: retryAfter });
}
