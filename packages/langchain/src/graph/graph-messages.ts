// Between b4's messages and the LangChain classes in an app's own graph.
import { hash } from "node:crypto";
import { type GraphRows, modelHistory, type Thread } from "@b4run/core/turn";
import { readAttachment } from "@b4run/models";
import type { AssistantMessage, Content, ContentPart, MediaPart, Message } from "@b4run/toolloop";
import { isJsonObject, writeArguments } from "@b4run/toolloop/internal";
import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  ToolMessage,
} from "@langchain/core/messages";
import { z } from "zod";
import { toLangChainCall } from "../models/bridges/bridge.ts";

/** What a provider needs back and LangChain has no place for. It rides in `response_metadata.b4`. */
const providerFields = z
  .object({
    providerData: z.record(z.string(), z.unknown()).optional(),
    signatures: z.array(z.string().optional()).optional(),
  })
  .catch({});

const mediaBlock = z.object({
  type: z.enum(["image", "audio", "file"]),
  mime_type: z.string().optional(),
  data: z.string().optional(),
  url: z.string().optional(),
  id: z.string().optional(),
  metadata: z.object({ filename: z.string().optional() }).optional().catch(undefined),
});

export function toGraphMessage(message: Message, id: string = crypto.randomUUID()): BaseMessage {
  if (message.role === "assistant") return toGraphReply(message, id);
  const content = typeof message.content === "string" ? message.content : message.content.map(toBlock);
  if (message.role === "user") return new HumanMessage({ id, content });
  const status = message.isError ? "error" : "success";
  return new ToolMessage({ id, content, tool_call_id: message.toolCallId, status });
}

export function toGraphReply(
  { content, toolCalls = [], providerData }: AssistantMessage,
  id: string,
): AIMessage {
  const signatures = toolCalls.map(({ providerSignature }) => providerSignature);
  const response_metadata = { b4: { providerData, signatures } };
  return new AIMessage({ id, content, tool_calls: toolCalls.map(toLangChainCall), response_metadata });
}

/** Nothing for a system message, which has no place in a history. */
export function fromGraphMessage(message: BaseMessage): Message | undefined {
  if (AIMessage.isInstance(message)) return fromGraphReply(message);
  if (HumanMessage.isInstance(message)) return { role: "user", content: contentOf(message) };
  if (!ToolMessage.isInstance(message)) return undefined;
  const failure = message.status === "error" && { isError: true };
  return { role: "tool", toolCallId: message.tool_call_id, content: contentOf(message), ...failure };
}

export function fromGraphReply({
  text,
  tool_calls: calls = [],
  response_metadata,
}: AIMessage): AssistantMessage {
  const { providerData, signatures } = providerFields.parse(response_metadata.b4);
  const toolCalls = calls.map(({ id = "", name, args }, index) => ({
    id,
    name,
    arguments: writeArguments(args),
    providerSignature: signatures?.[index],
  }));
  return { role: "assistant", content: text, providerData, ...(toolCalls.length > 0 && { toolCalls }) };
}

function toBlock(part: ContentPart): ContentBlock {
  if (part.type === "text") return { type: "text", text: part.text };
  const attachment = readAttachment(part);
  const { type: source, value, mimeType } = attachment.source();
  const place = {
    data: { source_type: "base64", data: value },
    url: { source_type: "url", url: value },
    file: { source_type: "id", id: value },
  }[source];
  const type = part.type === "image" || part.type === "audio" ? part.type : "file";
  // OpenAI's package insists on a file's name, and Anthropic's reads the title.
  const filename = attachment.name ?? (type === "file" ? part.type : undefined);
  return {
    type,
    mime_type: mimeType,
    ...place,
    ...(filename && { metadata: { filename, title: attachment.name } }),
  };
}

function contentOf({ content }: BaseMessage): Content {
  return typeof content === "string" ? content : content.map(fromBlock);
}

export function fromBlock(block: ContentBlock): ContentPart {
  if (typeof block.text === "string") return { type: "text", text: block.text };
  const image = isJsonObject(block.image_url) ? block.image_url.url : block.image_url;
  if (typeof image === "string") return { type: "image", source: { type: "url", value: image } };

  const { type, mime_type: mimeType, data, url, id, metadata } = mediaBlock.safeParse(block).data ?? {};
  const value = url ?? id;
  const source: MediaPart["source"] | undefined =
    data !== undefined && mimeType !== undefined
      ? { type: "data", value: data, mimeType }
      : value === undefined
        ? undefined
        : { type: url === undefined ? "file" : "url", value, mimeType };
  if (!type || !source) return { type: "text", text: JSON.stringify(block) };
  const kind = type !== "file" ? type : mimeType?.startsWith("video/") ? "video" : "document";
  // The kind stands in for a missing name.
  return { type: kind, source, ...(metadata?.filename && metadata.filename !== kind && { metadata }) };
}

/** A row that says how far the graph's messages reach in the transcript. Only a clean run leaves one. */
const MARK = "mark";

const parseMark: (body: string) => [length: number] = JSON.parse;

/**
 * What the graph's `messages` holds as a run begins. While only input has come since its last run, it
 * keeps its own, with whatever it trimmed or added. Otherwise the transcript replaces them.
 */
export async function startingMessages(
  thread: Thread,
  graphRows: GraphRows,
  loadOwn: () => Promise<BaseMessage[]>,
): Promise<BaseMessage[]> {
  const history = modelHistory(thread);
  const [mark] = await graphRows.read(MARK);
  if (mark) await graphRows.remove([MARK]);
  const [length] = mark ? parseMark(mark.body) : [0];
  const input = thread.messages.slice(length);
  if (
    mark?.body !== markAt(thread.messages, length) ||
    input.some((it) => it.role === "assistant" && !it.author)
  )
    return history.map((message) => toGraphMessage(message));

  const answered = new Set(input.flatMap((it) => (it.role === "tool" ? [it.toolCallId] : [])));
  const firstQuestion = history.length - (input.length - answered.size);
  const added = history.filter((it, index) =>
    it.role === "tool" ? answered.has(it.toolCallId) : index >= firstQuestion,
  );
  const own = (await loadOwn()).filter(
    (it) => !(ToolMessage.isInstance(it) && answered.has(it.tool_call_id)),
  );
  return [...own, ...added.map((message) => toGraphMessage(message))];
}

export function markInStep({ messages }: Thread, graphRows: GraphRows): Promise<void> {
  return graphRows.write([{ key: MARK, body: markAt(messages, messages.length) }], "replace");
}

/** The last message is hashed whole, because an edit keeps its id. */
function markAt(messages: Thread["messages"], length: number): string {
  return JSON.stringify([length, hash("sha256", JSON.stringify(messages[length - 1] ?? null))]);
}
