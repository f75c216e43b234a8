// Each provider: its stand-in, its models, and its own words for what goes wrong.

import { AnthropicStandIn } from "../support/anthropic-stand-in.ts";
import { BedrockStandIn } from "../support/bedrock-stand-in.ts";
import {
  DeepSeekStandIn,
  GroqStandIn,
  MistralStandIn,
  OpenRouterStandIn,
} from "../support/compatible-stand-ins.ts";
import { CompatibleStandIn, GeminiStandIn } from "../support/gemini-stand-in.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { ResponsesStandIn } from "../support/responses-stand-in.ts";
import type { Reply } from "../support/stand-in.ts";

const http = (status: number, message: string, fields = {}): Reply => ({
  error: { status, message, fields },
});
const inStream = (status: number, message: string, fields = {}): Reply => ({
  streamError: { status, message, fields },
});
const endings = (...reasons: string[]): Reply[] => reasons.map((finish) => ({ finish }));

const QUOTA = "You exceeded your current quota, please check your plan and billing details.";
const NO_CREDIT = { type: "insufficient_quota", code: "insufficient_quota" };
const PER_MINUTE = { type: "tokens", code: "rate_limit_exceeded" };
const UPSELL = "Need more tokens? Upgrade to Dev Tier today at https://console.groq.com/settings/billing";

const OPENAI_FAILURES = {
  auth: [http(401, "Incorrect API key provided", { code: "invalid_api_key" })],
  billing: [http(429, QUOTA, NO_CREDIT)],
  "rate limit": [
    http(
      429,
      "Rate limit reached on tokens per min (TPM): Limit 30000, Used 28000, Requested 4000.",
      PER_MINUTE,
    ),
  ],
  "context length": [
    http(400, "This model's maximum context length is 128000 tokens.", {
      code: "context_length_exceeded",
      param: "messages",
    }),
    http(
      429,
      "Request too large on tokens per min (TPM): Limit 30000, Requested 36000. The input or output tokens must be reduced in order to run successfully.",
      PER_MINUTE,
    ),
  ],
  refused: endings("content_filter"),
  "bad request": [
    http(400, "Invalid value for 'service_tier'.", { param: "service_tier", code: "invalid_value" }),
  ],
  "not found": [
    http(404, "The model does not exist or you do not have access to it.", { code: "model_not_found" }),
  ],
  "provider error": [
    http(500, "The server had an error while processing your request.", { type: "server_error" }),
  ],
};

const RESPONSES_FAILURES = {
  ...OPENAI_FAILURES,
  billing: [...OPENAI_FAILURES.billing, inStream(429, QUOTA, NO_CREDIT)],
  "context length": [
    ...OPENAI_FAILURES["context length"],
    inStream(400, "Your input exceeds the context window of this model.", {
      type: "invalid_request_error",
      code: "context_length_exceeded",
      param: "input",
    }),
  ],
  "provider error": [
    ...OPENAI_FAILURES["provider error"],
    inStream(500, "An error occurred while processing your request."),
  ],
};

const GOOGLE_FAILURES = {
  auth: [http(400, "API key not valid. Please pass a valid API key.")],
  billing: [http(429, "Your project has exceeded its monthly spending cap.")],
  "rate limit": [
    http(
      429,
      `${QUOTA} For more information on this error, head to: https://ai.google.dev/gemini-api/docs/rate-limits.`,
      {
        details: [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: "0s" }],
      },
    ),
  ],
  "context length": [
    http(400, "The input token count (2000000) exceeds the maximum number of tokens allowed (1048576)."),
  ],
  "not found": [http(404, "The model is not found for API version v1beta.")],
  "provider error": [http(503, "This model is currently experiencing high demand.")],
};

const CHAT = { promptKey: "messages", cutShort: ["length"] };
const RESPONSES = {
  promptKey: "input",
  cutShort: ["max_output_tokens"],
  name: "gpt-5.6",
  olderName: "gpt-4.1",
};
const GEMINI = { family: "google", name: "gemini-3-flash-preview", returns: "signature" };
const CLAUDE = {
  family: "anthropic",
  promptKey: "messages",
  cutShort: ["max_tokens", "model_context_window_exceeded"],
  returns: "signature",
};

