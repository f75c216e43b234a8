import type { IncomingMessage, ServerResponse } from "node:http";
import { OpenAiStandIn } from "./openai-stand-in.ts";
import { findGeminiToolViolation } from "./schema-rules.ts";
import { type Failure, type Reply, StandIn, usageOf } from "./stand-in.ts";

/** The placeholder, and every signature that either endpoint has given. */
const SIGNATURES = new Set(["skip_thought_signature_validator"]);
const MEDIA = /^(image\/(png|jpeg|webp|heic|heif)$|application\/pdf$|audio\/|video\/|text\/)/;
const PART_FIELDS =
  /^(text|thought|thoughtSignature|inlineData|function(Call|Response)|executableCode|codeExecutionResult)$/;

const STATUSES = { 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED", 500: "INTERNAL", 503: "UNAVAILABLE" };

const googleError = ({ status: code, message, fields }: Failure) => ({
  error: { code, message, status: STATUSES[code] ?? "INVALID_ARGUMENT", ...fields },
});

/** Gemini's generateContent. Its calls have no id unless the script gives one. */
export class GeminiStandIn extends StandIn {
  get env() {
    return { GOOGLE_BASE_URL: this.url, GOOGLE_API_KEY: "google-test" };
  }

  get lastHistory(): string[] {
    const show = ({ text, functionCall: call }) =>
      text ?? (call ? `${call.name}(${JSON.stringify(call.args)})` : "<media>");
    return this.requests.at(-1).contents.flatMap(({ role, parts }) =>
      parts[0].functionResponse
        ? parts.map(
            ({ functionResponse: { response } }) =>
              `tool: ${response.result ?? response.content ?? response.error}`,
          )
        : `${role === "model" ? "assistant" : role}: ${parts
            .filter(({ thought, text }) => !thought && text !== "")
            .map(show)
            .join(" ")}`,
    );
  }

  protected errorBody(failure: Failure) {
    return googleError(failure);
  }

  protected findViolation({ contents, tools = [] }, request: IncomingMessage) {
    if (!/^\/v1beta\/models\/[\w.-]+:streamGenerateContent\?alt=sse$/.test(request.url ?? ""))
      return "unknown address";
    const invalid = tools
      .flatMap((tool) => tool.functionDeclarations ?? [])
      .map(findGeminiToolViolation)
      .find(Boolean);
    if (invalid) return invalid;
    if (contents[0]?.role !== "user") return "a user must speak first";

    const label = ({ id, name }) => `${id} ${name}`;
    let open = "";
    for (const { parts } of contents) {
      if (parts.length === 0 || parts.some((it) => it.text?.trim() === "" && !it.thoughtSignature))
        return "empty content";
      if (parts.some(({ inlineData }) => inlineData && !MEDIA.test(inlineData.mimeType)))
        return "Unsupported MIME type";
      if (parts.flatMap(Object.keys).some((key) => !PART_FIELDS.test(key))) return "unknown field in a part";
      if (parts.some((it) => it.thoughtSignature && !SIGNATURES.has(it.thoughtSignature)))
        return "corrupted signature";
      if (
        parts
          .flatMap((it) => it.functionResponse ?? [])
          .map(label)
          .join() !== open
      )
        return "responses must match calls";
      const calls = parts.filter((it) => it.functionCall);
      if (calls.length > 0 && !calls[0].thoughtSignature) return "a call is missing its thought_signature";
      open = calls.map((it) => label(it.functionCall)).join();
    }
    return open ? "calls without responses" : undefined;
  }

  protected async stream(reply: Reply, response: ServerResponse) {
    const { text = [], reasoning, signature = crypto.randomUUID(), blocks = [], calls = [], finish } = reply;
    const write = (chunk) => response.write(`data: ${JSON.stringify(chunk)}\r\n\r\n`);
    const usage = usageOf(reply);
    const send = (parts, rest = {}, counts = {}) =>
      write({
        candidates: [{ content: { role: "model", parts }, ...rest }],
        ...(usage && { usageMetadata: { promptTokenCount: usage.input, ...counts } }),
      });
    if (finish === "PROMPT_BLOCKED") {
      write({ promptFeedback: { blockReason: "PROHIBITED_CONTENT" } });
      return;
    }
    SIGNATURES.add(signature);

    if (reasoning) send([{ text: reasoning, thought: true }]);
    for (const part of blocks) send([part]);
    for (const piece of [text].flat()) send([{ text: piece }]);
    await reply.hold;
    if (reply.streamError) {
      write(googleError(reply.streamError));
      return;
    }

    // Arguments are JSON on this wire, so Gemini reports those that it could not parse instead of sending them.
    const malformed = calls.find(({ args }) => typeof args === "string");
    for (const [index, { name, args = {}, id }] of calls.filter((call) => call !== malformed).entries())
      send([
        {
          functionCall: { name, args, id: id ?? undefined },
          ...(index === 0 && { thoughtSignature: signature }),
        },
      ]);
    if (finish === null) return;
    const ending = malformed
      ? {
          finishReason: "MALFORMED_FUNCTION_CALL",
          finishMessage: `Malformed function call: default_api.${malformed.name}(${JSON.stringify(malformed.args)}`,
        }
      : { finishReason: finish ?? "STOP" };
    send(
      [{ text: "", ...(calls.length === 0 && { thoughtSignature: signature }) }],
      ending,
      usage
        ? {
            candidatesTokenCount: usage.output - (usage.reasoning ?? 0),
            thoughtsTokenCount: usage.reasoning,
            cachedContentTokenCount: usage.cached,
            totalTokenCount: usage.input + usage.output,
          }
        : {},
    );
  }
}

/** Chat Completions, with Gemini's rules and signatures for a model of that name. */
export class CompatibleStandIn extends OpenAiStandIn {
  protected findViolation(body, request: IncomingMessage) {
    const steps = body.messages.map(({ tool_calls }) => tool_calls).filter(Boolean);
    if (!body.model.startsWith("gemini"))
      return steps.flat().some((call) => call.extra_content)
        ? "unknown field extra_content"
        : super.findViolation(body, request);
    if (steps.some(([first]) => !SIGNATURES.has(first.extra_content?.google.thought_signature)))
      return "a call is missing its thought_signature";
    return (
      body.tools?.map((tool) => findGeminiToolViolation(tool.function)).find(Boolean) ??
      super.findViolation({ ...body, tools: undefined, tool_choice: undefined }, request)
    );
  }

  protected errorBody(failure: Failure, body?) {
    return body?.model.startsWith("gemini") ? [googleError(failure)] : super.errorBody(failure);
  }

  /** Gemini keeps a malformed call to itself. */
  protected review(reply: Reply, { model }) {
    if (!model.startsWith("gemini") || !reply.calls?.some(({ args }) => typeof args === "string"))
      return reply;
    return { ...reply, calls: [], finish: "function_call_filter: MALFORMED_FUNCTION_CALL" };
  }

  protected firstCallFields({ signature = crypto.randomUUID() }: Reply, { model }) {
    if (!model.startsWith("gemini")) return {};
    SIGNATURES.add(signature);
    return { extra_content: { google: { thought_signature: signature } } };
  }
}
