// The Chat Completions format, both ways.
import type { ChatRequest, ContentPart, MediaPart, Message, ToolCall, ToolChoice } from "@b4run/toolloop";
import type { JsonObject } from "@b4run/toolloop/internal";
import { type Dialect, dialects } from "../dialects.ts";
import type { CallFragment, ReplyBuilder } from "../reply-builder.ts";

/** A call, or a streamed piece of one. `extra_content` is Gemini's addition. */
interface WireCall {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | null };
  extra_content?: { google?: { thought_signature?: string } } | null;
}

interface WholeCall extends WireCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

type Text = string | null;

interface Chunk {
  error?: { message?: string; code?: unknown } | null;
  usage?: { prompt_tokens?: number; completion_tokens?: number } | null;
  choices?: {
    finish_reason?: Text;
    delta?: {
      content?: Text;
      refusal?: Text;
      reasoning?: Text;
      reasoning_content?: Text;
      tool_calls?: WireCall[] | null;
    };
  }[];
}

/** For a client that reaches Chat Completions through an SDK. */
export const chatCompletions = { dialectOf, toWireCall, toWireChoice, toWirePart, toFragment };

/** Gemini and Mistral speak Chat Completions too, and keep their own rules there. */
export function dialectOf(model: string, baseUrl: string): Dialect {
  const host = URL.parse(baseUrl)?.hostname ?? "";
  if (/(^|\/)gemini/i.test(model) || host === "generativelanguage.googleapis.com") return dialects.gemini;
  if (/(mis|mix|minis|magis|codes|devs|pix)tral/i.test(model) || host === "api.mistral.ai")
    return dialects.mistral;
  return dialects.openAi;
}

/** `request` has been through `adaptRequest`. */
export function toRequestBody(
  model: string,
  { system, messages, tools = [], toolChoice }: ChatRequest,
): JsonObject {
  return {
    model,
    stream: true,
    stream_options: { include_usage: true },
    messages: [...(system ? [{ role: "system", content: system }] : []), ...messages.map(toWireMessage)],
    ...(tools.length > 0 && {
      tools: tools.map((definition) => ({ type: "function", function: definition })),
      tool_choice: toolChoice && toWireChoice(toolChoice),
    }),
  };
}

function toWireMessage(message: Message): JsonObject {
  if (message.role === "tool")
    return { role: "tool", tool_call_id: message.toolCallId, content: message.content };
  if (message.role === "user") {
    const { content } = message;
    return { role: "user", content: typeof content === "string" ? content : content.map(toWirePart) };
  }
  return {
    role: "assistant",
    content: message.content || null,
    tool_calls: message.toolCalls?.map(toWireCall),
  };
}

function toWirePart(part: ContentPart): JsonObject & { type: string } {
  if (part.type === "text") return { type: "text", text: part.text };
  return part.source.type === "data" && part.source.mimeType === "application/pdf"
    ? { type: "file", file: { filename: "document.pdf", file_data: mediaUrl(part) } }
    : { type: "image_url", image_url: { url: mediaUrl(part) } };
}

function toWireChoice(choice: ToolChoice): string | JsonObject {
  return choice.type === "tool" ? { type: "function", function: { name: choice.name } } : choice.type;
}

function toWireCall({ id, name, arguments: text, providerSignature }: ToolCall): WholeCall {
  return {
    id,
    type: "function",
    function: { name, arguments: text },
    ...(providerSignature && { extra_content: { google: { thought_signature: providerSignature } } }),
  };
}

function mediaUrl({ source }: MediaPart): string {
  return source.type === "data" ? `data:${source.mimeType};base64,${source.value}` : source.value;
}

export const parseChunk: (data: string) => Chunk = JSON.parse;

export function readChunk({ error, usage, choices }: Chunk, reply: ReplyBuilder): void {
  if (error) throw Object.assign(new Error(error.message), { status: error.code });
  if (usage)
    reply.usage = { inputTokens: usage.prompt_tokens ?? 0, outputTokens: usage.completion_tokens ?? 0 };

  const { delta, finish_reason } = choices?.[0] ?? {};
  reply.addReasoning(delta?.reasoning_content ?? delta?.reasoning);
  reply.addText(delta?.content || delta?.refusal);
  for (const call of delta?.tool_calls ?? []) reply.addCall(toFragment(call));
  if (finish_reason) reply.finishReason = finish_reason;
}

function toFragment({ index, id, function: fragment, extra_content }: WireCall): CallFragment {
  return { index, id, ...fragment, thoughtSignature: extra_content?.google?.thought_signature };
}
