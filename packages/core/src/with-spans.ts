import type { Model } from "@b4run/models";
import type { ChatClient } from "@b4run/toolloop";
import { inSpan, usageAttributes } from "./tracing.ts";

/** OpenTelemetry's names, where they differ from ours and LangChain's. */
const PROVIDER_NAMES = new Map([
  ["google", "gcp.gemini"],
  ["bedrock", "aws.bedrock"],
  ["mistral", "mistral_ai"],
]);

/** One span for each model call, its retries included. */
export function withSpans({ client, provider, name }: Model): ChatClient {
  const attributes = {
    "gen_ai.provider.name": PROVIDER_NAMES.get(provider) ?? provider,
    "gen_ai.request.model": name,
  };

  return {
    complete: (request, options) =>
      inSpan({ name: "chat", subject: name, attributes }, async (span) => {
        const response = await client.complete(request, options);
        span.setAttributes(usageAttributes(response.usage));
        if (response.finishReason)
          span.setAttribute("gen_ai.response.finish_reasons", [response.finishReason]);
        return response;
      }),
  };
}
