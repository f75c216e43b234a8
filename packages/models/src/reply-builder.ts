import type {
  AssistantMessage,
  ChatDelta,
  ChatOptions,
  ChatRequest,
  ChatResponse,
  ToolCall,
  Usage,
} from "@b4run/toolloop";
import { parseArguments, ReplyMeter } from "@b4run/toolloop/internal";
import { storedSignature } from "./dialects.ts";
import { asCode } from "./error-fields.ts";
import { FILTERED, GAVE_UP, MALFORMED_CALL, PROVIDER_FAILED, TOKEN_LIMIT, WHOLE } from "./finish-reasons.ts";
import { ModelError } from "./model-error.ts";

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
  /** What is streamed goes through it. An adapter adds what it receives and keeps besides. */
  readonly meter: ReplyMeter;
  readonly #listener: ChatOptions["onDelta"];
  readonly #calls: ToolCall[] = [];
  readonly #positionAt = new Map<CallFragment["index"], number>();
  #text = "";

  constructor({ onDelta, limits }: Pick<ChatOptions, "onDelta" | "limits"> = {}) {
    this.meter = new ReplyMeter(limits);
    this.#listener = onDelta;
  }

  #onDelta(delta: ChatDelta): void {
    this.meter.addPiece(delta.text);
    this.hasBegun = true;
    this.#listener?.(delta);
  }

  addText(text: string | null | undefined): void {
    if (!text) return;
    this.#text += text;
    this.#onDelta({ type: "text", text });
  }

  addReasoning(text: string | null | undefined): void {
    if (text) this.#onDelta({ type: "reasoning", text });
  }

  /** The provider is writing a call, or working on something that is not shown, such as a tool of its own. */
  noteProgress(text = "", call?: ChatDelta["call"]): void {
    this.#onDelta({ type: "arguments", text, ...(call && { call }) });
  }

  /** For a call whose pieces have gone to `noteProgress`. */
  addWholeCall(call: ToolCall): void {
    this.#calls.push(call);
  }

  /** Returns the position of the fragment's call. */
  addCall(fragment: CallFragment): number {
    const last = this.#calls.at(-1);
    let position =
      this.#positionAt.get(fragment.index) ??
      this.#calls.length - (last && continues(fragment, last) ? 1 : 0);
    let call = this.#calls[position];
    if (!call || beginsAnotherCall(fragment, call)) {
      position = this.#calls.push((call = { id: "", name: "", arguments: "" })) - 1;
      this.meter.checkCalls(this.#calls.length);
    }
    this.#positionAt.set(fragment.index, position);
    call.id ||= fragment.id ?? "";
    call.name ||= fragment.name ?? "";
    call.arguments += fragment.arguments ?? "";
    this.noteProgress(fragment.arguments ?? "", { position, name: call.name });
    const signature = storedSignature(fragment.thoughtSignature);
    if (signature) call.providerSignature = signature;
    return position;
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
    const isDone = reason === "" || WHOLE.test(reason);
    const isAtLimit = !isDone && TOKEN_LIMIT.test(reason);
    const warnings = isDone || isAtLimit ? [] : this.#judgeEnding(reason, request);
    return {
      message: {
        role: "assistant",
        content: this.#text,
        ...(this.#calls.length > 0 && { toolCalls: this.#calls }),
        ...(providerData && { providerData }),
      },
      // Some servers and packages write zeros where they know nothing.
      usage: usage && usage.inputTokens + usage.outputTokens > 0 ? usage : undefined,
      finishReason: isAtLimit ? "length" : this.finishReason,
      ...(warnings.length > 0 && { warnings }),
    };
  }

  /** Throws for a filter or a failure, and stands in for a malformed call. Returns a warning for an unknown reason. */
  #judgeEnding(reason: string, request: Pick<ChatRequest, "tools">): string[] {
    const cause = `${reason} ${this.finishMessage}`.trim();
    const fields = { cause, usage: this.usage, code: reason };
    if (FILTERED.test(reason)) throw new ModelError("refused", { ...fields, said: "content_filter" });
    if (GAVE_UP.test(reason)) throw new ModelError("incomplete", fields);
    if (PROVIDER_FAILED.test(reason)) throw new ModelError("provider_error", fields);
    if (!MALFORMED_CALL.test(reason))
      return [
        `The reply is taken as whole, though its finish reason is unknown: ${asCode(reason) ?? "(not one word)"}`,
      ];
    this.addMalformedCall(request, cause);
    return [];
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