interface Provider {
  standIn: OpenAiStandIn | AnthropicStandIn | GeminiStandIn | BedrockStandIn;
  /** Whose reasoning it can read. */
  family: string;
  /** A current model. */
  name: string;
  /** A model that takes a temperature, if the current one does not. */
  olderName?: string;
  /** The request's field that holds the history. */
  promptKey: string;
  /** What it wants back with a call: "signature" or "reasoning". */
  returns?: string;
  /** The finish reasons of a reply that reached a limit. */
  cutShort: string[];
  /** Replies, by the kind of failure that b4 must call them. */
  failures: Record<string, Reply[]>;
  /** Whether it has no count of reasoning tokens. */
  hidesReasoningTokens?: boolean;
  /** Whether it does not say which tool a malformed call was for. */
  hidesMalformedName?: boolean;
  /** Whether its current model refuses a forced tool. */
  refusesForcedTool?: boolean;
}

export const PROVIDERS = {
  chat: {
    ...CHAT,
    standIn: await new OpenAiStandIn().start(),
    family: "chat",
    name: "gpt-5",
    olderName: "gpt-4.1",
    failures: OPENAI_FAILURES,
  },
  responses: {
    ...RESPONSES,
    standIn: await new ResponsesStandIn().start(),
    family: "openai",
    returns: "signature",
    failures: RESPONSES_FAILURES,
  },
  azure: {
    ...RESPONSES,
    standIn: await new ResponsesStandIn().start(),
    family: "azure",
    returns: "signature",
    failures: {
      ...RESPONSES_FAILURES,
      auth: [
        http(401, "Access denied due to invalid subscription key or wrong API endpoint.", { code: "401" }),
      ],
      refused: [
        ...endings("content_filter"),
        http(
          400,
          "The response was filtered due to the prompt triggering Azure OpenAI's content management policy.",
          { code: "content_filter", param: "prompt" },
        ),
      ],
      "not found": [
        http(404, "The API deployment for this resource does not exist.", { code: "DeploymentNotFound" }),
      ],
    },
  },
  anthropic: {
    ...CLAUDE,
    standIn: await new AnthropicStandIn().start(),
    name: "claude-opus-5-5",
    olderName: "claude-sonnet-4-20250514",
    refusesForcedTool: true,
    failures: {
      auth: [http(401, "invalid x-api-key")],
      billing: [
        http(
          400,
          "You have reached your specified API usage limits. You will regain access on 2027-01-01 at 00:00 UTC.",
        ),
        http(400, "Your credit balance is too low to access the Anthropic API."),
        http(402, "There is an issue with your payment information."),
      ],
      "rate limit": [
        http(
          429,
          "This request would exceed the rate limit for your organization of 40,000 input tokens per minute.",
        ),
      ],
      "context length": [
        http(400, "prompt is too long: 300000 tokens > 200000 maximum"),
        http(413, "Request exceeds the maximum size"),
      ],
      refused: endings("refusal"),
      "bad request": [
        http(400, "max_tokens: 200000 > 128000, which is the maximum allowed number of output tokens"),
      ],
      "not found": [http(404, "model: claude-opus-5-5")],
      "provider error": [http(529, "Overloaded"), inStream(529, "Overloaded")],
    },
  },
  bedrock: {
    ...CLAUDE,
    standIn: await new BedrockStandIn().start(),
    family: "bedrock",
    name: "us.anthropic.claude-opus-5-5",
    olderName: "us.anthropic.claude-sonnet-4-20250514-v1:0",
    hidesReasoningTokens: true,
    refusesForcedTool: true,
    failures: {
      auth: [http(403, "The security token included in the request is invalid.")],
      "rate limit": [
        http(429, "Too many tokens, please wait before trying again."),
        inStream(429, "Too many tokens, please wait before trying again."),
      ],
      "context length": [http(400, "Input is too long for requested model.")],
      refused: endings("guardrail_intervened", "content_filtered"),
      "not found": [http(404, "This model version has reached the end of its life.")],
      "provider error": [
        http(503, "Bedrock is unable to process your request."),
        inStream(500, "The system encountered an unexpected error."),
      ],
      incomplete: endings("malformed_model_output"),
    },
  },
  gemini: {
    ...GEMINI,
    standIn: await new GeminiStandIn().start(),
    promptKey: "contents",
    cutShort: ["MAX_TOKENS"],
    failures: {
      ...GOOGLE_FAILURES,
      refused: endings("SAFETY", "RECITATION", "PROHIBITED_CONTENT", "PROMPT_BLOCKED"),
      incomplete: endings("OTHER", "MALFORMED_RESPONSE", "TOO_MANY_TOOL_CALLS", "MISSING_THOUGHT_SIGNATURE"),
    },
  },
  geminiChat: {
    ...CHAT,
    ...GEMINI,
    standIn: await new CompatibleStandIn().start(),
    hidesMalformedName: true,
    failures: { ...GOOGLE_FAILURES, refused: endings("content_filter") },
  },
  mistral: {
    ...CHAT,
    standIn: await new MistralStandIn().start(),
    family: "mistral",
    name: "mistral-medium-3-5",
    cutShort: ["length", "model_length"],
    hidesReasoningTokens: true,
    failures: {
      auth: [http(401, "Unauthorized")],
      "rate limit": [http(429, "Service tier capacity exceeded for this model.")],
      "context length": [
        http(400, "Prompt contains 300000 tokens, too large for model with 131072 maximum context length"),
      ],
      "bad request": [
        http(422, "", {
          message: {
            detail: [
              { type: "extra_forbidden", loc: ["body", "seed"], msg: "Extra inputs are not permitted" },
            ],
          },
        }),
      ],
      "provider error": [http(503, "Service unavailable."), ...endings("error")],
    },
  },
  deepseek: {
    ...CHAT,
    standIn: await new DeepSeekStandIn().start(),
    family: "deepseek",
    name: "deepseek-v4-pro",
    olderName: "deepseek-chat",
    returns: "reasoning",
    refusesForcedTool: true,
    failures: {
      auth: [http(401, "Authentication Fails, Your api key is invalid")],
      billing: [http(402, "Insufficient Balance")],
      "rate limit": [http(429, "Rate Limit Reached")],
      "context length": [http(400, "This model's maximum context length is 131072 tokens.")],
      refused: [http(400, "Content Exists Risk"), ...endings("content_filter")],
      "provider error": [http(503, "Server Overloaded"), ...endings("insufficient_system_resource")],
    },
  },
  openrouter: {
    ...CHAT,
    standIn: await new OpenRouterStandIn().start(),
    family: "openrouter",
    name: "anthropic/claude-sonnet-4",
    returns: "signature",
    failures: {
      auth: [http(401, "No auth credentials found")],
      billing: [http(402, "Insufficient credits. Add more and retry the request.")],
      "rate limit": [http(429, "Rate limit exceeded"), inStream(429, "Rate limit exceeded")],
      "context length": [
        http(400, "This endpoint's maximum context length is 200000 tokens."),
        http(400, "Provider returned error", {
          metadata: { raw: '{"message":"prompt is too long: 300000 tokens > 200000 maximum"}' },
        }),
      ],
      refused: [
        http(403, "This model requires moderation. Your input was flagged.", {
          metadata: { reasons: ["violence"] },
        }),
      ],
      "not found": [http(404, "No endpoints found for this model.")],
      "provider error": [
        http(502, "Provider returned error"),
        inStream(502, "Provider disconnected"),
        ...endings("error"),
      ],
    },
  },
  groq: {
    ...CHAT,
    standIn: await new GroqStandIn().start(),
    family: "groq",
    name: "qwen/qwen3.8-27b",
    failures: {
      auth: [http(401, "Invalid API Key", { code: "invalid_api_key" })],
      "rate limit": [
        http(
          429,
          `Rate limit reached on tokens per minute (TPM): Limit 6000, Used 5034, Requested 1443. ${UPSELL}`,
          PER_MINUTE,
        ),
      ],
      "context length": [
        http(400, "Please reduce the length of the messages or completion.", { param: "messages" }),
        http(
          413,
          `Request too large on tokens per minute (TPM): Limit 6000, Requested 11814, please reduce your message size and try again. ${UPSELL}`,
          PER_MINUTE,
        ),
      ],
      "bad request": [http(400, "`reasoning_format` is not supported with this model")],
      "not found": OPENAI_FAILURES["not found"],
      "provider error": [http(503, "Service Unavailable")],
    },
  },
} satisfies Record<string, Provider>;
