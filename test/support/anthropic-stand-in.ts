import type { IncomingMessage, ServerResponse } from "node:http";
import { ClaudeRules, historyOf } from "./anthropic-rules.ts";
import { type Failure, idle, inPieces, rawArguments, type Reply, StandIn, usageOf } from "./stand-in.ts";

const ERROR_TYPES = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  500: "api_error",
  529: "overloaded_error",
};

/** Anthropic's Messages API. */
export class AnthropicStandIn extends StandIn {
  readonly #rules = new ClaudeRules();

  get env() {
    return { ANTHROPIC_BASE_URL: this.url, ANTHROPIC_API_KEY: "sk-ant-test" };
  }

  get lastHistory(): string[] {
    return historyOf(this.requests.at(-1));
  }

  protected errorBody({ status, message, fields }: Failure) {
    return {
      type: "error",
      error: { type: ERROR_TYPES[status] ?? "invalid_request_error", message, ...fields },
    };
  }

  protected findViolation(body, { url, headers }: IncomingMessage) {
    if (
      url?.split("?")[0] !== "/v1/messages" ||
      !(headers["x-api-key"] ?? headers.authorization) ||
      !body.max_tokens
    )
      return "not a request for a message";
    return this.#rules.findViolation(body);
  }

  protected async stream(reply: Reply, response: ServerResponse, body) {
    const {
      text = [],
      reasoning,
      signature = reasoning && crypto.randomUUID(),
      blocks = [],
      calls = [],
      finish,
    } = reply;
    const send = (type, fields = {}) =>
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
    let index = 0;
    const block = (content_block, deltas: object[] = []) => {
      send("content_block_start", { index, content_block });
      for (const delta of deltas) send("content_block_delta", { index, delta });
      send("content_block_stop", { index: index++ });
    };
    const call = (head, args) => {
      const pieces = inPieces(rawArguments(args));
      block(
        { ...head, input: {} },
        pieces.map((partial_json) => ({ type: "input_json_delta", partial_json })),
      );
    };

    // The API always has counts, so a gateway that knows none writes zeros.
    const { input = 0, output = 0, cached = 0, reasoning: thinking_tokens } = usageOf(reply) ?? {};
    const usage = {
      input_tokens: input - cached,
      cache_read_input_tokens: cached,
      cache_creation_input_tokens: 0,
      output_tokens: Math.min(output, 1),
    };
    send("message_start", {
      message: { id: "msg_test", type: "message", role: "assistant", model: body.model, content: [], usage },
    });
    await idle(reply, () => send("ping"));
    if (signature) {
      const thinking = reasoning ?? "";
      this.#rules.sign(signature, thinking, body);
      block({ type: "thinking", thinking: "", signature: "" }, [
        ...inPieces(thinking).map((piece) => ({
          type: "thinking_delta",
          thinking: piece,
        })),
        { type: "signature_delta", signature },
      ]);
    }
    for (const own of blocks) {
      if (own.input) call(own, own.input);
      else block(own);
    }
    if (text.length > 0)
      block(
        { type: "text", text: "" },
        [text].flat().map((piece) => ({ type: "text_delta", text: piece })),
      );
    await reply.hold;
    if (reply.streamError) {
      send("error", this.errorBody(reply.streamError));
      return;
    }
    for (const { name, args = {}, id } of calls)
      call({ type: "tool_use", name, id: id ?? `toolu_${crypto.randomUUID()}` }, args);

    if (finish === null) return;
    const stop_reason = finish ?? (calls.length > 0 ? "tool_use" : "end_turn");
    const details = thinking_tokens && { output_tokens_details: { thinking_tokens } };
    send("message_delta", {
      delta: { stop_reason },
      usage: { ...usage, output_tokens: output, ...details },
    });
    send("message_stop");
  }
}
