// Providers that serve Chat Completions, each with its own rules and its own stream.

import type { IncomingMessage } from "node:http";
import { isDeepStrictEqual } from "node:util";
import { OpenAiStandIn } from "./openai-stand-in.ts";
import { type Failure, inPieces, limit, type Reply, type Violation } from "./stand-in.ts";

const partsOf = ({ content }) => (Array.isArray(content) ? content : []);
const typesOf = (messages): string[] => messages.flatMap(partsOf).map(({ type }) => type);
const textDeltas = ({ text = [] }: Reply) => [text].flat().map((content) => ({ content }));
const findExtra = (objects: object[], known: RegExp) =>
  objects.flatMap(Object.keys).find((key) => !known.test(key));

const MISTRAL_FIELDS =
  /^(model|messages|stream|tools|tool_choice|parallel_tool_calls|temperature|top_p|max_tokens|stop|random_seed|response_format|(presence|frequency)_penalty|reasoning_effort|prompt_mode|prompt_cache_key|safe_prompt)$/;

export class MistralStandIn extends OpenAiStandIn {
  protected readonly sendsWholeCalls = true;

  protected errorBody({ message, fields }: Failure) {
    return { object: "error", message, type: "invalid_request_error", param: null, code: null, ...fields };
  }

  protected findViolation(body, request: IncomingMessage): Violation {
    const { messages, reasoning_effort: effort = "none" } = body;
    const extra =
      findExtra([body], MISTRAL_FIELDS) ??
      findExtra(messages, /^(role|content|tool_calls|tool_call_id|name|prefix)$/);
    if (extra) {
      const detail = [
        { type: "extra_forbidden", loc: ["body", extra], msg: "Extra inputs are not permitted" },
      ];
      return { status: 422, message: `extra input ${extra}`, fields: { message: { detail } } };
    }
    if (typesOf(messages).includes("file")) return "a file part needs the id of an uploaded file";
    for (const [index, { role, tool_calls }] of messages.entries()) {
      if (role === "user" && messages[index - 1]?.role === "tool")
        return "Unexpected role 'user' after role 'tool'";
      const call = tool_calls?.find(({ id }) => !/^[a-zA-Z0-9]{9}$/.test(id));
      if (call) return `Tool call id was ${call.id} but must be a-z, A-Z, 0-9, with a length of 9.`;
    }
    if (!["none", "high"].includes(effort))
      return limit(`reasoning_effort ${effort} is not supported for this model`);
    const withoutThinking = messages.map((message) =>
      Array.isArray(message.content)
        ? { ...message, content: message.content.filter(({ type }) => type !== "thinking") }
        : message,
    );
    return super.findViolation({ ...body, messages: withoutThinking }, request);
  }

  protected newCallId() {
    return `c${crypto.randomUUID().slice(0, 8)}`;
  }

  /** Thinking comes in lists, the last of which also has the first text. Plain text follows. */
  protected deltas(reply: Reply) {
    if (!reply.reasoning) return textDeltas(reply);
    const [start, end] = inPieces(reply.reasoning).map((text) => ({
      type: "thinking",
      thinking: [{ type: "text", text }],
    }));
    const [first, ...rest] = textDeltas(reply);
    return [
      { content: [start] },
      { content: first ? [end, { type: "text", text: first.content }] : [end] },
      ...rest,
    ];
  }

  protected usageFields(usage, body) {
    return super.usageFields({ ...usage, reasoning: undefined }, body);
  }

  protected lastChunks(finishing: object, usage: object | undefined) {
    return [{ ...finishing, usage }];
  }

  protected errorEvent() {
    return `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content: "" }, finish_reason: "error" }] })}\n\n`;
  }
}

/** A provider that wants a step's reasoning back on the message that has its calls. */
abstract class RemindedStandIn extends OpenAiStandIn {
  /** What may come back with each call id. A script can use an id more than once. */
  readonly #owed = new Map<string, unknown[]>();

  /** The reply's reasoning, as it must come back. */
  protected abstract owedFor(reply: Reply): unknown;

  protected review(given: Reply) {
    const calls = given.calls?.map((call) => ({ id: this.newCallId(), ...call }));
    const reply = { signature: crypto.randomUUID(), ...given, calls };
    const id = calls?.[0]?.id;
    if (id && reply.reasoning) this.#owed.set(id, [...(this.#owed.get(id) ?? []), this.owedFor(reply)]);
    return reply;
  }

  protected lacks(messages, key: string): boolean {
    return messages.some((message) =>
      this.#owed.get(message.tool_calls?.[0].id)?.every((owed) => !isDeepStrictEqual(owed, message[key])),
    );
  }
}

/** DeepSeek in thinking mode, which is its default. */
export class DeepSeekStandIn extends RemindedStandIn {
  protected owedFor({ reasoning }: Reply) {
    return reasoning;
  }

