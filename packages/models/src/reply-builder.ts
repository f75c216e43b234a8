import type {
  AssistantMessage,
  ChatOptions,
  ChatRequest,
  ChatResponse,
  ToolCall,
  Usage,
} from "@b4run/toolloop";
import { parseArguments } from "@b4run/toolloop/internal";
import { storedSignature } from "./dialects.ts";
import { ModelError } from "./model-error.ts";

const oneOf = (reasons: string): RegExp => new RegExp(`^(${reasons.replaceAll(" ", "|")})$`, "i");

// Every provider's finish reasons.
const WHOLE = oneOf("stop(_sequence)? end_turn eos(_token)? completed? tool[_-](calls?|use) function_call");
const TOKEN_LIMIT = oneOf("length max_tokens max_output_tokens model_length model_context_window_exceeded");
const FILTERED = oneOf(
  "content[_-]filter(ed)?(:.*)? refusal guardrail_intervened blocklist spii language sensitive error_toxic " +
    "(image_)?(safety|recitation|prohibited_content)",
);
const PROVIDER_FAILED = oneOf("error(_limit)? failed insufficient_system_resource network_error timeout");
const GAVE_UP = oneOf(
  "(image_)?other no_image unexpected_tool_call too_many_tool_calls missing_thought_signature escalation " +
    "malformed_(response|model_output) pup_limited_disabled continuation abort(ed)? cancell?ed interrupted pause_turn",
);
/** The provider withholds a call that it could not parse, and at most quotes it. */
const MALFORMED_CALL = /malformed_(function_call|tool_use)/i;

export function isFailure(finishReason: string): boolean {
  return [FILTERED, PROVIDER_FAILED, GAVE_UP, MALFORMED_CALL].some((reasons) => reasons.test(finishReason));
}

/** Leaves out the parts that the provider did not count. */
export function usageWith(
  inputTokens: number,
  outputTokens: number,
  { cached, written, reasoning }: Record<"cached" | "written" | "reasoning", number | null | undefined>,
): Usage {
  return {
    inputTokens,
    outputTokens,
    ...(typeof cached === "number" && { cachedInputTokens: cached }),
    ...(typeof written === "number" && { cacheWriteInputTokens: written }),
    ...(typeof reasoning === "number" && { reasoningTokens: reasoning }),
  };
}

export interface CallFragment {
  index?: number | null;
  id?: string | null;
  name?: string | null;
  arguments?: string | null;
  /** Gemini's, as it arrived. */
  thoughtSignature?: unknown;
}

/** Puts a streamed reply together, passing each piece on as it arrives. Arguments stay raw text. */
export class ReplyBuilder {
  usage: Usage | undefined;
  finishReason: string | undefined;
  /** What the provider said of its finish reason. */
  finishMessage = "";
  providerData: AssistantMessage["providerData"];
  hasBegun = false;
  readonly #onDelta: NonNullable<ChatOptions["onDelta"]>;
  readonly #calls: ToolCall[] = [];
  readonly #callAt = new Map<CallFragment["index"], ToolCall>();
  #text = "";

  constructor(onDelta: ChatOptions["onDelta"]) {
    this.#onDelta = (delta) => {
      this.hasBegun = true;
      onDelta?.(delta);
    };
  }

  addText(text: string | null | undefined): void {
    if (!text) return;
    this.#text += text;
    this.#onDelta({ type: "text", text });
  }

  addReasoning(text: string | null | undefined): void {
    if (text) this.#onDelta({ type: "reasoning", text });
  }

  /** The provider is working on something that is not shown, such as a tool of its own. */
  noteProgress(): void {
    this.#onDelta({ type: "arguments", text: "" });
  }

  /** Returns the position of the fragment's call. */
  addCall(fragment: CallFragment): number {
    const last = this.#calls.at(-1);
    let call = this.#callAt.get(fragment.index) ?? (last && continues(fragment, last) ? last : undefined);
    if (!call || beginsAnotherCall(fragment, call))
      this.#calls.push((call = { id: "", name: "", arguments: "" }));
    this.#callAt.set(fragment.index, call);
    call.id ||= fragment.id ?? "";
    call.name ||= fragment.name ?? "";
    call.arguments += fragment.arguments ?? "";
    this.#onDelta({ type: "arguments", text: fragment.arguments ?? "" });
    const signature = storedSignature(fragment.thoughtSignature);
    if (signature) call.providerSignature = signature;
    return this.#calls.lastIndexOf(call);
  }

  /** Stands in for a call that the provider could not parse, so that the model gets its chance to repair it. */
  addMalformedCall({ tools = [] }: Pick<ChatRequest, "tools">, quote: string): void {
    this.noteProgress();
    if (tools.length === 0) throw new ModelError("provider_error", { cause: quote });
    const text = `Malformed: ${quote}`;
    const begun = this.#calls.at(-1);
    if (begun && !isWhole(begun)) {
      begun.arguments = text;
      return;
    }
    const name = quote.match(/[\w-]+/g)?.find((word) => tools.some((tool) => tool.name === word));
    this.#calls.push({ id: "", name: name ?? "unnamed", arguments: text });
  }

  /** Throws if a content filter or a failure ended the reply. */
  build(request: Pick<ChatRequest, "tools">): ChatResponse {
    const { finishReason: reason = "", providerData, usage } = this;
    const warnings: string[] = [];
    const cause = `${reason} ${this.finishMessage}`.trim();
    if (FILTERED.test(reason)) throw new ModelError("refused", { cause, said: "content_filter" });
    if (GAVE_UP.test(reason)) throw new ModelError("incomplete", { cause });
    if (PROVIDER_FAILED.test(reason)) throw new ModelError("provider_error", { cause });
    if (MALFORMED_CALL.test(reason)) this.addMalformedCall(request, cause);
    else if (reason !== "" && !WHOLE.test(reason) && !TOKEN_LIMIT.test(reason))
      warnings.push(
        `The reply is taken as whole, though its finish reason is unknown: ${reason.slice(0, 100)}`,
      );
    return {
      message: {
        role: "assistant",
        content: this.#text,
        ...(this.#calls.length > 0 && { toolCalls: this.#calls }),
        ...(providerData && { providerData }),
      },
      // Some servers and packages write zeros where they know nothing.
      usage: usage && usage.inputTokens + usage.outputTokens > 0 ? usage : undefined,
      finishReason: TOKEN_LIMIT.test(reason) ? "length" : this.finishReason,
      ...(warnings.length > 0 && { warnings }),
    };
  }
}

/** Some servers give each piece of one call a new index. */
function continues({ id, name, arguments: text }: CallFragment, last: ToolCall): boolean {
  if (id && id !== last.id) return false;
  if (!name) return true;
  return name === last.name && Boolean(text) && !text?.startsWith("{") && !isWhole(last);
}

/** Some servers give every call of a step the same index, or none, and some repeat the name. */
function beginsAnotherCall({ id, name, arguments: text }: CallFragment, current: ToolCall): boolean {
  if (!name || !current.name) return false;
  if (name !== current.name || (id && current.id && id !== current.id)) return true;
  return (text ? text.startsWith("{") : !id) && isWhole(current);
}

function isWhole({ arguments: text }: ToolCall): boolean {
  return text.trimEnd().endsWith("}") && parseArguments(text) !== undefined;
}
