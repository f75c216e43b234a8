// Pieces and content as the parts of a `UIMessage`.
import { readDenial } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { jsonOrText } from "../content/json-or-text.ts";
import type { Call, Piece, Result, Words } from "./pieces.ts";

/** The fields of a tool part that depend on its state. */
export type ToolState =
  | { state: "input-streaming" | "input-available" }
  | { state: "approval-requested"; approval: { id: string; requestReason?: string } }
  | { state: "output-denied"; approval: { id: string; approved: false; reason?: string } }
  | { state: "output-error"; errorText: string }
  | { state: "output-available"; output: unknown };

export function toPart(piece: Piece): JsonObject {
  const text = piece.fragments.join("");
  if (piece.type === "call") {
    const input = toValue(text);
    return { type: `tool-${piece.name}`, ...callFields(piece), input, ...stateOf(piece) };
  }
  const { type, id } = piece;
  return { type, ...(type === "reasoning" && { id }), text, state: "done", ...wordsFields(piece) };
}

/** The page sends each part back, and so says which of the model's replies it has. */
export function wordsFields({ replyId }: Words): JsonObject {
  return { providerMetadata: { b4: { replyId } } };
}

/** The SDK runs, waits for and sends only the calls that are not `providerExecuted`. */
export function callFields({ id, replyId, stage }: Call): JsonObject {
  const { progress, waits } = stage.kind === "running" ? stage : {};
  const toolMetadata =
    replyId === undefined
      ? { isPrompt: true }
      : { replyId, progress, waits: waits?.length ? waits : undefined };
  return { toolCallId: id, providerExecuted: stage.kind !== "due", toolMetadata };
}

export function stateOf({ id, stage }: Call): ToolState {
  if (stage.kind === "writing") return { state: "input-streaming" };
  if (stage.kind === "approval")
    return { state: "approval-requested", approval: { id: stage.id, requestReason: stage.message } };
  if (stage.kind !== "done") return { state: "input-available" };

  const { content, error } = stage.result;
  if (error === undefined) return { state: "output-available", output: toValue(content) };
  const denial = readDenial(error);
  if (!denial) return { state: "output-error", errorText: error };
  return { state: "output-denied", approval: { id: `${id}-denied`, approved: false, ...denial } };
}

export function contentParts(content: Result["content"]): JsonObject[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return content.map((part) => {
    if (part.type === "text") return { type: "text", text: part.text };
    const { type, source, metadata } = part;
    const url = source.type === "data" ? `data:${source.mimeType};base64,${source.value}` : source.value;
    const mediaType = source.mimeType ?? (type === "document" ? "application/octet-stream" : `${type}/*`);
    return { type: "file", mediaType, url, filename: isJsonObject(metadata) ? metadata.filename : undefined };
  });
}

/** Text that is JSON is shown as its value, and any other as it is. */
export function toValue(content: Result["content"]): unknown {
  return typeof content === "string" ? jsonOrText(content) : contentParts(content);
}

/** The reverse of `toValue`. */
export function toText(value: unknown): string {
  return typeof value === "string" && toValue(value) === value ? value : (JSON.stringify(value) ?? "");
}
