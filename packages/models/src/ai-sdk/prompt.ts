import type {
  LanguageModelV4FilePart,
  LanguageModelV4Message,
  LanguageModelV4Prompt,
  LanguageModelV4TextPart,
  SharedV4ProviderOptions,
} from "@ai-sdk/provider";
import type { AssistantMessage, ChatRequest, ContentPart } from "@b4run/toolloop";
import { isJsonObject, type JsonObject, parseArguments } from "@b4run/toolloop/internal";
import { layouts } from "../layout.ts";

type ReplyPart = Extract<LanguageModelV4Message, { role: "assistant" }>["content"][number];

/** `request` has been through `adaptRequest`. `writer` is the key of this provider's own data in a reply. */
export function toPrompt({ system, messages }: ChatRequest, writer: string): LanguageModelV4Prompt {
  const prompt: LanguageModelV4Prompt = system ? [{ role: "system", content: system }] : [];
  const toolNames = new Map<string, string>();

  for (const message of messages) {
    if (message.role === "assistant") {
      for (const { id, name } of message.toolCalls ?? []) toolNames.set(id, name);
      prompt.push({ role: "assistant", content: toReplyParts(message, writer) });
      continue;
    }
    const parts =
      typeof message.content === "string"
        ? [{ type: "text", text: message.content } as const]
        : message.content;
    if (message.role === "user") {
      prompt.push({ role: "user", content: parts.map(toUserPart) });
      continue;
    }
    const { toolCallId } = message;
    const value = parts.map((part) => (part.type === "text" ? part.text : "")).join("");
    const result = {
      type: "tool-result",
      toolCallId,
      toolName: toolNames.get(toolCallId) ?? "",
      output: { type: "text", value },
    } as const;
    // Gemini wants all the results of a step in one message.
    const last = prompt.at(-1);
    if (last?.role === "tool") last.content.push(result);
    else prompt.push({ role: "tool", content: [result] });
  }
  return prompt;
}

function toUserPart(part: ContentPart): LanguageModelV4TextPart | LanguageModelV4FilePart {
  if (part.type === "text") return { type: "text", text: part.text };
  const { type, value, mimeType: mediaType = "image/*" } = part.source;
  return {
    type: "file",
    mediaType,
    filename: part.metadata?.filename,
    data: type === "url" ? { type, url: new URL(value) } : { type: "data", data: value },
  };
}

function toReplyParts(message: AssistantMessage, writer: string): ReplyPart[] {
  return layouts.replay<ReplyPart>(writer, message, {
    own: (fields) => ({ type: "reasoning", text: String(fields.text), providerOptions: optionsIn(fields) }),
    text: (text, fields) => ({ type: "text", text, providerOptions: optionsIn(fields) }),
    call: ({ id, name, arguments: text, providerSignature: thoughtSignature }, fields) => ({
      type: "tool-call",
      toolCallId: id,
      toolName: name,
      input: parseArguments(text) ?? {},
      providerOptions: optionsIn(fields) ?? (thoughtSignature ? { google: { thoughtSignature } } : undefined),
    }),
  });
}

function optionsIn({ metadata }: JsonObject): SharedV4ProviderOptions | undefined {
  return [metadata].find((it): it is SharedV4ProviderOptions => isJsonObject(it));
}
