// Every provider's finish reasons.
const oneOf = (reasons: string): RegExp => new RegExp(`^(${reasons.replaceAll(" ", "|")})$`, "i");

export const WHOLE = oneOf(
  "stop(_sequence)? end_turn eos(_token)? completed? tool[_-](calls?|use) function_call",
);
export const TOKEN_LIMIT = oneOf(
  "length max_tokens max_output_tokens model_length model_context_window_exceeded",
);
export const FILTERED = oneOf(
  "content[_-]filter(ed)?(:.*)? refusal guardrail_intervened blocklist spii language sensitive error_toxic " +
    "(image_)?(safety|recitation|prohibited_content)",
);
export const PROVIDER_FAILED = oneOf(
  "error(_limit)? failed insufficient_system_resource network_error timeout",
);
export const GAVE_UP = oneOf(
  "(image_)?other no_image unexpected_tool_call too_many_tool_calls missing_thought_signature escalation " +
    "malformed_(response|model_output) pup_limited_disabled continuation abort(ed)? cancell?ed interrupted pause_turn",
);
/** The provider withholds a call that it could not parse, and at most quotes it. */
export const MALFORMED_CALL = /malformed_(function_call|tool_use)/i;

export function isFailure(finishReason: string): boolean {
  return [FILTERED, PROVIDER_FAILED, GAVE_UP, MALFORMED_CALL].some((reasons) => reasons.test(finishReason));
}
