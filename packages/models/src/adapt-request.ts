import { unescape } from "node:querystring";
import { MIMEType } from "node:util";
import type {
  AssistantMessage,
  ChatRequest,
  Content,
  ContentPart,
  MediaPart,
  Message,
  ToolMessage,
} from "@b4run/toolloop";
import { type JsonObject, parseArguments } from "@b4run/toolloop/internal";
import type { Dialect } from "./dialects.ts";

/** Providers refuse blank text. */
const EMPTY = "(empty)";
/** Half of a pair, as it is or as JSON escapes it. Providers refuse one that stands alone. */
const SURROGATE = /\p{Surrogate}|\\ud[89a-f]/iu;
const TEXT_FORMAT = /^text\/|[/+-](json|xml|yaml|ndjson|jsonl|csv|toml)$/;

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
    ...(description?.trim() && { description: description.toWellFormed() }),
    parameters: dialect.parameters(withWellFormedText(parameters)),
  }));
  const adapted = {
    ...request,
    system: request.system?.trim() ? request.system.toWellFormed() : undefined,
    messages,
    tools,
  };
  return dialect.arrange?.(adapted) ?? adapted;
}

function adaptReply(message: AssistantMessage, dialect: Dialect): AssistantMessage[] {
  const content = message.content.trim() === "" ? "" : message.content.toWellFormed();
  if (!message.toolCalls?.length)
    return content === "" ? [] : [content === message.content ? message : { ...message, content }];

  // A model can call a tool by a name that its own provider refuses to read back.
  const toolCalls = message.toolCalls.map((call, index) => ({
    ...call,
    arguments: SURROGATE.test(call.arguments)
      ? JSON.stringify(withWellFormedText(parseArguments(call.arguments) ?? {}))
      : call.arguments,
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
  if (typeof content === "string") return content.trim() === "" ? EMPTY : content.toWellFormed();
  const parts = content
    .map(withInlineData)
    .map((part) => {
      if (part.type === "text") return textPart(part.text.toWellFormed());
      return asText(part) ?? (dialect.takes(part) ? part : leftOut(part));
    })
    .filter((part) => part.type !== "text" || part.text.trim() !== "");
  return parts.length > 0 ? parts : EMPTY;
}

/** A `data:` URL is inline data by another name, and must pass the same test of its format. */
function withInlineData(part: ContentPart): ContentPart {
  if (part.type === "text" || part.source.type !== "url" || !part.source.value.startsWith("data:"))
    return part;
  const { value: url } = part.source;
  const head = url.slice("data:".length, Math.max(url.indexOf(","), 0));
  const data = url.slice(url.indexOf(",") + 1);
  const value = head.endsWith(";base64") ? data : Buffer.from(unescape(data)).toString("base64");
  const format = parseFormat(head.replace(/;base64$/, "") || "text/plain");
  if (!format) return part;
  const mimeType = TEXT_FORMAT.test(format.essence) ? String(format) : format.essence;
  return { ...part, source: { type: "data", mimeType, value } };
}

export function isTextFile(given: MediaPart): boolean {
  const part = withInlineData(given);
  return part.type !== "text" && asText(part) !== undefined;
}

/** Every model reads text, though few providers take it as a file. */
function asText({ source }: MediaPart): ContentPart | undefined {
  const format = source.type === "data" ? parseFormat(source.mimeType) : undefined;
  if (!format || !TEXT_FORMAT.test(format.essence)) return undefined;
  try {
    const text = new TextDecoder(format.params.get("charset") ?? "utf-8").decode(
      Buffer.from(source.value, "base64"),
    );
    return textPart(
      `[Attached file (${format.essence.slice(0, 100)}):]\n${text}\n[End of the attached file.]`,
    );
  } catch {
    return undefined;
  }
}

function parseFormat(mimeType: string): MIMEType | undefined {
  try {
    return new MIMEType(mimeType);
  } catch {
    return undefined;
  }
}

function withWellFormedText(value: JsonObject): JsonObject {
  const json = JSON.stringify(value);
  // JSON escapes a surrogate only if it stands alone. An escaped backslash is matched so that it is passed over.
  return SURROGATE.test(json)
    ? (parseArguments(json.replaceAll(/\\\\|\\ud[89a-f]\w\w/g, (it) => (it.length > 2 ? "\uFFFD" : it))) ??
        value)
    : value;
}

function leftOut({ type, source }: MediaPart): ContentPart {
  const format = source.mimeType ? ` (${source.mimeType.slice(0, 100)})` : "";
  return textPart(`[Left out: ${type}${format}, which this model cannot take.]`);
}

function textPart(text: string): ContentPart {
  return { type: "text", text };
}
