import { type CallOptions, completeWithRetries, type Model } from "@b4run/models";
import type { ChatClient, ChatRequest, ChatResponse } from "@b4run/toolloop";
import { askerAttributes, inSpan, usageAttributes } from "../telemetry.ts";
import { MeteredCall } from "./metered-call.ts";
import { logWarnings } from "./report-model-call.ts";
import type { Turn } from "./turn.ts";

/** OpenTelemetry's names for providers, where they differ from ours and their packages'. */
const PROVIDER_NAMES = new Map([
  ["google", "gcp.gemini"],
  ["bedrock", "aws.bedrock"],
  ["amazon-bedrock", "aws.bedrock"],
  ["mistral", "mistral_ai"],
]);

type Options = Pick<CallOptions, "onDelta" | "timeoutMs" | "hasFallback">;

/** Calls one model if the run's quotas allow it, and counts what that costs. One span holds its retries too. */
export async function complete(
  turn: Turn,
  model: Model,
  request: ChatRequest,
  options: Options,
): Promise<ChatResponse> {
  if (turn.quotas) await turn.quotas.checkTokens();
  const attributes = {
    "gen_ai.provider.name": PROVIDER_NAMES.get(model.provider) ?? model.provider,
    "gen_ai.request.model": model.name,
    ...askerAttributes(turn.run),
  };
  return inSpan({ name: "chat", subject: model.name, attributes }, async (span) => {
    const response = await completeMetered(turn, model, request, options);
    span.setAttributes(usageAttributes(response.usage));
    if (response.finishReason) span.setAttribute("gen_ai.response.finish_reasons", [response.finishReason]);
    return response;
  });
}

async function completeMetered(
  turn: Turn,
  model: Model,
  request: ChatRequest,
  options: Options,
): Promise<ChatResponse> {
  const { signal, limits } = turn;
  const names = { provider: model.provider, model: model.name };
  let underWay: MeteredCall | undefined;

  // Beneath the retries and the limits, each try is seen, and so is the usage of a reply that is then dropped.
  const client: ChatClient = {
    async complete(sent, { onDelta, ...rest }) {
      const call = (underWay = new MeteredCall(turn, names, () => sent));
      try {
        const response = await model.client.complete(sent, {
          ...rest,
          onDelta: (delta) => (call.add(delta), onDelta?.(delta)),
        });
        call.end(response.usage, response.message);
        return response;
      } catch (error) {
        call.fail(error);
        throw error;
      } finally {
        underWay = undefined;
      }
    },
  };

  try {
    const response = await completeWithRetries({ ...model, client }, request, { ...options, signal, limits });
    logWarnings(turn, names, response);
    return response;
  } catch (error) {
    // A client that is cut off may never settle.
    underWay?.fail(error);
    throw error;
  }
}
