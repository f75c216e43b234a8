import { ModelError } from "@b4run/models";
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
