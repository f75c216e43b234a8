// Logs, and spans in OpenTelemetry's GenAI conventions. No span holds a message, an argument or a result.
// The API package is held at 1.9 on purpose: a copy newer than the SDK's own records nothing.
import { ModelError } from "@b4run/models";
import type { RunContext } from "@b4run/sdk";
import type { Usage } from "@b4run/toolloop";
import {
  type Attributes,
  context,
  isSpanContextValid,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";

type LogMethod = (fields: Record<string, unknown>, message: string) => void;

/** The part of pino that b4 uses. An error goes in the field `err`. */
export interface Logger {
  /** Gets what may quote a conversation, such as a provider's error body. */
  debug?: LogMethod;
  info: LogMethod;
  warn: LogMethod;
  error: LogMethod;
}

interface Operation {
  name: "invoke_agent" | "chat" | "execute_tool";
  /** The route, the model or the tool. */
  subject: string | undefined;
  attributes: Attributes;
}

/** Without a registered SDK, this only calls `work`. */
export function inSpan<Result>(
  { name, subject, attributes }: Operation,
  work: (span: Span) => Promise<Result>,
): Promise<Result> {
  const options = {
    kind: name === "chat" ? SpanKind.CLIENT : SpanKind.INTERNAL,
    attributes: { "gen_ai.operation.name": name, ...attributes },
  };
  // Looked up each time, because an app may register its SDK after b4 has loaded.
  const span = trace.getTracer("b4").startSpan(subject ? `${name} ${subject}` : name, options);
  if (!isSpanContextValid(span.spanContext())) return work(span);

  return context.with(trace.setSpan(context.active(), span), async () => {
    try {
      return await work(span);
    } catch (error) {
      markFailed(
        span,
        error instanceof ModelError ? "model_error" : error instanceof Error ? error.name : "_OTHER",
      );
      throw error;
    } finally {
      span.end();
    }
  });
}

/** Takes only a type, because an error's message can quote content. */
export function markFailed(span: Span, type: string): void {
  span.setStatus({ code: SpanStatusCode.ERROR }).setAttribute("error.type", type);
}

export function askerAttributes({
  principal,
  tenantId,
}: Pick<RunContext, "principal" | "tenantId">): Attributes {
  return { "enduser.id": principal?.id, "b4.tenant.id": tenantId };
}

export function usageAttributes(usage: Usage | undefined): Attributes {
  return {
    "gen_ai.usage.input_tokens": usage?.inputTokens,
    "gen_ai.usage.output_tokens": usage?.outputTokens,
    "gen_ai.usage.cache_read.input_tokens": usage?.cachedInputTokens,
    "gen_ai.usage.cache_creation.input_tokens": usage?.cacheWriteInputTokens,
    "gen_ai.usage.reasoning.output_tokens": usage?.reasoningTokens,
  };
}
