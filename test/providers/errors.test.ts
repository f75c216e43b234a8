import { ModelError, resolveModel } from "@b4run/models";
import { expect, test } from "vitest";

// Statuses and wordings from the providers' docs and their users' reports.
test.each([
  ["auth", 401, "Incorrect API key provided"],
  ["auth", 400, "API key not valid. Please pass a valid API key."],
  ["auth", 403, "Your key has no access to this model"],
  ["billing", 400, "You have reached your specified workspace API usage limits."],
  ["billing", 400, "Your credit balance is too low to access the Anthropic API."],
  ["billing", 429, '{"message":"You exceeded your current quota","code":"insufficient_quota"}'],
  ["billing", 429, "Your project has exceeded its monthly spending cap."],
  ["billing", 403, "Your team has either used all available credits or reached its monthly spending limit."],
  ["billing", 402, "Insufficient Balance"],
  [
    "rate_limit",
    429,
    "You exceeded your current quota, please check your plan and billing details. RESOURCE_EXHAUSTED",
  ],
  ["rate_limit", 429, "Too many tokens, please wait before trying again."],
  ["context_length", 400, "prompt is too long: 300000 tokens > 200000 maximum"],
  ["context_length", 400, "input length and `max_tokens` exceed context limit"],
  [
    "context_length",
    429,
    "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 36000.",
  ],
  ["context_length", 413, ""],
  ["context_length", 500, "the request exceeds the available context size"],
  ["context_length", undefined, "Your input exceeds the context window of this model"],
  ["refused", 400, '{"code":"content_filter","param":"prompt"}'],
  ["refused", 403, "This model requires moderation. Your input was flagged"],
  ["refused", 400, '{"message":"Invalid image.","param":"messages[0].content"}'],
  ["refused", 404, "No endpoints found that support image input"],
  ["bad_request", 400, '{"message":"Invalid value","param":"service_tier"}'],
  ["bad_request", 400, "max_tokens: 100000 > 64000, which is the maximum allowed"],
  ["bad_request", 400, "tools.0.custom.input_schema: JSON schema is invalid"],
  ["bad_request", 400, "registry.ollama.ai/library/gemma does not support tools"],
  ["bad_request", 400, "Unsupported parameter: 'safety_identifier'"],
  ["bad_request", 400, "Invalid schema for function 'set_spending_limit'"],
  ["bad_request", 400, '"auto" tool choice requires --enable-auto-tool-choice'],
  ["auth", 400, "This organization has been disabled."],
  ["billing", 400, "Please enable billing on your project"],
  ["context_length", 400, "too many tokens: total number of tokens in the prompt cannot exceed 4081"],
  ["context_length", 400, "max_tokens must be at least 1, got -512"],
  ["not_found", 404, "The model does not exist"],
  ["not_found", 400, "The model `old` has been decommissioned"],
  ["provider_error", 529, "Overloaded"],
  ["provider_error", 498, "Flex capacity exceeded"],
  ["provider_error", undefined, "Overloaded"],
  ["unreachable", undefined, "fetch failed"],
])("it is %s when the status is %s and the words are %j", (kind, status, message) => {
  expect(ModelError.from(Object.assign(new Error(message), { status })).kind).toBe(kind);
});

test.each([
  [{ headers: { "retry-after": "2" } }, 2000],
  [{ headers: new Headers({ "retry-after": "2", "retry-after-ms": "1500" }) }, 1500],
  [{ headers: { "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" } }, 0],
  [{ message: '{"retryDelay": "26s"}' }, 26_000],
  [{ headers: { "retry-after": "soon" } }, undefined],
  [{}, undefined],
])("the wait in %j is %s ms", (fields, retryAfterMs) => {
  expect(ModelError.from({ status: 429, ...fields }).retryAfterMs).toBe(retryAfterMs);
});

/** An AI SDK model that begins one call, and ends for this reason. */
async function endWith(finishReason, input = "{}") {
  const usage = { inputTokens: {}, outputTokens: { total: 3 } };
  const parts = [
    { type: "tool-call", toolCallId: "a", toolName: "pay", input },
    { type: "finish", finishReason, usage },
  ];
  const model = {
    specificationVersion: "v4",
    provider: "acme",
    modelId: "m",
    doStream: async () => ({ stream: ReadableStream.from(parts) }),
  };
  const { client } = await resolveModel(model).connect({});
  const request = { messages: [{ role: "user", content: "Go" }], tools: [{ name: "pay" }] };
  return client.complete(request, { signal: new AbortController().signal });
}

test.each([
  ["error", "server_error", "provider_error"],
  ["other", "content_filter: PROHIBITED_CONTENT", "refused"],
  ["tool-calls", "insufficient_system_resource", "provider_error"],
  ["other", undefined, "incomplete"],
])("a finish of %s, which the provider calls %s, is %s", async (unified, raw, kind) => {
  await expect(endWith({ unified, raw })).rejects.toMatchObject({ kind });
});

test("an unknown finish reason is a warning, and half a count of tokens is none", async () => {
  expect(await endWith({ unified: "other", raw: "sleepy" })).toMatchObject({
    warnings: [expect.stringContaining("sleepy")],
    usage: undefined,
  });
});

test("a call that the provider says is malformed does not pass as one with no arguments", async () => {
  const { message } = await endWith({ unified: "other", raw: "malformed_tool_use" }, "");
  expect(message.toolCalls).toEqual([{ id: "a", name: "pay", arguments: "Malformed: malformed_tool_use" }]);
});
