import type { IncomingMessage, ServerResponse } from "node:http";
import { crc32 } from "node:zlib";
import { ClaudeRules, historyOf } from "./anthropic-rules.ts";
import {
  type Failure,
  inPieces,
  rawArguments,
  type Reply,
  StandIn,
  usageOf,
  type Violation,
} from "./stand-in.ts";

const STRING_HEADER = 7;

function uint32(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** One message of AWS's binary event stream. */
function frame(kind: "event" | "exception", type: string, payload: object) {
  const fields = { ":message-type": kind, [`:${kind}-type`]: type, ":content-type": "application/json" };
  const headers = Buffer.concat(
    Object.entries(fields).flatMap(([name, value]) => [
      Buffer.of(name.length),
      Buffer.from(name),
      Buffer.of(STRING_HEADER, 0, value.length),
      Buffer.from(value),
    ]),
  );
  const body = Buffer.from(JSON.stringify(payload));
  const checked = (...parts: Buffer[]) => Buffer.concat([...parts, uint32(crc32(Buffer.concat(parts)))]);
  return checked(checked(uint32(headers.length + body.length + 16), uint32(headers.length)), headers, body);
}

function asBlocks(content) {
  return content.flatMap(({ text, image, document, toolUse, toolResult, reasoningContent, cachePoint }) => {
    if (cachePoint) return [];
    if (image)
      return {
        type: "image",
        source: { type: "base64", media_type: `image/${image.format}`, data: image.source.bytes },
      };
    if (document) return { type: "document", source: document.source };
    if (toolUse) return { type: "tool_use", id: toolUse.toolUseId, name: toolUse.name, input: toolUse.input };
    if (toolResult)
      return {
        type: "tool_result",
        tool_use_id: toolResult.toolUseId,
        content: asBlocks(toolResult.content),
      };
    if (!reasoningContent) return { type: "text", text };
    const { text: thinking, signature } = reasoningContent.reasoningText;
    return { type: "thinking", thinking, signature };
  });
}

/** The Messages request that Bedrock makes of a Converse request. */
function asMessagesRequest({
  system = [],
  messages,
  toolConfig,
  inferenceConfig,
  additionalModelRequestFields,
}) {
  return {
    system: asBlocks(system),
    messages: messages.map(({ role, content }) => ({ role, content: asBlocks(content) })),
    tools: toolConfig?.tools
      .flatMap(({ toolSpec }) => toolSpec ?? [])
      .map(({ inputSchema, ...tool }) => ({ ...tool, input_schema: inputSchema.json })),
    tool_choice: { type: Object.keys(toolConfig?.toolChoice ?? {})[0] },
    temperature: inferenceConfig?.temperature,
    top_p: inferenceConfig?.topP,
    ...additionalModelRequestFields,
  };
}

/** Bedrock's ConverseStream, with Claude behind it. */
export class BedrockStandIn extends StandIn {
  protected readonly streamType = "application/vnd.amazon.eventstream";
  readonly #rules = new ClaudeRules();

  get lastHistory(): string[] {
    return historyOf(asMessagesRequest(this.requests.at(-1)));
  }

  protected errorBody({ message }: Failure) {
    return { message };
  }

  protected findViolation(body, { url = "" }: IncomingMessage): Violation {
    const model = /^\/model\/([^/]+)\/converse-stream$/.exec(url)?.[1];
    if (!model) return "unknown address";
    for (const [index, { role, content }] of body.messages.entries()) {
      if (role === body.messages[index - 1]?.role)
        return "A conversation must alternate between user and assistant roles.";
      if (!body.toolConfig && content.some((it) => it.toolUse ?? it.toolResult))
        return "The toolConfig field must be defined when using toolUse and toolResult content blocks.";
      if (content.some(({ toolUse }) => toolUse?.toolUseId.length > 64)) return "toolUseId is too long";
      if (content.some((it) => it.document) && !content.some((it) => it.text))
        return "A text block must be included when using documents.";
    }
    const found = this.#rules.findViolation({ ...asMessagesRequest(body), model });
    const violation = typeof found === "string" ? { status: 400, message: found } : found;
    return (
      violation && { ...violation, message: `The model returned the following errors: ${violation.message}` }
    );
  }

  protected async stream(reply: Reply, response: ServerResponse, body) {
    const {
      text = [],
      reasoning,
      signature = reasoning && crypto.randomUUID(),
      calls = [],
      finish,
      streamError,
    } = reply;
    const send = (type, payload) => response.write(frame("event", type, payload));
    let contentBlockIndex = 0;
    const block = (deltas: object[], start?: object) => {
      if (start) send("contentBlockStart", { contentBlockIndex, start });
      for (const delta of deltas) send("contentBlockDelta", { contentBlockIndex, delta });
      send("contentBlockStop", { contentBlockIndex: contentBlockIndex++ });
    };

    send("messageStart", { role: "assistant" });
    if (signature) {
      this.#rules.sign(signature, reasoning ?? "", asMessagesRequest(body));
      const pieces = inPieces(reasoning ?? "").map((piece) => ({ text: piece }));
      block([...pieces, { signature }].map((reasoningContent) => ({ reasoningContent })));
    }
    if (text.length > 0) block([text].flat().map((piece) => ({ text: piece })));
    await reply.hold;
    if (streamError) {
      const types = {
        400: "validationException",
        429: "throttlingException",
        503: "serviceUnavailableException",
      };
      response.write(
        frame(
          "exception",
          types[streamError.status] ?? "internalServerException",
          this.errorBody(streamError),
        ),
      );
      return;
    }
    for (const { name, args, id } of calls)
      block(
        inPieces(rawArguments(args)).map((input) => ({ toolUse: { input } })),
        { toolUse: { name, toolUseId: id ?? `tooluse_${crypto.randomUUID()}` } },
      );

    if (finish === null) return;
    send("messageStop", { stopReason: finish ?? (calls.length > 0 ? "tool_use" : "end_turn") });
    const usage = usageOf(reply);
    if (!usage) return;
    const { input, output, cached } = usage;
    send("metadata", {
      usage: {
        inputTokens: input - (cached ?? 0),
        cacheReadInputTokens: cached,
        outputTokens: output,
        totalTokens: input + output,
      },
    });
  }
}
