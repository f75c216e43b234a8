// A message's parts as b4 keeps them, which is AG-UI's shape. Every protocol's parts end up here.
import type { ContentPart } from "@ag-ui/core";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";

export const MEDIA_TYPES = ["image", "audio", "video", "document"] as const;

export type MediaPart = Exclude<ContentPart, { type: "text" }>;
export type Source = MediaPart["source"];

/** Clients leave out an optional field, or send null for it. */
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text ?? undefined);

/** A file's name is `metadata.filename`, where CopilotKit and assistant-ui put it and look for it. */
export function mediaPart(
  type: MediaPart["type"],
  source: Source,
  metadata: unknown,
  otherName?: unknown,
): MediaPart {
  const { filename: name, ...rest }: JsonObject = isJsonObject(metadata) ? metadata : {};
  const filename = [name, otherName].find((it) => typeof it === "string");
  const kept = filename === undefined ? rest : { ...rest, filename };
  return { type, source, ...(Object.keys(kept).length > 0 && { metadata: kept }) };
}

/** The kind of part that holds a file of this media type. */
export function kindOf(mimeType: string | undefined): MediaPart["type"] {
  return MEDIA_TYPES.find((kind) => mimeType?.startsWith(`${kind}/`)) ?? "document";
}

/** Inline data has one form, so a message is the same message in whichever protocol it is resent. */
export function urlSource(url: string, mimeType?: string): Source {
  const [head, type] = /^data:([^;,]+);base64,/.exec(url) ?? [];
  return head && type
    ? { type: "data", value: url.slice(head.length), mimeType: type }
    : { type: "url", value: url, mimeType };
}

export function textSource(text: string, mimeType = "text/plain"): Source {
  return { type: "data", value: Buffer.from(text).toString("base64"), mimeType };
}
