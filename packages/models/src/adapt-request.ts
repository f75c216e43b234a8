import type {
  AssistantMessage,
  ChatRequest,
  Content,
  ContentPart,
  MediaPart,
  Message,
  ToolMessage,
} from "@b4run/toolloop";
import type { Dialect } from "./dialects.ts";

/** Providers refuse blank text. */
const EMPTY = "(empty)";

/**
 * Rewrites a request so that the provider accepts it, whichever provider wrote the history. In the
 * result, a tool message's content is always text, with its error status spelled out.
 */
export function adaptRequest(request: ChatRequest, dialect: Dialect): ChatRequest {
  const messages: Message[] = [];
  let resultMedia: ContentPart[] = [];

  for (const [index, message] of request.messages.entries()) {
    if (message.role === "user") {
      messages.push({ role: "user", content: adaptContent(message.content, dialect) });
    } else if (message.role === "assistant") {
      messages.push(...adaptReply(message, dialect));
    } else {
      const { result, media } = adaptResult(message, dialect);
      messages.push(result);
      resultMedia = resultMedia.concat(media);
      // Results must follow their calls directly, so media waits for the step's last one.
      if (resultMedia.length > 0 && request.messages[index + 1]?.role !== "tool") {
        messages.push({ role: "user", content: resultMedia });
        resultMedia = [];
      }
    }
  }

  const tools = request.tools?.map(({ name, description, parameters = {} }) => ({
    name,
    ...(description?.trim() && { description }),
    parameters: dialect.parameters(parameters),
  }));
  const adapted = {
    ...request,
    system: request.system?.trim() ? request.system : undefined,
    messages,
    tools,
  };
  return dialect.arrange?.(adapted) ?? adapted;
}

function adaptReply(message: AssistantMessage, dialect: Dialect): AssistantMessage[] {
  const content = message.content.trim() === "" ? "" : message.content;
  if (!message.toolCalls?.length) return content === "" ? [] : [message];

  // A model can call a tool by a name that its own provider refuses to read back.
  const toolCalls = message.toolCalls.map((call, index) => ({
    ...call,
    providerSignature: dialect.signature?.(call.providerSignature, index === 0),
    id: dialect.callId(call.id),
    name: call.name.replaceAll(/[^\w-]/g, "_").slice(0, 64) || "unnamed",
  }));
  return [{ ...message, content, toolCalls }];
}

function adaptResult(message: ToolMessage, dialect: Dialect): { result: ToolMessage; media: ContentPart[] } {
  const toolCallId = dialect.callId(message.toolCallId);
  const content = adaptContent(message.content, dialect);
  const parts = typeof content === "string" ? [textPart(content)] : content;
  const media = parts.filter((part) => part.type !== "text");

  const text = parts
    .map((part) => (part.type === "text" ? part.text : `[${part.type} attached below]`))
    .join("\n");
  const labelled = message.isError && !text.startsWith("Error") ? `Error: ${text}` : text;
  return {
    result: { ...message, toolCallId, content: labelled },
    media:
      media.length > 0
        ? [textPart(`[Attached to the result of the tool call ${toolCallId}:]`), ...media]
        : [],
  };
}

function adaptContent(content: Content, dialect: Dialect): Content {
  if (typeof content === "string") return content.trim() === "" ? EMPTY : content;
  const parts = content
    .map(withInlineData)
    .map((part) => (part.type === "text" || dialect.takes(part) ? part : leftOut(part)))
    .filter((part) => part.type !== "text" || part.text.trim() !== "");
  return parts.length > 0 ? parts : EMPTY;
}

/** A `data:` URL is inline data by another name, and must pass the same test of its format. */
function withInlineData(part: ContentPart): ContentPart {
  if (part.type === "text" || part.source.type !== "url") return part;
  const [head, mimeType] = /^data:([^;,]+)[^,]{0,200};base64,/.exec(part.source.value.slice(0, 400)) ?? [];
  if (!head || !mimeType) return part;
  return { ...part, source: { type: "data", mimeType, value: part.source.value.slice(head.length) } };
}

function leftOut({ type, source }: MediaPart): ContentPart {
  const format = source.mimeType ? ` (${source.mimeType.slice(0, 100)})` : "";
  return textPart(`[Left out: ${type}${format}, which this model cannot take.]`);
}

function textPart(text: string): ContentPart {
  return { type: "text", text };
}
