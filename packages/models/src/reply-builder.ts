import type { AssistantMessage, ChatOptions, ChatResponse, ToolCall, Usage } from "@b4run/toolloop";
import { parseArguments } from "@b4run/toolloop/internal";
import { storedSignature } from "./dialects.ts";
import { ModelError } from "./model-error.ts";

// Every provider's finish reasons for a token limit, and for a content filter.
const TOKEN_LIMIT = /^(max_tokens|max_output_tokens|model_length|model_context_window_exceeded)$/i;
const FILTERED =
  /^(content_filter(ed)?|refusal|guardrail_intervened|blocklist|spii|(image_)?(safety|recitation|prohibited_content))$/i;
// Gemini gave up. The last form is its Chat Completions endpoint's, which does not quote the call.
const ABANDONED =
  /^(OTHER|UNEXPECTED_TOOL_CALL|TOO_MANY_TOOL_CALLS|MISSING_THOUGHT_SIGNATURE|MALFORMED_RESPONSE|function_call_filter.*)$/;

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
  providerData: AssistantMessage["providerData"];
  readonly #onDelta: ChatOptions["onDelta"];
  readonly #calls: ToolCall[] = [];
  readonly #callAt = new Map<CallFragment["index"], ToolCall>();
  #text = "";

  constructor(onDelta: ChatOptions["onDelta"]) {
    this.#onDelta = onDelta;
  }

  addText(text: string | null | undefined): void {
    if (!text) return;
    this.#text += text;
    this.#onDelta?.({ type: "text", text });
  }

  addReasoning(text: string | null | undefined): void {
    if (text) this.#onDelta?.({ type: "reasoning", text });
  }

  /** The provider is working on something that is not shown, such as a tool of its own. */
  noteProgress(): void {
    this.#onDelta?.({ type: "arguments", text: "" });
  }

  addCall(fragment: CallFragment): void {
    let call = this.#callAt.get(fragment.index);
    if (!call || beginsAnotherCall(fragment, call)) {
      call = { id: "", name: "", arguments: "" };
      this.#calls.push(call);
      this.#callAt.set(fragment.index, call);
    }
    call.id ||= fragment.id ?? "";
    call.name ||= fragment.name ?? "";
    call.arguments += fragment.arguments ?? "";
    this.#onDelta?.({ type: "arguments", text: fragment.arguments ?? "" });
    const signature = storedSignature(fragment.thoughtSignature);
    if (signature) call.providerSignature = signature;
  }

  /** Throws if a content filter or a failure ended the reply. */
  build(): ChatResponse {
    const { finishReason = "", providerData } = this;
    if (FILTERED.test(finishReason)) throw new ModelError("refused", { cause: finishReason });
    if (ABANDONED.test(finishReason)) throw new ModelError("incomplete", { cause: finishReason });
    if (finishReason === "error") throw new ModelError("provider_error", { cause: finishReason });
    return {
      message: {
        role: "assistant",
        content: this.#text,
        ...(this.#calls.length > 0 && { toolCalls: this.#calls }),
        ...(providerData && { providerData }),
      },
      usage: this.usage,
      finishReason: TOKEN_LIMIT.test(finishReason) ? "length" : this.finishReason,
    };
  }
}

/** Some servers give every call of a step the same index, or none, and some repeat the name. */
function beginsAnotherCall({ id, name, arguments: text }: CallFragment, current: ToolCall): boolean {
  if (!name || !current.name) return false;
  if (name !== current.name || (id && current.id && id !== current.id)) return true;
  const mayBegin = text ? text.startsWith("{") : !id;
  return mayBegin && parseArguments(current.arguments) !== undefined;
}
