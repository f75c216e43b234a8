// Reads AG-UI's content parts.
import type { ContentPart } from "@ag-ui/core";
import { isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { kindOf, MEDIA_TYPES, mediaPart, optionalText, type Source, urlSource } from "./parts.ts";

/** Stands for what a later version of AG-UI has added. That is no error, but a known field with a bad value is. */
export const UNKNOWN = "unknown";

const PART_TYPES = new Set<unknown>(["text", "binary", ...MEDIA_TYPES]);
const SOURCE_TYPES = new Set<unknown>(["data", "url", "file"]);

export function isUnknown(value: unknown, field: string, known: ReadonlySet<unknown>): boolean {
  return isJsonObject(value) && typeof value[field] === "string" && !known.has(value[field]);
}

function markUnknown(sent: unknown): unknown {
  const hasUnknownSource =
    isJsonObject(sent) && sent.type !== "text" && isUnknown(sent.source, "type", SOURCE_TYPES);
  return hasUnknownSource || isUnknown(sent, "type", PART_TYPES) ? { type: UNKNOWN } : sent;
}

const source = z.discriminatedUnion("type", [
  z.object({ type: z.literal("data"), value: z.string(), mimeType: z.string() }),
  z.object({ type: z.literal("url"), value: z.string(), mimeType: optionalText.optional() }),
  z.object({
    type: z.literal("file"),
    value: z.string(),
    mimeType: optionalText.optional(),
    provider: optionalText.optional(),
  }),
]);

const common = { id: optionalText.optional(), metadata: z.unknown().optional() };
const named = { ...common, filename: z.unknown().optional() };

/** How AG-UI carried every attachment before 1.0. */
const binary = z.object({
  type: z.literal("binary"),
  mimeType: z.string(),
  data: optionalText.optional(),
  url: optionalText.optional(),
  ...named,
});

const part = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string(), ...common }),
  z.object({ type: z.enum(MEDIA_TYPES), source, ...named }),
  binary,
  z.object({ type: z.literal(UNKNOWN) }),
]);

function binarySource({ mimeType, data, url, id }: z.output<typeof binary>): Source | undefined {
  if (data) return { type: "data", value: data, mimeType };
  if (url) return urlSource(url, mimeType);
  return id ? { type: "file", value: id, mimeType } : undefined;
}

function toPart(sent: z.output<typeof part>): ContentPart | undefined {
  if (sent.type === UNKNOWN) return undefined;
  if (sent.type === "text") return { ...sent, metadata: sent.metadata ?? undefined };
  if (sent.type !== "binary")
    return { ...mediaPart(sent.type, sent.source, sent.metadata, sent.filename), id: sent.id };
  const found = binarySource(sent);
  return found && mediaPart(kindOf(sent.mimeType), found, sent.metadata, sent.filename);
}

export const aguiContent = z.union(
  [z.string(), z.array(z.preprocess(markUnknown, part))],
  "Expected a string or a list of content parts",
);

/** Calls `onLeftOut` with the position of each part that b4 does not know. */
export function readContent(
  sent: z.output<typeof aguiContent>,
  onLeftOut: (position: number) => void,
): string | ContentPart[] {
  if (typeof sent === "string") return sent;
  return sent.flatMap((item, position) => {
    const known = toPart(item);
    if (!known) onLeftOut(position);
    return known ?? [];
  });
}