  protected findViolation(body, request: IncomingMessage): Violation {
    const { messages, tools, tool_choice: choice = "auto", thinking } = body;
    const violation = super.findViolation(body, request);
    if (violation) return violation;
    const media = typesOf(messages).find((type) => type !== "text");
    if (media)
      return limit(
        `Failed to deserialize the JSON body into the target type: unknown variant \`${media}\`, expected \`text\``,
      );
    if (thinking?.type === "disabled") return undefined;
    const isBare = ({ role, reasoning_content }) =>
      role === "assistant" && typeof reasoning_content !== "string";
    if (this.lacks(messages, "reasoning_content") || (tools && messages.some(isBare)))
      return "The `reasoning_content` in the thinking mode must be passed back to the API.";
    return ["auto", "none"].includes(choice)
      ? undefined
      : limit("Thinking mode does not support this tool_choice");
  }

  protected usageFields(usage, body) {
    const { input, cached = 0 } = usage;
    return {
      ...super.usageFields({ ...usage, cached: undefined }, body),
      prompt_cache_hit_tokens: cached,
      prompt_cache_miss_tokens: input - cached,
    };
  }

  protected lastChunks(finishing: object, usage: object | undefined) {
    return [{ ...finishing, usage }];
  }
}

const DETAIL = { type: "reasoning.text", format: "anthropic-claude-v1", index: 0 };

/** OpenRouter, with a model behind it that signs its reasoning. */
export class OpenRouterStandIn extends RemindedStandIn {
  protected errorBody({ status, message, fields }: Failure) {
    return { error: { code: status, message, ...fields } };
  }

  /** The signature is of the whole text, so the pieces must come back joined. */
  protected owedFor({ reasoning, signature }: Reply) {
    return [{ ...DETAIL, text: reasoning, signature }];
  }

  protected review(reply: Reply) {
    return super.review({ idleMs: reply.reasoning ? 1 : 0, ...reply });
  }

  protected findViolation(body, request: IncomingMessage): Violation {
    return this.lacks(body.messages, "reasoning_details")
      ? "reasoning_details must be passed back unchanged"
      : super.findViolation(body, request);
  }

  protected deltas(reply: Reply) {
    if (!reply.reasoning) return textDeltas(reply);
    return [
      ...inPieces(reply.reasoning).map((text) => ({
        content: "",
        reasoning: text,
        reasoning_details: [{ ...DETAIL, text }],
      })),
      { content: "", reasoning: null, reasoning_details: [{ ...DETAIL, signature: reply.signature }] },
      ...textDeltas(reply).map((delta) => ({ ...delta, reasoning: null, reasoning_details: [] })),
    ];
  }

  protected lastChunks(finishing: object, usage: object | undefined) {
    return [finishing, { choices: [{ index: 0, delta: { content: "" }, finish_reason: null }], usage }];
  }

  protected errorEvent(failure: Failure) {
    const choices = [{ index: 0, delta: { content: "" }, finish_reason: "error" }];
    return `data: ${JSON.stringify({ ...this.errorBody(failure), choices })}\n\n`;
  }
}

export class GroqStandIn extends OpenAiStandIn {
  protected readonly sendsWholeCalls = true;

  protected findViolation(body, request: IncomingMessage): Violation {
    const extra = findExtra(body.messages, /^(role|content|tool_calls|tool_call_id|name|reasoning)$/);
    if (extra) return `'messages' : the following must be satisfied[property '${extra}' is unsupported]`;
    if (typesOf(body.messages).includes("file"))
      return limit("messages.content : value is not one of the allowed values ['text','image_url']");
    return super.findViolation(body, request);
  }

  /** Groq parses calls itself. A malformed one is a 400, or an error in the stream if that has begun. */
  protected review(reply: Reply) {
    const call = reply.calls?.find(({ args }) => typeof args === "string");
    if (!call) return reply;
    const error = {
      status: 400,
      message: "Failed to parse tool call arguments as JSON",
      fields: {
        code: "tool_use_failed",
        failed_generation: `{"name": "${call.name}", "arguments": ${call.args}`,
      },
    };
    return reply.reasoning || reply.text ? { ...reply, streamError: error } : { error };
  }

  protected deltas(reply: Reply) {
    return [
      ...(reply.reasoning ? inPieces(reply.reasoning) : []).map((reasoning) => ({ reasoning })),
      ...textDeltas(reply),
    ];
  }

  protected lastChunks(finishing: object, usage: object | undefined) {
    return [{ ...finishing, x_groq: { id: "req_test", usage } }];
  }

  protected errorEvent(failure: Failure) {
    const fields = { ...failure.fields, status_code: failure.status };
    return `event: error\n${super.errorEvent({ ...failure, fields })}`;
  }
}
