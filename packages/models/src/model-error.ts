import { isJsonObject } from "@b4run/toolloop/internal";

const DESCRIPTIONS = {
  auth: "the provider refused the API key",
  rate_limit: "the provider's rate limit or quota was reached",
  context_length: "the conversation is too long for the model",
  refused: "the provider refused the request",
  not_found: "the provider does not know this model or address",
  unreachable: "the provider is unreachable",
  timeout: "the provider stopped answering",
  provider_error: "the provider reported an error",
  incomplete: "the reply was cut off",
} as const;

type Kind = keyof typeof DESCRIPTIONS;

const CONTEXT_LENGTH =
  /context[_ ](length|window|size|limit)|(prompt|input) is too long|input tokens exceed|token count.*exceeds|too many (input )?tokens/i;
// Google answers a bad key, and Anthropic an empty account, with a plain 400.
const BAD_KEY = /API[_ ]key[_ ](not valid|invalid|expired)|pass a valid API key/i;
const NO_CREDIT = /credit balance is too low/i;

/** The message names only the kind of failure. What the provider said is the `cause`, for the log. */
export class ModelError extends Error {
  override readonly name: string = "ModelError";
  readonly kind: Kind;
  readonly retryAfterMs: number | undefined;

  constructor(kind: Kind, { cause, retryAfterMs }: { cause?: unknown; retryAfterMs?: number } = {}) {
    super(`The model call failed (${kind.replace("_", " ")}): ${DESCRIPTIONS[kind]}.`, { cause });
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }

  get isTransient(): boolean {
    return this.kind === "rate_limit" || this.kind === "provider_error" || this.kind === "unreachable";
  }

  /** Reads the `status` and `headers` that provider SDKs put on their errors. */
  static from(cause: unknown): ModelError {
    if (cause instanceof ModelError) return cause;
    const { status, statusCode, headers, message, $metadata } = isJsonObject(cause)
      ? cause
      : { message: cause };
    const retryAfter =
      headers instanceof Headers
        ? headers.get("retry-after")
        : isJsonObject(headers) && headers["retry-after"];
    const retryAfterMs =
      typeof retryAfter === "string" && /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : undefined;
    const httpStatus =
      status ?? statusCode ?? (isJsonObject($metadata) ? $metadata.httpStatusCode : undefined);
    return new ModelError(kindOf(Number(httpStatus), String(message)), { cause, retryAfterMs });
  }
}

function kindOf(status: number, message: string): Kind {
  if (status === 401 || status === 403 || BAD_KEY.test(message)) return "auth";
  if (status === 402 || status === 429 || NO_CREDIT.test(message)) return "rate_limit";
  if (status === 404) return "not_found";
  if (status === 408 || status >= 500) return "provider_error";
  if (CONTEXT_LENGTH.test(message)) return "context_length";
  if (status >= 400) return "refused";
  if (/terminated/i.test(message)) return "incomplete";
  return /fetch failed|connection error|ECONN|ENOTFOUND/i.test(message) ? "unreachable" : "provider_error";
}
