// A Chat Completions request.
import type {
  AssistantMessage,
  ChatRequest,
  ContentPart,
  MediaPart,
  Message,
  ToolCall,
  ToolChoice,
} from "@b4run/toolloop";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { type Dialect, dialects } from "../dialects.ts";
import { layouts } from "../layout.ts";
import type { Extra } from "../provider-client.ts";
import { toFragment } from "./chunks.ts";

interface WireCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

interface Target {
  model: string;
  dialect: Dialect;
  /** The key of this model's own data in a reply's `providerData`. */
  writer: string;
  without: ReadonlySet<Extra>;
}

/** For a client that reaches Chat Completions through an SDK. */
export const chatCompletions = { dialectOf, toWireCall, toWireChoice, toWirePart, toFragment, pdfName };

/** Gemini and Mistral speak Chat Completions too, and keep their own rules there. */
export function dialectOf(model: string, baseUrl: string): Dialect {
  const host = URL.parse(baseUrl)?.hostname ?? "";
  if (/(^|\/)gemini/i.test(model) || host === "generativelanguage.googleapis.com") return dialects.gemini;
  if (/(mis|mix|minis|magis|codes|devs|pix)tral/i.test(model) || host === "api.mistral.ai")
    return dialects.mistral;
  return dialects.openAi;
}

/** `request` has been through `adaptRequest`. */
export function toRequestBody(request: ChatRequest, target: Target): JsonObject {
  const { system, messages, tools = [], toolChoice, settings = {} } = request;
  const { model, dialect, without } = target;
  // OpenAI's models refuse the old name, and other servers ignore the new one.
  const limit =
    without.has("max_tokens") === /^(gpt-\d|o\d)/.test(model) ? "max_tokens" : "max_completion_tokens";
  const asksForUsage = dialect !== dialects.mistral && !without.has("stream_options");
  return {
    model,
    stream: true,
    stream_options: asksForUsage ? { include_usage: true } : undefined,
    messages: [
      ...(system ? [{ role: "system", content: system }] : []),
      ...messages.map((it) => toWireMessage(it, target)),
    ],
    ...(tools.length > 0 && {
      tools: tools.map((definition) => ({ type: "function", function: definition })),
      tool_choice: toolChoice && toWireChoice(toolChoice),
    }),
    temperature: settings.temperature,
    top_p: settings.topP,
    reasoning_effort: settings.reasoningEffort,
    [limit]: settings.maxOutputTokens,
  };
}

function toWireMessage(message: Message, target: Target): JsonObject {
  if (message.role === "assistant") return toWireReply(message, target);
  const { content } = message;
  if (message.role === "tool") return { role: "tool", tool_call_id: message.toolCallId, content };
  return { role: "user", content: typeof content === "string" ? content : content.map(toWirePart) };
}

function toWireReply(message: AssistantMessage, { model, writer, without }: Target): JsonObject {
  const { content, toolCalls } = message;
  const wire: JsonObject = {
    role: "assistant",
    content: content || null,
    tool_calls: toolCalls?.map(toWireCall),
  };
  if (without.has("pastReasoning")) return wire;
  // DeepSeek wants the key even on a reply that another model wrote.
  if (model.startsWith("deepseek-")) wire.reasoning_content = "";

  const layout = layouts.of(writer, message);
  if (layout.length === 0) return wire;
  wire.tool_calls = toolCalls?.map((call, index) => ({
    ...(layout[index]?.kind === "call" && layout[index].fields),
    ...toWireCall(call),
  }));
  for (const { fields } of layout) {
    if (isJsonObject(fields.keys)) Object.assign(wire, fields.keys);
    if (fields.type !== "thinking") continue;
    const thinking = { type: "thinking", thinking: [{ type: "text", text: fields.text }] };
    wire.content = content ? [thinking, { type: "text", text: content }] : [thinking];
  }
  return wire;
}

function toWirePart(part: ContentPart): JsonObject & { type: string } {
  if (part.type === "text") return { type: "text", text: part.text };
  return part.source.type === "data" && part.source.mimeType === "application/pdf"
    ? { type: "file", file: { filename: pdfName(part), file_data: mediaUrl(part) } }
    : { type: "image_url", image_url: { url: mediaUrl(part) } };
}

/** OpenAI requires one. */
function pdfName({ metadata }: MediaPart): string {
  return metadata?.filename ?? "document.pdf";
}

function toWireChoice(choice: ToolChoice): string | JsonObject {
  return choice.type === "tool" ? { type: "function", function: { name: choice.name } } : choice.type;
}

function toWireCall({ id, name, arguments: text, providerSignature }: ToolCall): WireCall {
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
