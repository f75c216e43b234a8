// LangChain's content blocks, to and from b4's parts.
import type { ContentPart } from "@ag-ui/core";
import type { JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { kindOf, mediaPart, optionalText, type Source, textSource, urlSource } from "./parts.ts";

const text = optionalText.optional();
const record = z.record(z.string(), z.unknown()).nullish();

/** A standard block, in each spelling: with `source_type`, and as LangChain 1 writes it in JavaScript and Python. */
const standard = z.object({
  type: z.enum(["image", "audio", "video", "file", "text-plain"]),
  source_type: text,
  mimeType: text,
  mime_type: text,
  data: text,
  base64: text,
  url: text,
  text,
  id: text,
  fileId: text,
  file_id: text,
  filename: text,
  title: text,
  context: text,
  metadata: record,
  extras: record,
  /** OpenAI's form of a file, which LangChain takes for any provider. */
  file: z.object({ file_data: text, file_id: text, filename: text }).nullish(),
});

const block = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({
      type: z.literal("image_url"),
      image_url: z.union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)]),
      metadata: record,
    }),
    z.object({
      type: z.literal("input_audio"),
      input_audio: z.object({ data: z.string(), format: z.string() }),
    }),
    standard,
  ],
  "Expected a block of type text, image, image_url, audio, input_audio, video, file or text-plain",
);

/** A string says what is missing. */
function sourceOf(sent: z.output<typeof standard>): Source | string {
  const mimeType = sent.mimeType ?? sent.mime_type ?? (sent.type === "text-plain" ? "text/plain" : undefined);
  const data = sent.data ?? sent.base64 ?? sent.file?.file_data;
  // In the other spellings, `id` names the block and not the file.
  const handle = sent.source_type === "id" ? sent.id : (sent.fileId ?? sent.file_id ?? sent.file?.file_id);

  if (data?.startsWith("data:")) return urlSource(data, mimeType);
  if (data !== undefined)
    return mimeType ? { type: "data", value: data, mimeType } : "Base64 data needs a mime_type";
  if (sent.url !== undefined) return urlSource(sent.url, mimeType);
  if (handle !== undefined) return { type: "file", value: handle, mimeType };
  return sent.text === undefined
    ? "Expected base64 data, a url or a file id"
    : textSource(sent.text, mimeType);
}

function toParts(sent: z.output<typeof block>, { issues }: z.core.ParsePayload): ContentPart[] {
  if (sent.type === "text") return [sent];
  if (sent.type === "image_url") return [mediaPart("image", urlSource(sent.image_url), sent.metadata)];
  if (sent.type === "input_audio") {
    const { data: value, format } = sent.input_audio;
    const mimeType = `audio/${format === "mp3" ? "mpeg" : format}`;
    return [{ type: "audio", source: { type: "data", value, mimeType } }];
  }

  const source = sourceOf(sent);
  if (typeof source === "string") {
    issues.push({ code: "custom", message: source, input: sent });
    return [];
  }
  const { type, metadata, extras, context } = sent;
  const kind = type === "file" || type === "text-plain" ? kindOf(source.mimeType) : type;
  const name =
    sent.filename ??
    sent.file?.filename ??
    extras?.filename ??
    sent.title ??
    metadata?.name ??
    metadata?.title;
  const media = mediaPart(kind, source, metadata, name);
  return context ? [{ type: "text", text: context }, media] : [media];
}

/** Python lets a list of blocks hold bare strings. */
const blocks = z
  .array(
    z
      .preprocess((sent) => (typeof sent === "string" ? { type: "text", text: sent } : sent), block)
      .transform(toParts),
  )
  .transform((parts) => parts.flat());

export const langChainContent = z.union(
  [z.string(), blocks],
  "Expected a string or a list of content blocks",
);

export function toLangChainContent(content: string | readonly ContentPart[]): string | JsonObject[] {
  return typeof content === "string" ? content : content.map(toBlock);
}

function toBlock(part: ContentPart): JsonObject {
  if (part.type === "text") return { type: "text", text: part.text };
  const { type: kind, value, mimeType } = part.source;
  const metadata: unknown = part.metadata;
  if (part.type === "image" && kind !== "file") {
    const url = kind === "data" ? `data:${mimeType};base64,${value}` : value;
    return { type: "image_url", image_url: { url }, metadata };
  }
  const type = part.type === "document" ? "file" : part.type;
  return { type, mimeType, [kind === "file" ? "fileId" : kind]: value, metadata };
}
