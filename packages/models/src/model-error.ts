import { ConfigError, type Usage } from "@b4run/toolloop";
import { recogniseAcrossCopies, ReplyLimitError } from "@b4run/toolloop/internal";
import { asCode, codeIn, type ErrorFields, readErrorFields } from "./error-fields.ts";

const DESCRIPTIONS = {
  auth: "the provider refused the API key",
  billing: "the provider's account is out of credit or over its spending limit",
  rate_limit: "the provider's rate limit was reached",
  context_length: "the conversation is too long for the model",
  refused: "the provider refused the request",
  bad_request: "the model does not take one of the request's settings or tools",
  not_found: "the provider does not know this model or address",
  unreachable: "the provider is unreachable",
  timeout: "the provider stopped answering",
  provider_error: "the provider reported an error",
  incomplete: "the reply was cut off",
  unusable: "the reply does not have a structure that the graph can use",
  too_large:
    "the reply was too long, so it was stopped and dropped. Ask for less, or raise server.agui.limits.replyBytes",
  too_many_calls:
    "the reply made too many tool calls, so none ran. Ask for less, or raise server.agui.limits.callsPerStep",
} as const;

type Kind = keyof typeof DESCRIPTIONS;

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map((it) => it.source).join("|"), "i");

// Statuses mislead: a 400 may be a bad key or an empty account, a 403 a filter, and a 429 or a 500 too long a request.
const BAD_KEY = anyOf(
  /API[_ ]key[_ ](not valid|invalid|expired)|(pass a valid|incorrect|invalid)[_ ]API[_ ]key/,
  /(organization|account) has been (disabled|deactivated)|location is not supported/,
);
// Tested early, because it quotes a name, which could be any of the words below.
const BAD_NAME = /(unsupported|unknown|unrecognized)[_ ](parameter|name|request argument)|invalid schema/i;
// Not "billing" or "quota": ordinary rate limits use both words.
const NO_CREDIT = anyOf(
  /insufficient[_ ](quota|balance|credits?|funds)|credit balance|credits are depleted|all available credits/,
  /spend(ing)?[_ ](cap|limit)|usage limits|billing_(error|hard_limit|not_active)|billing hard limit/,
  /blocked_api_access|budget has been exceeded|enable billing|arrearage/,
);
const TOO_LONG = anyOf(
  /context[_ ](length|window|size|limit)|(prompt|input|request)[_ ](is |entity )?too[_ ](long|large)/,
  /input tokens exceed|token count.{0,40}exceeds|too many input tokens|reduce the length of the messages/,
  /maximum (prompt|allowed input) length|exceeded model token limit|range of input length|(string|array)_above_max_length/,
  /too many tokens(?!, please wait| per)|maximum model length|max_tokens must be at least 1, got -|`inputs` tokens \+/,
  /payload size exceeds|too many total text bytes/,
);
const FILTERED = anyOf(
  /content[_ ](filter|policy|management|exists risk)|usage polic|\b(moderation|flagged|safety)\b/,
  /inappropriate content|invalid_prompt|responsible ?AI/,
);
const TAKES_NO_MEDIA = anyOf(
  /(image|pdf|file)\w{0,8}( input)?s?.{0,12}(not|only) supported|support.{0,12}(image|vision|pdf|multimodal)|not a multimodal/,
  /unknown variant `(image_url|file)`|allowed values \['text'|content\W{0,4}must be a string/,
  /missing data required for image input|at most 0 image|(vision|multi-?modal)\w{0,8}.{0,12}not (enabled|supported)/,
);
const BAD_SETTING = anyOf(
  /`\w+` is (not supported|deprecated)/,
  /unsupported[_ ]value|extra inputs are not permitted/,
  /temperature|top_?p\b|max_(completion_|output_)?tokens|effort|tool[_ ]choice|stream_options|cache_control/,
  /\btools[.[]\d|support tool|tool (use|calling).{0,20}not supported|v1\/responses/,
  /"param":\s*"(?!messages|input|prompt|image|file|url)\w/,
);
const NO_SUCH_MODEL =
  /model_not_found|decommissioned|invalid model|not a valid model|model identifier is invalid/i;

/** The message names only the kind of failure. `cause` and `said` may quote the conversation: log `summary`. */
export class ModelError extends Error {
  override readonly name: string = "ModelError";
  readonly kind: Kind;
  readonly status: number | undefined;
  readonly code: string | undefined;
  /** The provider's own words and codes. */
  readonly said: string;
  readonly retryAfterMs: number | undefined;
  /** What the provider counted for a reply that then failed. */
  readonly usage: Usage | undefined;

  static {
    recogniseAcrossCopies(this, "ModelError");
  }

  constructor(kind: Kind, details: ErrorFields & { cause?: unknown; usage?: Usage } = {}) {
    const { cause, status, code = codeIn(cause), said = "", retryAfterMs } = details;
    super(`The model call failed (${kind.replaceAll("_", " ")}): ${DESCRIPTIONS[kind]}.`, { cause });
    this.kind = kind;
    this.status = status;
    this.code = asCode(code);
    this.said = said;
    this.retryAfterMs = retryAfterMs;
    this.usage = details.usage;
  }

  /** What the default log may hold: none of the provider's words. */
  get summary(): Error {
    const { message, kind, status, code, cause } = this;
    if (cause instanceof ConfigError) return cause;
    return Object.assign(new Error(message), { kind, status, code });
  }

  /** The reply went past a limit, so nothing of it is kept. */
  get isRunaway(): boolean {
    return this.kind === "too_large" || this.kind === "too_many_calls";
  }

  /** The same request may well succeed in a moment. */
  get isTransient(): boolean {
    return this.kind === "rate_limit" || this.kind === "provider_error" || this.kind === "unreachable";
  }

  /** Any request would fail for now. */
  get isOutage(): boolean {
    return this.isTransient || this.kind === "billing" || this.kind === "timeout";
  }

  /** The provider turned down what the request says, so it is not put to another model. */
  get isFiltered(): boolean {
    return this.kind === "refused" && FILTERED.test(this.said);
  }

  /** The provider's words point at what the request holds, and not at the account or the settings. */
  get blamesContent(): boolean {
    if (this.kind === "context_length") return !this.isPassing;
    return this.isFiltered || (this.kind === "refused" && /image|\bfile|pdf|media/i.test(this.said));
  }

  /** The model takes no attachment of some kind, rather than finding fault with one. */
  get takesNoMedia(): boolean {
    return this.kind === "refused" && TAKES_NO_MEDIA.test(this.said);
  }

  /** The request is too large for a rate limit or a busy server, which says nothing of what the model can read. */
  get isPassing(): boolean {
    const { kind, status = 0, said } = this;
    return kind === "context_length" && (status === 429 || status >= 500 || /rate_limit|per min/i.test(said));
  }

  /** Reads an error of any provider's SDK, or the error object of a response. */
  static from(cause: unknown, headers?: unknown): ModelError {
    if (cause instanceof ModelError) return cause;
    if (cause instanceof ReplyLimitError)
      return new ModelError(cause.limit === "replyBytes" ? "too_large" : "too_many_calls", { cause });
    const fields = readErrorFields(cause, headers);
    return new ModelError(kindOf(fields.status, fields.said), { ...fields, cause });
  }
}

/** An error in a stream has no status. */
function kindOf(status: number | undefined, said: string): Kind {
  if (status === 401 || BAD_KEY.test(said)) return "auth";
  if (BAD_NAME.test(said)) return "bad_request";
  if (status === 402 || NO_CREDIT.test(said)) return "billing";
  if (status === 413 || TOO_LONG.test(said)) return "context_length";
  if (status === 429 || /rate[_ ]limit|throttl|too many requests/i.test(said)) return "rate_limit";
  if (TAKES_NO_MEDIA.test(said)) return "refused";
  if (status === 404 || NO_SUCH_MODEL.test(said)) return "not_found";
  if (status !== undefined && (status >= 498 || [408, 409, 424].includes(status))) return "provider_error";
  if (FILTERED.test(said)) return "refused";
  if (status === 403) return "auth";
  if (status === 407) return "unreachable";
  if (BAD_SETTING.test(said)) return "bad_request";
  if (status !== undefined) return "refused";
  if (/terminated/i.test(said)) return "incomplete";
  return /fetch failed|connection (error|to .* failed)|cannot connect|ECONN|ENOTFOUND/i.test(said)
    ? "unreachable"
    : "provider_error";
}
