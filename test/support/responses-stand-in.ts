import type { IncomingMessage, ServerResponse } from "node:http";
import { findMediaViolation, findParameterLimit, findViolation, isReasoningModel } from "./openai-rules.ts";
import { OpenAiStandIn } from "./openai-stand-in.ts";
import { findSchemaViolation } from "./schema-rules.ts";
import { idle, inPieces, rawArguments, type Reply, usageOf, type Violation } from "./stand-in.ts";

const newId = (prefix) => `${prefix}_${crypto.randomUUID().slice(0, 8)}`;

/** The same history as Chat Completions has it, whose rules hold here too. */
function asMessages(input) {
  const messages = [];
  for (const {
    role,
    type = role && "message",
    content,
    call_id: id,
    name,
    arguments: text,
    output,
  } of input) {
    if (type === "function_call_output") messages.push({ role: "tool", tool_call_id: id, content: output });
    if (type === "message") {
      const parts = typeof content === "string" ? [{ text: content }] : content;
      messages.push({ role, content: parts.map((part) => part.text ?? "<media>").join(" ") });
    }
    if (type !== "function_call") continue;
    if (messages.at(-1)?.role !== "assistant") messages.push({ role: "assistant" });
    (messages.at(-1).tool_calls ??= []).push({ id, function: { name, arguments: text } });
  }
  return messages;
}

const notStored = (id) => ({
  status: 404,
  message: `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false.`,
});

/** OpenAI's Responses API, beside its Chat Completions. */
export class ResponsesStandIn extends OpenAiStandIn {
  /** Each reasoning item, by the id of the item that followed it, and by the `call_id` if that was a call. */
  readonly #reasoningBefore = new Map();
  /** Each reasoning item, by its own id. */
  readonly #reasoning = new Map();

  get lastHistory(): string[] {
    if (this.requests.at(-1).messages) return super.lastHistory;
    return asMessages(this.requests.at(-1).input).map(({ role, content, tool_calls = [] }) => {
      const calls = tool_calls.map((call) => `${call.function.name}(${call.function.arguments})`);
      return [role, [content, ...calls].filter(Boolean).join(" ")].join(": ");
    });
  }

  protected findViolation(body, request: IncomingMessage): Violation {
    if (request.url?.split("?")[0] !== "/v1/responses") return super.findViolation(body, request);
    const { input, tools = [], store } = body;
    for (const { strict, parameters } of tools.filter(({ type }) => type === "function")) {
      const violation =
        strict === false ? findSchemaViolation(parameters) : "the schema would be made strict";
      if (violation) return violation;
    }
    return (
      input
        .map((item, index) => this.#checkItem(item, input[index - 1], input[index + 1], store))
        .find(Boolean) ??
      findViolation({ messages: asMessages(input), tools: undefined, tool_choice: undefined }) ??
      findParameterLimit(body)
    );
  }

  #checkItem(item, previous, next, store = true): Violation {
    if (item.type === "item_reference") return store ? undefined : notStored(item.id);
    if (item.type === "reasoning") {
      if (!item.encrypted_content && !store) return notStored(item.id);
      const given = this.#reasoning.get(item.id ?? item.encrypted_content);
      if (!given || given.encrypted_content !== (item.encrypted_content ?? undefined))
        return "The encrypted content could not be verified.";
      if (JSON.stringify(item.summary) !== JSON.stringify(given.summary)) return "altered reasoning";
      if (!next || next.role === "user") return "reasoning without its following item";
    }
    // OpenAI checks this by the item's id. It lets a call without one pass, but the model has then lost its reasoning.
    const reasoning = this.#reasoningBefore.get(item.id ?? (item.type === "function_call" && item.call_id));
    if (reasoning && previous?.type !== "reasoning") return "an item without its reasoning";
    if (reasoning && item.id && previous.id !== reasoning.id) return "an item with another's reasoning";
    const parts = Array.isArray(item.content) ? item.content : [];
    return parts.map((part) => findMediaViolation(part.image_url, part.file_data)).find(Boolean);
  }

