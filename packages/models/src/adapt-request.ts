import type {
  AssistantMessage,
  ChatRequest,
  Content,
  ContentPart,
  MediaPart,
  Message,
  ToolMessage,
} from "@b4run/toolloop";
import { type JsonObject, parseArguments, parseObject } from "@b4run/toolloop/internal";
import QuickLRU from "quick-lru";
import { headingOf, inWords, readAttachment } from "./attachment.ts";
import type { Dialect } from "./dialects.ts";

/** Providers refuse blank text. */
const EMPTY = "(empty)";
/** Half of a pair, as it is or as JSON escapes it. Providers refuse one that stands alone. */
const SURROGATE = /\p{Surrogate}|\\ud[89a-f]/iu;
const KEPT_SCHEMAS = { count: 256, characters: 8192 };

const adaptedSchemas = new QuickLRU<string, { adapt: Dialect["parameters"]; json: string }>({
  maxSize: KEPT_SCHEMAS.count,
});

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
      for (const part of media) resultMedia.push(part);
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
    parameters: adaptSchema(parameters, dialect),
  }));
  const adapted = {
    ...request,
    system: request.system?.trim() ? request.system.toWellFormed() : undefined,
    messages,
    tools,
  };
  return dialect.arrange?.(adapted) ?? adapted;
}

/** Each call offers the same tools as the last. They are kept as JSON, which no provider's package can change. */
function adaptSchema(schema: JsonObject, { parameters: adapt }: Dialect): JsonObject | undefined {
  const json = JSON.stringify(schema);
  const known = adaptedSchemas.get(json);
  if (known?.adapt === adapt) return parseObject(known.json);
  const adapted = adapt(withWellFormedText(schema, json));
  if (adapted && json.length <= KEPT_SCHEMAS.characters)
    adaptedSchemas.set(json, { adapt, json: JSON.stringify(adapted) });
  return adapted;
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
    .flatMap((part) =>
      part.type === "text" ? textPart(part.text.toWellFormed()) : adaptMedia(part, dialect),
    )
    .filter((part) => part.type !== "text" || part.text.trim() !== "");
  return parts.length > 0 ? parts : EMPTY;
}

function adaptMedia(given: MediaPart, dialect: Dialect): ContentPart[] {
  const attachment = readAttachment(given);
  const { kind: type, name: filename } = attachment;
  // Every model reads text, though few providers take it as a file.
  const part = attachment.text ? undefined : { type, source: attachment.source() };
  if (!part || !dialect.takes(part)) return [textPart(inWords(attachment))];
  // No provider has a field for an image's name, and some have none for a document's.
  return filename ? [textPart(headingOf(attachment)), { ...part, metadata: { filename } }] : [part];
}

function withWellFormedText(value: JsonObject, json: string = JSON.stringify(value)): JsonObject {
  // JSON escapes a surrogate only if it stands alone. An escaped backslash is matched so that it is passed over.
  return SURROGATE.test(json)
    ? (parseObject(json.replaceAll(/\\\\|\\ud[89a-f]\w\w/g, (it) => (it.length > 2 ? "\uFFFD" : it))) ??
        value)
    : value;
}

function textPart(text: string): ContentPart {
  return { type: "text", text };
}
