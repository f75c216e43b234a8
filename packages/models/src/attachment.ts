// The one place that reads a part's name, type and bytes.
import { unescape } from "node:querystring";
import { MIMEType, TextDecoder } from "node:util";
import type { MediaPart, MediaSource } from "@b4run/toolloop";
import { escapeControls } from "@b4run/toolloop/internal";

const TEXT_FORMAT = /^text\/|[/+-](json|xml|yaml|ndjson|jsonl|csv|toml)$/;
const MAX_NAME_LENGTH = 255;
const BASE64 = ";base64";

/** Nothing is decoded until it is asked for. */
export interface Attachment {
  kind: MediaPart["type"];
  /** Safe to put on one line of a prompt. */
  name: string | undefined;
  /** Without parameters, such as `"text/csv"`. */
  mimeType: string | undefined;
  /** A `data:` URL is inline data by another name, and is given as that. */
  source(): MediaSource;
  /** Present for a text file that is inline, in a known encoding. */
  text?: () => string;
}

export function readAttachment({ type: kind, source, metadata }: MediaPart): Attachment {
  // Stored threads may hold any JSON here.
  const filename: unknown = metadata?.filename;
  const name =
    typeof filename === "string" && filename.trim() !== ""
      ? escapeControls(filename.slice(0, MAX_NAME_LENGTH).toWellFormed())
      : undefined;
  const inline = inlineDataOf(source);
  const format = inline && orUndefined(() => new MIMEType(inline.type));
  if (!inline || !format) return { kind, name, mimeType: source.mimeType, source: () => source };

  const mimeType = format.essence;
  const decoder =
    TEXT_FORMAT.test(mimeType) && orUndefined(() => new TextDecoder(format.params.get("charset") ?? "utf-8"));
  return {
    kind,
    name,
    mimeType,
    source: () => ({ type: "data", mimeType: decoder ? String(format) : mimeType, value: inline.base64() }),
    ...(decoder && { text: () => decoder.decode(Buffer.from(inline.base64(), "base64")) }),
  };
}

export function isTextFile(part: MediaPart): boolean {
  return readAttachment(part).text !== undefined;
}

/** What a model reads in place of the file: its text, or a note that it was left out. */
export function inWords(attachment: Attachment): string {
  return attachment.text
    ? `${headingOf(attachment)}\n${attachment.text()}\n[End of the attached file.]`
    : `[Left out: ${attachment.kind}${describe(attachment)}, which this model cannot take.]`;
}

export function headingOf(attachment: Attachment): string {
  return `[Attached file${describe(attachment)}:]`;
}

function describe({ name, mimeType }: Attachment): string {
  return (name ? ` "${name}"` : "") + (mimeType ? ` (${mimeType.slice(0, 100).toWellFormed()})` : "");
}

function inlineDataOf(source: MediaSource): { type: string; base64(): string } | undefined {
  const { value } = source;
  if (source.type === "data") return { type: source.mimeType, base64: () => value };
  const comma = source.type === "url" && value.startsWith("data:") ? value.indexOf(",") : -1;
  if (comma === -1) return undefined;

  const [head, data] = [value.slice("data:".length, comma), value.slice(comma + 1)];
  return head.endsWith(BASE64)
    ? { type: head.slice(0, -BASE64.length) || "text/plain", base64: () => data }
    : { type: head || "text/plain", base64: () => Buffer.from(unescape(data)).toString("base64") };
}

/** Node's parsers of media types and encodings have no form that does not throw. */
function orUndefined<Value>(parse: () => Value): Value | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}
