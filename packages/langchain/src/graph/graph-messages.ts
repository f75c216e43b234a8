// Between b4's messages and the LangChain classes in an app's own graph.
import { hash } from "node:crypto";
import {
  type GraphRows,
  modelHistory,
  readableResult,
  type StoredMessage,
  type Thread,
} from "@b4run/core/turn";
import { readAttachment } from "@b4run/models";
import type { AssistantMessage, Content, ContentPart, MediaPart, Message } from "@b4run/toolloop";
import { isJsonObject, parseArguments, writeArguments } from "@b4run/toolloop/internal";
import {
  AIMessage,
  AIMessageChunk,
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
    /** By a call's id, what the model wrote for arguments that are no JSON object. */
    malformed: z.array(z.tuple([z.string(), z.string()])).optional(),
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
  const content = toGraphContent(message.content);
  if (message.role === "user") return new HumanMessage({ id, content });
  const status = message.isError ? "error" : "success";
  return new ToolMessage({ id, content, tool_call_id: message.toolCallId, status });
}

export function toGraphReply(
  { content, toolCalls = [], providerData }: AssistantMessage,
  id: string,
  malformed?: [id: string, text: string][],
): AIMessage {
  const signatures = toolCalls.map(({ providerSignature }) => providerSignature);
  const response_metadata = { b4: { providerData, signatures, malformed } };
  return new AIMessage({ id, content, tool_calls: toolCalls.map(toLangChainCall), response_metadata });
}

/** The transcript's result, for the call that the graph knows by this id. */
export function toGraphResult(
  result: Extract<StoredMessage, { role: "tool" }>,
  call: { id: string; name: string | undefined },
): ToolMessage {
  return new ToolMessage({
    id: `${result.toolCallId}-result`,
    name: call.name,
    tool_call_id: call.id,
    content: toGraphContent(readableResult(result)),
    status: result.isError ? "error" : "success",
  });
}

/** What the server has told the model of earlier calls, since it made this one. */
export function newsAfter(thread: Thread, toolCallId = ""): BaseMessage[] {
  const reply = thread.replyOf(toolCallId);
  return (reply ? thread.messages.slice(thread.messages.lastIndexOf(reply)) : [])
    .filter((it) => it.role === "user")
    .map((it) => toGraphMessage(it, it.id));
}

/** LangChain mends arguments that were cut off into a call. Only a reply that has just streamed still shows that. */
export function noteMalformedCalls(reply: AIMessage): void {
  const chunks = AIMessageChunk.isInstance(reply) ? (reply.tool_call_chunks ?? []) : [];
  const malformed = chunks
    .filter(({ args = "" }) => args.trim() !== "" && !parseArguments(args))
    .map(({ id = "", args }) => [id, args]);
  // LangChain copies a message from its `lc_kwargs`.
  if (malformed.length > 0)
    reply.lc_kwargs.response_metadata = Object.assign(reply.response_metadata, { b4: { malformed } });
}

export function malformedCallsOf(reply: AIMessage): Map<string, string> {
  return new Map(providerFieldsIn(reply.response_metadata).malformed);
}

function providerFieldsIn({ b4 }: AIMessage["response_metadata"]): z.output<typeof providerFields> {
  return b4 ? providerFields.parse(b4) : {};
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
  const { providerData, signatures } = providerFieldsIn(response_metadata);
  const toolCalls = calls.map(({ id = "", name, args }, index) => ({
    id,
    name,
    arguments: writeArguments(args),
    providerSignature: signatures?.[index],
  }));
  return { role: "assistant", content: text, providerData, ...(toolCalls.length > 0 && { toolCalls }) };
}

function toGraphContent(content: Content): string | ContentBlock[] {
  return typeof content === "string" ? content : content.map(toBlock);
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

/** Without the replies that only hold a turn's result. */
export function graphHistory(thread: Thread): Message[] {
  return modelHistory(thread).filter((it) => it.role !== "assistant" || it.content !== "" || it.toolCalls);
}

/** A row that says how far the graph's messages reach in the transcript. Only a clean run leaves one. */
const MARK = "mark";

export const parseMark: (body: string) => [length: number] = JSON.parse;

/**
 * What the graph's `messages` holds as a run begins. While only input has come since its last run, it
 * keeps its own, with whatever it trimmed or added. Otherwise the transcript replaces them.
 */
export async function startingMessages(
  thread: Thread,
  graphRows: GraphRows,
  loadOwn: () => Promise<BaseMessage[]>,
): Promise<BaseMessage[]> {
  const history = graphHistory(thread);
  const mark = graphRows.get(MARK);
  forgetMark(graphRows);
  const [length] = mark ? parseMark(mark) : [0];
  const input = thread.messages.slice(length);
  if (mark !== markAt(thread.messages, length) || input.some((it) => it.role === "assistant" && !it.author))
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

export function markInStep({ messages }: Thread, graphRows: GraphRows): void {
  graphRows.set(MARK, markAt(messages, messages.length));
}

export function forgetMark(graphRows: GraphRows): void {
  graphRows.remove([MARK]);
}

/** The last message is hashed whole, because an edit keeps its id. */
export function markAt(messages: Thread["messages"], length: number): string {
  return JSON.stringify([length, hash("sha256", JSON.stringify(messages[length - 1] ?? null))]);
}
