import type { IncomingMessage, ServerResponse } from "node:http";
import { findParameterLimit, findViolation } from "./openai-rules.ts";
import {
  type Failure,
  idle,
  inPieces,
  rawArguments,
  type Reply,
  StandIn,
  usageOf,
  type Violation,
} from "./stand-in.ts";

/** OpenAI's Chat Completions. It streams reasoning as vLLM and llama.cpp do, since OpenAI streams none here. */
export class OpenAiStandIn extends StandIn {
  /** Whether a call's arguments come in one piece, with its name. */
  protected readonly sendsWholeCalls: boolean = false;

  get env() {
    return { OPENAI_BASE_URL: `${this.url}/v1`, OPENAI_API_KEY: "sk-test-key" };
  }

  /** The last request's messages, a line each: `user: Hi`, `assistant: name({})`, `tool: 42`. */
  get lastHistory(): string[] {
    return this.requests.at(-1).messages.map(({ role, content, tool_calls = [] }) => {
      const text = Array.isArray(content)
        ? content
            .filter(({ type }) => type !== "thinking")
            .map((part) => part.text ?? `<${part.type}>`)
            .join(" ")
        : content;
      const calls = tool_calls.map((call) => `${call.function.name}(${call.function.arguments})`);
      return `${role}: ${[text, ...calls].filter(Boolean).join(" ")}`;
    });
  }

  protected findViolation(body, request: IncomingMessage): Violation {
    if (request.url?.split("?")[0] !== "/v1/chat/completions" || !body.stream)
      return "only streamed chat completions are served";
    return findViolation(body) ?? findParameterLimit(body);
  }

  // The methods from here to `stream` are where compatible servers differ.

  protected newCallId() {
    return `call_${crypto.randomUUID().slice(0, 8)}`;
  }

  protected firstCallFields(_reply: Reply, _body): object {
    return {};
  }

  /** The deltas that come before the calls. */
  protected deltas({ reasoning, text = [] }: Reply): object[] {
    return [
      ...(reasoning ? [{ reasoning_content: reasoning }] : []),
      ...[text].flat().map((content) => ({ content })),
    ];
  }

  protected usageFields({ input, output, cached, reasoning }, _body): object {
    return {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      ...(cached && { prompt_tokens_details: { cached_tokens: cached } }),
      ...(reasoning && { completion_tokens_details: { reasoning_tokens: reasoning } }),
    };
  }

  /** The chunk that has the finish reason, and any after it. */
  protected lastChunks(finishing: object, usage: object | undefined, body): object[] {
    return usage && body.stream_options?.include_usage ? [finishing, { choices: [], usage }] : [finishing];
  }

  protected errorEvent(failure: Failure) {
    return `data: ${JSON.stringify(this.errorBody(failure))}\n\n`;
  }

  protected async stream(reply: Reply, response: ServerResponse, body) {
    const { calls = [], finish, hold, streamError } = reply;
    const head = { id: "chatcmpl-test", object: "chat.completion.chunk", created: 1, model: body.model };
    const send = (chunk) => response.write(`data: ${JSON.stringify({ ...head, ...chunk })}\n\n`);
    const choice = (delta, finish_reason: string | null = null) => ({
      choices: [{ index: 0, delta, finish_reason }],
    });

    await idle(reply, () => response.write(": PROCESSING\n\n"));
    send(choice({ role: "assistant", content: "" }));
    for (const delta of this.deltas(reply)) {
      send(choice(delta));
      if (reply.holdAfterFirst) await reply.holdAfterFirst;
    }
    await hold;
    if (streamError) {
      response.write(this.errorEvent(streamError));
      return;
    }

    let pieces = 0;
    for (const [position, { name, args, id = this.newCallId() }] of calls.entries()) {
      const nextIndex = () => (reply.hasGrowingIndex ? pieces++ : position);
      const raw = rawArguments(args);
      const [first, ...rest] = this.sendsWholeCalls ? [raw] : ["", ...inPieces(raw)];
      const call = {
        index: nextIndex(),
        id: id ?? undefined,
        type: "function",
        function: { name, arguments: first },
      };
      send(choice({ tool_calls: [{ ...call, ...(position === 0 && this.firstCallFields(reply, body)) }] }));
      for (const piece of rest)
        send(choice({ tool_calls: [{ index: nextIndex(), function: { arguments: piece } }] }));
    }
    if (finish === null) return;
    const usage = usageOf(reply);
    const finishing = choice({}, finish ?? (calls.length > 0 ? "tool_calls" : "stop"));
    this.lastChunks(finishing, usage ? this.usageFields(usage, body) : undefined, body).forEach(send);
    response.write("data: [DONE]\n\n");
  }
}