  protected async stream(reply: Reply, response: ServerResponse, body) {
    await (body.messages ? super.stream(reply, response, body) : this.#streamItems(reply, response, body));
  }

  async #streamItems(reply: Reply, response: ServerResponse, body) {
    const { text = [], reasoning, signature = newId("encrypted"), blocks = [], calls = [], finish } = reply;
    const output = [];
    let sequence_number = 0;
    const write = (type, fields) =>
      response.write(
        `event: ${type}\ndata: ${JSON.stringify({ type, sequence_number: sequence_number++, ...fields })}\n\n`,
      );
    const send = (name, fields) => write(`response.${name}`, { output_index: output.length, ...fields });
    const item = (done, begun = {}, events: [string, object][] = []) => {
      send("output_item.added", { item: { ...done, ...begun } });
      for (const [name, fields] of events) send(name, { item_id: done.id, ...fields });
      send("output_item.done", { item: done });
      if (output.at(-1)?.type === "reasoning")
        for (const id of [done.id, done.call_id].filter(Boolean))
          this.#reasoningBefore.set(id, output.at(-1));
      output.push(done);
    };

    const head = { id: newId("resp"), object: "response", created_at: 1, model: body.model };
    send("created", { response: { ...head, status: "in_progress", output: [] } });
    await idle(reply, () => write("keepalive", {}));
    if (reasoning) {
      const part = { type: "summary_text", text: reasoning };
      const isWithheld =
        isReasoningModel(body.model) && !body.include?.includes("reasoning.encrypted_content");
      const done = {
        id: newId("rs"),
        type: "reasoning",
        summary: [part],
        encrypted_content: isWithheld ? undefined : signature,
      };
      this.#reasoning.set(done.id, done).set(signature, done);
      item(done, { summary: [] }, [
        ["reasoning_summary_part.added", { summary_index: 0, part: { ...part, text: "" } }],
        ["reasoning_summary_text.delta", { summary_index: 0, delta: reasoning }],
        ["reasoning_summary_part.done", { summary_index: 0, part }],
      ]);
    }
    for (const block of blocks) item(block);
    if (text.length > 0) {
      const content = [{ type: "output_text", text: [text].flat().join(""), annotations: [] }];
      const done = { id: newId("msg"), type: "message", role: "assistant", status: "completed", content };
      item(
        done,
        { content: [] },
        [text].flat().map((delta) => ["output_text.delta", { content_index: 0, delta }]),
      );
    }
    await reply.hold;
    if (reply.streamError) {
      const { message, fields } = reply.streamError;
      const error = { type: "server_error", code: "server_error", message, param: null, ...fields };
      write("error", { error });
      send("failed", {
        response: { ...head, status: "failed", error: { code: error.code, message }, output, usage: null },
      });
      return;
    }
    for (const { name, args, id } of calls) {
      const raw = rawArguments(args);
      const done = {
        id: newId("fc"),
        type: "function_call",
        status: "completed",
        call_id: id ?? newId("call"),
        name,
        arguments: raw,
      };
      item(
        done,
        { arguments: "", status: "in_progress" },
        inPieces(raw).map((delta) => ["function_call_arguments.delta", { delta }]),
      );
    }

    if (finish === null) return;
    const status = finish ? "incomplete" : "completed";
    const counts = usageOf(reply);
    const usage = counts && {
      input_tokens: counts.input,
      input_tokens_details: { cached_tokens: counts.cached ?? 0 },
      output_tokens: counts.output,
      output_tokens_details: { reasoning_tokens: counts.reasoning ?? 0 },
      total_tokens: counts.input + counts.output,
    };
    send(status, {
      response: { ...head, status, incomplete_details: finish ? { reason: finish } : null, output, usage },
    });
  }
}
